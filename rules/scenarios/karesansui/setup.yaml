format: 1
rules: karesansui
players: 2
start: setup

scenarios:
  Each player is dealt one gardener and one famous garden:
    rule: S1
    moves: |
      chance: sesshu
      chance: kentei
      chance: ryoan_ji
      chance: saiho_ji
    expect:
      player 1: {gardener: sesshu, famous_garden: ryoan_ji}
      player 2: {gardener: kentei, famous_garden: saiho_ji}
      that: [count(gardener_deck) is 7, count(famous_deck) is 12]

  The cards are secret, and those left over stay unseen:
    rule: S1
    moves:
      - chance: sesshu kentei ryoan_ji saiho_ji
    expect:
      player 1 sees:
        player 1: {gardener: sesshu, famous_garden: ryoan_ji}
        player 2: {gardener: hidden, famous_garden: hidden}
        gardener_deck: hidden
        famous_deck: hidden
      player 2 sees:
        player 1: {gardener: hidden, famous_garden: hidden}
        player 2: {gardener: kentei, famous_garden: saiho_ji}

  There are nine gardeners, and none is dealt twice:
    rule: S1
    moves:
      - expect:
          options: muso_soseki zenami sesshu ishikawa_jozan sen_no_rikyu shigemori kobori_enshu kanamori kentei
      - chance: sesshu
    expect:
      refused:
        - chance: sesshu

  There are fourteen famous gardens:
    rule: S1
    moves:
      - chance: sesshu kentei
    expect:
      options: >
        tofuku_ji konchi_in ryogen_in daisen_in nanzen_ji ryoan_ji ryogin_an
        komyo_in raikyu_ji saiho_ji entsu_ji taizo_in zuiho_in manshu_in

  All 80 tiles start in the pile:
    rule: S2
    expect:
      that: count(pile) is 80
      pile: {straight: 14, wavy: 8, half: 6, small_left: 4, small_right: 4, large_left: 4, large_right: 4,
             twin_left: 2, twin_right: 2, island: 4, moss_left: 6, moss_right: 6, moss_shore: 6, moss_side: 6,
             moss_bend_left: 1, moss_bend_right: 1, moss_full: 2}

  Everyone starts with no virtue and an empty garden:
    rule: S2
    expect:
      player 1: {virtue: 0, tiles: -, stones: -, monk: -, storage: -}
      player 2: {virtue: 0, tiles: -, stones: -, monk: -, storage: -}

  The stones for two players:
    rule: S2
    expect:
      supply: {flat: 4, short: 5, lying: 2, tall: 3, boat: 1}

  The stones for three players:
    rule: S2
    players: 3
    expect:
      supply: {flat: 5, short: 6, lying: 3, tall: 4, boat: 2}

  The stones for four players:
    rule: S2
    players: 4
    expect:
      supply: {flat: 6, short: 7, lying: 4, tall: 5, boat: 3}

  Seat 1 starts, and play goes clockwise:
    rule: S3
    players: 3
    moves:
      - chance: sesshu kentei zenami ryoan_ji saiho_ji entsu_ji
      - chance: wavy
      - expect: {turn: 1, next: 1, round: 1}
      - 1: store meditate
      - chance: wavy
      - expect: {turn: 2, next: 2}
      - 2: store meditate
      - chance: wavy
      - expect: {turn: 3, next: 3, round: 1}
      - 3: store meditate
      - chance: wavy
    expect: {turn: 1, next: 1, round: 2}

  Virtue past 6 is lost:
    rule: S4
    start: tile_step
    position: {virtue: 5, drawn: wavy}
    moves: |
      1: give
      2: accept a1
    expect: {virtue: 6}
