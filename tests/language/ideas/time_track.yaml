# Whoever is furthest behind on the track acts next, and a marker walks round a ring of jobs.
players: 2
boards:
  ring: {links: {farm: [mill], mill: [shop], shop: [inn], inn: [farm]}}
shared:
  pay: {type: 0..5 on ring, start: "if cell is shop then 5 else 2"}
each_player:
  time: 0..20
  pawn: {type: cell of ring, start: farm}
  coins: 0..99
phases:
  work:
    every: round
    do: as first(fewest(p in players, p.time)) do travel
actions:
  travel:
    pick: {goal: ring - pawn}
    do: |
      gain distance(pawn, goal) * 2 time
      set pawn to goal
      gain pay[goal] coins
endings:
  dusk: all(p in players, p.time >= 8)
scoring:
  coins: coins
---
scenarios:
  A long trip gives the rival two moves:
    moves: ["1: travel shop", "2: travel mill", "2: travel shop"]
    expect: {score: [5, 7], next: 1}
