players: 2
boards:
  grid: {rows: 1, columns: 2}
components:
  Tile:
    attributes: {top: number, base: number}
    counters: {wear: 0..3}
    turns: {over: {suffix: ^, degrees: 180, cycles: [[top, base]]}}
    items: {plain: {top: 1}, fancy: {top: 2, copies: 2}}
shared:
  zero: 0..3
  huge: {type: number, start: 1000000000}
  nobody_yet: player
  nowhere: cell of grid
  heights: 0..3 on grid
  tiles: {type: Tile on grid, start: plain}
  slot: {type: Tile, start: plain}
  bare: Tile
  bank: {type: bag of Tile, start: plain}
  spares: {type: Tile, size: 9}
each_player:
  coins: 0..3
phases:
  day: choose an action
  night: choose finish, barred
actions:
  finish:
  barred: {require: {never: zero > 0}}
  divide:
    phase: day
    do: set zero to 1 / zero  # error division-by-zero: divides by zero
  remainder:
    phase: day
    do: set zero to 1 mod zero  # error division-by-zero: divides by zero
  overflow:
    phase: day
    do: set huge to huge * huge / huge  # error number-too-large: more than 1,000,000,000
  overfill:
    phase: day
    do: gain 4 coins  # error out-of-range: `coins` would leave its range of 0 to 3
  underfill:
    phase: day
    do: set coins to zero - 1  # error out-of-range: capped: yes
  past_the_list:
    phase: day
    do: set zero to [1, 2][zero]  # error out-of-range: positions 1 to 2
  of_nobody:
    phase: day
    do: gain 1 nobody_yet.coins  # error no-player: `nobody_yet` is empty
  as_nobody:
    phase: day
    do: as nobody_yet do gain 1 coins  # error no-player: a player is needed
  lead_nobody:
    phase: day
    do: set first_player to nobody_yet  # error out-of-range: `first_player`
  off_the_board:
    phase: day
    do: set heights[nowhere] to 1  # error nothing-there: no `heights` here
  count_on_nothing:
    phase: day
    do: gain 1 bare.wear  # error nothing-there: no `wear` here
  move_nothing:
    phase: day
    do: move bare to bank  # error nothing-there: no piece here to move
  move_the_last_twice:
    phase: day
    do: |
      let one = bank[plain]
      let same = bank[plain]
      move one to spares
      move same to spares  # error nothing-there: no piece here to move
  move_nowhere:
    phase: day
    do: move slot to tiles[nowhere]  # error no-cell: no cell at all
  move_onto:
    phase: day
    do: move slot to tiles[a1]  # error no-room: already a piece
  overfill_a_row:
    phase: day
    do: move tiles[a1] to slot  # error no-room: `slot` is full
  swap_nothing:
    phase: day
    do: swap slot with bare  # error nothing-there: no piece here to swap
  turn_into_another:
    phase: day
    do: turn slot to fancy  # error wrong-face: not one of the `turns`
  roll_nothing:
    phase: day
    do: roll n in 1..zero  # error nothing-there: no `n` to roll
  play_a_blank:
    phase: day
    do: |
      set zero to 0
      play slot  # error not-allowed: cannot be played now
  forbidden:
    phase: day
    do: |
      set zero to 0
      barred  # error not-allowed: Offer it with `may`
  stuck:
    phase: day
    do: |
      set zero to 0
      pick n in 1..zero  # error no-option: the rules allow nothing
