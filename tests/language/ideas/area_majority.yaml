# Players place troops in snake order. The most in a province score 4, shared when tied, and the next most 1.
players: 3
turn_order: if round mod 2 is 1 then seat else -seat
boards:
  land: {links: {north: [middle], middle: [south], south: []}}
each_player:
  troops: 0..9 on land
terms:
  present(area): p in players where p.troops[area] > 0
  leaders(area): most(p in present(area), p.troops[area])
  seconds(area): most(p in present(area) - leaders(area), p.troops[area])
phases:
  muster: |
    pick area in land
    gain 1 troops[area]
endings:
  done: {when: round is 4, checked_after: round}
scoring:
  first: sum(area in land where me in leaders(area), 4 / count(leaders(area)))
  second: count(area in land, me in seconds(area))
---
scenarios:
  The last player of a round starts the next:
    moves: ["1: north", "2: north", "3: south", "3: north", "2: north", "1: south", "1: middle"]
    expect: {score: [7, 4, 3], next: 2}
