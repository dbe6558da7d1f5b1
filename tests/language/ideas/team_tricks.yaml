# Partners sit opposite and see each other's hands. Follow suit, and the highest card of the suit led takes the trick.
players: 4
words:
  Suit: [pine, plum]
components:
  Card:
    attributes: {suit: Suit, rank: number}
    items: {pine1: {rank: 1}, pine2: {rank: 2}, pine3: {rank: 3}, pine4: {rank: 4},
            plum1: {suit: plum, rank: 1}, plum2: {suit: plum, rank: 2},
            plum3: {suit: plum, rank: 3}, plum4: {suit: plum, rank: 4}}
shared:
  deck: {type: pile of Card, start: all}
  gone: bag of Card
each_player:
  hand: {type: Card, size: 2, seen_by: owner}
  played: Card
  tricks: 0..2
terms:
  partner: next_player.next_player
  led: first_player.played.suit
setup:
  deal: for each player do draw 2 from deck to hand
  confer: for each player do reveal hand to partner
phases:
  trick: lay
  taking:
    every: round
    do: |
      set first_player to first(most(p in players where p.played.suit is led, p.played.rank))
      gain 1 first_player.tricks
      for each player do move played to gone
actions:
  lay:
    pick: {card: hand}
    require: {follow: "card.suit is led or all(other in hand, other.suit is not led)"}
    do: move card to played
endings:
  played_out: {when: hand is empty, checked_after: round}
scoring:
  team: tricks + partner.tricks
---
scenarios:
  A team takes a trick, and the last one plays itself:
    moves:
      - "chance: pine2 plum1 pine1 plum4 pine4 pine3 plum2 plum3"
      - expect: {player 3 sees: {player 1: {hand: [pine2, plum1]}, player 2: {hand: hidden}}}
      - "1: lay pine2"
      - expect: {refused: ["2: lay plum4 because follow"]}
      - "3: lay pine3"
      - "4: lay plum3"
    expect: {score: [2, 0, 2, 0], ending: played_out}
