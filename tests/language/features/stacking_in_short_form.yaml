# A step that is only a line of text can order a pile too.
players: 1
limits: {decisions: 4}
components:
  Card:
    items: {plain: {copies: 3}, last: }
shared:
  deck: {type: pile of Card, start: plain}
  aside: {type: Card, start: last}
  seen: bag of Card
setup:
  bury: move aside to bottom of deck
phases:
  flip: draw from deck to seen
---
scenarios:
  The buried card comes out last:
    moves: ["chance: plain plain", {expect: {seen: {plain: 2}}}, "chance: plain"]
    expect: {seen: {plain: 3, last: 1}}
