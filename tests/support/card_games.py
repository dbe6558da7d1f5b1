"""Small games in which cards are drafted or bought."""

# Hands of five go round the table. The most rolls of maki score 6.
DRAFT = """\
name: Sushi
players: 3..4
components:
  Card:
    attributes: {maki: 0..3, points: 0..3}
    items:
      maki1: {maki: 1, copies: 6}
      maki3: {maki: 3, copies: 6}
      egg: {points: 1, copies: 6}
      squid: {points: 3, copies: 6}
      tempura: {copies: 6}
      napkin: {copies: 6}
shared:
  deck: {type: pile of Card, start: all}
each_player:
  hand: {type: Card, size: 5, seen_by: owner}
  passing: {type: Card, size: 5, seen_by: nobody}
  plate: bag of Card
terms:
  rolls: sum(c in plate, c.maki)
setup:
  deal: for each player do draw 5 from deck to hand
phases:
  drafting:
    every: round
    do: |
      together choose take
      for each player do move all hand to next_player.passing
      for each player do move all passing to hand
actions:
  take: {pick: {card: hand}, do: move card to plate}
endings:
  eaten: {when: hand is empty, checked_after: round}
scoring:
  fish: sum(c in plate, c.points)
  pairs: count(c in plate, c is tempura) / 2 * 5
  maki_rolls: if rolls > 0 and me in most(p in players, p.rolls) then 6 else 0
"""

# Only a player who is born rich can buy the statue, and being rich wins. The statue itself is worth nothing.
MARKET = """\
name: Bazaar
players: 2
components:
  Ware:
    attributes: {price: 0..9, points: 0..9}
    items:
      pebble: {copies: 4}
      rug: {points: 2, copies: 4}
      statue: {price: 5, copies: 4}
shared:
  stall: {type: bag of Ware, start: all}
each_player:
  wealth: 0..6
  bought: bag of Ware
setup:
  birth: |
    for each player do
      roll die in 1..6
      set wealth to die
phases:
  shopping: choose buy, rest
actions:
  buy:
    pick: {ware: stall}
    require: {afford: ware.price <= wealth}
    do: move ware to bought
  rest: {}
endings:
  closed: {when: round >= 2, checked_after: round}
scoring:
  riches: wealth
  wares: sum(w in bought, w.points)
"""
