# Each player has a deck, buys cards into their discards, and reshuffles when the deck runs out.
players: 2
components:
  Card:
    attributes: {price: number, points: number}
    items:
      copper: {copies: 4, do: gain 1 money}
      silver: {copies: 3, price: 2, do: gain 2 money}
      smith: {copies: 2, price: 2, do: draw 2 from deck to hand}
      manor: {copies: 3, price: 3, points: 3}
shared:
  shop: {type: bag of Card, start: Card - copper}
each_player:
  deck: {type: pile of Card, start: copper}
  hand: {type: Card, size: 8, seen_by: owner}
  played: bag of Card
  discards: bag of Card
  money: {type: 0..20, resets: turn}
  estate: 0..9
phases:
  drawing: draw 3 from deck to hand
  playing: |
    may use up to 12 times
    may buy
    move all hand to discards
    move all played to discards
actions:
  use: {pick: {card: hand}, do: play card to played}
  buy:
    pick: {card: shop}
    cost: card.price money
    do: |
      gain card.points estate
      move card to discards
effects:
  reshuffle: {before: draw from deck, when: deck is empty, do: move all discards to deck}
endings:
  done: {when: manor not in shop or round is 6, checked_after: round}
scoring:
  estate: estate
---
scenarios:
  The discards are shuffled in the middle of a draw:
    position: {deck: {copper: 1}, discards: {smith: 1, silver: 1, manor: 1}}
    moves: ["chance: copper smith silver", "1: use smith", "chance: manor", "1: use copper use silver", "1: buy manor"]
    expect: {discards: {copper: 1, smith: 1, silver: 1, manor: 2}, estate: 3}
