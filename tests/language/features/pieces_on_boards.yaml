players: 2
limits: {decisions: 25}
words:
  Facing: [north, east, south, west]
boards:
  yard: {rows: 2, columns: 3}
components:
  Pawn:
    attributes: {facing: Facing}
    counters: {trips: 0..9}
    turns:
      right: {suffix: ">", degrees: 90, cycles: [[north, east, south, west]]}
      about: {suffix: "^", degrees: 180, cycles: [[north, south], [east, west]]}
    items: {scout: , guard: }
  Token:
    items: {coin: , trap: }
shared:
  pawns: {type: Pawn on yard, start: if cell is a1 then scout else if cell is c1 then guard else empty}
  buried: {type: Token on yard, seen_by: nobody}
  tokens: {type: pile of Token, start: all}
setup:
  bury: draw 2 from tokens to buried[first(c in yard where buried[c] is empty)]
phases:
  day: choose walk, spin, dig, castle
actions:
  walk:
    pick: {pawn: pawns, goal: neighbours(cell_of(pawn))}
    require: {free: "pawns[goal] is empty"}
    do: |
      move pawn to pawns[goal]
      gain 1 pawn.trips
  spin: {pick: {pawn: pawns, way: turns(pawn)}, do: turn pawn to way}
  dig: {pick: {c: yard}, do: "reveal buried[c] to me"}
  castle: swap first(pawns) with last(pawns)
---
scenarios:
  Each piece drawn finds its own cell, and stays unseen:
    moves: ["chance: trap coin", "1: dig b1"]
    expect:
      buried: {a1: trap, b1: coin}
      player 1 sees: {buried: {a1: hidden, b1: coin}}
      player 2 sees: {buried: hidden}
  A piece moves with its counters:
    start: day
    moves: ["1: walk a1 b1", {expect: {refused: ["2: walk b1 c1 because free"]}}, "2: walk b1 b2"]
    expect: {pawns: {b2: scout(trips=2), c1: guard}}
  A turned piece keeps its kind and its turn:
    start: day
    moves: ["1: spin a1 scout^", "2: castle"]
    expect:
      pawns: {a1: guard, c1: scout^}
      that: pawns[c1] is scout and pawns[c1].facing is south and orientation(pawns[c1]) is 2
