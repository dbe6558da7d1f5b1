# Offer a card for a kind that you want. A rival who has none can only decline, but is asked all the same.
players: 3
components:
  Good:
    items: {rice: {copies: 3}, silk: {copies: 3}, tea: {copies: 3}}
shared:
  deck: {type: pile of Good, start: all}
each_player:
  hand: {type: Good, size: 3, seen_by: owner}
setup:
  deal: for each player do draw 3 from deck to hand
phases:
  market: may offer
actions:
  offer:
    pick: {mine: hand, wanted: Good - mine}
    do: |
      reveal mine
      ask rivals to accept(mine, wanted)
  accept(theirs, wanted):
    pick: {given: card in hand where card is wanted}
    do: swap given with theirs
endings:
  closing: {when: round is 3, checked_after: round}
scoring:
  sets: sum(good in Good, [0, 1, 4, 9][count(card in hand, card is good) + 1])
---
position: {players: [{hand: [rice, rice, tea]}, {hand: [silk, silk, silk]}, {hand: [tea, rice, tea]}]}
scenarios:
  Two players trade, and everyone knows where the shown card went:
    moves: ["1: offer tea rice", {expect: {allowed: ["2: pass"], refused: ["2: accept"]}}, "3: accept"]
    expect: {score: [9, 9, 9], player 2 sees: {player 3: {hand: [hidden, tea, hidden]}}}
