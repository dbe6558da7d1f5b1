name: Muso Soseki
name_ja: 夢窓疎石
text: Set any stone from the supply on any of your tiles, for no virtue.
text_ja: 徳を使わずに、好きな石を自分の好きなタイルに置きます。
basis: reported
assumed: The rules on neighbouring stones and on boats still hold.
assumed_ja: 石の隣接と舟石の制限は守ります。

do: set_stone ignoring cost, reach
