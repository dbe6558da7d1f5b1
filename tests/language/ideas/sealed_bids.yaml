# Everyone bids a number in secret. The highest pays the second-highest bid.
players: 3
each_player:
  coins: {type: 0..5, start: 5}
  offer: {type: 0..5, resets: round}
  prizes: 0..3
phases:
  sale:
    every: round
    do: |
      together choose bid
      let winner = first(most(p in players, p.offer))
      lose max(p in winner.rivals, p.offer) winner.coins
      gain 1 winner.prizes
actions:
  bid: {pick: {amount: 0..coins}, do: set offer to amount}
endings:
  done: round is 3
scoring:
  wealth: 4 * prizes + coins
---
scenarios:
  No bid shows until the last is made:
    moves: ["1: bid 2", "2: bid 5", {expect: {player 2: {offer: 0}}}, "3: bid 0"]
    expect: {score: [5, 7, 5]}
