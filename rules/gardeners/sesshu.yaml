name: Sesshu
name_ja: 雪舟
text: Draw {sesshu_tiles} tiles and lay one of them or none. Discard the rest for free.
text_ja: タイルを{sesshu_tiles}枚引き、1枚まで置きます。残りは徳を払わずに捨てます。
basis: reported
assumed: The tiles are drawn face up, as far as the pile lasts, and cannot be robbed. They may be discarded even after a garden is complete.
assumed_ja: タイルは山札のある限り表向きに引き、強奪されません。誰かの庭の完成後も、残りを捨てられます。

require:
  room:
    that: not finished
    text: Your garden is complete.
    text_ja: 庭はすでに完成しています。
    basis: assumed
  tile_to_draw:
    that: tiles_left > 0
    text: No tile is left to draw.
    text_ja: 引けるタイルがありません。
    basis: assumed
do: |
  draw sesshu_tiles from pile to shown
  may lay_shown
  move all shown to discards
