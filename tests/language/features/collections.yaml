players: 3
limits: {decisions: 5}
words:
  Suit: [hearts, spades, clubs]
components:
  Card:
    attributes: {rank: number, suit: Suit, royal: yes or no}
    derived: {worth: rank * 2}
    items:
      ace: {rank: 1, copies: 3}
      five: {rank: 5, suit: spades, copies: 2}
      king: {rank: 13, suit: spades, royal: yes}
shared:
  bank: bag of Card
  deck: pile of Card
  trump: Suit
each_player:
  coins: -9..9
  hand: {type: Card, size: 4}
terms:
  royals: c in hand where c.royal
  ranks(cards): sum(c in cards, c.rank)
phases:
  wait: may rest
actions:
  rest:
---
position:
  bank: {ace: 2, five: 1}
  deck: {ace: 1}
  trump: spades
  player 1: {coins: -2, hand: [five, king]}
  player 2: {coins: 4}
  player 3: {coins: 4}
scenarios:
  Counting and adding:
    expect:
      that:
        - count(hand) is 2 and count(bank) is 3 and count(deck) is 1 and count(Card) is 3 and count(coins..1) is 4
        - count(c in bank, c is ace) is 2 and count(royals) is 1 and count(3..coins) is 0
        - sum(c in bank, c.rank) is 7 and ranks(hand) is 18 and ranks(royals) is 13 and sum([coins, 5]) is 3
        - sum(coins..3) is 3 and sum(p in rivals, p.coins) is 8 and sum(c in hand, c.worth) is 36
        - any(hand) and any(deck) and not any(next_player.hand) and any(c in hand, c.royal)
        - all(c in hand, c.suit is trump) and not all(c in bank, c.suit is trump) and all(c in next_player.hand, no)
  Extremes:
    expect:
      that:
        - max(p in players, p.coins) is 4 and min(p in players, p.coins) is -2 and max([coins, -5]) is -2
        - max(p in players where p.coins < 0, p.coins) is -2 and min(c in hand, c.rank) is 5
        - max(c in next_player.hand, -c.rank) is 0 and min(c in next_player.hand, c.rank) is 0
        - most(p in players, p.coins) is rivals and fewest(p in players, p.coins) is [me]
        - first(most(c in hand, c.rank)) is king and count(fewest(c in bank, c.rank)) is 2
        - sum(most(n in coins..2, n * n)) is 0 and count(most(n in coins..2, n * n)) is 2
  First and last:
    expect:
      that:
        - first(hand) is five and last(hand) is king and first(next_player.hand) is empty
        - first(rivals) is next_player and last(rivals) is previous_player and first(bank) is ace
        - first(n in coins..5 where n mod 2 is 1) is -1 and last(coins..0) is 0 and last([7, coins]) is -2
        - first(p in players where p.coins > 8) is empty
  Sets:
    expect:
      that:
        - kinds(bank) is [ace, five] and kinds(hand) - kinds(bank) is [king] and kinds(hand) + ace is Card
        - distinct(c in hand, c.suit) is [spades] and sum(distinct(p in players, p.coins)) is 2
        - distinct(p in players, kinds(p.hand)) is [five, king]
        - king in hand and ace not in hand and ace in bank and king not in bank and trump in [spades, clubs]
        - kinds(royals) in kinds(hand) and kinds(hand) not in kinds(bank) and players - me is rivals
        - first(hand) in hand and first(hand) not in bank and first(hand) is bank[five]
  Positions and owners:
    expect:
      that:
        - hand[2] is king and hand[3] is empty and hand[coins] is empty and hand[9].rank is 0
        - bank[ace] is ace and bank[king] is empty and Card.king.rank is 13 and king.royal
        - position(last(hand)) is 2 and owner(first(hand)) is me and owner(first(bank)) is empty
        - 20 is [10, 20, 30][next_player.seat] and [hearts, clubs, spades][count(hand) + 1] is spades
        - seat is 1 and player_count is 3 and previous_player.seat is 3 and next_player.next_player.coins is 4
