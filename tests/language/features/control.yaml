# `log` gets a digit for each thing that happens, in order.
players: 3
limits: {decisions: 12}
shared:
  log: {type: number}
  n: {type: 0..3, start: 2}
each_player:
  age: {type: 0..9, start: "[5, 1, 3][seat]"}
phases:
  show: |
    pick m in 0..3
    set n to m
    set log to 0
    choose branch, chain, count_up, provisos, leave, order, seats, nested
actions:
  note(digit): set log to log * 10 + digit
  branch: |
    if n is 0
      note(1)
      note(2)
    otherwise if n is 1 then note(3)
    otherwise
      note(4)
  chain: if n is 0 then note(1) else if n is 1 then note(if n > 0 then 2 else 9) else note(3)
  count_up: |
    repeat n times do note(1)
    for each i in -1..n where i is not 1 do note(i + 3)
  provisos: |
    repeat up to 5 times while log < 100 do note(1)
    repeat up to 5 times until log > 1000 do note(2)
    repeat up to 5 times until yes do note(3)
  leave: |
    for each i in 1..3
      repeat 3 times
        note(i)
        stop repeating
      if i is n then stop
    note(9)
  order: |
    for each i in [4, 9, 2] ordered by -i do note(i)
    for each player ordered by age do note(seat)
  seats: |
    as next_player do for each player do note(seat)
    as rivals do if age > 1 then note(age) otherwise note(0)
  nested: |
    for each i in 1..n
      pick j in 1..2
      let both = i * j
      note(both)
---
start: show
scenarios:
  An indented block: {moves: ["1: 0 branch"], expect: {log: 12}}
  A second condition: {moves: ["1: 1 branch"], expect: {log: 3}}
  None of them: {moves: ["1: 2 branch"], expect: {log: 4}}
  A chain on one line, in its middle: {moves: ["1: 1 chain"], expect: {log: 2}}
  A chain on one line, at its end: {moves: ["1: 2 chain"], expect: {log: 3}}
  Loops over numbers: {moves: ["1: 2 count_up"], expect: {log: 11235}}
  No times at all: {moves: ["1: 0 count_up"], expect: {log: 23}}
  While and until are tested first: {moves: ["1: 0 provisos"], expect: {log: 1112}}
  Stop leaves the action: {moves: ["1: 2 leave"], expect: {log: 12}}
  Stop repeating leaves one loop: {moves: ["1: 0 leave"], expect: {log: 1239}}
  The lowest goes first: {moves: ["1: 0 order"], expect: {log: 942231}}
  Players go clockwise from me: {moves: ["1: 0 seats"], expect: {log: 23103}}
  A loop keeps its place over decisions: {moves: ["1: 3 nested 2 1 2"], expect: {log: 226}}
