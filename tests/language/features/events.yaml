players: 2
limits: {decisions: 20}
components:
  Card:
    attributes: {rank: number}
    items: {low: {rank: 1, copies: 2}, high: {rank: 2}}
shared:
  log: number
each_player:
  deck: {type: pile of Card, start: all}
  hand: {type: Card, size: 6}
  spent: bag of Card
  coins: {type: 0..9, capped: yes}
  thanks: {type: 0..9, capped: yes}
terms:
  poorest: first(fewest(p in players, p.coins))
phases:
  day: choose take, steal, spend, alms
actions:
  note(digit): set log to log mod 100000000 * 10 + digit
  take: draw from deck to hand
  steal: draw from next_player.deck to hand
  spend: move all hand to spent
  alms: gain 3 poorest.coins
effects:
  dawn: {before: round, do: note(1)}
  morning: {before: turn, do: note(2)}
  noon: {before: day, do: note(3)}
  evening: {after: day, do: note(4)}
  night: {after: turn, do: note(5)}
  midnight: {after: round, do: note(6)}
  refill: {before: draw from deck, when: deck is empty, do: move all spent to deck}
  admire: {after: move to hand, do: gain piece.rank coins}
  cling: {instead: move to spent, when: piece is high, do: move piece to deck}
  gratitude: {after: gain coins, do: gain 1 thanks}
---
scenarios:
  Rounds, turns and phases are events: {moves: ["1: spend", "2: spend"], expect: {log: 523456123}}
  A drawn piece is named: {moves: ["1: take", "chance: high"], expect: {coins: 2}}
  A draw is an event for the pile's owner:
    position: {player 2: {deck: {}, spent: {low: 1}}}
    moves: ["1: steal", "chance: low"]
    expect: {hand: low, player 2: {spent: {}}}
  A move is replaced:
    position: {hand: [high, low]}
    moves: "1: spend"
    expect: {spent: {low: 1}, deck: {low: 1, high: 1}}
  A gain is an event for whoever got it: {moves: ["1: alms"], expect: {players: [{thanks: 1}, {thanks: 0}]}}
