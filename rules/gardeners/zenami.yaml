name: Zen'ami
name_ja: 善阿弥
text: Draw 2 tiles and lay any of them. Discard the rest for free.
text_ja: タイルを2枚引き、好きなだけ置きます。残りは徳を払わずに捨てます。
basis: reported
assumed: The tiles are drawn face up and cannot be robbed.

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
  draw 2 from pile to shown
  repeat 2 times
    may lay_shown
    otherwise stop repeating
  move all shown to discards
