# An event card opens each round. One lowers the hand limit while it shows, and one makes the leader miss a turn.
players: 2
parameters:
  hand_limit: 3
components:
  Crop:
    attributes: {worth: number}
    items: {millet: {worth: 1, copies: 8}, rice: {worth: 2, copies: 8}}
  Event:
    items:
      calm: {copies: 2, do: ""}
      storm:
        do: for each player do may shelter
      famine:
        do: ""
        effects: {hunger: {modify: hand_limit, while_in: current, to: value - 2}}
      plague:
        do: as most(p in players, p.score) do start sickbed
shared:
  fields: {type: pile of Crop, start: all}
  compost: bag of Crop
  events: {type: pile of Event, start: all}
  current: Event
  past: bag of Event
each_player:
  hand: {type: Crop, size: 6, seen_by: owner}
phases:
  news:
    every: round
    do: |
      move all current to past
      draw from events to current
      play current
  harvest: draw 2 from fields to hand
  tidy: repeat count(hand) - hand_limit times do discard
actions:
  discard: {pick: {crop: hand}, do: move crop to compost}
  shelter: discard
effects:
  sickbed: {lasts: game, instead: turn, do: end sickbed}
endings:
  winter: {when: events is empty, checked_after: round}
scoring:
  crops: count(hand)
---
position: {hand: [rice, millet]}
scenarios:
  A hand is cut to its limit:
    moves: ["chance: calm rice rice", "1: discard millet"]
    expect: {hand: [rice, rice, rice], turn: 2}
  A famine lowers the limit:
    moves: ["chance: famine millet millet", "1: discard millet millet millet"]
    expect: {hand: rice, turn: 2}
  The leader misses one turn:
    moves: ["chance: plague", {expect: {turn: 2}}, "chance: rice rice calm"]
    expect: {turn: 1, round: 2}
