rules: ../pond_garden.yaml
scenarios:
  No tile goes in the pond or across it:
    position: {tiles: {a1 a2 b2: wavy}, monk: a1}
    moves: |
      chance: wavy
      1: place
    expect: {options: b1 a3 b3}

  The row with the pond in its middle can be symmetrical:
    position:
      famous_garden: "-"
      tiles: {a2 e2: wavy, b2 d2: straight, a3 b3 c3: straight}
    expect: {score: {symmetry: 5}}

  No rectangle of sand spans the pond:
    position:
      famous_garden: "-"
      tiles: {a1..e1: straight, a2 b2 d2 e2: straight}
    expect: {score: {sand: 5}}
