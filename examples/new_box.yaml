# Pieces and cards are changed, removed and added by their ids.
extends: karesansui
name: A new box
name_ja: 内容物の入れ替え
text: Six more moss tiles, no Kanamori, and a new famous garden that may be built either way round.
text_ja: 苔タイルを6枚増やし、金森を除き、左右反転してもよい名庭園を1枚加えます。

components:
  Tile:
    items:
      island: {copies: 6}
      moss_shore: {copies: 8}
      moss_full: {copies: 4}

remove: [kanamori]

add:
  components:
    FamousGarden:
      items:
        stepping_stones:
          name: Stepping stones
          name_ja: 飛び石
          points: 9
          layout:
            may: [mirror]
            picture: |
              flat  .     .     .     .
              .     flat  .     .     .
              .     .     .     any   .
