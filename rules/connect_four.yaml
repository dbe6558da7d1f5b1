format: 1
name: Connect Four
name_ja: 四目並べ
text: Take turns to drop a disc into a column. Four of your discs in a line win.
text_ja: 交互に縦列へコマを落とし、先に4つ並べた人の勝ちです。
players: 2

boards:
  grid: {rows: 6, columns: 7}

shared:
  discs: player on grid
  winner: player

phases:
  move: drop

actions:
  drop:
    pick:
      column: columns(grid)
    require:
      room:
        that: discs[first(column)] is empty
        text: That column is full.
        text_ja: その列はいっぱいです。
    do: |
      set discs[last(cell in column where discs[cell] is empty)] to me
      if has_line(cell in grid where discs[cell] is me, 4) then set winner to me

endings:
  four_in_a_line: winner is not empty
  grid_full: all(cell in first(rows(grid)), discs[cell] is not empty)

scoring:
  result: if winner is empty then 0 else if winner is me then 1 else -1

art:
  frame:
    of: grid
    frame: c9a468
    shapes:
      - {rect: 0 0 100 100, fill: c9a468}
      - {circle: 50 50 41, fill: f4f0e6, stroke: 8a6a38 3}
  first_disc:
    of: discs
    only: 1
    shapes: [{circle: 50 50 39.5, fill: player}, {circle: 50 50 28, stroke: black 3 0.18}]
    glyph: X
    ink: player
  second_disc:
    of: discs
    only: 2
    shapes: [{circle: 50 50 39.5, fill: player}, {circle: 50 50 28 10, stroke: white 3 0.4}]
    glyph: O
    ink: player
