"""A game whose figures can be worked out by hand, for the tests of tuning.

Each player scores one die, a handicap and the prize. Seat 1's handicap is 3, so the seats are even just when `bonus`
is 3, and one point either way gives a seat 47/72 of the wins. The mean score is 3.5 + (3 + bonus) / 2 + the prize.
"""

RACE = """\
name: Dice race
players: 2
parameters:
  bonus: {value: 0, range: 0..9}
  laps: {value: 2, range: 0..30}
components:
  Prize:
    attributes: {points: number}
    items:
      gold: {points: 1}
shared:
  shelf: {type: Prize, start: all}
each_player:
  steps: 0..6
phases:
  run: |
    roll die in 1..6
    set steps to die
endings:
  home: {when: round >= laps, checked_after: round}
scoring:
  thrown: steps
  handicap: if seat is 1 then 3 else bonus
  prize: shelf.points
metrics:
  threw_six: steps is 6
"""
