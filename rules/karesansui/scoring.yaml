# What a garden is worth. Marks are read as the tiles lie, and one tile or stone may serve several items.

patterns:
  # In a picture, `any` is any stone, `-` is a cell with no stone, and `.` is a cell that does not matter.
  knights_move:
    of: stones
    may: [slide, mirror, turn]
    picture: |
      any  -  -
      -    -  any
  three_on_a_diagonal:
    of: stones
    may: [slide, mirror]
    picture: |
      any  .    .
      .    any  .
      .    .    any
  three_standing:
    of: stones
    may: [slide]
    picture: standing tall standing

terms:
  sandy(cell): has_tile(cell) and not mossy(cell)

  mirrors(tile, other): |
    tile is not empty and tile.centre is other.centre
    and tile.top_left is other.top_right and tile.top_middle is other.top_middle
    and tile.bottom_left is other.bottom_right and tile.bottom_middle is other.bottom_middle

  # The quarter circles of one size that meet at a point of the grid.
  circle_points(point, size): |
    let a = tiles[point.up_left].bottom_right is size
    let b = tiles[point.up_right].bottom_left is size
    let c = tiles[point.down_left].top_right is size
    let d = tiles[point.down_right].top_left is size
    if a and b and c and d then 8 else if (a or d) and (b or c) then 2 else 0

  # Each half circle is worth 1, and two that face each other 2 more.
  semicircle_points(cell): |
    let top = tiles[cell].top_middle is semicircle
    let bottom = tiles[cell].bottom_middle is semicircle
    let facing = bottom and tiles[cell.down].top_middle is semicircle
    (if top then 1 else 0) + (if bottom then 1 else 0) + (if facing then 2 else 0)

  broken_beside(left, right): |
    left is not empty and right is not empty
    and ((left.top_right is moss) is not (right.top_left is moss)
         or (left.bottom_right is moss) is not (right.bottom_left is moss))

  broken_below(upper, lower): |
    upper is not empty and lower is not empty
    and (upper.bottom_left is not lower.top_left
         or upper.bottom_middle is not lower.top_middle
         or upper.bottom_right is not lower.top_right)

  broken_boundaries: |
    count(cell in garden, broken_beside(tiles[cell], tiles[cell.right]))
    + count(cell in garden, broken_below(tiles[cell], tiles[cell.down]))

scoring:
  sand:
    name: Sand
    name_ja: 砂の基礎点
    text: 1 for each tile in your largest rectangle of tiles without moss.
    text_ja: 苔のないタイルでできた最大の長方形について、1枚につき1点。
    basis: reported
    points: largest_rectangle(cell in garden where sandy(cell))

  moss:
    name: Moss
    name_ja: 苔の基礎点
    text: 2 for each tile that has moss.
    text_ja: 苔のあるタイル1枚につき2点。
    basis: reported
    points: 2 * count(cell in garden, mossy(cell))

  symmetry:
    name: Symmetry
    name_ja: 対称性
    text: 5 for each full row that is the same in a mirror.
    text_ja: 左右対称にそろった横一列につき5点。
    basis: reported
    assumed: Marks and centres are compared, the middle tile with itself too. Stones do not count.
    points: 5 * count(row in rows(garden), all(cell in row, mirrors(tiles[cell], tiles[cell.mirror])))

  swirls:
    name: Swirls
    name_ja: 渦
    text: 2 for each tile of a full circle, and 1 for each tile of a half circle.
    text_ja: 円を作るタイル1枚につき2点、半円を作るタイル1枚につき1点。
    basis: reported
    assumed: Circles meet at the points of the grid, its border included. Three quarters count as one half circle.
    points: |
      sum(point in junctions(garden), circle_points(point, small) + circle_points(point, large))
      + sum(cell in garden, semicircle_points(cell))

  breaks:
    name: Broken patterns
    name_ja: 砂紋の乱れ
    text: Lose 2 for each boundary at which two tiles do not join.
    text_ja: 模様がつながらないタイルの境目1か所につき-2点。
    basis: reported
    assumed: Side by side, only moss that meets sand breaks. One above the other, all three marks must agree.
    points: -2 * broken_boundaries

  flawless:
    name: Flawless
    name_ja: 乱れなし
    text: 7 for a complete garden with no broken boundary.
    text_ja: 乱れが1か所もない完成した庭は7点。
    basis: reported
    assumed: The garden must be complete.
    points: if finished and broken_boundaries is 0 then 7 else 0

  stone_kinds:
    name: Kinds of stone
    name_ja: 石の基礎点
    text: 2 for each kind of stone in your garden.
    text_ja: 庭にある石の種類1つにつき2点。
    basis: reported
    assumed: Two write-ups count kinds and a third counts stones. We follow the two.
    points: 2 * count(kinds(stones))

  knight:
    name: Knight's move
    name_ja: 桂馬置き
    text: 5 for each pair of stones a knight's move apart with no other stone in their block. A stone is in one pair only.
    text_ja: 間に他の石がない桂馬の位置の石1組につき5点。1個の石は1組にだけ数えます。
    basis: reported
    assumed: The pairs are chosen to score the most.
    points: 5 * most_disjoint(matches(knights_move))

  diagonal:
    name: Diagonal
    name_ja: 斜め置き
    text: 7 for each three stones on a diagonal.
    text_ja: 斜めに並んだ石3個につき7点。
    basis: reported
    assumed: A stone is in one diagonal only, and they are chosen to score the most.
    points: 7 * most_disjoint(matches(three_on_a_diagonal))

  horai:
    name: Mount Horai
    name_ja: 蓬莱山
    text: 7, once, for a tall stone on moss in the top row.
    text_ja: 最上段の苔のあるタイルに立石(大)があれば7点(1回のみ)。
    basis: assumed
    points: if any(cell in first(rows(garden)), stones[cell] is tall and mossy(cell)) then 7 else 0

  triad:
    name: Triad
    name_ja: 三尊石
    text: 15, once, for three standing stones side by side.
    text_ja: 立石が横に3個並んでいれば15点(1回のみ)。
    basis: reported
    assumed: Any row will do. The middle stone is tall, and the outer ones are of either size.
    points: if any(matches(three_standing)) then 15 else 0

  lying:
    name: Lying stones
    name_ja: 臥石
    text: 4 for each lying stone on a tile that has moss.
    text_ja: 苔のあるタイルの上の臥石1個につき4点。
    basis: assumed
    points: 4 * count(cell in garden, stones[cell] is lying and mossy(cell))

  boat:
    name: Boat stone
    name_ja: 舟石
    text: 10 for a boat stone in the bottom row, on a tile without moss.
    text_ja: 最下段の苔のないタイルに舟石があれば10点。
    basis: assumed
    points: if any(cell in last(rows(garden)), stones[cell] is boat and sandy(cell)) then 10 else 0

  famous_garden:
    name: Famous garden
    name_ja: 名庭園
    text: The points of your famous garden, if your stones stand as it shows. Other stones do no harm.
    text_ja: 名庭園カードのとおりに石を置けていれば、そのカードの得点。他に石があってもかまいません。
    basis: stated
    assumed: The layout may not be slid or mirrored.
    points: max(card in famous_garden where any(matches(card.layout)), card.points)

  virtue:
    name: Virtue
    name_ja: 徳
    text: 1 for each virtue that you have left.
    text_ja: 残った徳1につき1点。
    basis: assumed
    points: virtue
