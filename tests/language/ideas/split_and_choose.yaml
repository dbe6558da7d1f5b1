# One player splits the cards into two heaps, and the other takes one.
players: 2
components:
  Card:
    attributes: {worth: number}
    items: {small: {worth: 1, copies: 4}, large: {worth: 3, copies: 4}}
shared:
  deck: {type: pile of Card, start: all}
  one: {type: Card, size: 4}
  other: {type: Card, size: 4}
each_player:
  won: bag of Card
phases:
  split: |
    draw 4 from deck to one
    may shift up to 3 times
    as next_player do choose take_one, take_other
    move all one to won
    move all other to won
actions:
  shift: {pick: {card: one}, do: move card to other}
  take_one: take(one)
  take_other: take(other)
  take(heap): move all heap to won
endings:
  shared_out: deck is empty
scoring:
  cards: sum(card in won, card.worth)
---
scenarios:
  The chooser takes the better heap:
    moves: ["chance: small large small small", "1: shift large", "1: shift small", "1: pass", "2: take_other"]
    expect: {score: [2, 4]}
