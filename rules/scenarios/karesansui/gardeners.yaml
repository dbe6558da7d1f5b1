# Unless a scenario says otherwise, it is step 2, and player 1 has these eight tiles with the monk on a1.
format: 1
rules: karesansui
players: 2
start: garden_step
position:
  monk: a1
  tiles: |
    straight  straight  straight  island  -
    straight  straight  straight  island  -
    -         -         -         -       -

scenarios:
  Muso Soseki sets any stone on any tile, with no virtue:
    position: {gardener: muso_soseki}
    moves:
      - 1: use_gardener muso_soseki boat c2
    expect:
      stones: {c2: boat}
      supply: {flat: 4, short: 5, lying: 2, tall: 3}
      turn: 2

  Muso Soseki loses no virtue, and the monk may step off the stone:
    position: {gardener: muso_soseki, virtue: 4}
    moves: |
      1: use_gardener muso_soseki tall a1
      1: walk a2
    expect: {virtue: 4, monk: a2}

  Muso Soseki keeps to free tiles, spacing and one boat:
    players: 3
    position: {gardener: muso_soseki, stones: {b1: boat}}
    moves:
      - 1: use_gardener muso_soseki
    expect:
      refused:
        - 1: flat e1 because free_tile
        - 1: flat b1 because free_tile
        - 1: flat c1 because spacing
        - 1: boat d2 because one_boat

  Muso Soseki needs a stone in the supply:
    position: {gardener: muso_soseki, supply: -}
    expect: {options: meditate walk}

  Zen'ami draws two tiles face up, and may lay both in either order:
    position: {gardener: zenami}
    moves:
      - 1: use_gardener zenami
      - chance: wavy half
      - expect:
          player 2 sees: {shown: [wavy, half]}
          allowed:
            - 1: lay_shown wavy a3
      - 1: lay_shown half a3 half^
      - 1: lay_shown wavy b3
    expect:
      that: [tiles_left is 70, count(laid) is 10]
      discards: -
      turn: 2

  Zen'ami discards the rest for free:
    position: {gardener: zenami, virtue: 2}
    moves: |
      1: use_gardener zenami
      chance: wavy half
      1: lay_shown wavy e1
      1: pass
    expect: {virtue: 2, discards: {half: 1}, shown: -}

  Zen'ami may lay neither tile:
    position: {gardener: zenami}
    moves: |
      1: use_gardener zenami
      chance: wavy half
      1: pass
    expect: {discards: {wavy: 1, half: 1}, turn: 2}

  Zen'ami's tiles are laid by the usual rules, and cannot be robbed:
    position:
      gardener: zenami
      player 2: {virtue: 6}
    moves: |
      1: use_gardener zenami
      chance: wavy half
      1: lay_shown wavy
    expect: {next: 1, options: e1 e2 a3 b3 c3 d3}

  Zen'ami draws as many tiles as the pile still has:
    position: {gardener: zenami, pile: {wavy: 1}}
    moves: |
      1: use_gardener zenami
      chance: wavy
    expect: {shown: wavy, next: 1, ending: -}

  Zen'ami lays no more tiles than fit:
    position:
      gardener: zenami
      tiles: {a1..e2: straight, a3..d3: island}
    moves: |
      1: use_gardener zenami
      chance: wavy half
      1: lay_shown wavy e3
    expect: {discards: {half: 1}, turn: 2}

  Zen'ami needs a tile to draw:
    position: {gardener: zenami, pile: -}
    expect:
      refused:
        - 1: use_gardener zenami because tile_to_draw

  Zen'ami needs an incomplete garden:
    position:
      gardener: zenami
      tiles: {a1..e2: straight, a3..e3: wavy}
    expect:
      refused:
        - 1: use_gardener zenami because room

  Sesshu draws three tiles, lays one and discards the rest for free:
    position:
      gardener: sesshu
      virtue: 1
      player 2: {virtue: 6}
    moves: |
      1: use_gardener sesshu
      chance: wavy half moss_full
      1: lay_shown moss_full e1
    expect:
      tiles: {a1..c2: straight, d1 d2: island, e1: moss_full}
      discards: {wavy: 1, half: 1}
      virtue: 1
      turn: 2

  Sesshu may lay none, and may discard after a garden is complete:
    position:
      gardener: sesshu
      player 2: {tiles: {a1..e1: half, a2..e2: moss_left, a3..e3: moss_right}, monk: a1}
    moves: |
      1: use_gardener sesshu
      chance: wavy wavy moss_full
      1: pass
    expect:
      discards: {wavy: 2, moss_full: 1}

  Sesshu draws as many tiles as the pile still has:
    position: {gardener: sesshu, pile: {wavy: 1, half: 1}}
    moves: |
      1: use_gardener sesshu
      chance: half wavy
    expect: {shown: [half, wavy], next: 1}

  Sesshu needs a tile to draw:
    position: {gardener: sesshu, pile: -}
    expect:
      refused:
        - 1: use_gardener sesshu because tile_to_draw

  Sesshu needs an incomplete garden:
    position:
      gardener: sesshu
      tiles: {a1..e2: straight, a3..e3: wavy}
    expect:
      refused:
        - 1: use_gardener sesshu because room

  Ishikawa Jozan takes rivals' stored tiles in any order:
    players: 3
    position:
      gardener: ishikawa_jozan
      player 2: {storage: wavy, virtue: 6}
      player 3: {storage: half, virtue: 6}
    moves: |
      1: use_gardener ishikawa_jozan 3 half a3 half^
      1: take_stored 2 wavy b3
    expect:
      tiles: {a1..c2: straight, d1 d2: island, a3: half^, b3: wavy}
      player 2: {storage: -}
      player 3: {storage: -}
      turn: 2

  Ishikawa Jozan takes at least one tile, and may then stop:
    players: 3
    position:
      gardener: ishikawa_jozan
      player 2: {storage: wavy}
      player 3: {storage: half}
    moves:
      - 1: use_gardener ishikawa_jozan
      - expect: {options: 2 3}
      - 1: 2 wavy a3
      - 1: pass
    expect:
      player 3: {storage: half}
      turn: 2

  Ishikawa Jozan takes no more tiles than fit:
    players: 3
    position:
      gardener: ishikawa_jozan
      tiles: {a1..e2: straight, a3..d3: island}
      player 2: {storage: wavy}
      player 3: {storage: half}
    moves:
      - 1: use_gardener ishikawa_jozan 2 wavy e3
    expect:
      player 3: {storage: half}
      turn: 2

  Neither a complete garden nor Shigemori stops Ishikawa Jozan:
    position:
      gardener: ishikawa_jozan
      player 2:
        tiles: {a1..e1: half, a2..e2: moss_left, a3..e3: moss_right}
        monk: a1
        storage: wavy
        gardener: shigemori
    moves:
      - 1: use_gardener ishikawa_jozan 2 wavy a3
    expect:
      player 2: {storage: -, gardener: shigemori}

  Ishikawa Jozan needs a rival's stored tile:
    position: {gardener: ishikawa_jozan, storage: wavy}
    expect: {options: meditate walk}

  Ishikawa Jozan needs an incomplete garden:
    position:
      gardener: ishikawa_jozan
      tiles: {a1..e2: straight, a3..e3: wavy}
      player 2: {storage: half}
    expect: {options: meditate walk}

  Sen no Rikyu moves the monk to any other tile:
    position: {gardener: sen_no_rikyu}
    moves:
      - 1: use_gardener sen_no_rikyu
      - expect: {options: b1 c1 d1 a2 b2 c2 d2}
      - 1: d2
    expect: {monk: d2, turn: 2}

  Sen no Rikyu may then set a stone, by all the usual rules:
    position: {gardener: sen_no_rikyu, virtue: 3, stones: {b1: flat}}
    moves:
      - 1: use_gardener sen_no_rikyu c2
      - expect:
          options: set_stone pass
          refused:
            - 1: set_stone tall c2 because cost
            - 1: set_stone flat a2 because reach
            - 1: set_stone flat c1 because spacing
      - 1: set_stone short c2
      - 1: walk d2
    expect: {stones: {b1: flat, c2: short}, virtue: 0, monk: d2}

  Sen no Rikyu needs another tile:
    position: {gardener: sen_no_rikyu, tiles: {a1: wavy}}
    expect: {options: meditate}

  Shigemori stops a robbery, the robber's virtue stays spent, and nobody else is asked:
    players: 3
    start: tile_step
    position:
      drawn: wavy
      gardener: shigemori
      player 2: {virtue: 3}
      player 3: {virtue: 6}
    moves:
      - 1: place
      - 2: rob
      - 1: use_gardener shigemori
      - expect: {next: 1, options: e1 e2 a3 b3 c3 d3}
      - 1: lay e1
    expect:
      player 1: {tiles: {a1..c2: straight, d1 d2: island, e1: wavy}, gardener: -, used_gardeners: shigemori}
      player 2: {virtue: 1, tiles: -}
      options: meditate walk

  Shigemori guards a stored tile too:
    start: tile_step
    position:
      drawn: wavy
      storage: moss_full
      gardener: shigemori
      player 2: {virtue: 2}
    moves: |
      1: place_stored
      2: rob
      1: use_gardener shigemori
      1: lay e1
    expect:
      tiles: {a1..c2: straight, d1 d2: island, e1: moss_full}

  Shigemori may be kept for later, and stays secret:
    start: tile_step
    position:
      drawn: wavy
      gardener: shigemori
      player 2: {virtue: 2}
    moves: |
      1: place
      2: rob
      1: pass
      2: lay a1
    expect:
      gardener: shigemori
      player 2: {tiles: {a1: wavy}}
      player 2 sees:
        player 1: {gardener: hidden}

  Shigemori does not guard another player's tile:
    players: 3
    start: tile_step
    position:
      drawn: wavy
      player 2: {virtue: 2}
      player 3: {gardener: shigemori}
    moves: |
      1: place
      2: rob
    expect: {next: 2, options: a1 a3}

  Shigemori is not a step 2:
    position: {gardener: shigemori}
    expect: {options: meditate walk}

  Kobori Enshu moves a stone to any column, for no virtue:
    position: {gardener: kobori_enshu, virtue: 2, stones: {a2: tall}}
    moves:
      - 1: use_gardener kobori_enshu a2 d1
    expect: {stones: {d1: tall}, virtue: 2}

  Kobori Enshu keeps to spacing, with the cell that the stone left counting as empty:
    position: {gardener: kobori_enshu, stones: {a1: flat, c1: tall}}
    moves:
      - 1: use_gardener kobori_enshu c1
    expect:
      options: d1 b2 c2 d2
      refused:
        - 1: b1 because spacing

  Kobori Enshu gives the monk no step:
    position: {gardener: kobori_enshu, stones: {c1: tall}}
    moves:
      - 1: use_gardener kobori_enshu c1 a1
    expect: {monk: a1, turn: 2}

  Kobori Enshu needs a stone to move:
    position: {gardener: kobori_enshu}
    expect: {options: meditate walk}

  Kanamori gains 3 virtue:
    position: {gardener: kanamori, virtue: 1}
    moves:
      - 1: use_gardener kanamori
    expect: {virtue: 4}

  Kanamori can always be used, and the cap holds:
    position: {gardener: kanamori, virtue: 6, tiles: -, monk: -}
    moves:
      - 1: use_gardener kanamori
    expect: {virtue: 6, used_gardeners: kanamori}

  Kentei opens the columns beside the monk for the rest of the game, to its owner alone:
    position:
      gardener: kentei
      virtue: 1
      monk: b1
      player 2: {tiles: {a1 b1: wavy}, monk: a1, virtue: 1}
    moves:
      - 1: use_gardener kentei
      - chance: half
      - 2: store
      - expect:
          refused:
            - 2: set_stone flat b1 because reach
      - 2: walk b1
      - chance: half
      - 1: store
      - expect:
          allowed:
            - 1: set_stone flat c2
      - 1: meditate
      - chance: wavy
      - 2: discard pass meditate
      - chance: wavy
      - 1: discard pass
      - 1: set_stone flat
    expect: {options: a1 b1 c1 a2 b2 c2}

  Kentei can always be used:
    position: {gardener: kentei, tiles: -, monk: -}
    moves:
      - 1: use_gardener kentei
    expect: {used_gardeners: kentei}
