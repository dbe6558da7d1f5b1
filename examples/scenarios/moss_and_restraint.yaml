rules: ../moss_and_restraint.yaml
scenarios:
  Only the largest moss bed counts, and corners do not join:
    position:
      famous_garden: "-"
      tiles: |
        island  island  wavy    island  island
        island  wavy    island  wavy    wavy
        wavy    wavy    wavy    wavy    wavy
    expect: {score: {moss_bed: 6}}

  All who tie for the fewest stones score:
    players: 3
    position:
      player 1: {tiles: {a1: wavy}, stones: {a1: flat}, famous_garden: "-"}
      player 2: {tiles: {a1..c1: wavy}, stones: {a1 c1: flat}, famous_garden: "-"}
      player 3: {tiles: {a1: wavy}, stones: {a1: tall}, famous_garden: "-"}
    expect:
      score: {player 1: {restraint: 5}, player 2: {restraint: 0}, player 3: {restraint: 5}}
