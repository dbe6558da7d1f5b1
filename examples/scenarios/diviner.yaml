rules: ../diviner.yaml
start: garden_step
position: {gardener: diviner}
scenarios:
  Only the diviner sees the three tiles:
    moves: |
      1: use_gardener diviner
      chance: wavy island half
    expect:
      player 1 sees: {player 1: {foreseen: [wavy, island, half]}}
      player 2 sees: {player 1: {foreseen: hidden}}

  The last tile put back is the next one drawn:
    moves: |
      1: use_gardener diviner
      chance: wavy island half
      1: half wavy island
    expect:
      drawn: island
      next: 2
      that: count(pile) is 79
