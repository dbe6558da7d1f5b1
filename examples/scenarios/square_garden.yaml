rules: ../square_garden.yaml
scenarios:
  The first tile goes in a left-hand corner of the new board:
    moves: |
      chance: wavy
      1: place
    start: draw_tile
    expect: {options: a1 a4}

  A row of four can be symmetrical:
    position:
      famous_garden: "-"
      tiles: {a4 d4: wavy, b4: small_right, c4: small_left}
    expect: {score: {symmetry: 5}}
