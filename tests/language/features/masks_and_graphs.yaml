players: 1
limits: {decisions: 10}
boards:
  ring:
    neighbours: sides and corners
    mask: |
      o o o
      o - o
      o o -
  roads:
    links:
      edo: [kyoto, sendai]
      kyoto: [nara]
      sendai: []
      nara: []
      sado: []
shared:
  spot: {type: cell of ring, start: a2}
  town: {type: cell of roads, start: kyoto}
  toll: {type: 0..3 on roads, start: if cell is edo then 3 else 1}
phases:
  travel: |
    pick next in neighbours(town)
    set town to next
    pick c in neighbours(spot)
    set spot to c
---
scenarios:
  A hole is no cell:
    expect:
      that:
        - count(ring) is 7 and spot.right is empty and neighbours(spot) is [a1, b1, a3, b3]
        - distance(spot, c2) is 2 and ray(spot, right) is empty and count(lines(ring, 3)) is 2
        - spot.mirror is c2 and spot.down.mirror is empty and largest_rectangle(ring) is 3
  Links go both ways:
    expect:
      options: edo nara
      that:
        - distance(town, sendai) is 2 and distance(town, sado) is -1 and count(regions(roads - town)) is 3
        - sum(t in roads, toll[t]) is 7 and region(roads - town, edo) is [edo, sendai]
