rules: ../tile_market.yaml
scenarios:
  The tiles passed over collect virtue, and the row fills from the back:
    position: {market: [wavy, half, island]}
    moves: |
      1: island
      chance: straight
    expect:
      drawn: island
      market: [wavy(offerings=1), half(offerings=1), straight]

  Whoever takes a tile gets the virtue on it:
    position: {market: [wavy(offerings=2), half(offerings=1), island]}
    moves: |
      1: wavy
      chance: straight
    expect:
      virtue: 2
      drawn: wavy
      market: [half(offerings=1), island, straight]
