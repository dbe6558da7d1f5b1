"""The replay page in a real browser, opened from a file as a designer would open it."""

from pathlib import Path

from playwright.sync_api import expect

from karesansui.engine.game import load_game
from karesansui.views.replay import Story
from karesansui.views.replay_page import replay_page
from recorded_games import typed_record


def test_it_steps_by_button_key_and_log(browser):
    game = load_game("tic_tac_toe", engine="interpreter")
    record = typed_record(game, "1: mark a1", "2: mark a2", "1: mark b1", "2: mark b2", "1: mark c1")
    file = Path("game.html").resolve()
    file.write_text(replay_page(Story(record, "en"), 5), encoding="utf-8")
    page, requests = browser.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    marked, first_score = page.locator("main .cell", has_text="Player"), page.locator(".seat .name div").first
    expect(marked).to_have_count(5)
    expect(first_score).to_have_text("1")
    page.get_by_label("Previous move").click()
    expect(marked).to_have_count(4)
    expect(first_score).to_have_text("0")
    page.keyboard.press("Home")
    expect(marked).to_have_count(0)
    page.get_by_text("Player 1: Mark (b1).").click()
    expect(page.locator("output")).to_contain_text("3 Player 1: Mark (b1).")
    expect(page.locator(".cell.changed")).to_have_attribute("data-cell", "b1")
    page.close()
    assert requests == [file.as_uri()]
