players: 2
limits: {decisions: 12}
boards:
  field: {rows: 4, columns: 4}
shared:
  marks: player on field
  spot: cell of field
terms:
  mine: c in field where marks[c] is me
  taken: c in field where marks[c] is not empty
patterns:
  corner: {of: marks, picture: me me}
  bend:
    of: marks
    may: [slide, turn]
    picture: |
      me me
      me -
  siege: {of: marks, may: [slide], picture: me rival}
  slope:
    of: marks
    may: [flip]
    picture: |
      .   rival
      any me/rival
phases:
  move: mark
actions:
  mark:
    pick: {way: [up, down], c: field}
    do: |
      set marks[c] to me
      set spot to step(c, way)
scoring:
  shapes: largest_region(mine) + missing(bend) + count(ray(spot, right, taken)) + most_disjoint(lines(mine, 2))
---
position:
  spot: b2
  marks: |
    1 1 1 2
    1 1 1 -
    - - 1 -
    1 - 2 1
scenarios:
  Steps and neighbours:
    expect:
      that:
        - spot.row is 2 and spot.column is 2 and spot.mirror is c2 and spot.flip is b3
        - spot.up is b1 and spot.down_left is a3 and spot.up.up is empty and spot.up.up.down is empty
        - neighbours(spot) is [b1, a2, c2, b3] and neighbours(field - taken) is field - [a1, b1, c1]
        - count(directions(field)) is 8 and count(d in directions(field), step(spot, d) in mine) is 6
        - distance(spot, d4) is 4 and distance(spot, spot) is 0 and distance(spot.up.up, a1) is -1
        - ray(spot, right) is [c2, d2] and ray(spot, down_right, taken) is [c3] and ray(spot.up.up, up) is empty
        - ray(a3, right, taken) is [b3, c3] and ray(spot, down, taken) is [b3, b4]
  Regions:
    expect:
      that:
        - count(region(mine, spot)) is 7 and region(mine, d1) is empty and largest_region(mine) is 7
        - count(regions(mine)) is 3 and min(r in regions(mine), count(r)) is 1 and count(regions(field - taken)) is 2
  Lines and rectangles:
    expect:
      that:
        - rows(taken) is not empty and count(rows(taken)) is 1 and count(columns(taken)) is 1 and count(rows(field)) is 4
        - has_line(mine, 4) and not has_line(mine - spot, 4)
        - count(lines(field, 4)) is 10 and count(lines(mine, 4)) is 1 and count(lines(mine, 3)) is 5
        - not has_line(taken - mine, 2) and most_disjoint(lines(mine, 3)) is 2
        - count(rectangles(field)) is 100 and count(rectangles(mine, 2, 2)) is 2 and largest_rectangle(mine) is 6
        - largest_rectangle(field - field) is 0 and count(junctions(field)) is 25
        - count(j in junctions(field), [j.up_left, j.up_right, j.down_left, j.down_right] is [a1, b1, a2, b2]) is 1
  Patterns:
    expect:
      that:
        - first(matches(corner)) is [a1, b1] and missing(corner) is 0
        - count(matches(bend)) is 1 and first(matches(bend)) is [b2, c2, c3]
        - count(matches(siege)) is 1 and not any(matches(slope)) and missing(slope) is 1
