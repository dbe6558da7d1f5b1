rules: ../tile_draft.yaml
players: 3
position:
  player 1: {hand: [wavy, half, island]}
  player 2: {hand: [straight, moss_full, moss_side]}
  player 3: {hand: [small_left, small_right, large_left]}
scenarios:
  Nothing is laid until all have chosen:
    moves: |
      1: keep wavy
      2: keep straight
    expect:
      next: 3
      player 1: {tiles: {}}
      player 3 sees: {player 1: {hand: hidden}}

  Each lays the tile kept, and passes the rest left:
    moves: |
      1: keep wavy
      2: keep straight
      3: keep small_left
      1: lay a1
      2: lay a3
      3: lay a1 small_left^
    expect:
      player 1: {tiles: {a1: wavy}, hand: [small_right, large_left]}
      player 2: {tiles: {a3: straight}, hand: [half, island]}
      player 3: {tiles: {a1: small_left^}, hand: [moss_full, moss_side]}
