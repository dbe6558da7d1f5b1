rules: ../costly_robbery.yaml
scenarios:
  Robbing costs 3:
    position: {player 2: {virtue: 4}}
    moves: |
      chance: wavy
      1: place
      2: rob a1
    expect:
      player 2: {virtue: 1, tiles: {a1: wavy}}

  Six virtue no longer reaches another column:
    start: garden_step
    position: {tiles: {a1 b1: wavy}, monk: a1, virtue: 6}
    expect:
      refused:
        - 1: set_stone flat b1 because reach

  Eight does:
    start: garden_step
    position: {tiles: {a1 b1: wavy}, monk: a1, virtue: 8}
    expect:
      allowed:
        - 1: set_stone flat b1
