name: Kanamori
name_ja: 金森
text: Gain {kanamori_gain} virtue.
text_ja: 徳を{kanamori_gain}得ます。
basis: assumed

do: gain kanamori_gain virtue
