"""`expert` solves a small game: it finds the equilibrium that theory gives, and uses only what its player knows."""

import pickle

import pytest

from bot_games import HARVEST, LONG_SHOT, NIM, game_of, match, ready, style_of
from karesansui.bots.kinds import restricted_table
from karesansui.bots.preparing import prepare
from karesansui.engine.game import RuleFailure, load_game
from solved_games import PENNIES, STAKES, STAKES_MIX, mix_after


def solved(game, name="expert:0.2"):
    (bot,) = ready(game, name)
    assert bot.is_solved
    return bot


def test_it_matches_pennies_evenly_whatever_the_rival_has_sealed(tmp_path):
    bot = solved(game := game_of(tmp_path, PENNIES))
    for sealed in (), ("heads",), ("tails",):
        assert mix_after(game, bot, *sealed) == pytest.approx({"heads": 0.5, "tails": 0.5}, abs=0.01)


def test_it_mixes_by_the_stakes(tmp_path):
    bot = solved(game := game_of(tmp_path, STAKES))
    for sealed in (), ("rock",), ("scissors",):
        assert mix_after(game, bot, *sealed) == pytest.approx(STAKES_MIX, abs=0.01)


def test_a_long_match_is_solved_one_throw_at_a_time(tmp_path):
    """Its 9 ** 8 histories would be far too many."""
    bot = solved(game := game_of(tmp_path, STAKES, "native", overrides={"throws": 8}))
    assert mix_after(game, bot, "rock", "paper", "paper", "paper", "rock") == pytest.approx(STAKES_MIX, abs=0.01)


def test_the_length_of_a_secret_choice_does_not_give_it_away(tmp_path):
    """Tails takes a step more than heads, which seat 2 could count."""
    actions = "  head: set coin to heads\n  tail: {pick: {style: 1..2}, do: set coin to tails}\nendings:"
    rules = PENNIES.replace("choose show", "choose head, tail")
    game = game_of(tmp_path, rules[: rules.index("  show:")] + actions + rules.partition("endings:")[2])
    bot = solved(game)
    assert mix_after(game, bot, "head") == mix_after(game, bot, "tail", "2")
    assert mix_after(game, bot, "head")["head"] == pytest.approx(0.5, abs=0.01)


def test_it_bluffs_at_kuhn_poker_as_kuhn_found():
    """Seat 2's equilibrium is unique. Seat 1 bluffs a third as often as it bets its best card."""
    bot = solved(game := load_game("kuhn_poker", 2, engine="interpreter"))
    assert mix_after(game, bot, "king", "queen", "check")["bet"] == pytest.approx(1 / 3, abs=0.02)
    assert mix_after(game, bot, "ace", "king", "bet")["call"] == pytest.approx(1 / 3, abs=0.02)
    assert mix_after(game, bot, "ace", "king", "bet") == mix_after(game, bot, "queen", "king", "bet")
    bluff, value = (mix_after(game, bot, card, "king")["bet"] for card in ("queen", "ace"))
    assert value == pytest.approx(3 * bluff, abs=0.03)


def test_no_line_of_play_beats_it_at_tic_tac_toe():
    bot = solved(game := load_game("tic_tac_toe", optimise=False))
    solution, seen = bot.solution, set()

    def worst(state, node, seat):
        branches = range(solution.first[node], solution.first[node + 1])
        results = [] if branches else [game.scores(state)[seat - 1]]
        for at in branches:
            if (state[0] != seat or solution.chances[0, at]) and (seat, solution.children[at]) not in seen:
                seen.add((seat, solution.children[at]))
                game.apply(after := state.copy(), solution.options[at])
                results.append(worst(after, solution.children[at], seat))
        return min(results, default=1)

    assert [worst(game.start(), 0, seat) for seat in (1, 2)] == [0, 0]


@pytest.mark.parametrize(("aim", "best"), [("", "gamble"), ("aim: win\n", "gamble"), ("aim: points\n", "save")])
def test_it_plays_for_the_aim(tmp_path, aim, best):
    game = game_of(tmp_path, LONG_SHOT + aim)
    assert mix_after(game, solved(game))[best] == 1


def test_it_does_not_lead_a_game_into_its_decision_limit(tmp_path):
    """Seat 1 is ahead if it waits, but wins only by finishing, which leaves it less far ahead."""
    rules = """\
        players: 2
        limits: {decisions: 6}
        each_player: {coins: {type: 0..99, start: if seat is 1 then 5 else 0}}
        phases: {day: "if seat is 1 then choose wait, finish"}
        actions: {wait: gain 1 coins, finish: "lose 2 coins\\nend game with done"}
        endings: {done: {name: Done}}
        scoring: {coins: coins}
        """
    assert match(game_of(tmp_path, rules), "expert:0.1", 5).won.tolist() == [[True, False]] * 5


def test_rivals_know_of_a_restriction_and_punish_it(tmp_path):
    game = game_of(tmp_path, STAKES)
    table = prepare(game, restricted_table(solved(game), "action.rock", "always", 2))
    assert match(game, table, 4).scores.tolist() == [[-1, 1], [1, -1]] * 2


@pytest.mark.parametrize(("style", "score"), [("never: sow", 2), ("prefers: {work: 2}", 2), ("values: coins", 4)])
def test_it_follows_a_style(tmp_path, style, score):
    game = game_of(tmp_path, HARVEST, players=1)
    assert match(game, style_of(tmp_path, f"bot: expert:0.1\n{style}"), 1).scores.tolist() == [[score]]


def test_a_solution_travels_and_is_the_same_on_both_engines(tmp_path):
    slow, quick = (solved(game_of(tmp_path, STAKES, engine)) for engine in ("interpreter", "native"))
    assert pickle.loads(pickle.dumps(quick)).solution.chances.tolist() == slow.solution.chances.tolist()


def test_a_rule_that_fails_on_any_line_is_named(tmp_path):
    with pytest.raises(RuleFailure) as caught:
        ready(game_of(tmp_path, NIM.replace("heap - n", "heap - n + 0 * heap + 1 / (heap - 2) / 9")), "expert:0.1")
    assert "1 / (heap - 2)" in caught.value.diagnostics[0].span.whole_line.text
