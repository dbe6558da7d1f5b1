name: Muso Soseki
name_ja: 夢窓疎石
text: Set any stone from the supply on any of your tiles, for no virtue. If the monk is on that tile, he may then take a step.
text_ja: 徳を使わずに、好きな石を自分の好きなタイルに置きます。禅僧のいるタイルに置いたら、禅僧は1マス動けます。
basis: reported
assumed: No virtue is needed or lost. The tile must have no stone, and the rules on neighbouring stones and on boats still hold.
assumed_ja: 徳は不要で、減りもしません。石のないタイルに置き、石の隣接と舟石の制限は守ります。

do: set_stone ignoring cost, reach
