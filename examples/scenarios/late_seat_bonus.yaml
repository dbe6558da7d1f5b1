rules: ../late_seat_bonus.yaml
scenarios:
  The last two seats start with 1 virtue:
    players: 4
    start: setup
    expect:
      players: [{virtue: 0}, {virtue: 0}, {virtue: 1}, {virtue: 1}]

  Of two equal scores, the one with more virtue wins:
    position:
      player 1: {tiles: {a1: island}, virtue: 1, famous_garden: ryoan_ji}
      player 2: {virtue: 3, famous_garden: saiho_ji}
    expect:
      score: [3, 3]
      winners: 2
