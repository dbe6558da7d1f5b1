rules: ../five_players.yaml
start: setup
scenarios:
  Five players have 100 tiles and four boats:
    players: 5
    expect:
      supply: {flat: 7, short: 8, lying: 5, tall: 6, boat: 4}
      that: count(pile) is 100

  Four still have 80 tiles:
    players: 4
    expect:
      that: count(pile) is 80
