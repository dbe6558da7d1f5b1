players: 2
limits: {decisions: 20}
words:
  Good: [rice, silk]
components:
  Town:
    attributes: {size: number}
    items: {edo: {size: 5}, nara: {size: 2}}
shared:
  people: {type: 0..9 per Town, start: each.size}
  bell: {type: yes or no, resets: round}
each_player:
  coins: {type: 1..5, capped: yes, start: seat + 1}
  stock: {type: 0..3 per Good, capped: yes}
  owed: {type: 0..9 per player, capped: yes}
  steps: {type: 0..9, start: 2, resets: turn}
terms:
  richest: first(most(p in players, p.coins))
phases:
  day: choose earn, spend, buy, tax, ring
actions:
  earn: gain 9 coins
  spend: lose 9 coins
  buy:
    pick: {good: Good}
    cost: 1 coins, 1 steps
    do: |
      gain 2 stock[good]
      gain 1 owed[next_player]
  tax: lose 2 first(most(p in players, p.coins)).coins
  ring: set bell to yes
---
start: day
scenarios:
  Starting values:
    expect: {people: {edo: 5, nara: 2}, players: [{coins: 2}, {coins: 3}]}
  A capped number stops at the ends of its range:
    moves: ["1: earn", "2: spend"]
    expect: {players: [{coins: 5}, {coins: 1}]}
  A number for each word and each player, and a cost that cannot go below the range:
    moves: ["1: buy silk", "2: ring"]
    expect:
      player 1: {stock: {silk: 2}, owed: {2: 1}, coins: 1, steps: 2}
      refused: ["1: buy because cost"]
  The owner of a variable may be worked out:
    moves: "1: tax"
    expect: {players: [{coins: 2}, {coins: 1}]}
  A variable resets as a round begins:
    moves: ["1: ring", {expect: {bell: yes}}, "2: earn"]
    expect: {bell: no}
