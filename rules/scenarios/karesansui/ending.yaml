# Unless a scenario says otherwise, player 2's garden is complete and player 1's lacks only e3.
format: 1
rules: karesansui
players: 2
position:
  player 1:
    tiles: {a1..e1: half, a2..e2: moss_left, a3..d3: moss_right}
    monk: a1
  player 2:
    tiles: {a1..e2: straight, a3..e3: wavy}
    monk: a1

scenarios:
  Once a garden is complete nobody may discard or give, but storing is allowed:
    rule: E1
    position: {virtue: 3}
    moves:
      - chance: island
    expect:
      options: place store
      refused:
        - 1: discard because before_endgame
        - 1: give because before_endgame

  Once a garden is complete nobody may rob, not even its owner:
    rule: E1
    players: 3
    position:
      player 2: {virtue: 6}
      player 3: {virtue: 6}
    moves: |
      chance: island
      1: place
    expect:
      refused:
        - 2: rob because before_endgame
        - 3: rob because before_endgame

  Fourteen tiles restrict nothing:
    rule: E1
    position:
      player 1: {virtue: 1}
      player 2: {tiles: {a1..e2: straight, a3..d3: wavy}, virtue: 2}
    moves:
      - chance: island
      - expect: {options: place give discard store}
      - 1: place
    expect: {next: 2, options: rob pass}

  The limits hold from the moment that a robbery completes a garden:
    rule: E1
    position:
      player 1: {virtue: 1, storage: island}
      player 2: {tiles: {a1..e2: straight, a3..d3: wavy}, virtue: 2}
    moves: |
      chance: island
      1: place_stored
      2: rob e3
    expect: {next: 1, options: place store}

  A player whose garden is complete skips step 1 and takes step 2:
    rule: E2
    turn: 2
    position:
      player 2: {storage: island}
    moves:
      - expect: {next: 2, options: meditate walk, drawn: -}
      - 2: meditate
    expect:
      player 2: {virtue: 1, storage: island}
      turn: 1

  The game goes on while any garden is incomplete:
    rule: E3
    moves: |
      chance: island
      1: store meditate
    expect: {ending: -, turn: 2}

  The game ends when every garden is complete, and the highest score wins:
    rule: E3
    # Player 1: sand 5, moss 20, one mirrored row 5, five half circles 5, 18 breaks -36, virtue 1.
    # Player 2: sand 15, three mirrored rows 15, flawless 7.
    moves: |
      chance: island
      1: place e3
      1: meditate
    expect:
      ending: gardens_complete
      next: nobody
      score: [0, 37]
      winners: 2

  The last turn is finished, step 2 included, but the round is not played out:
    rule: E4
    moves:
      - chance: island
      - 1: place e3
      - expect: {ending: -, next: 1}
      - 1: meditate
    expect:
      ending: gardens_complete
      player 1: {virtue: 1}
      refused:
        - 2: meditate

  A gardener's tile in step 2 can end the game:
    rule: E3 E4
    start: garden_step
    position: {gardener: sesshu, pile: {island: 3}}
    moves: |
      1: use_gardener sesshu
      1: lay_shown island e3
    expect: {ending: gardens_complete}

  If a player must draw from an empty pile, the game ends at once and gardens score as they stand:
    rule: E5
    position:
      pile: -
      player 1: {tiles: {a1 b1: straight}, storage: island, virtue: 1}
    expect:
      ending: pile_empty
      score: [3, 37]
      winners: 2

  Drawing the last tile does not end the game, nor does the turn of a player who need not draw:
    rule: E5
    position:
      pile: {island: 1}
    moves:
      - chance: island
      - 1: store meditate
      - expect: {ending: -, next: 2}
      - 2: meditate
    expect: {ending: pile_empty}

  Players who tie for the highest score share the win:
    rule: E6
    players: 3
    position:
      pile: -
      player 1: {tiles: {a1: straight}, virtue: 3}
      player 2: {tiles: {a1: straight}, virtue: 2}
      player 3: {tiles: {a1: island}, monk: a1, virtue: 2}
    expect:
      ending: pile_empty
      score: [4, 3, 4]
      winners: 1 3
