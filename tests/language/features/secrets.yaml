players: 2
limits: {decisions: 30}
words:
  Door: [red, green, blue]
each_player:
  code: {type: 1..3, seen_by: owner, start: seat + 1}
  keys: {type: yes or no per Door, seen_by: owner, start: each is not green}
  open: 0..3
phases:
  day: choose tell, change, boast, guess, unlock, gamble, count_up
actions:
  tell: |
    reveal code
    reveal open
  change: {secret: yes, pick: {n: 1..3}, do: set code to n}
  boast: claim(code)
  claim(most): {pick: {n: 1..most}, do: set open to n}
  guess: |
    let answer = next_player.code
    pick n in 1..3
    if n is answer then set open to n
  unlock: |
    let doors = d in Door where keys[d]
    pick door in doors
  gamble:
    secret: yes
    do: |
      roll die in 1..3
      pick n in 1..die
      set code to n
  count_up: |
    for each d in Door where keys[d]
      pick n in 1..2
---
start: day
scenarios:
  A revealed number is known until it changes:
    moves:
      - expect: {player 2 sees: {player 1: {code: hidden}}}
      - "1: tell"
      - expect: {player 2 sees: {player 1: {code: 2}}}
      - "2: tell"
      - "1: change 2"
    expect: {player 2 sees: {player 1: {code: hidden}, player 2: {code: 3}}}
  A secret is passed to an action: {moves: ["1: boast"], expect: {options: 1 2}}
  A secret set is kept: {moves: ["1: unlock"], expect: {options: red blue}}
  A secret roll is kept: {moves: ["1: gamble", "chance: 2"], expect: {options: 1 2}}
