# A game with no art, and something of every kind on boards of every shape.
format: 1
players: 2
words:
  Terrain: [forest, lake]
boards:
  field:
    mask: |
      o o o
      o - o
  hive: {shape: hex, rows: 3, columns: 3}
  roads:
    links: {north: [east, west], east: [south], south: [west, port], west: [], port: []}
components:
  Token:
    counters: {wear: 0..3}
    items: {knight: {copies: 2}, tower: {name: Watch tower, name_ja: 物見やぐら}}
shared:
  terrain: Terrain on field
  tokens: Token on field
  claims: player on hive
  flooded: yes or no on hive
  grain: 0..9 on roads
  buried: {type: Token on hive, seen_by: nobody}
each_player:
  pawn: cell of roads
phases:
  wait: rest
actions:
  rest:
endings:
  done: round is 2
