players: 2
limits: {decisions: 40}
components:
  Card:
    items: {a: , b: , c: , d: }
shared:
  deck: {type: pile of Card, start: all}
each_player:
  hand: {type: Card, size: 4, seen_by: owner}
phases:
  day: choose take, cover, bury, mix, flash, conceal, sweep, stack
actions:
  take: draw 2 from deck to hand
  cover: {pick: {card: hand}, do: move card to top of deck}
  bury: {pick: {card: hand}, do: move card to bottom of deck}
  mix: shuffle deck
  flash: {pick: {card: hand}, do: reveal card to next_player}
  conceal: hide hand
  sweep: move all deck to hand
  stack: move all hand to top of deck
---
position: {player 1: {hand: [a, b]}}
scenarios:
  What was put on top is drawn first, and its owner still knows it:
    moves: ["1: cover b", "2: take", "chance: d"]
    expect:
      player 2: {hand: [b, d]}
      that: count(deck) is 1
  What was put at the bottom comes last:
    moves: ["1: bury a", "2: sweep", "chance: d c"]
    expect: {player 2: {hand: [d, c, a]}}
  Shuffling mixes it in: {moves: ["1: cover a", "2: mix", "1: take"], expect: {next: chance, options: a c d}}
  The last piece stacked is on top: {moves: ["1: stack", "2: take"], expect: {player 2: {hand: [b, a]}}}
  A draw takes only what there is:
    position: {player 2: {hand: c}}
    moves: ["1: take", "chance: d"]
    expect: {hand: [a, b, d], next: 2}
  A revealed piece stays known until it is hidden:
    moves:
      - "1: flash a"
      - expect: {player 2 sees: {player 1: {hand: [a, hidden]}}}
      - "2: mix"
      - "1: conceal"
    expect: {player 2 sees: {player 1: {hand: hidden}}}
