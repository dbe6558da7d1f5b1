rules: ../new_box.yaml
position: {tiles: {a1..e3: straight}, famous_garden: stepping_stones}
scenarios:
  The box has 86 tiles and no Kanamori:
    position: {tiles: {}}
    expect:
      that:
        - count(pile) is 86
        - count(Gardener) is 8

  The new garden scores as drawn:
    position: {stones: {a1 b2: flat, d3: boat}}
    expect: {score: {famous_garden: 9}}

  And in a mirror:
    position: {stones: {e1 d2: flat, b3: tall}}
    expect: {score: {famous_garden: 9}}

  But not upside down:
    position: {stones: {a3 b2: flat, d1: tall}}
    expect: {score: {famous_garden: 0}}
