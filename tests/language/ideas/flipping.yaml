# Outflank a line of the rival's discs to turn them.
players: 2
boards:
  grid: {rows: 4, columns: 4}
shared:
  discs: {type: player on grid, start: "if cell in [b2, c3] then first(players) else if cell in [c2, b3] then last(players) else empty"}
terms:
  theirs: c in grid where discs[c] is next_player
  reach(c, way): ray(c, way, grid - theirs)
  flanked(c): distinct(way in directions(grid) where any(end in reach(c, way), discs[end] is me), reach(c, way) - (grid - theirs))
phases:
  move: |
    choose place
    otherwise stop
actions:
  place:
    pick: {c: grid}
    require: {flanks: "discs[c] is empty and any(flanked(c))"}
    do: for each turned in flanked(c) + c do set discs[turned] to me
endings:
  stuck: not any(p in players, p.can(place))
scoring:
  discs: count(c in grid, discs[c] is me)
---
scenarios:
  The opening:
    moves: [{expect: {options: c1 d2 a3 b4}}, "1: place d2"]
    expect: {score: [4, 1], options: b1 d1 d3}
