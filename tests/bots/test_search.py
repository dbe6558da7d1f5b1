"""`search` sees what its weights have not learnt, and plays for the win."""

import pytest

from bot_games import HARVEST, NIM, game_of, match, ready
from karesansui.bots.choosing import choose

# The rival has 6. A sure 5 has the better average, but only the one-in-three chance of 7 can win.
LONG_SHOT = """\
format: 1
players: 2
each_player: {coins: 0..9}
phases:
  day: if me is first_player then choose an action else set coins to 6
actions:
  save: {phase: day, do: set coins to 5}
  gamble:
    phase: day
    do: |
      roll die in 1..3
      if die is 3 then set coins to 7
endings:
  done: {when: round >= 1, checked_after: round}
scoring:
  coins: coins
"""


def choices(game, name, seeds=8):
    (bot,) = ready(game, name)
    return [choose(game, game.start(), bot, seed) for seed in range(seeds)]


def test_more_steps_find_the_winning_move_with_next_to_no_training(tmp_path):
    right = {"search:1:1": 0, "search:150:1": 0}
    for heap, winning in (4, 1), (5, 2), (7, 1), (8, 2):
        game = game_of(tmp_path, NIM.replace("0..7, start: 7", f"0..8, start: {heap}"))
        for name in right:
            right[name] += choices(game, name, seeds=2).count(winning)
    assert right["search:1:1"] < right["search:150:1"] == 8


def test_it_plans_over_turns_when_it_plays_alone(tmp_path):
    assert match(game_of(tmp_path, HARVEST, players=1), "search:20:1", 2).scores.tolist() == [[4]] * 2


def test_it_prefers_a_chance_to_win_to_a_better_score(tmp_path):
    game = game_of(tmp_path, LONG_SHOT)
    _, gamble = game.options(game.start())
    assert choices(game, "search:200:1") == [gamble] * 8


@pytest.mark.parametrize(("tie_break", "best"), [("most", 3), ("fewest", 1)])
def test_it_heeds_tie_breaks(tmp_path, tie_break, best):
    rules = f"""\
        format: 1
        players: 2
        each_player: {{mark: {{type: 1..3, start: 2}}}}
        phases:
          day: |
            if me is first_player
              pick n in 1..3
              set mark to n
        endings:
          done: {{when: round >= 1, checked_after: round}}
        scoring: {{nothing: 0}}
        tie_breaks: {{mark: {{{tie_break}: mark}}}}
        """
    assert choices(game_of(tmp_path, rules), "search:30:1") == [best] * 8
