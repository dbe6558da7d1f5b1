rules: ../quarter_turns.yaml
scenarios:
  A half circle can lie four ways:
    start: draw_tile
    moves: |
      chance: half
      1: place a1
    expect: {options: half half^ half> half<}

  One design, turned four ways, makes a whole swirl:
    position:
      famous_garden: "-"
      tiles: |
        small_left<  small_left   -  -  -
        small_left^  small_left>  -  -  -
        -            -            -  -  -
    expect: {score: {swirls: 8, breaks: 0}}

  Half circles meet side by side:
    position: {famous_garden: "-", tiles: {a1: half<, b1: half>}}
    expect: {score: {swirls: 4, breaks: 0}}

  One that meets plain sand is broken:
    position: {famous_garden: "-", tiles: {a1: half<, b1: straight}}
    expect: {score: {swirls: 1, breaks: -2}}
