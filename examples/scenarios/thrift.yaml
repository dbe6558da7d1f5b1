rules: ../thrift.yaml
scenarios:
  A stone takes only its own virtue:
    start: garden_step
    position: {tiles: {a1: wavy}, monk: a1, virtue: 5}
    moves: "1: set_stone short a1"
    expect: {virtue: 3}

  A second tile fits in storage:
    position: {storage: half}
    moves: |
      chance: wavy
      1: store
    expect: {storage: [half, wavy]}

  A third does not:
    position: {storage: [half, island]}
    moves: "chance: wavy"
    expect:
      refused:
        - 1: store because room
