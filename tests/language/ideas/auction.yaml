# Bid higher or pass, until all pass. The winner pays, and opens the next auction.
players: 3
components:
  Lot:
    attributes: {worth: number}
    items: {vase: {worth: 3}, scroll: {worth: 5}, screen: {worth: 8}}
shared:
  lots: {type: pile of Lot, start: all}
  on_sale: Lot
  price: {type: 0..6, resets: round}
  bidder: {type: player, resets: round}
each_player:
  coins: {type: 0..6, start: 6}
  bought: bag of Lot
phases:
  sale:
    every: round
    do: |
      draw from lots to on_sale
      repeat up to 6 times
        let raisers = ask players to bid
        if raisers is empty then stop repeating
      let winner = if bidder is empty then me else bidder
      lose price winner.coins
      move on_sale to winner.bought
      set first_player to winner
actions:
  bid:
    pick: {amount: price + 1..coins}
    require: {outbid: bidder is not me}
    do: |
      set price to amount
      set bidder to me
endings:
  sold_out: lots is empty
scoring:
  lots: sum(lot in bought, lot.worth)
  coins: coins
---
scenarios:
  A player who passed may come back in:
    moves: ["chance: screen", "1: pass", "2: bid 2", "3: bid 3", "1: bid 4", "2: pass", "3: pass", "2: pass", "3: pass"]
    expect: {player 1: {coins: 2, bought: {screen: 1}}, round: 2}
