# A healthy game as it stands. With a tax and no rent, nobody sells, and it only ends because the days run out.
name: Market
text: Sell two loads at the day's price, or pay rent and wait for a better one.
players: 2
parameters:
  tax: {value: 0, range: 0..9}
  rent: {value: 1, range: 0..1}
shared:
  price: 0..8
each_player:
  loads: {type: 0..2, start: 2}
  coins: {type: 0..60, start: 30}
phases:
  trade:
    when: loads > 0
    do: |
      roll die in [2, 4, 6, 8]
      set price to die
      choose sell, wait
      set price to 0
actions:
  sell:
    name: Sell
    do: |
      lose 1 loads
      gain price coins
      lose tax coins
  wait: {name: Wait, do: lose rent coins}
endings:
  sold_out: {name: Sold out, when: "all(player in players, player.loads is 0)", checked_after: round}
  closing: {name: Closing day, when: round >= 8, checked_after: round}
scoring:
  purse: coins
