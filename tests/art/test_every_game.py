"""Every game and variant in the repository can be recorded, replayed and printed."""

from pathlib import Path

import pytest

from karesansui.dsl.diagnostics import Source
from karesansui.engine.game import load_game
from karesansui.engine.records import parse_record, record_text
from karesansui.views.reference import Reference
from karesansui.views.replay import Story
from karesansui.views.replay_page import replay_page
from karesansui.views.rulebook import rulebook_page
from recorded_games import random_record

ROOT = Path(__file__).parents[2]
FOLDERS = ("rules", "rules/variants", "examples", "tests/language/ideas")


@pytest.mark.slow
@pytest.mark.parametrize(
    "file", [file for at in FOLDERS for file in sorted((ROOT / at).glob("*.yaml"))], ids=lambda file: file.stem
)
def test_it_has_a_replay_and_a_rulebook(file, tmp_path):
    if file.parent.name == "ideas":  # These have their scenarios in the same file.
        rules, file = file.read_text("utf-8").partition("\n---")[0], tmp_path / file.name
        file.write_text(rules, "utf-8")
    game = load_game(file, engine="interpreter")
    written = random_record(game, most=40)
    record = parse_record(Source("game.yaml", record_text(written)), [])
    assert record.state.tolist() == written.state.tolist()
    story = Story(record, "ja")
    assert all(line.words for line in story.lines)
    assert replay_page(story, len(record.moves)).count("<li data-move") == len(story.lines)
    cards_and_pieces = sum(sum(component.copies) for component in game.program.components.values())
    assert rulebook_page(Reference(game, "ja")).partition('class="kit"')[2].count('role="img"') >= cards_and_pieces
