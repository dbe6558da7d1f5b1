# Dice under a cup: raise the claim, or call it.
players: 2
shared:
  claim: 0..6
  loser: player
each_player:
  die: {type: 1..3, seen_by: owner}
setup:
  shaking: for each player do shake
phases:
  talk: choose raise, call
actions:
  shake:
    secret: yes
    do: |
      roll pips in 1..3
      set die to pips
  raise: {pick: {total: claim + 1..6}, do: set claim to total}
  call:
    require: {claimed: claim > 0}
    do: |
      for each player do reveal die
      set loser to if sum(p in players, p.die) >= claim then me else previous_player
endings:
  called: loser is not empty
scoring:
  lost: if loser is me then -1 else 0
---
scenarios:
  A bluff is called:
    moves: ["chance: 1 3", {expect: {player 1 sees: {player 2: {die: hidden}}}}, "1: raise 5", "2: call"]
    expect: {winners: 2, player 1 sees: {player 2: {die: 3}}}
