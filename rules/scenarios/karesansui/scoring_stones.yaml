# The items that score stones. Where the tiles do not matter, they are left out.
format: 1
rules: karesansui
players: 4

scenarios:
  Each kind of stone is worth 2, however many there are:
    position: {stones: {a1 c1 e1: flat, a3: tall}}
    expect: {score: {stone_kinds: 4}}

  All five kinds are worth 10:
    position: {stones: {a1: flat, b1: short, c1: lying, d1: tall, e1: boat}}
    expect: {score: {stone_kinds: 10}}

  A knight's move across a wide block is worth 5, either way:
    position:
      player 1: {stones: {a1 c2: flat}}
      player 2: {stones: {c3 e2: short}}
    expect:
      score: {player 1: {knight: 5}, player 2: {knight: 5}}

  A knight's move across a tall block is worth 5, either way:
    position:
      player 1: {stones: {a1 b3: flat}}
      player 2: {stones: {e1 d3: short}}
    expect:
      score: {player 1: {knight: 5}, player 2: {knight: 5}}

  Another stone in the block spoils a knight's move:
    position:
      player 1: {stones: {a1 c2: flat, b1: short}}
      player 2: {stones: {a1 c2: flat, a2: short}}
    expect:
      score: {player 1: {knight: 0}, player 2: {knight: 0}}

  A knight's move does not wrap round the edge:
    position: {stones: {e1 b3: flat}}
    expect: {score: {knight: 0}}

  A stone is in one knight's move at most:
    position: {stones: {a1 c2 e1: flat}}
    expect: {score: {knight: 5}}

  Knight's moves are paired to score the most:
    # The chain is a2, c1, d3, e1. To pair the middle two would leave the ends apart.
    position: {stones: {a2 c1 d3 e1: flat}}
    expect: {score: {knight: 10}}

  Three stones on a diagonal are worth 7, either way:
    position:
      player 1: {stones: {a1 b2 c3: flat}}
      player 2: {stones: {e1: tall, d2: short, c3: boat}}
    expect:
      score: {player 1: {diagonal: 7}, player 2: {diagonal: 7}}

  Two stones, or three with a bend, are no diagonal:
    position: {stones: {a1 b2 c1: flat}}
    expect: {score: {diagonal: 0}}

  Diagonals that share a stone count once:
    position: {stones: {a1 b2 c3 d2 e1: flat}}
    expect: {score: {diagonal: 7}}

  Diagonals are chosen to score the most:
    # The diagonal from c1 to a3 crosses both of the others.
    position: {stones: {a1 b2 c3: flat, c1 d2 e3: short, a3: tall}}
    expect: {score: {diagonal: 14}}

  A tall stone on moss in the top row is Mount Horai:
    position: {tiles: {c1: island}, stones: {c1: tall}}
    expect: {score: {horai: 7}}

  Mount Horai scores once:
    position: {tiles: {a1 e1: moss_left}, stones: {a1 e1: tall}}
    expect: {score: {horai: 7}}

  Mount Horai needs the tall stone, the moss and the top row:
    position:
      tiles: {a1: island, c1: straight, e2 a3: island}
      stones: {a1: short, c1 e2 a3: tall}
    expect: {score: {horai: 0}}

  Three standing stones with a tall one in the middle are a triad, in any row:
    position:
      player 1: {stones: {a1 c1: short, b1: tall}}
      player 2: {stones: {b2: short, c2 d2: tall}}
      player 3: {stones: {c3..e3: tall}}
    expect:
      score: {player 1: {triad: 15}, player 2: {triad: 15}, player 3: {triad: 15}}

  A triad scores once:
    position: {stones: {a1 c1 a3 c3: short, b1 b3: tall}}
    expect: {score: {triad: 15}}

  A short middle, a flat side, a column or a gap makes no triad:
    position:
      player 1: {stones: {a1 c1: tall, b1: short}}
      player 2: {stones: {a1: flat, b1: tall, c1: short}}
      player 3: {stones: {a1 a3: short, a2: tall}}
      player 4: {stones: {a1 d1: short, b1: tall}}
    expect:
      score: {player 1: {triad: 0}, player 2: {triad: 0}, player 3: {triad: 0}, player 4: {triad: 0}}

  Each lying stone on moss is worth 4:
    position:
      tiles: {a1: island, c3: moss_left, e1: straight, e3: moss_full}
      stones: {a1 c3 e1: lying, e3: flat}
    expect: {score: {lying: 8}}

  A boat on sand in the bottom row is worth 10:
    position: {tiles: {c3: half}, stones: {c3: boat}}
    expect: {score: {boat: 10}}

  A boat on moss or in another row is worth nothing, as is another stone in its place:
    position:
      player 1: {tiles: {c3: island}, stones: {c3: boat}}
      player 2: {tiles: {c2: wavy}, stones: {c2: boat}}
      player 3: {tiles: {c3: wavy}, stones: {c3: flat}}
    expect:
      score: {player 1: {boat: 0}, player 2: {boat: 0}, player 3: {boat: 0}}
