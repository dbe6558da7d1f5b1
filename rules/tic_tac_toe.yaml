format: 1
name: Tic-tac-toe
name_ja: 三目並べ
text: Take turns to mark a cell. Three of your marks in a line win.
text_ja: 交互にマスへ印をつけ、先に3つ並べた人の勝ちです。
players: 2

boards:
  grid: {rows: 3, columns: 3}

shared:
  marks: player on grid
  winner: player

phases:
  move: mark

actions:
  mark:
    pick:
      cell: grid
    require:
      vacant:
        that: marks[cell] is empty
        text: That cell is taken.
        text_ja: そのマスは埋まっています。
    do: |
      set marks[cell] to me
      if has_line(c in grid where marks[c] is me, 3) then set winner to me

endings:
  three_in_a_line: winner is not empty
  grid_full: all(cell in grid, marks[cell] is not empty)

scoring:
  result: if winner is empty then 0 else if winner is me then 1 else -1

art:
  cross:
    of: marks
    only: 1
    shapes: [{path: M26 26L74 74M74 26L26 74, stroke: player 10}]
    glyph: X
    ink: player
  nought:
    of: marks
    only: 2
    shapes: [{circle: 50 50 26, stroke: player 10}]
    glyph: O
    ink: player
