# `log` gets a digit for each thing that happens, in order.
players: 3
limits: {decisions: 12}
parameters:
  wage: 1
shared:
  log: number
  mode: 0..3
each_player:
  coins: {type: 0..9, capped: yes, start: 3}
  marked: {type: yes or no, start: seat > 1}
terms:
  luck: wage + 1
phases:
  day: |
    pick m in 0..3
    set mode to m
    set log to 0
    choose act, earn, watch
actions:
  note(digit): set log to log mod 100000000 * 10 + digit
  act: {pick: {n: 4..5}, cost: 1 coins, do: note(n)}
  earn: gain luck coins
  watch: {require: {never: no}}
effects:
  later: {after: act, do: note(n + 3)}
  paid: {after: lose coins, do: note(amount)}
  sooner: {before: act, do: note(2)}
  veto: {before: act, when: mode is 1, do: cancel}
  jeers: {before: act, by: rival, when: mode is 3 and marked, do: note(actor.seat + seat)}
  swap_in: {instead: act, when: mode is 2, do: note(6)}
  too_late: {instead: act, when: mode is 2, do: note(9)}
  raise: {modify: wage, when: mode is 1, to: value + 1}
  double: {modify: luck, when: mode > 0, to: value * 2}
  less: {modify: luck, when: mode > 0, to: luck - 1}
  tithe: {modify: gain coins, when: mode is 2, to: value - 2}
  echo: {after: gain coins, when: mode is 3, do: gain 1 coins}
  dear: {modify: act.cost, when: coins is 0, to: 5}
  free: {waive: [act.cost, watch.never], when: coins is 0}
  bonus: {modify: scoring.wealth, when: marked, to: value + 10}
scoring:
  wealth: coins
---
start: day
scenarios:
  Cost, before, itself, after: {moves: ["1: 0 act 4"], expect: {log: 1247}}
  Cancelling skips the rest, and the cost stays paid: {moves: ["1: 1 act 4"], expect: {log: 12, coins: 2}}
  Only the first replacement runs: {moves: ["1: 2 act 5"], expect: {log: 1268}}
  Holders answer clockwise from the actor: {turn: 2, moves: ["2: 3 act 4"], expect: {log: 12547}}
  No modifier: {moves: ["1: 0 earn"], expect: {coins: 5}}
  Modifiers apply in order, and none within itself: {moves: ["1: 1 earn"], expect: {coins: 8}}
  A gain is modified: {moves: ["1: 2 earn"], expect: {coins: 4}}
  A trigger does not set itself off: {moves: ["1: 3 earn"], expect: {coins: 7}}
  A waiver overrides a modifier:
    position: {coins: 0}
    moves: "1: 0"
    expect: {options: act earn watch}
  A score is modified: {expect: {score: [3, 13, 13]}}
