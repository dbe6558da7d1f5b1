format: 1
name: Goofspiel
name_ja: グーフシュピール
text: Bid a card in secret for each of the prizes 4, 3, 2 and 1. The higher bid takes it, and a tie loses it.
text_ja: 4点、3点、2点、1点の順に、手札を1枚ずつ同時に出して競ります。大きい方が得点し、同点なら流れます。
players: 2

components:
  Card:
    attributes:
      rank: number
    items:
      one: {rank: 1}
      two: {rank: 2}
      three: {rank: 3}
      four: {rank: 4}

each_player:
  hand: {type: Card, size: 4, start: all}
  bids: {type: Card, size: 4}
  points: 0..10

terms:
  prize: 5 - round

phases:
  auction:
    every: round
    do: |
      together choose bid
      let highest = most(player in players, last(player.bids).rank)
      if count(highest) is 1 then as highest do gain prize points

actions:
  bid:
    pick:
      card: hand
    do: move card to bids

endings:
  prizes_gone: hand is empty

scoring:
  result: max(-1, min(1, points - next_player.points))
