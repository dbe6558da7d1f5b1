# Step 2. Unless a scenario says otherwise, player 1 has these six tiles, with the monk on b1.
format: 1
rules: karesansui
players: 2
start: garden_step
position:
  monk: b1
  tiles: |
    straight  straight  island  -  -
    straight  island    island  -  -
    -         -         -       -  -

scenarios:
  Step 2 is exactly one of four actions:
    rule: M1 M2 M3 M8
    position: {virtue: 1, gardener: kanamori}
    moves:
      - expect: {options: meditate walk set_stone use_gardener}
      - 1: walk a1
    expect: {turn: 2, next: chance}

  Meditating gains 1 virtue:
    rule: M1
    position: {virtue: 2}
    moves:
      - 1: meditate
    expect: {virtue: 3}

  Meditating is allowed at 6 virtue:
    rule: M1 S4
    position: {virtue: 6}
    moves:
      - 1: meditate
    expect: {virtue: 6, turn: 2}

  With no tile laid, a player can only meditate:
    rule: M1
    position: {tiles: -, monk: -, virtue: 6}
    expect: {options: meditate}

  The monk moves to a neighbouring tile:
    rule: M2
    moves:
      - 1: walk
      - expect: {options: a1 c1 b2}
      - 1: b2
    expect: {monk: b2}

  The monk does not leave the tiles, go diagonally or take two steps:
    rule: M2
    position: {monk: c2}
    expect:
      refused:
        - 1: walk d2 because on_tile
        - 1: walk b1
        - 1: walk a2
        - 1: walk c2

  A stone does not block the monk:
    rule: M2
    position:
      stones: {a1: tall}
    moves:
      - 1: walk a1
    expect: {monk: a1}

  A stone comes from the supply, and virtue drops to 0 however much there was:
    rule: M3
    position: {virtue: 5}
    moves:
      - 1: set_stone flat b2
    expect:
      virtue: 0
      stones: {b2: flat}
      supply: {flat: 3, short: 5, lying: 2, tall: 3, boat: 1}

  No stone can be set without virtue:
    rule: M3
    expect:
      refused:
        - 1: set_stone flat b2 because cost

  1 virtue is enough for a flat stone:
    rule: M3
    position: {virtue: 1}
    expect:
      allowed: ["1: set_stone flat b2"]
      refused: ["1: set_stone short b2 because cost"]

  2 virtue is enough for a short stone:
    rule: M3
    position: {virtue: 2}
    moves:
      - 1: set_stone
    expect: {options: flat short}

  3 virtue is enough for a lying stone:
    rule: M3
    position: {virtue: 3}
    moves:
      - 1: set_stone
    expect: {options: flat short lying}

  4 virtue is enough for a tall stone:
    rule: M3
    position: {virtue: 4}
    moves:
      - 1: set_stone
    expect: {options: flat short lying tall}

  5 virtue is enough for a boat:
    rule: M3
    position: {virtue: 5}
    moves:
      - 1: set_stone
    expect: {options: flat short lying tall boat}

  A kind that has run out cannot be set:
    rule: M3
    position:
      virtue: 5
      supply: {short: 1, tall: 2}
    moves:
      - 1: set_stone
    expect: {options: short tall}

  A stone needs a tile that has no stone:
    rule: M3
    position:
      virtue: 6
      stones: {b2: flat}
    expect:
      refused:
        - 1: set_stone flat e3 because free_tile
        - 1: set_stone flat b2 because free_tile

  A stone goes in the monk's column:
    rule: M4
    position: {virtue: 5}
    moves:
      - 1: set_stone flat
    expect:
      options: b1 b2
      refused:
        - 1: a1 because reach

  With 6 virtue a stone goes in any column:
    rule: M4
    position: {virtue: 6}
    moves:
      - 1: set_stone flat
      - expect: {options: a1 b1 c1 a2 b2 c2}
      - 1: c2
    expect: {virtue: 0, stones: {c2: flat}}

  Any column follows the cap when the cap is changed:
    rule: M4
    parameters: {virtue_cap: 8}
    position: {virtue: 7}
    expect:
      refused:
        - 1: set_stone flat c2 because reach

  Stones on sand cannot be neighbours:
    rule: M5
    position: {virtue: 6, stones: {a1: flat}}
    expect:
      refused:
        - 1: set_stone flat b1 because spacing
        - 1: set_stone flat a2 because spacing

  Moss under the old stone alone is not enough:
    rule: M5
    position: {virtue: 6, stones: {c1: flat}}
    expect:
      refused:
        - 1: set_stone flat b1 because spacing

  Moss under the new stone alone is not enough:
    rule: M5
    position: {virtue: 6, stones: {b1: flat}}
    expect:
      refused:
        - 1: set_stone flat c1 because spacing

  Stones may be neighbours when both tiles have moss:
    rule: M5
    position: {virtue: 1, stones: {c2: flat}}
    moves:
      - 1: set_stone flat b2
    expect:
      stones: {b2 c2: flat}

  Every neighbouring stone must be on moss:
    rule: M5
    position: {virtue: 6, stones: {a2 c2: flat}}
    expect:
      refused:
        - 1: set_stone flat b2 because spacing

  Stones may touch diagonally:
    rule: M5
    position: {virtue: 1, stones: {a2: flat}}
    expect:
      allowed:
        - 1: set_stone flat b1

  A player may have only one boat:
    rule: M6
    players: 3
    position: {virtue: 6, stones: {a1: boat}}
    expect:
      allowed:
        - 1: set_stone tall c2
      refused:
        - 1: set_stone boat c2 because one_boat

  A rival's boat does not count:
    rule: M6
    players: 3
    position:
      virtue: 5
      player 2: {tiles: {a1: wavy}, stones: {a1: boat}, monk: a1}
    expect:
      allowed:
        - 1: set_stone boat b2

  After a stone on his own tile, the monk may take one step:
    rule: M7
    position: {virtue: 1}
    moves:
      - 1: set_stone flat b1
      - expect: {options: walk pass}
      - 1: walk c1
    expect: {monk: c1, turn: 2}

  The monk may also stay:
    rule: M7
    position: {virtue: 1}
    moves: |
      1: set_stone flat b1
      1: pass
    expect: {monk: b1, turn: 2}

  A stone on another tile gives no step:
    rule: M7
    position: {virtue: 1}
    moves:
      - 1: set_stone flat b2
    expect: {monk: b1, turn: 2}

  A gardener is revealed when used, and is used once a game:
    rule: M8
    position: {gardener: kanamori}
    moves:
      - 1: use_gardener kanamori
      - expect:
          turn: 2
          player 2 sees:
            player 1: {gardener: -, used_gardeners: kanamori}
      - chance: wavy
      - 2: store meditate
      - chance: wavy
      - 1: store
    expect:
      options: meditate walk set_stone
