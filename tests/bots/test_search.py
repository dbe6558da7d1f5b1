"""`search` sees what its weights have not learnt, and plays for the win."""

import pytest

from bot_games import HARVEST, LONG_SHOT, NIM, game_of, match, ready
from karesansui.bots.choosing import choose
from solved_games import PENNIES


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


def test_it_does_not_take_a_rival_to_have_seen_its_sealed_choice(tmp_path):
    """The second player to seal used to be taken for a mind reader, and then both always showed heads."""
    results = match(game_of(tmp_path, PENNIES), "search:8:1", 200)
    assert results.win_shares[:, 0].mean() == pytest.approx(0.5, abs=0.12)


def test_it_does_not_take_a_rival_to_have_seen_its_secret_pick(tmp_path):
    """Hiding wins two times in three, unless the seeker is taken to know where. Giving up shares the win."""
    rules = """\
        players: 2
        each_player: {spot: {type: 0..3, seen_by: owner}, coins: 0..1}
        phases: {day: "if seat is 1 then choose give_up, hide\\notherwise seek"}
        actions:
          give_up: end game with done
          hide: {secret: yes, pick: {n: 1..3}, do: set spot to n}
          seek:
            pick: {n: 1..3}
            do: |
              if n is next_player.spot then gain 1 coins
              otherwise gain 1 next_player.coins
        endings: {done: {when: round >= 1, checked_after: round}}
        scoring: {coins: coins}
        """
    game = game_of(tmp_path, rules)
    assert choices(game, "search:200:1").count(game.options(game.start())[1]) >= 7
