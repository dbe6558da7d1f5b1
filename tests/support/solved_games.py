"""Small games whose equilibria are known from theory, and a way to read the strategy that `expert` found."""

from karesansui.bots.solving.strategy import CERTAIN
from karesansui.engine.moves import options_by_name

# Seat 1 wins if the coins match, and seat 2 if they differ.
PENNIES = """\
players: 2
words:
  Face: [heads, tails]
each_player:
  coin: Face
phases:
  showing:
    every: round
    do: together choose show
actions:
  show:
    pick: {face: Face}
    do: set coin to face
endings:
  shown: round >= 1
scoring:
  penny: if (coin is next_player.coin) is (seat is 1) then 1 else 0
"""

# Rock wins 3 from scissors, scissors 2 from paper, and paper 1 from rock. Each hand must be thrown in proportion to
# the stake between the other two, or the rival has a best reply.
STAKES = """\
players: 2
aim: points
parameters: {throws: 1}
words:
  Hand: [stone, sheet, shears]
each_player:
  hand: {type: Hand, resets: round}
  chips: {type: -99..99, start: 0}
terms:
  takings: |
    if hand is stone and next_player.hand is shears then 3
    else if hand is shears and next_player.hand is sheet then 2
    else if hand is sheet and next_player.hand is stone then 1 else 0
phases:
  throwing:
    every: round
    do: |
      together choose rock, paper, scissors
      for each player do set chips to chips + takings - next_player.takings
actions:
  rock: set hand to stone
  paper: set hand to sheet
  scissors: set hand to shears
endings:
  thrown: round >= throws
scoring:
  chips: chips
""".replace("\n    else", " else")
STAKES_MIX = {"rock": 2 / 6, "paper": 3 / 6, "scissors": 1 / 6}


def mix_after(game, bot, *names):
    """The chance of each option, by name, once the named ones have been taken."""
    solution, state, node = bot.solution, game.start(), 0

    def branches():
        named = {option: name for name, option in options_by_name(game, state).items()}
        return {named[solution.options[at]]: at for at in range(solution.first[node], solution.first[node + 1])}

    for name in names:
        branch = branches()[name]
        game.apply(state, solution.options[branch])
        node = solution.children[branch]
    return {name: solution.chances[0, at] / CERTAIN for name, at in branches().items()}
