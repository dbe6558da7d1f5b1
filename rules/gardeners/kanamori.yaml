name: Kanamori
name_ja: 金森
text: Gain 3 virtue.
text_ja: 徳を3得ます。
basis: assumed

do: gain 3 virtue
