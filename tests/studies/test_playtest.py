"""A playtest names each planted flaw and accuses no healthy game, and says what a change did."""

from pathlib import Path

import pytest

import karesansui
from karesansui.studies.playtest.fairness import Edge, on_seats
from karesansui.studies.playtest.measures import Objective
from karesansui.studies.running.ability import Rout
from planted_flaws import FLAWS, HARVEST, MIRRORED, TWINS, warnings_of
from study_games import CHORES, document, invoke, metrics_of, write

PENNIES = """\
players: 2
each_player:
  shown: {type: 0..2, seen_by: owner}
phases:
  throw: {every: round, do: "together choose heads, tails"}
actions:
  heads: set shown to 1
  tails: set shown to 2
endings:
  shown_down: round >= 1
scoring:
  pot: if (shown is next_player.shown) is (seat is 1) then 1 else -1
"""
THROW = """\
players: 2..4
each_player:
  pips: 0..8
phases:
  throw: |
    roll die in 1..4
    gain die pips
endings:
  thrown: {when: round >= 2, checked_after: round}
scoring:
  total: pips
"""
LONE = """\
players: 1
parameters: {extra: 0}
each_player:
  pips: 0..20
phases:
  throw: |
    roll die in 1..4
    gain (die + extra) pips
    choose keep, waste
actions:
  keep: {name: Keep}
  waste: set pips to 0
endings:
  thrown: {when: round >= 1, checked_after: round}
scoring:
  total: pips
"""
ENDLESS = """\
players: 2
limits: {decisions: 40}
each_player:
  coins: {type: 0..1, start: 1}
phases:
  day: choose hold, spend
actions:
  hold: {name: Hold}
  spend: {name: Spend, cost: 1 coins}
endings:
  rich: coins > round
scoring:
  purse: coins
"""


def review(rules, effort=0.2, players=2, **parameters):
    return karesansui.playtest(rules, against="none", effort=effort, players=players, parameters=parameters, jobs=1)


def rows_of(playtest):
    return {(row["subject"], row["rule"]): row for row in playtest["restrictions"]}


@pytest.mark.integration
@pytest.mark.parametrize("flaw", FLAWS, ids=lambda flaw: flaw.code)
def test_a_planted_flaw_is_named(flaw):
    playtest = review(flaw.rules, **flaw.parameters)
    assert (flaw.code, flaw.subject) in warnings_of(playtest)
    assert flaw.code in [one["code"] for one in playtest["findings"] if one["leads"]]
    assert 1 <= sum(one["leads"] for one in playtest["findings"]) <= 5
    if flaw.code == "mostly-luck":
        assert {code for code, _ in warnings_of(playtest)} == {"mostly-luck"}


@pytest.mark.parametrize("twin", TWINS, ids=lambda path: path.stem)
def test_a_mended_twin_is_not_accused(twin):
    playtest = review(twin)
    assert warnings_of(playtest) == set()
    assert playtest["comparison"] is None
    assert playtest["skill"][0]["bot"] == "random"
    assert playtest["skill"][0]["win_share_ci"][1] < 0.4


def test_restricted_play_gives_the_true_worth_of_an_action():
    """Working earns 2 and resting nothing, so one who always works ties, and one who never does loses."""
    playtest = review("chores.yaml")
    rows = rows_of(playtest)
    shares = {key: row["win_share"] for key, row in rows.items()}
    work, rest = "action.work", "action.rest"
    assert shares == {(work, "never"): 0, (work, "always"): 0.5, (rest, "never"): 0.5, (rest, "always"): 0}
    assert (rows[work, "never"]["mean_score"], rows[work, "always"]["verdict"]) == (0, "same")
    assert warnings_of(playtest) == {("dominant", work), ("dead", rest)}
    random = playtest["skill"][0]  # It ties by working twice, one time in four.
    assert random["win_share_ci"][0] < 1 / 8 < random["win_share_ci"][1]


def test_a_flaw_that_is_intended_is_no_warning():
    write(meant="extends: chores.yaml\nintended: {action.rest: It is there for the story.}\n")
    playtest = review("meant.yaml")
    assert warnings_of(playtest) == {("dominant", "action.work")}
    last = playtest["findings"][-1]
    assert (last["code"], last["level"], last["intended"]) == ("dead", "fine", "It is there for the story.")


def test_nothing_is_claimed_that_rests_on_bots_that_cannot_play(monkeypatch):
    monkeypatch.setattr("karesansui.studies.playtest.study.outplayed", lambda *_: Rout(29, 9, 1))
    playtest = karesansui.playtest(HARVEST, effort=0.002, players=3, parameters={"head_start": 5})
    assert [one["code"] for one in playtest["findings"]] == ["cannot-play"]
    assert {metric["verdict"] for metric in playtest["comparison"]["metrics"]} == {"undecided"}


def test_an_edge_that_poor_play_could_explain_is_only_a_suspicion():
    measure, verdict = Objective("wins", 0.02), {"verdict": "differs", "margin": 0.02, "fails_correction": False}
    edges = [Edge("", "Seat", 0.5 + edge, {**verdict, "difference": edge}) for edge in (0.1, -0.1)]
    # Bots that lose 10 points from seat 2 alone lose 5 on average, which is 2.5 margins.
    assert [[one.level for one in on_seats(edges, measure, lost, "seat")] for lost in (0, 2.5)] == [
        ["warning"],
        ["open"],
    ]


def test_options_that_are_equal_are_neither_dominant_nor_dead():
    assert warnings_of(review("chores.yaml", wage=0)) == {("mostly-luck", "bot.random")}


def test_the_parts_of_a_mixed_strategy_are_neither_dominant_nor_dead():
    write(pennies=PENNIES)
    playtest = review("pennies.yaml")
    assert not {code for code, _ in warnings_of(playtest)} & {"dominant", "dead", "seat-advantage"}
    assert rows_of(playtest)["action.heads", "always"]["win_share"] < 0.05  # A rival who knows it always wins.


@pytest.mark.parametrize("players", [2, 4])
def test_a_short_game_with_no_decisions_is_luck_and_nothing_else(players):
    write(throw=THROW)
    playtest = review("throw.yaml", players=players)
    assert warnings_of(playtest) == {("mostly-luck", "bot.random")}
    assert playtest["restrictions"] == []


def test_poker_is_judged_by_points():
    playtest = review("kuhn_poker", effort=1)
    assert (playtest["measure"], playtest["trainings"]) == ("points", 0)
    assert not {code for code, _ in warnings_of(playtest)} & {"dominant", "dead", "mostly-luck", "stalls"}
    assert not any("wins" in one["text"] for one in playtest["findings"])
    low, high = playtest["simulation"]["seats"][0]["mean_score_ci"]
    assert low < -1 / 18 < high


def test_a_game_for_one_has_no_seats_or_wins():
    write(alone=Path("chores.yaml").read_text().replace("players: 2", "players: 1"))
    playtest = review("alone.yaml", players=1)
    assert warnings_of(playtest) == {("dominant", "action.work"), ("dead", "action.rest")}
    screen = invoke("playtest", "alone.yaml", "--effort", 0.2).stdout.lower()
    assert "seat" not in screen
    assert "win" not in screen


def test_a_game_that_never_ends_stalls_and_nothing_is_claimed_of_its_winners():
    write(endless=ENDLESS)
    assert warnings_of(review("endless.yaml", effort=0.02)) == {("stalls", "ending.unfinished")}


@pytest.mark.parametrize(("against", "level"), [(None, "warning"), ("chores.yaml", "fine")])
def test_only_a_new_mark_excuses_a_change(against, level):
    write(
        marked="extends: chores.yaml\nintended: {mean_score: Scores are meant to be so.}\n",
        dearer="extends: marked.yaml\nparameters: {wage: 5}\n",
    )
    findings = karesansui.playtest("dearer.yaml", against=against, effort=0.1)["findings"]
    assert [one["level"] for one in findings if one["subject"] == "mean_score"] == [level]


def test_a_variant_is_set_against_what_it_extends():
    playtest = karesansui.playtest("raised.yaml", effort=0.1)
    comparison, metrics = playtest["comparison"], metrics_of({"variants": [playtest["comparison"]]})
    assert (comparison["rules"], comparison["change"]) == ("chores", "It changes wage from 2 to 5.")
    assert [metrics["mean_score"][key] for key in ("baseline", "variant", "difference")] == [4, 10, 6]
    assert [metrics[name]["verdict"] for name in ("mean_score", "rounds")] == ["differs", "same"]
    first = playtest["findings"][0]
    assert (first["code"], first["subject"], first["level"]) == ("changed", "mean_score", "warning")
    assert first["text"] == "Scores rise: a player makes 10.0 points, up from 4.0."


def test_a_new_action_is_named_with_its_use_and_tried():
    write(theft="extends: chores.yaml\nadd:\n  actions:\n    steal: {name: Steal, phase: day, do: gain 3 coins}\n")
    playtest = karesansui.playtest("theft.yaml", effort=0.1)
    assert playtest["comparison"]["change"] == "It adds the action Steal."
    assert {("new", "action.steal"), ("dominant", "action.steal")} <= warnings_of(playtest)
    assert {subject for subject, _ in rows_of(playtest)} == {"action.steal"}


def test_a_new_item_that_never_scores_is_no_clean_result():
    write(idle="extends: chores.yaml\nadd:\n  scoring:\n    hoard: if coins > 2 * round then 9 else 0\n")
    findings = karesansui.playtest("idle.yaml", effort=0.1)["findings"]
    assert [one["level"] for one in findings if one["subject"] == "item.hoard" and one["leads"]] == ["open"]


def test_new_wording_changes_nothing():
    write(named="extends: dice.yaml\nendings:\n  thrown: {name: All thrown}\n")
    playtest = karesansui.playtest("named.yaml", effort=0.1, players=2)
    assert {metric["verdict"] for metric in playtest["comparison"]["metrics"]} == {"same"}
    assert [one["code"] for one in playtest["findings"]] == ["unchanged"]
    assert playtest["unsettled"] == []


def test_too_little_effort_names_more():
    playtest = karesansui.playtest(HARVEST, effort=0.002, players=3, parameters={"ox_bonus": 1})
    efforts = [one["effort"] for one in playtest["unsettled"]]
    assert min(efforts) > 0.002
    assert any(playtest["next"].startswith(f"--effort {effort:g} would") for effort in efforts)


@pytest.mark.slow
def test_a_variant_that_changes_nothing_seldom_differs():
    playtests = [karesansui.playtest(MIRRORED, effort=0.005, players=3, seed=seed) for seed in range(1, 21)]
    assert all(playtest["trainings"] == 4 for playtest in playtests)
    assert sum(any(one["verdict"] == "differs" for one in each["comparison"]["metrics"]) for each in playtests) <= 2


def test_a_restricted_players_score_is_no_surer_than_the_games_allow():
    """Going without `waste` changes no game. The score is still that of one die, whose deviation is 1.118."""
    write(lone=LONE)
    row = rows_of(review("lone.yaml", players=1, effort=0.02))["action.waste", "never"]
    low, high = row["mean_score_ci"]
    assert (high - low) / 2 == pytest.approx(1.96 * 1.118 / row["games"] ** 0.5, rel=0.15)


def test_the_only_seat_and_the_only_scoring_item_do_not_repeat_the_mean_score():
    write(lone=LONE)
    playtest = karesansui.playtest("lone.yaml", effort=0.02, parameters={"extra": 2})
    assert {subject for _, subject in warnings_of(playtest)} == {"mean_score"}


def test_a_seats_edge_says_so_if_it_is_among_finished_games():
    playtest = review(Path(__file__).parent / "faults" / "unfinished-counts-as-win" / "game.yaml", effort=0.02)
    (edge,) = (one for one in playtest["findings"] if one["code"] == "seat-advantage")
    assert edge["text"].startswith("Seat 2 has an edge: it wins 100% of finished games")


@pytest.mark.integration
def test_an_interval_that_is_cut_off_at_nothing_is_not_shown_as_half_its_reach():
    args = "--players", 2, "--set", "catch=9", "--against", "none", "--effort", 0.01
    low, high = rows_of(review(HARVEST, effort=0.01, catch=9))["action.fish", "never"]["win_share_ci"]
    assert low == 0
    assert f" 0.0% ±{high:.1%}" in invoke("playtest", HARVEST, *args).stdout


def test_a_simulation_says_that_wins_are_not_the_aim_of_a_game_for_points():
    for rules, is_for_points in ("kuhn_poker", True), (HARVEST, False):
        findings = karesansui.simulate(rules, players=2, games=100, bots="random")["findings"]
        assert any("aim for points" in one["text"] for one in findings) == is_for_points


def test_a_lone_player_is_judged_by_points_whatever_the_aim():
    """Experts always work, so their scores do not vary and the margin is the least there is."""
    write(alone=CHORES.replace("players: 2", "players: 1"))
    result = document("playtest", "alone.yaml", "--set", "wage=3", "--effort", 0.02)
    (score,) = (metric for metric in result["comparison"]["metrics"] if metric["name"] == "mean_score")
    assert (result["measure"], score["difference"], score["margin"]) == ("points", 2, 0.01)
