"""A bot that is written in Python takes a seat, and is told only what its player knows."""

from dataclasses import dataclass

import pytest

import karesansui


class Bold:
    """Bets and calls with the ace, and never otherwise."""

    def __init__(self):
        self.seen = []

    def choose(self, information, options):
        self.seen.append((information.seat, information.view, information.history, options))
        return options[information.view["players"][information.seat]["card"] == "ace"]


def kuhn(*bots, **settings):
    return karesansui.simulate("kuhn_poker", **{"players": 2, "games": 60, "bots": list(bots), **settings})


def test_it_sees_its_own_card_and_the_bets_but_not_the_rivals_card():
    kuhn(bot := Bold(), "random")
    for seat, view, history, options in bot.seen:
        own = view["players"][seat]["card"]
        assert view["players"][3 - seat]["card"] == "hidden"
        assert [step.option for step in history if step.seat == 0] == ([own, None] if seat == 1 else [None, own])
        assert (options == ["fold", "call"]) == (history[-1].option == "bet")
    assert {seat for seat, *_ in bot.seen} == {1, 2}


def test_its_choices_are_played():
    @dataclass  # which leaves it with no hash
    class Folder:
        name: str = "timid"

        def choose(self, information, options):
            return options[0]

    class Bully:
        def choose(self, information, options):
            return options[1]

    assert [(row["bot"], row["mean_score"]) for row in kuhn(Folder(), Bully())["bots"]] == [("timid", -1), ("Bully", 1)]


def test_its_luck_comes_from_the_seed_and_not_from_the_threads():
    class Dicer:
        def choose(self, information, options):
            return information.random.choice(options)

    one, again, other = (kuhn(Dicer(), "greedy", jobs=jobs, seed=seed) for jobs, seed in ((1, 1), (3, 1), (1, 2)))
    assert one["estimates"] == again["estimates"] != other["estimates"]


def test_a_wrong_answer_or_an_error_reaches_the_caller():
    class Cheat:
        def choose(self, information, options):
            return "peek"

    with pytest.raises(ValueError, match=r"`Cheat` chose 'peek', but the options are \['"):
        kuhn(Cheat())
    with pytest.raises(TypeError, match="an object with a method"):
        kuhn(Cheat)
