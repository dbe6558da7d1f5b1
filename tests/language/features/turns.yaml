players: 3
turn_order: pace
limits: {decisions: 40}
shared:
  log: number
  over: yes or no
each_player:
  pace: 0..3
  gems: {type: 0..3, capped: yes}
setup:
  second: {after: first, do: note(2)}
  first: note(1 + round)
  never: {when: player_count > 3, do: note(9)}
phases:
  dusk: {every: round, after: act, do: note(first_player.seat)}
  act: choose rest, again, lead, quit, finish, close
actions:
  note(digit): set log to log mod 10000 * 10 + digit
  rest:
  again: another turn
  lead: set first_player to turn_player
  quit: end game with resigned
  finish: set over to yes
  close: gain 1 gems
endings:
  resigned:
  finished: {when: over, checked_after: round}
  closed: {when: gems > 1, checked_after: phase}
scoring:
  none: 0
tie_breaks:
  rich: gems
  slow: {fewest: pace}
metrics:
  total: score + gems
invariants:
  counted: log >= 0
---
scenarios:
  The setup runs in its order: {expect: {log: 12, round: 1, turn: 1}}
  The lowest goes first, and ties go clockwise:
    start: setup
    position: {players: [{pace: 2}, {pace: 1}, {pace: 2}]}
    moves: ["2: rest", "3: rest", "1: rest"]
    expect: {round: 2, log: 121}
  Another turn: {moves: ["1: again", "1: again", "1: rest"], expect: {turn: 2, round: 1}}
  A new first player leads the next round: {moves: ["1: rest", "2: lead", "3: rest"], expect: {turn: 2, log: 122}}
  A rule ends the game at once: {moves: ["1: quit"], expect: {ending: resigned, next: nobody, winners: 1 2 3}}
  An ending waits for the end of the round:
    moves: ["1: finish", "2: rest", {expect: {ending: "-"}}, "3: rest"]
    expect: {ending: finished}
  Tie-breaks apply in order:
    position: {players: [{gems: 1, pace: 1}, {gems: 2, pace: 3}, {gems: 2, pace: 2}]}
    expect: {winners: 3}
  An ending after a phase: {start: act, position: {gems: 1}, moves: ["1: close"], expect: {ending: closed}}
