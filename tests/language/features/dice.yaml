players: 2
limits: {decisions: 20}
words:
  Face: [sword, shield]
components:
  Card:
    items: {ace: , two: }
each_player:
  total: 0..12
  face: Face
  hand: {type: Card, size: 4, seen_by: owner, start: all}
setup:
  lots: |
    roll starter in players
    set first_player to starter
phases:
  day: choose throw, symbol, loaded, steal
actions:
  throw: |
    roll a in 1..6
    roll b in 1..6
    set total to a + b
  symbol: |
    roll shown in Face
    set face to shown
  loaded: |
    roll n in [0, 0, 5]
    set total to n
  steal:
    require: {victim: any(next_player.hand)}
    do: |
      roll card in next_player.hand
      move card to hand
---
scenarios:
  Chance picks a player: {moves: ["chance: 2"], expect: {turn: 2}}
  Two dice: {start: day, moves: ["1: throw", "chance: 6 5"], expect: {total: 11}}
  A die of words: {start: day, moves: ["1: symbol", "chance: shield"], expect: {face: shield}}
  A face may come twice: {start: day, moves: ["1: loaded"], expect: {next: chance, options: 0 0/2 5}}
  A card at random: {start: day, moves: ["1: steal", "chance: two"], expect: {hand: [ace, two, two]}}
