"""A tile-drafting game in which every point comes at the end of a round, from rows that were filled with a plan."""

WALL = """\
name: Wall
players: 2..4
parameters:
  last_round: {value: 5, range: 1..9}
boards:
  stalls: {rows: 2 * player_count + 2, columns: 5}
  lines: {rows: 5, columns: 1}
  wall: {rows: 5, columns: 5}
shared:
  stock: 0..40 on stalls
  days: 0..9
each_player:
  colour: 0..5 on lines
  filled: 0..5 on lines
  tiled: yes or no on wall
  floor: {type: 0..7, capped: yes}
  points: 0..500
terms:
  is_bare: all(cell in stalls, stock[cell] is 0)
  spot(line, hue): first(cell in wall where cell.row is line.row and cell.column is (hue + line.row) mod 5 + 1)
  fits(line, hue): filled[line] < line.row and colour[line] in [0, hue] and not tiled[spot(line, hue)]
  laid: cell in wall where tiled[cell]
  across(at): count(region(cell in laid where cell.row is at.row, at))
  down(at): count(region(cell in laid where cell.column is at.column, at))
phases:
  morning:
    every: round
    when: is_bare
    do: |
      for each stall in (cell in stalls where cell.column is 1 and cell.row > 1) do
        repeat 4 times do
          roll hue in 1..5
          gain 1 stock[first(cell in stalls where cell.row is stall.row and cell.column is hue)]
  drafting:
    when: not is_bare
    do: choose take
  evening:
    every: round
    when: is_bare
    do: |
      gain 1 days
      for each player do
        for each line in lines do
          if filled[line] is line.row then
            let at = spot(line, colour[line])
            set tiled[at] to yes
            gain across(at) + down(at) - (if min(across(at), down(at)) is 1 then 1 else 0) points
            set filled[line] to 0
            set colour[line] to 0
        lose [0, 1, 2, 4, 6, 8, 11, 14][floor + 1] points
        set floor to 0
actions:
  take:
    pick:
      heap: cell in stalls where stock[cell] > 0
    do: |
      let number = stock[heap]
      set stock[heap] to 0
      if heap.row > 1 then
        for each other in (cell in stalls where cell.row is heap.row) do
          gain stock[other] stock[first(cell in stalls where cell.column is other.column)]
          set stock[other] to 0
      choose lay(heap.column, number), drop(number)
  lay(hue, number):
    pick:
      line: cell in lines where fits(cell, hue)
    do: |
      gain max(0, filled[line] + number - line.row) floor
      set filled[line] to min(line.row, filled[line] + number)
      set colour[line] to hue
  drop(number): gain number floor
endings:
  last_day: {when: days >= last_round, checked_after: round}
scoring:
  wall_points: points
"""
