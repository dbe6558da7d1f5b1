rules: ../passive_gardeners.yaml
scenarios:
  The moss keeper needs 1 less on moss only:
    start: garden_step
    position: {gardener: moss_keeper, tiles: {a1: island, a2: wavy}, monk: a1, virtue: 1}
    expect:
      allowed:
        - 1: set_stone short a1
      refused:
        - 1: set_stone short a2 because cost

  The hermit gains when two others quarrel:
    players: 3
    position: {player 2: {virtue: 2}, player 3: {gardener: hermit}}
    moves: |
      chance: wavy
      1: place
      2: rob a1
    expect:
      players: [{virtue: 0}, {virtue: 0}, {virtue: 1}]

  The mason sets stones side by side on sand:
    start: garden_step
    position: {gardener: mason, tiles: {a1 a2: wavy}, stones: {a1: tall}, monk: a1, virtue: 1}
    expect:
      allowed:
        - 1: set_stone flat a2

  A rival's mason is no help:
    start: garden_step
    position:
      player 1: {tiles: {a1 a2 a3: wavy}, stones: {a1: tall}, monk: a1, virtue: 1}
      player 2: {gardener: mason}
    expect:
      refused:
        - 1: set_stone flat a2 because spacing
