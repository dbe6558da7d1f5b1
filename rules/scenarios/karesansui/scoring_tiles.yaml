# The items that score tiles. These gardens are only scored, so they need not follow the rules for laying.
format: 1
rules: karesansui
players: 2

scenarios:
  An empty garden scores nothing:
    expect: {score: 0}

  Sand counts a whole garden:
    position: {tiles: {a1..e2: straight, a3..e3: wavy}}
    expect: {score: {sand: 15}}

  Sand counts only the one largest rectangle:
    position:
      tiles: |
        straight  straight  island  straight  straight
        straight  straight  island  straight  straight
        straight  straight  island  island    wavy
    expect: {score: {sand: 6}}

  Sand is a rectangle, not an area, and an empty cell is no sand:
    position: {tiles: {a1..e1: straight, a2 a3 b2: straight}}
    expect: {score: {sand: 5}}

  Swirls and stones do not interrupt sand, but a corner of moss does:
    position:
      tiles: {a1: half, b1: twin_left, c1: wavy, d1: moss_left, e1: straight}
      stones: {b1: tall}
    expect: {score: {sand: 3}}

  Moss is 2 for each tile that has any, an island too:
    position:
      tiles: |
        island          moss_left        moss_right  moss_shore  moss_side^
        moss_bend_left  moss_bend_right  moss_full   -           -
        -               -                -           -           -
    expect: {score: {moss: 16, sand: 0}}

  No other tile has moss:
    position:
      tiles: |
        straight    wavy         half       small_left  small_right
        large_left  large_right  twin_left  twin_right  -
        -           -            -          -           -
    expect: {score: {moss: 0}}

  Symmetry is 5 for each row that is its own mirror image:
    position:
      tiles: |
        moss_side       small_right  half        small_left  moss_side^
        twin_left       wavy         island      wavy        twin_right
        moss_bend_left  large_left^  moss_shore  large_right^  moss_bend_right
    expect: {score: {symmetry: 15}}

  The same tile on both sides is not its mirror image:
    position: {tiles: {a1 e1: moss_left, b1..d1: straight}}
    expect: {score: {symmetry: 0}}

  Symmetry compares centres:
    position: {tiles: {a1: wavy, b1..e1: straight}}
    expect: {score: {symmetry: 0}}

  Symmetry compares the middles of the sides:
    position: {tiles: {a1: half, b1..d1: straight, e1: half^}}
    expect: {score: {symmetry: 0}}

  Symmetry compares the middle tile with itself:
    position: {tiles: {a1..e1: straight, c1: small_left}}
    expect: {score: {symmetry: 0}}

  Symmetry needs a full row:
    position: {tiles: {a1 b1 d1 e1: straight, b2..d2: straight}}
    expect: {score: {symmetry: 0}}

  Symmetry ignores stones:
    position: {tiles: {a1..e1: straight}, stones: {a1: tall}}
    expect: {score: {symmetry: 5}}

  Four small quarters make a circle worth 8:
    position: {tiles: {a1: small_right, b1: small_left, a2: small_left^, b2: small_right^}}
    expect: {score: {swirls: 8}}

  Four large quarters make a circle worth 8:
    position: {tiles: {c2: large_right, d2: large_left, c3: large_left^, d3: large_right^}}
    expect: {score: {swirls: 8}}

  Two quarters side by side score 2:
    position: {tiles: {a1: small_right, b1: small_left}}
    expect: {score: {swirls: 2}}

  Two quarters one above the other score 2:
    position: {tiles: {b1: large_right, b2: large_left^}}
    expect: {score: {swirls: 2}}

  Three quarters score 2, once:
    position: {tiles: {a1: small_right, b1: small_left, a2: small_left^}}
    expect: {score: {swirls: 2}}

  Quarters that meet only diagonally score nothing:
    position: {tiles: {a1: small_right, b2: small_right^}}
    expect: {score: {swirls: 0}}

  A small and a large quarter do not join:
    position: {tiles: {a1: small_right, b1: large_left}}
    expect: {score: {swirls: 0}}

  A small and a large half circle at one point both score:
    position: {tiles: {a1: small_right, b1: small_left, a2: large_left^, b2: large_right^}}
    expect: {score: {swirls: 4}}

  Half circles score on all four borders:
    position:
      tiles: |
        small_left    small_left^  small_right^  -           large_right
        small_right^  -            -             -           large_left^
        -             -            large_right   large_left  -
    expect: {score: {swirls: 8}}

  A twin tile serves two swirls:
    position: {tiles: {a2: large_right, b2: twin_left, c2: twin_right}}
    expect: {score: {swirls: 4}}

  Two half circles that face each other score 4 together:
    position: {tiles: {a1: half, a2: half^}}
    expect: {score: {swirls: 4}}

  Any other half circle scores 1:
    position: {tiles: {a1: half^, a2: half, b2: half, b3: half}}
    expect: {score: {swirls: 4}}

  Side by side, sand always joins sand:
    position: {tiles: {a1: small_right, b1: large_left, c1: wavy, d1: island, e1: half}}
    expect: {score: {breaks: 0}}

  Side by side, moss against sand breaks at the top or at the bottom:
    position: {tiles: {a1: moss_right, b1: straight, c1: moss_right^}}
    expect: {score: {breaks: -4}}

  A boundary that is broken at both corners counts once:
    position: {tiles: {a1: straight, b1: moss_side}}
    expect: {score: {breaks: -2}}

  Side by side, moss joins moss:
    position: {tiles: {a1: moss_right, b1: moss_shore, c1: moss_left}}
    expect: {score: {breaks: 0}}

  One above the other, each of the three marks must agree:
    position: {tiles: {a1: small_left, c1: half, e1: large_right, a2 c2 e2: straight}}
    expect: {score: {breaks: -6}}

  One above the other, a small swirl does not join a large one:
    position: {tiles: {a1: small_left, a2: large_right^}}
    expect: {score: {breaks: -2}}

  One above the other, equal marks join whatever the centres are:
    position: {tiles: {a1: wavy, a2: moss_shore, a3: moss_shore^, c1: island, c2: half, c3: half^}}
    expect: {score: {breaks: 0}}

  The border and empty cells never break:
    position: {tiles: {a1 c2: moss_full}}
    expect: {score: {breaks: 0}}

  A total may be negative:
    # Sand 2, and two breaks.
    position: {tiles: {a1 c1: small_left, a2 c2: straight}}
    expect: {score: -2}

  A complete garden with no break is flawless:
    position: {tiles: {a1..e2: straight, a3..e3: moss_shore}}
    expect: {score: {flawless: 7}}

  An incomplete garden is not flawless:
    position: {tiles: {a1..e2: straight, a3..d3: wavy}}
    expect: {score: {flawless: 0, breaks: 0}}

  One break spoils a flawless garden:
    position: {tiles: {a1..e2: straight, a3..e3: wavy, a1: half}}
    expect: {score: {flawless: 0, breaks: -2}}

  Each virtue left is worth 1:
    position: {virtue: 4}
    expect: {score: {virtue: 4, total: 4}}

  A whole garden, with pieces that serve several items:
    position:
      tiles: |
        moss_side^  moss_side    straight      wavy   straight
        straight    small_right  small_left    half   straight
        straight    small_left^  small_right^  half^  -
      stones: |
        tall  -  -     -  -
        -     -  flat  -  -
        -     -  -     -  -
      virtue: 3
      famous_garden: tofuku_ji
    expect:
      score: {sand: 8, moss: 4, symmetry: 0, swirls: 12, breaks: -4, flawless: 0, stone_kinds: 4, knight: 5,
              diagonal: 0, horai: 7, triad: 0, lying: 0, boat: 0, famous_garden: 0, virtue: 3, total: 39}
