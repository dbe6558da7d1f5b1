players: 1
limits: {decisions: 10}
boards:
  comb: {shape: hex, rows: 4, columns: 4}
shared:
  honey: yes or no on comb
  bee: {type: cell of comb, start: b2}
terms:
  full: c in comb where honey[c]
patterns:
  triangle:
    of: honey
    may: [slide]
    picture: |
      yes yes
      yes .
phases:
  fly: |
    pick c in neighbours(bee)
    set bee to c
    set honey[c] to yes
scoring:
  shapes: count(matches(triangle)) + count(regions(full)) + distance(bee, a1)
---
scenarios:
  A cell has six neighbours, and every second row is shifted right:
    expect:
      options: b1 c1 a2 c2 b3 c3
      that:
        - neighbours(b3) is [a2, b2, a3, c3, a4, b4] and neighbours(a1) is [b1, a2]
        - bee.up_right is c1 and bee.down_left is b3 and count(directions(comb)) is 6
        - distance(a1, d4) is 5 and distance(d1, a4) is 4 and ray(bee, down_right) is [c3, c4]
  Lines run three ways, and a picture keeps its shape on a shifted row:
    position: {honey: {a1 a2 b2 b3: yes}}
    expect:
      that:
        - has_line(full, 3) and count(lines(full, 3)) is 1 and not has_line(full, 4)
        - count(matches(triangle)) is 1 and first(matches(triangle)) is [a2, b2, b3]
