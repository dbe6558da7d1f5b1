rules: ../crowded_market.yaml
players: 5
scenarios:
  The fifth player pays 3 to rob a tile from the market:
    position: {market: [wavy(offerings=8), half, island], player 5: {virtue: 3}}
    moves: |
      1: wavy
      chance: straight
      1: place
      5: rob a1
    expect:
      player 1: {virtue: 8}
      player 5: {virtue: 0, tiles: {a1: wavy}}
      that: count(pile) is 96
