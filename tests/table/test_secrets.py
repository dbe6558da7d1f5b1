"""Two games that differ only in what someone has not seen must give them the very same page."""

import pytest

from karesansui.bots.kinds import bot_named
from karesansui.engine.moves import play_line
from karesansui.table.match import Match
from karesansui.table.page import whole_page
from karesansui.table.standings import standings
from tables import option, play, sitting_at


@pytest.fixture(scope="module")
def sitting():
    return sitting_at("karesansui", engine="native", overrides={"starting_virtue": 4})


def dealt(sitting, deal, seats=(None, None), seed=1):
    game = sitting.match.game
    state = game.start()
    return Match(game, seats, seed, options=[step.option for step in play_line(game, state, f"chance: {deal}")])


def page(sitting, match):
    sitting.match = match
    return whole_page(sitting)


def test_a_rivals_cards_and_the_seed_change_nothing_on_my_page_or_between_seats(sitting):
    ours = dealt(sitting, "kentei shigemori tofuku_ji ryoan_ji half")
    other = dealt(sitting, "kentei kanamori tofuku_ji saiho_ji half", seed=2)
    assert page(sitting, ours) == page(sitting, other)
    assert "Pass the screen to Player 1" in page(sitting, ours) and "Kentei" not in page(sitting, ours)
    ours.sit_down(), other.sit_down()
    for word in ["store", "meditate"]:
        assert page(sitting, ours) == page(sitting, other)
        assert "Kentei" in page(sitting, ours) and "Ryoan" not in page(sitting, ours)
        for match in (ours, other):
            match.decide(option(match, word))
    assert "Pass the screen to Player 2" in page(sitting, ours) and "Kentei" not in page(sitting, ours)
    ours.sit_down()
    assert "Ryoan" in page(sitting, ours) and "Tofuku" not in page(sitting, ours)


def test_the_robbed_are_handed_the_screen_whether_or_not_they_can_stop_it(sitting):
    holder, other = (dealt(sitting, f"{card} kentei tofuku_ji ryoan_ji half") for card in ("shigemori", "sesshu"))
    for match in (holder, other):
        play(match, "place rob")
    assert [(match.asked, len(match.game.options(match.state))) for match in (holder, other)] == [(1, 2), (1, 1)]
    assert page(sitting, holder) == page(sitting, other)


def test_a_person_alone_with_bots_is_not_asked_what_they_cannot_answer(sitting):
    game = sitting.match.game
    before = dealt(sitting, "sesshu kentei tofuku_ji ryoan_ji half")
    play(before, "place rob")
    match = Match(game, [None, bot_named("random")], 1, options=[step.option for step in before.steps])
    assert len(match.steps) > len(before.steps)


def test_a_rivals_score_lacks_only_the_item_that_reads_their_card(sitting):
    match = dealt(sitting, "kentei kanamori tofuku_ji ryoan_ji half")
    game = match.game
    items = [measure.about.id for measure in game.program.readouts[0].measures]
    scores = standings(game, match.state, game.view(match.state, 1))
    unknown = {
        seat: [item for item, points in zip(items, row, strict=True) if points is None] for seat, row in scores.items()
    }
    assert unknown == {1: [], 2: ["famous_garden"]}
    assert scores[2][items.index("virtue")] == 4


def test_a_sealed_bid_stays_sealed():
    sitting, pages = sitting_at("goofspiel"), []
    for card in ("one", "four"):
        match = Match(sitting.match.game, [None, None], 1)
        play(match, card)
        pages.append([page(sitting, match), match.sit_down(), page(sitting, match)])
    assert pages[0] == pages[1]


def test_all_is_shown_when_the_game_is_over():
    sitting = sitting_at("kuhn_poker")
    match = dealt(sitting, "queen ace")
    play(match, "bet")
    match.sit_down()
    assert "Queen" not in page(sitting, match)
    play(match, "fold")
    assert all(text in page(sitting, match) for text in ("Queen", "Ace", "Player 1 wins"))
