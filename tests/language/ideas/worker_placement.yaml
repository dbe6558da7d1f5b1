# Each place takes one worker a round. Goods are words, so one action gathers any of them, and prices move.
players: 2
words:
  Good: [wood, clay, reed]
shared:
  worker: {type: player per Good, resets: round}
  heap: 0..9 per Good
  price: {type: 1..4 per Good, start: 3, capped: yes}
each_player:
  stock: 0..20 per Good
  coins: 0..99
phases:
  growth: {every: round, do: "for each good in Good do gain 1 heap[good]"}
  work: choose gather, sell
actions:
  gather:
    pick: {good: Good}
    require: {free: "worker[good] is empty"}
    do: |
      set worker[good] to me
      gain heap[good] stock[good]
      set heap[good] to 0
  sell:
    pick: {good: Good, amount: "1..stock[good]"}
    cost: amount stock[good]
    do: |
      gain amount * price[good] coins
      lose 1 price[good]
endings:
  done: {when: round is 5, checked_after: round}
scoring:
  coins: coins
---
scenarios:
  A place is taken for the round, and what is left there grows:
    moves:
      - "1: gather wood"
      - expect: {refused: ["2: gather wood because free"]}
      - "2: gather clay"
      - "1: sell wood 1"
      - "2: gather reed"
    expect: {score: [3, 0], price: {wood: 2, clay reed: 3}, player 2: {stock: {clay: 1, reed: 2}}}
