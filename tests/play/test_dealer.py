"""The dealer is fair, and a small change to the rules makes a small change to the deal."""

from collections import Counter
from itertools import permutations

import pytest

from played_games import played, typed

DECK = """\
players: 1
components:
  Card:
    items: {ITEMS}
shared:
  deck: {type: pile of Card, start: all}
  shown: {type: Card, size: 20}
phases:
  day: draw from deck to shown
endings:
  done: {when: count(deck) is 0, checked_after: turn}
"""


def deals(items, games, rules=DECK):
    game = typed(rules.replace("ITEMS", items))
    names = game.program.components["Card"].kinds.values
    return ["".join(names[option - 1] for option in moves) for moves in played(game, "random", games).moves]


def test_every_order_of_a_pile_is_equally_likely():
    # 12 orders, each expected 500 times with a deviation of 21.
    counts = Counter(deals("p: {copies: 2}, q: {}, r: {}", 6000))
    assert counts == pytest.approx({"".join(order): 500 for order in permutations("ppqr")}, abs=75)


def test_adding_a_piece_leaves_the_others_in_their_order():
    before = deals("p: {copies: 3}, q: {copies: 2}, r: {}", 50)
    after = deals("x: {}, r: {}, p: {copies: 3}, q: {copies: 2}", 50)
    assert [deal.replace("x", "") for deal in after] == before
    assert len(set(before)) > 20


def test_a_piece_that_comes_back_is_shuffled_in():
    rules = DECK.replace("day: draw from deck to shown", "day: |\n    draw from deck to shown\n    move shown to deck")
    rules = rules.replace("count(deck) is 0", "round >= 2").replace(", size: 20", "")
    counts = Counter(deals("p: {copies: 2}, q: {}", 4500, rules))
    assert counts == pytest.approx({"pp": 2000, "pq": 1000, "qp": 1000, "qq": 500}, abs=110)


def test_a_die_is_fair_and_its_throws_are_independent():
    game = typed("""\
        players: 1
        phases:
          day: roll pips in 1..3
        endings:
          done: {when: round >= 2, checked_after: turn}
        """)
    counts = Counter(map(tuple, played(game, "random", 4500).moves))
    assert counts == pytest.approx({(first, second): 500 for first in (1, 2, 3) for second in (1, 2, 3)}, abs=75)
