players: 2
each_player:
  coins: 0..9
phases:
  day: |
    gian 1 coins  # error syntax: Did you mean `gain`?
    coins = coins + 1  # error syntax: write `set VARIABLE to VALUE`
    set coins 3  # error syntax: `set VARIABLE to VALUE`
    gain 1  # error syntax: stops short after `1`
    if coins > 1 thn gain 1 coins  # error syntax: Did you mean `then`?
    if 1 < coins < 3 then stop  # error syntax: I did not expect `<`
    repeat 3 do stop  # error syntax: `times`
    set coins to 1 + 2)  # error unmatched-bracket: never opened
  open: set coins to max(1, 2  # error unmatched-bracket: never closed
  bang: if !yes then stop  # error unexpected-character: Write `not`
  percent: set coins to 5 % 2  # error unexpected-character: Write `mod`
  semicolon: stop; stop  # error unexpected-character: a line of its own
  unit: gain 3x coins  # error not-a-number: `3x` is not a whole number
  large: gain 1000000001 coins  # error number-too-large: 1,000,000,000 at most
  vague: end game  # error syntax: `end game with ENDING`
  crooked: |
    stop
      stop  # error indentation: not indented like
  hollow: |
    if coins > 1  # error indentation: Nothing follows
    stop
  orphan: |
    stop
    otherwise stop  # error indentation: has no `if`
  twice: |
    if yes then stop
    otherwise stop
    otherwise stop  # error indentation: has no `if`
scoring:
  unfinished_let: let a = 1  # error syntax: needs a last line
  no_name: sum(players, 1)  # error syntax: `NAME in COLLECTION`
  no_operator: 2 (coins + 1)  # error syntax: Is an operator missing?
