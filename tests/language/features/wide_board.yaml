# Sets of more than 64 cells, in expressions, in locals that outlast a pause, and as an action's values.
players: 1
limits: {decisions: 8}
boards:
  land: {rows: 9, columns: 10}
shared:
  wet: yes or no on land
  size: 0..90
terms:
  water: c in land where wet[c]
phases:
  rain: |
    pick c in land
    let cloud = neighbours(c) + c
    soak(cloud)
    set size to count(cloud)
actions:
  soak(cells):
    pick: {spared: cells}
    do: for each c in cells - spared do set wet[c] to yes
scoring:
  lake: largest_region(water) + largest_rectangle(water)
---
scenarios:
  A set that spans the 64th cell is kept whole:
    start: rain
    moves: "1: d7 c7"
    expect: {wet: {d6 d7 e7 d8: yes}, size: 5, score: 7}
  The far corner:
    position: {wet: {a1 j7 j8 j9 i9: yes}}
    expect:
      that:
        - count(water) is 5 and last(water) is j9 and has_line(water, 3) and not has_line(water, 4)
        - count(regions(water)) is 2 and region(water, j7) is [j7, j8, j9, i9] and distance(a1, last(water)) is 17
        - count(neighbours(water) - water) is 6 and count(ray(first(water), down_right)) is 8
