name: Sesshu
name_ja: 雪舟
text: Draw {sesshu_tiles} tiles and lay one of them or none. Discard the rest for free.
text_ja: タイルを{sesshu_tiles}枚引き、1枚まで置きます。残りは徳を払わずに捨てます。
basis: reported
assumed: The tiles are drawn face up and cannot be robbed.
assumed_ja: タイルは表向きに引き、強奪されません。

require:
  room:
    that: not finished
    text: Your garden is complete.
    text_ja: 庭はすでに完成しています。
  tile_to_draw:
    that: tiles_left > 0
    text: No tile is left to draw.
    text_ja: 引けるタイルがありません。
do: |
  draw sesshu_tiles from pile to shown
  may lay_shown
  move all shown to discards
