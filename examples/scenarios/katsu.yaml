rules: ../katsu.yaml
players: 3
position:
  player 1: {gardener: katsu}
  player 2: {gardener: katsu, virtue: 2}
  player 3: {gardener: kanamori}
scenarios:
  A katsu cancels a robbery:
    moves: |
      chance: wavy
      1: place
      2: rob
      1: use_gardener katsu
      2: pass
      1: lay a1
    expect:
      player 1: {tiles: {a1: wavy}}
      player 2: {tiles: {}, virtue: 0, gardener: katsu}

  Another katsu cancels that:
    moves: |
      chance: wavy
      1: place
      2: rob
      1: use_gardener katsu
      2: use_gardener katsu
      2: lay a1
    expect:
      player 1: {tiles: {}, used_gardeners: katsu}
      player 2: {tiles: {a1: wavy}, used_gardeners: katsu}

  A player who holds none is asked all the same:
    moves: |
      chance: wavy
      1: place
      2: rob
    expect:
      allowed:
        - 3: pass
