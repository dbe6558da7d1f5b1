# The famous gardens. Only the stones matter, so the tiles are left out.
format: 1
rules: karesansui
players: 2

scenarios:
  Tofuku-ji is worth 10:
    position:
      famous_garden: tofuku_ji
      stones: {b1: short, c3: flat, e2: lying}
    expect: {score: {famous_garden: 10}}

  Konchi-in is worth 10:
    position:
      famous_garden: konchi_in
      stones: {c1: tall, a3: flat, e3: flat}
    expect: {score: {famous_garden: 10}}

  Ryogen-in is worth 11:
    position:
      famous_garden: ryogen_in
      stones: {a2: flat, b2: lying, d1: short}
    expect: {score: {famous_garden: 11}}

  Daisen-in is worth 15:
    position:
      famous_garden: daisen_in
      stones: {a1: tall, b1: tall, d3: boat}
    expect: {score: {famous_garden: 15}}

  Nanzen-ji is worth 12:
    position:
      famous_garden: nanzen_ji
      stones: {b1: tall, c2: flat, d3: lying}
    expect: {score: {famous_garden: 12}}

  Ryoan-ji is worth 15:
    position:
      famous_garden: ryoan_ji
      stones: {a2: short, b3: flat, c1: lying, d3: flat, e1: short}
    expect: {score: {famous_garden: 15}}

  Ryogin-an is worth 13:
    position:
      famous_garden: ryogin_an
      stones: {a3: flat, c2: tall, e1: short, e3: lying}
    expect: {score: {famous_garden: 13}}

  Komyo-in is worth 12:
    position:
      famous_garden: komyo_in
      stones: {a1: short, c1: tall, e1: short}
    expect: {score: {famous_garden: 12}}

  Raikyu-ji is worth 12:
    position:
      famous_garden: raikyu_ji
      stones: {b2: lying, d1: tall, e3: lying}
    expect: {score: {famous_garden: 12}}

  Saiho-ji is worth 13:
    position:
      famous_garden: saiho_ji
      stones: {c2: lying, d2: flat, d1: short}
    expect: {score: {famous_garden: 13}}

  Entsu-ji is worth 11:
    position:
      famous_garden: entsu_ji
      stones: {a2: flat, c2: lying, e2: flat}
    expect: {score: {famous_garden: 11}}

  Taizo-in is worth 13:
    position:
      famous_garden: taizo_in
      stones: {a1: tall, c3: boat, e2: lying}
    expect: {score: {famous_garden: 13}}

  Zuiho-in is worth 11:
    position:
      famous_garden: zuiho_in
      stones: {b3: short, c1: lying, e1: tall}
    expect: {score: {famous_garden: 11}}

  Manshu-in is worth 12:
    position:
      famous_garden: manshu_in
      stones: {a3: boat, c2: flat, e1: short}
    expect: {score: {famous_garden: 12}}

  Any stone will do where the card says any:
    position:
      famous_garden: tofuku_ji
      stones: {b1: short, c3: flat, e2: boat}
    expect: {score: {famous_garden: 10}}

  Where the card says any, there must be a stone:
    position:
      famous_garden: tofuku_ji
      stones: {b1: short, c3: flat}
    expect: {score: {famous_garden: 0}}

  A stone of the wrong kind spoils the card:
    position:
      famous_garden: tofuku_ji
      stones: {b1: tall, c3: flat, e2: flat}
    expect: {score: {famous_garden: 0}}

  Other stones do no harm:
    position:
      famous_garden: konchi_in
      stones: {c1: tall, a3 e3: flat, c2 a1: short}
    expect: {score: {famous_garden: 10}}

  The layout may not be slid:
    position:
      famous_garden: entsu_ji
      stones: {a1 e1: flat, c1: lying}
    expect: {score: {famous_garden: 0}}

  The layout may not be mirrored:
    position:
      famous_garden: nanzen_ji
      stones: {d1: tall, c2: flat, b3: lying}
    expect: {score: {famous_garden: 0}}

  Only your own card and your own stones count:
    position:
      player 1: {famous_garden: entsu_ji, stones: {c1: tall, a3 e3: flat}}
      player 2: {famous_garden: konchi_in}
    expect:
      score: {player 1: {famous_garden: 0}, player 2: {famous_garden: 0}}
