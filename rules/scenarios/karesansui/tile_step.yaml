# Step 1. Unless a scenario says otherwise, player 1 has just drawn a wavy tile.
format: 1
rules: karesansui
players: 2
start: tile_step
position: {drawn: wavy}

scenarios:
  A turn begins by drawing one tile for all to see:
    rule: T1
    start: draw_tile
    position: {drawn: -}
    moves:
      - chance: island
    expect:
      next: 1
      that: count(pile) is 79
      player 2 sees: {drawn: island}

  The drawn tile is placed, given, discarded or stored, before step 2:
    rule: T1
    position: {virtue: 1}
    expect:
      options: place give discard store
      refused:
        - 1: meditate
        - 1: pass

  Only one thing is done with the tile, and step 2 follows:
    rule: T1
    position: {virtue: 1, gardener: kanamori}
    moves:
      - 1: store
    expect:
      drawn: -
      next: 1
      options: meditate use_gardener

  The first tile goes on a1 or a3:
    rule: T2
    moves:
      - 1: place
    expect:
      options: a1 a3
      refused:
        - 1: a2 because joined
        - 1: e1 because joined

  The monk is put on the first tile:
    rule: T2
    moves:
      - 1: place a3
    expect:
      tiles: {a3: wavy}
      monk: a3

  A later tile goes on an empty neighbour of any tile, and the monk stays:
    rule: T2
    position:
      tiles: {a1 b1 c1: straight}
      monk: a1
    moves:
      - 1: place
      - expect:
          options: d1 a2 b2 c2
          refused:
            - 1: b1 because vacant
            - 1: d2 because joined
            - 1: a3 because joined
      - 1: c2
    expect:
      tiles: {a1 b1 c1: straight, c2: wavy}
      monk: a1

  Patterns need not match:
    rule: T2
    position:
      tiles: {a1: moss_full}
      monk: a1
    moves:
      - 1: place a2
    expect:
      tiles: {a1: moss_full, a2: wavy}

  A first tile that is a gift goes on a1 or a3 too, with the monk:
    rule: T2 T4
    moves:
      - 1: give
      - 2: accept
      - expect: {next: 2, options: a1 a3}
      - 2: lay a1
    expect:
      player 2: {monk: a1}

  A first tile that is robbed goes on a1 or a3 too, with the monk:
    rule: T2 T10
    position:
      player 2: {virtue: 2}
    moves:
      - 1: place
      - 2: rob
      - expect: {next: 2, options: a1 a3}
      - 2: lay a3
    expect:
      player 2: {monk: a3}

  A tile lies upright or turned half round:
    rule: T3
    position: {drawn: moss_side}
    moves:
      - 1: place a1
      - expect: {options: moss_side moss_side^}
      - 1: moss_side^
    expect:
      tiles: {a1: moss_side^}

  A half turn swaps top and bottom and reverses each:
    rule: T3
    position: {drawn: twin_left}
    moves:
      - 1: place a1 twin_left^
    expect:
      that:
        - tiles[a1].top_left is raked and tiles[a1].top_right is large
        - tiles[a1].bottom_left is small and tiles[a1].bottom_right is raked

  The taker lays a gift at once, and the giver gains 2 virtue:
    rule: T4
    moves: |
      1: give
      2: accept a1
    expect:
      drawn: -
      player 1: {virtue: 2, tiles: -}
      player 2: {virtue: 0, tiles: {a1: wavy}}
      turn: 1
      next: 1

  Every rival answers clockwise, and the giver chooses among the takers:
    rule: T5
    players: 4
    turn: 2
    moves:
      - 2: give
      - expect: {next: 3, options: accept pass}
      - 3: accept
      - expect: {next: 4}
      - 4: pass
      - expect: {next: 1}
      - 1: accept
      - expect: {next: 2, options: 1 3}
      - 2: 1
      - 1: lay a1
    expect:
      player 1: {tiles: {a1: wavy}}
      player 2: {virtue: 2}
      player 3: {tiles: -}

  The giver cannot back out:
    rule: T5
    moves: |
      1: give
      2: accept
    expect:
      next: 2
      refused:
        - 1: pass
        - 1: store

  A tile that nobody wants must be placed, discarded or stored:
    rule: T4 T5
    position: {virtue: 1}
    moves: |
      1: give
      2: pass
    expect:
      virtue: 1
      drawn: wavy
      options: place discard store
      refused:
        - 1: give because first_offer

  The next player may offer a tile again:
    rule: T5
    moves: |
      1: give
      2: pass
      1: store meditate
      chance: half
    expect:
      allowed:
        - 2: give

  Discarding costs 1 virtue, and the tile leaves the game:
    rule: T6
    position: {virtue: 3}
    moves:
      - 1: discard
    expect:
      virtue: 2
      drawn: -
      discards: {wavy: 1}
      that: count(pile) is 79

  A player with no virtue cannot discard:
    rule: T6
    expect:
      refused:
        - 1: discard because cost

  A stored tile lies face up:
    rule: T7
    moves:
      - 1: store
    expect:
      storage: wavy
      virtue: 0
      player 2 sees:
        player 1: {storage: wavy}

  A full storage must be emptied first:
    rule: T7
    position: {storage: island}
    moves:
      - expect:
          refused:
            - 1: store because room
      - 1: place_stored a1
      - 1: store
    expect:
      storage: wavy
      tiles: {a1: island}

  A discard takes the drawn tile, never the stored one:
    rule: T7
    position: {storage: island, virtue: 2}
    moves:
      - 1: discard
    expect:
      storage: island
      discards: {wavy: 1}
      options: place_stored pass

  A gift is the drawn tile, never the stored one:
    rule: T7
    position: {storage: island}
    moves: |
      1: give
      2: accept a1
    expect:
      player 1: {storage: island}
      player 2: {tiles: {a1: wavy}}
      options: place_stored pass

  The stored tile may be placed before the drawn one:
    rule: T8
    position: {storage: island}
    moves: |
      1: place_stored a1
      1: place b1
    expect:
      tiles: {a1: island, b1: wavy}
      storage: -

  The stored tile may be placed after the drawn one:
    rule: T8
    position: {storage: island}
    moves: |
      1: place a1
      1: place_stored b1
    expect:
      tiles: {a1: wavy, b1: island}

  The stored tile may stay where it is, but cannot be placed in step 2:
    rule: T8
    position: {storage: island, gardener: kanamori}
    moves: |
      1: place a1
      1: pass
    expect:
      storage: island
      options: meditate use_gardener

  The stored tile waits until after the draw:
    rule: T8
    start: draw_tile
    position: {drawn: -, storage: island}
    expect:
      next: chance
      refused:
        - 1: place_stored

  A tile cannot be placed on the turn in which it is stored, but can on the next:
    rule: T8
    moves:
      - 1: store
      - expect:
          refused:
            - 1: place_stored because stored_earlier
      - 1: meditate
      - chance: half
      - 2: store meditate
      - chance: half
    expect:
      allowed:
        - 1: place_stored a1

  A rival pays 2 virtue to rob the drawn tile:
    rule: T9
    position:
      drawn: moss_side
      player 2: {virtue: 3, tiles: {a1: straight}, monk: a1}
    moves: |
      1: place
      2: rob b1 moss_side^
    expect:
      player 1: {tiles: -}
      player 2: {virtue: 1, tiles: {a1: straight, b1: moss_side^}}

  A stored tile can be robbed as it is placed:
    rule: T9
    position:
      storage: island
      player 2: {virtue: 2}
    moves: |
      1: place_stored
      2: rob a1
    expect:
      drawn: wavy
      player 1: {storage: -, tiles: -}
      player 2: {virtue: 0, tiles: {a1: island}}
      next: 1

  A rival with 1 virtue cannot rob:
    rule: T9
    position:
      player 2: {virtue: 1}
    moves:
      - 1: place
    expect:
      refused:
        - 2: rob because cost

  A gift cannot be robbed:
    rule: T9
    players: 3
    position:
      player 3: {virtue: 6}
    moves: |
      1: give
      2: accept
      3: pass
    expect: {next: 2, options: a1 a3}

  A discarded tile cannot be robbed:
    rule: T9
    position:
      virtue: 1
      player 2: {virtue: 6}
    moves:
      - 1: discard
    expect: {next: 1, discards: {wavy: 1}}

  A tile that is being stored cannot be robbed:
    rule: T9
    position:
      player 2: {virtue: 6}
    moves:
      - 1: store
    expect: {next: 1, storage: wavy}

  Rivals are asked clockwise from the turn player, before the cell is chosen:
    rule: T10
    players: 3
    turn: 2
    position:
      player 1: {virtue: 2}
      player 3: {virtue: 2}
    moves:
      - 2: place
      - expect: {next: 3, options: rob pass}
      - 3: pass
      - expect: {next: 1, options: rob pass}
      - 1: pass
    expect: {next: 2, options: a1 a3}

  The first to accept robs, and the tile cannot be robbed again:
    rule: T10
    players: 3
    position:
      player 1: {virtue: 6}
      player 2: {virtue: 2}
      player 3: {virtue: 6}
    moves:
      - 1: place
      - 2: rob
      - expect: {next: 2, options: a1 a3}
      - 2: lay a1
    expect:
      next: 1
      player 2: {tiles: {a1: wavy}}
      player 3: {virtue: 6, tiles: -}

  The victim gets nothing, draws nothing and goes on with the turn:
    rule: T10
    position:
      gardener: kanamori
      player 2: {virtue: 2}
    moves: |
      1: place
      2: rob a1
    expect:
      virtue: 0
      drawn: -
      that: count(pile) is 79
      turn: 1
      options: meditate use_gardener

  If the stored tile completes the garden, the drawn tile is stored:
    rule: T11
    position:
      tiles: {a1..e2: straight, a3..d3: half}
      monk: a1
      storage: island
    moves:
      - 1: place_stored e3
    expect:
      storage: wavy
      drawn: -
      options: meditate walk

  If the drawn tile completes the garden, the stored tile stays:
    rule: T8 T11
    position:
      tiles: {a1..e2: straight, a3..d3: half}
      monk: a1
      storage: island
    moves:
      - 1: place e3
    expect:
      storage: island
      options: meditate walk
