"""Whatever a rule file or a record says stays text, in every page, picture and terminal."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from karesansui.engine.records import write_record
from recorded_games import random_record

WORDS = "</title></script></template><img src=x onerror=alert(1)>\\\"' onload='alert(2){{7*7}}\\e[2J"
SAID = f'name: "{WORDS}", text: "{WORDS}", assumed: "{WORDS}"'.replace("{{7*7}}", "{{ 7*7 }}")
GAME = f"""
{SAID.replace(", text", "; text").replace(", assumed", "; assumed").replace("; ", chr(10))}
credit: "{WORDS}"
players: 2
boards: {{grid: {{rows: 1, columns: 2, {SAID}}}}}
components:
  Chip: {{{SAID}, items: {{one: {{{SAID}, copies: 2}}}}}}
  Card: {{{SAID}, items: {{ace: {{{SAID}}}}}}}
shared:
  pool: {{type: bag of Chip, start: all, {SAID}}}
  shown: {{type: Card, start: all}}
  chips: Chip on grid
phases: {{play_chip: {{do: put, {SAID}}}}}
actions:
  put: {{pick: {{chip: pool, cell: "c in grid where chips[c] is empty"}}, do: "move chip to chips[cell]", {SAID}}}
endings: {{done: {{when: pool is empty, {SAID}}}}}
scoring: {{luck: {{points: 1, {SAID}}}}}
art:
  face: {{of: Chip, glyph: "\\e[2J", shapes: [{{text: "{WORDS} {{name}}", rect: 0 0 99 99, fill: black}}]}}
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def record(typed, tmp_path):
    write_record(tmp_path / "game.yaml", random_record(typed(GAME), seats=[WORDS] * 2, about={"note": WORDS}))
    return "game.yaml"


@pytest.mark.parametrize(("words", "scripts"), [(("rulebook", "typed.yaml"), 0), (("replay", "game.yaml"), 1)])
def test_pages_and_terminals_show_markup_as_text(run, record, tmp_path, words, scripts):
    words += ("--engine", "interpreter") * scripts
    assert run(*words, "--html", "page.html").exit_code == 0
    page = Page(tmp_path / "page.html")
    assert "<img src=x onerror=alert(1)>" in page.text
    assert (page.tags.count("script"), page.tags.count("img")) == (scripts, 0)
    assert not [name for name, _ in page.attributes if name.startswith("on") or name == "src"]
    assert all(value.startswith("#") for name, value in page.attributes if name == "href")
    printed = run(*words, color=True).stdout
    assert ("<U+001B>[2J" in printed, "\x1b[2J" in printed) == (True, False)


def test_a_picture_is_well_formed_and_has_only_shapes_and_text(run, record):
    assert run("replay", record, "--svg", "board.svg", "--engine", "interpreter").exit_code == 0
    tags = {element.tag.partition("}")[2] for element in ElementTree.parse("board.svg").iter()}
    assert tags == {"svg", "defs", "g", "use", "path", "text", "tspan", "title"}
