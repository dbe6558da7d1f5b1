format: 1
name: Kuhn poker
name_ja: クーン・ポーカー
text: Ante a chip and get one card. Check or bet in turn. After a bet, the others call or fold. The best card still in wins.
text_ja: チップを1枚出してカードを1枚受け取ります。順にチェックかベットを選び、ベットには全員がコールかフォールドで応じます。
players: 2..4
aim: points

components:
  Card:
    attributes:
      rank: number
    # There is one card more than there are players.
    items:
      ten: {rank: 1, copies: if player_count >= 4 then 1 else 0}
      jack: {rank: 2, copies: if player_count >= 3 then 1 else 0}
      queen: {rank: 3}
      king: {rank: 4}
      ace: {rank: 5}

shared:
  deck: {type: pile of Card, start: all}
  winner: player

each_player:
  card: {type: Card, seen_by: owner}
  stake: {type: 1..2, start: 1}

terms:
  highest_stake: max(player in players, player.stake)

setup:
  deal: for each player do draw from deck to card

phases:
  betting:
    when: highest_stake is 1
    do: choose check, bet
  showdown:
    every: round
    do: |
      let still_in = player in players where player.stake is highest_stake
      if count(still_in) > 1 then as still_in do reveal card
      set winner to first(most(player in still_in, player.card.rank))
      end game with pot_won

actions:
  check: {name: Check, name_ja: チェック}
  bet:
    name: Bet
    name_ja: ベット
    do: |
      gain 1 stake
      as rivals do choose fold, call
  fold: {name: Fold, name_ja: フォールド}
  call: {name: Call, name_ja: コール, do: gain 1 stake}

endings:
  pot_won: {name: Pot won, name_ja: 決着}

scoring:
  chips: (if winner is me then sum(player in players, player.stake) else 0) - stake

intended:
  card.Card: A higher card is meant to be better.
