players: 3
limits: {decisions: 30}
components:
  Prize:
    items: {gold: , iron: , wood: }
shared:
  table: {type: Prize, size: 3, start: all}
each_player:
  won: {type: Prize, size: 3}
  plan: {type: 0..3, seen_by: owner}
  awake: {type: yes or no, start: yes}
phases:
  scramble: {every: round, do: "together choose grab, plot"}
actions:
  grab: {pick: {prize: table}, require: {up: awake}, do: move prize to won}
  plot: {secret: yes, pick: {n: 1..3, m: 1..n}, require: {up: awake}, do: set plan to m}
---
start: scramble
scenarios:
  Nothing happens until all have chosen:
    moves: ["1: grab gold", "2: plot 3 2"]
    expect: {next: 3, table: [gold, iron, wood], player 2: {plan: 0}}
  A choice stays with its piece, and one that has become impossible is lost:
    moves: ["1: grab gold", "2: grab gold", "3: grab wood"]
    expect: {players: [{won: gold}, {won: []}, {won: wood}]}
  The first player's choice is carried out first:
    first_player: 2
    turn: 2
    moves: ["2: plot 2 1", "3: grab iron", "1: grab iron"]
    expect: {players: [{won: []}, {plan: 1}, {won: iron}]}
  One who can do nothing is passed over:
    position: {player 2: {awake: no}}
    moves: "1: grab gold"
    expect: {next: 3}
