# A scoring item is one expression, worked out for each player. It may look at the others too.
extends: karesansui
name: Moss and restraint
name_ja: 苔と簡素
text: Two more ways to score, for one wide bed of moss and for setting few stones.
text_ja: 広い苔地と、石の少なさに得点を加えます。

add:
  scoring:
    moss_bed:
      name: Moss bed
      name_ja: 苔地
      text: 2 for each tile in your largest group of neighbouring tiles with moss.
      text_ja: 苔のあるタイルが隣り合う最大のまとまりについて、1枚につき2点。
      points: 2 * largest_region(cell in garden where mossy(cell))
    restraint:
      name: Restraint
      name_ja: 簡素
      text: 5 if nobody has fewer stones than you.
      text_ja: 石の数が最も少なければ5点(同数なら全員)。
      points: if me in fewest(player in players, count(player.stones)) then 5 else 0
