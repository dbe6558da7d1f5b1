players: 3
limits: {decisions: 30}
shared:
  log: number
each_player:
  coins: {type: 0..9, capped: yes, start: "[1, 0, 1][seat]"}
phases:
  day: |
    pick start in 0..1
    set log to start
    choose an action
actions:
  note(digit): set log to log * 10 + digit
  pay:
    require: {even: log mod 2 is 0}
    cost: 1 coins
    do: note(seat * 2)
  wave:
  offer:
    phase: day
    do: |
      may pay
      otherwise note(9)
  twice: {phase: day, do: "may pay, wave ignoring cost up to 2 times"}
  demand:
    phase: day
    do: |
      choose pay
      otherwise note(9)
  waive: {phase: day, do: "pay ignoring cost, even"}
  sell:
    phase: day
    do: |
      ask rivals to pay, wave
      otherwise note(9)
  poll:
    phase: day
    do: |
      let payers = ask players to pay
      note(count(payers))
  relay: {phase: day, do: pay}
  pair:
    phase: day
    pick: {a: 1..4, b: 1..4}
    require: {product: a * b is 6 + 6 * log}
    do: note(a + b)
  splurge: {phase: day, cost: "all coins, at least 2 - log"}
---
start: day
scenarios:
  May, taken: {moves: ["1: 0 offer pay"], expect: {log: 2, coins: 0}}
  May, declined: {moves: ["1: 0 offer pass"], expect: {log: 9}}
  May, impossible and so not asked: {moves: ["1: 1 offer"], expect: {log: 19, next: 2}}
  May, as often as allowed: {moves: ["1: 0 twice pay pay"], expect: {log: 22, turn: 2}}
  May, no more after a pass: {moves: ["1: 0 twice pass"], expect: {log: 0, turn: 2}}
  Choose, impossible: {moves: ["1: 1 demand"], expect: {log: 19}}
  Choose, possible: {moves: ["1: 0 demand"], expect: {options: pay}}
  Ignoring: {moves: ["1: 1 waive"], expect: {log: 12, coins: 1}}
  Ask ends with the first who acts: {moves: ["1: 0 sell", "2: wave"], expect: {log: 0, turn: 2}}
  Ask, when nobody acts: {moves: ["1: 0 sell", "2: pass", "3: pass"], expect: {log: 9}}
  A poll asks all who can: {moves: ["1: 0 poll pay", "3: pay"], expect: {log: 262}}
  An action that begins with another needs it to be possible:
    moves: "1: 1"
    expect: {refused: ["1: relay because even"], that: [not can(relay), can(pair)]}
  A pick offers only what can be completed: {moves: ["1: 0 pair"], expect: {options: 2 3}}
  All needs its least: {moves: ["1: 0"], expect: {refused: ["1: splurge because cost"]}}
  All takes everything: {position: {coins: 7}, moves: ["1: 0 splurge"], expect: {coins: 0}}
