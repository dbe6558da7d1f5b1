"""`expert` learns a game that is too large to solve. Here the solver is given no room, so that tiny games will do."""

from pathlib import Path

import pytest

from bot_games import HARVEST, LONG_SHOT, PEGS, first_bots, game_of, match, ready
from karesansui.bots.kinds import bot_named, continued, restricted_table
from karesansui.bots.learning.network_features import network_features_of
from karesansui.bots.learning.transfer import transferred
from karesansui.bots.preparing import prepare
from karesansui.bots.solving import solver
from karesansui.dsl.ir.layout import DECIDER
from karesansui.engine.game import load_game
from solved_games import PENNIES

# Only the card at the end of a hand of six says which door pays, and only its counter how to open that.
DOORS = """\
players: 1
components:
  Card:
    attributes: {door: number}
    counters: {mark: 0..1}
    items: {left: {door: 1, copies: 9}, right: {door: 2, copies: 9}}
shared:
  deck: {type: pile of Card, start: all}
each_player:
  hand: {type: Card, size: 6, seen_by: owner}
  door: 0..2
  coins: 0..9
setup:
  deal: |
    draw 6 from deck to hand
    roll die in 0..1
    set hand[6].mark to die
phases:
  day: |
    if round is 1
      pick n in 1..2
      set door to n
    otherwise choose knock
actions:
  knock: if door is WANTED then set coins to 5
endings:
  done: round >= 2
scoring:
  coins: coins
"""

# Cards are bought for nothing, and only gold is worth anything.
SHOP = """\
players: 1
components:
  Card:
    attributes: {worth: number}
    items: {ITEMS}
shared:
  shop: {type: bag of Card, start: all}
each_player:
  hand: {type: Card, size: 2}
phases:
  day: choose buy, rest
actions:
  buy: {pick: {card: shop}, do: move card to hand}
  rest: {name: Rest}
endings:
  done: round >= 2
scoring:
  worth: sum(card in hand, card.worth)
"""
# The gift is good for seat 2 and bad for seat 3, and the giver is paid for choosing seat 2.
GIFT = """\
players: 3
aim: points
each_player: {coins: -5..5}
phases:
  day: if me is first_player then choose give
actions:
  give: |
    let takers = ask rivals to accept
    if takers is not empty
      pick taker in takers
      if taker is next_player then set coins to 1
      as taker do receive
  accept: {name: Accept}
  receive: set coins to if seat is 2 then 5 else -5
endings:
  done: {when: round >= 1, checked_after: round}
scoring:
  coins: coins
"""
# Seat 1 takes a sure 2, or lets the next player say who gets 5.
FAVOUR = """\
players: 2..3
aim: points
each_player: {coins: 0..5}
phases:
  day: if me is first_player then choose keep, share
actions:
  keep: set coins to 2
  share: as next_player do award
  award:
    pick: {winner: players}
    do: set winner.coins to 5
endings:
  done: {when: round >= 1, checked_after: round}
scoring:
  coins: coins
"""
# Work pays at once. Resting pays only after ten days of it, which no few random moves would show.
TOIL = """\
players: 1
parameters: {calm: 0}
each_player: {coins: 0..16, rests: 0..16}
phases:
  day: choose work, rest
actions:
  work: gain 1 coins
  rest: gain 1 rests
endings:
  done: {when: round >= 16, checked_after: round}
scoring:
  coins: coins
  calm: if rests >= 10 then calm else 0
"""
WARES = "gold: {worth: 3, copies: 2}, lead: {worth: -1, copies: 2}"


@pytest.fixture(autouse=True)
def nothing_is_solved(monkeypatch):
    monkeypatch.setattr(solver, "_EDGES", 0)


def native(folder, rules, **settings):
    return game_of(folder, rules, "native", **settings)


def test_it_pays_now_to_gain_later(tmp_path):
    assert match(native(tmp_path, HARVEST, players=1), "expert:0.05", 3).scores.tolist() == [[4]] * 3


def test_it_works_toward_the_picture_on_its_own_card(tmp_path):
    assert match(native(tmp_path, PEGS), "expert:0.1", 20).scores.tolist() == [[10]] * 20


@pytest.mark.parametrize("wanted", ["hand[6].door", "hand[6].mark + 1"])
def test_it_sees_a_whole_hand_and_the_counters_on_it(tmp_path, wanted):
    assert match(native(tmp_path, DOORS.replace("WANTED", wanted)), "expert:0.5", 100).scores.mean() > 4.5


@pytest.mark.parametrize(("aim", "scores"), [("win", {0, 7}), ("points", {5})])
def test_it_plays_for_the_aim(tmp_path, aim, scores):
    assert set(match(native(tmp_path, f"{LONG_SHOT}aim: {aim}\n"), "expert:0.05", 30).scores[:, 0]) == scores


def test_it_asks_only_for_what_it_would_want_if_it_were_chosen(tmp_path):
    game = native(tmp_path, GIFT)
    asked = match(game, "expert:0.01", 40).tallies[:, :, game.program.layout.tallies.index("action:accept")]
    assert asked.sum(axis=0).tolist() == [0, 40, 0]


@pytest.mark.parametrize("players", [2, 3])
def test_it_expects_no_favour_that_it_did_not_ask_for(tmp_path, players):
    assert set(match(native(tmp_path, FAVOUR, players=players), "expert:0.01", 20).scores[:, 0]) == {2}


def test_it_neither_sees_a_sealed_choice_nor_gives_its_own_away(tmp_path):
    game = native(tmp_path, PENNIES)
    results = match(game, "expert:0.05", 2000)
    assert results.win_shares[:, 0].mean() == pytest.approx(0.5, abs=0.05)
    assert sum(moves[0] == 1 for moves in results.moves) == pytest.approx(1000, abs=200)


@pytest.mark.parametrize(
    ("choice", "rule", "score"),
    [("card.Card.gold", "never", 0), ("card.Card.lead", "always", -2), ("action.buy", "never", 0)],
)
def test_a_restriction_reaches_a_card_behind_an_action(tmp_path, choice, rule, score):
    game = native(tmp_path, SHOP.replace("ITEMS", WARES))
    (expert,) = ready(game, "expert:0.02")
    table = prepare(game, restricted_table(expert, choice, rule, 1))
    assert (match(game, [expert], 1).scores.tolist(), match(game, table, 1).scores.tolist()) == ([[6]], [[score]])


def test_it_carries_on_under_other_rules_and_finds_what_they_reward(tmp_path):
    (expert,) = ready(poor := native(tmp_path, HARVEST, players=1, overrides={"crop": 0}), "expert:0.2")
    rich = native(tmp_path, HARVEST, players=1, overrides={"crop": 9})
    assert match(poor, [expert], 1).scores.tolist() == [[2]]
    assert match(rich, prepare(rich, [continued(expert)]), 1).scores.tolist() == [[8]]


@pytest.mark.parametrize(("calm", "best"), [(40, 46), (8, 16)])
def test_it_finds_a_reward_that_its_habits_never_meet_if_that_is_worth_it(tmp_path, calm, best):
    (expert,) = ready(native(tmp_path, TOIL), "expert:0.1")
    game = native(tmp_path, TOIL, overrides={"calm": calm})
    for bots in prepare(game, [continued(expert)]), "expert:0.1":
        assert match(game, bots, 1).scores.tolist() == [[best]]


def test_a_new_card_leaves_the_others_their_weights(tmp_path):
    (expert,) = ready(native(tmp_path, SHOP.replace("ITEMS", WARES)), "expert:0.02")
    features = network_features_of(native(tmp_path, SHOP.replace("ITEMS", f"tin: {{worth: 1}}, {WARES}")).program)
    source = dict(zip(*transferred(expert.model, features), strict=True))
    new, old = features.tables["hand @ "][0], expert.model.tables["hand @ "][0]
    assert [source.get(new + face) for face in range(4)] == [old, None, old + 1, old + 2]


def test_threads_and_engines_change_nothing(tmp_path, models):
    outcomes = []
    for engine, jobs in ("interpreter", 1), ("native", 1), ("native", 3):
        models.clear()
        (bot,) = ready(game := game_of(tmp_path, PEGS, engine), "expert:0.003", jobs=jobs)
        outcomes.append((bot.model.rows.tolist(), bot.model.biases.tolist(), match(game, [bot], 3).moves))
    assert outcomes[0] == outcomes[1] == outcomes[2]


def test_ten_times_the_effort_is_ten_times_the_games(tmp_path):
    game, played = native(tmp_path, HARVEST), []
    for name in "expert:0.02", "expert:0.2":
        ready(game, name, progress=lambda done, games: played.append(done) if done == games else None)
    assert played[-1] == pytest.approx(10 * played[0], rel=0.1)


@pytest.mark.slow
def test_a_short_training_beats_greedy_at_connect_four():
    assert sum(first_bots(match(load_game("connect_four"), "expert:0.1,greedy", 100).win_shares)) > 85


@pytest.mark.parametrize("name", ["expert:0", "expert:-1", "expert:lots", "expert:1e9", "expert:5000"])
def test_a_bad_effort_is_explained(name):
    with pytest.raises(ValueError, match="effort from"):
        bot_named(name)


def test_it_does_not_take_its_own_points_for_a_clock():
    """No choice here affects a later one, so the most points now are best. The last seat once gave some up."""
    game = load_game(Path(__file__).parents[1] / "studies" / "planted" / "harvest.yaml", 3)
    food, sun = game.program.variables["food"], game.program.variables["sun"].address
    for moves in match(game, "expert:0.25", 50).moves:
        state = game.start()
        for option in moves:
            seat, before = state[DECIDER], state.copy()
            game.apply(state, option)
            if seat > 0:
                assert state[food.slot(seat)] - before[food.slot(seat)] == max(before[sun], 9 - before[sun], 6)
