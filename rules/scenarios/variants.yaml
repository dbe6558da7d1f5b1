# What each bundled variant changes, shown in play.
format: 1
players: 2

scenarios:
  Open gardens shows everyone's famous garden, but not their gardener:
    rules: open_gardens
    moves:
      - chance: sesshu kentei ryoan_ji saiho_ji
    expect:
      player 1 sees:
        player 2: {famous_garden: saiho_ji, gardener: hidden}
        famous_deck: hidden

  A duel deals three secret gardeners each, and three famous gardens for both:
    rules: duel
    moves:
      - chance: sesshu kentei zenami kanamori shigemori muso_soseki
      - chance: ryoan_ji saiho_ji entsu_ji
    expect:
      player 2 sees:
        famous_garden: [ryoan_ji, saiho_ji, entsu_ji]
        player 1: {gardener: [hidden, hidden, hidden]}
        player 2: {gardener: [kanamori, shigemori, muso_soseki]}

  In a duel each player scores only their best famous garden, and both may score the same one:
    rules: duel
    # Player 1 matches Konchi-in (10) and Komyo-in (12). Player 2 matches only Konchi-in.
    position:
      famous_garden: [konchi_in, komyo_in, daisen_in]
      player 1: {stones: {a1 e1: short, c1: tall, a3 e3: flat}}
      player 2: {stones: {c1: tall, a3 e3: flat}}
    expect:
      score: {player 1: {famous_garden: 12}, player 2: {famous_garden: 10}}

  In a duel each gardener is good once, on turns of their own:
    rules: duel
    start: garden_step
    position: {gardener: [kanamori, kentei, sen_no_rikyu], tiles: {a1 b1: wavy}, monk: a1}
    moves: |
      1: use_gardener kanamori
      chance: half
      2: store meditate
      chance: half
      1: store use_gardener
    expect: {virtue: 3, options: kentei sen_no_rikyu}

  In a duel a gardener that stops a robbery is the turn's one gardener:
    rules: duel
    start: tile_step
    position:
      drawn: wavy
      gardener: [shigemori, kanamori]
      player 2: {virtue: 2}
    moves: |
      1: place
      2: rob
      1: use_gardener shigemori
      1: lay a1
    expect:
      refused:
        - 1: use_gardener kanamori because one_a_turn

  A full round gives the later seats their last turn:
    rules: full_round
    position:
      player 1: {tiles: {a1..e1: half, a2..e2: moss_left, a3..d3: moss_right}, monk: a1}
      player 2: {tiles: {a1..e2: straight, a3..e3: wavy}, monk: a1}
    moves:
      - chance: island
      - 1: place e3
      - 1: meditate
      - expect: {ending: -, next: 2}
      - 2: meditate
    expect:
      ending: gardens_complete
      player 2: {virtue: 1}

  In a full round an empty pile still ends the game at once:
    rules: full_round
    position: {pile: -}
    expect: {ending: pile_empty, turn: 1}

  With a reshuffle the discards become the pile when it is empty:
    rules: reshuffle
    position: {pile: -, discards: {wavy: 2, half: 1}}
    moves:
      - chance: half
    expect: {drawn: half, pile: {wavy: 2}, discards: -, ending: -}

  With a reshuffle the discards stay out while the pile lasts:
    rules: reshuffle
    position: {pile: {island: 1}, discards: {wavy: 2}}
    moves:
      - chance: island
    expect: {pile: -, discards: {wavy: 2}}

  A reshuffle can come in the middle of a gardener's draw:
    rules: reshuffle
    start: garden_step
    position: {gardener: sesshu, pile: {island: 1}, discards: {wavy: 2, half: 1}}
    moves: |
      1: use_gardener sesshu
      chance: island half wavy
    expect: {shown: [island, half, wavy], pile: {wavy: 1}}

  With a reshuffle a gardener can draw when only discards are left:
    rules: reshuffle
    start: garden_step
    position: {gardener: zenami, pile: -, discards: {wavy: 1, half: 1}}
    moves: |
      1: use_gardener zenami
      chance: half wavy
    expect: {shown: [half, wavy]}

  With nothing to reshuffle the game ends:
    rules: reshuffle
    position: {pile: -}
    expect: {ending: pile_empty}

  With a reshuffle the game stops after round 40:
    rules: reshuffle
    start: garden_step
    round: 39
    turn: 2
    moves:
      - 2: meditate
      - chance: wavy
      - 1: store meditate
      - chance: wavy
      - expect: {round: 40, ending: -}
      - 2: store meditate
    expect: {ending: round_limit}

  No stalling allows a discard with four tiles to spare:
    rules: no_stalling
    start: tile_step
    # The gardens have 13 and 14 empty cells.
    position:
      drawn: island
      pile: {straight: 14, wavy: 8, half: 6, moss_left: 3}
      player 1: {virtue: 1, tiles: {a1 b1: moss_side}, monk: a1}
      player 2: {tiles: {a1: moss_side}, monk: a1}
    expect:
      allowed:
        - 1: discard

  No stalling refuses a discard with three to spare:
    rules: no_stalling
    start: tile_step
    position:
      drawn: island
      pile: {straight: 14, wavy: 8, half: 6, moss_left: 2}
      player 1: {virtue: 1, tiles: {a1 b1: moss_side}, monk: a1}
      player 2: {tiles: {a1: moss_side}, monk: a1}
    expect:
      refused:
        - 1: discard because tiles_to_spare
