players: 2
limits: {decisions: 30}
components:
  Charm:
    items:
      lamp: {effects: {glow: {modify: income, to: value + 1000}}}
      flag: {effects: {pride: {modify: income, while_in: shrine, to: value + 2000}}}
shared:
  shrine: Charm
each_player:
  pocket: Charm
terms:
  income: 0
phases:
  day: choose brief, seasonal, lifelong, quit, rest
actions:
  brief: start spark
  seasonal: start season
  lifelong: start vow
  quit: end vow
  rest:
effects:
  spark: {lasts: 2 turns, modify: income, to: value + 1}
  season: {lasts: round, modify: income, to: value + 10}
  vow: {lasts: game, modify: income, to: value + 100}
scoring:
  income: income
---
scenarios:
  Everybody's turns count:
    moves: ["1: rest", "2: brief", {expect: {score: [0, 1]}}, "1: rest"]
    expect: {score: [0, 0]}
  To the end of the round:
    moves: ["1: seasonal", {expect: {score: [10, 0]}}, "2: rest"]
    expect: {score: [0, 0]}
  Until it is ended by its own holder:
    moves: ["1: lifelong", "2: quit", {expect: {score: [100, 0]}}, "1: quit"]
    expect: {score: [0, 0]}
  A card works for its holder: {position: {players: [{pocket: flag}, {pocket: lamp}]}, expect: {score: [0, 1000]}}
  A card in a shared zone works for all: {position: {shrine: flag}, expect: {score: [2000, 2000]}}
