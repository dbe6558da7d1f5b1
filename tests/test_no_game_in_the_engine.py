"""The engine knows no game: its Python and its pages have none of Karesansui's words."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
NOT_ENGINE = {"tests", "benchmarks", "docs", "build", "dist"}
WORDS = re.compile(
    r"(?<![a-z])(virtues?|moss\w*|monks?|rob(s|bed|bing|bers?|bery)?|garden\w*|stones?|meditat\w*|boats?|swirls?)(?![a-z])"
    r"|徳|苔|禅僧|強奪|庭",
    re.IGNORECASE,
)


def test_the_pattern_finds_words_inside_names():
    assert [bool(WORDS.search(text)) for text in ("rob_cost", "max_virtue", "probe", "milestone")] == [1, 1, 0, 0]


def test_no_word_of_the_game_is_in_the_source():
    tops = [top for top in ROOT.iterdir() if top.is_dir() and top.name.isidentifier() and top.name not in NOT_ENGINE]
    kinds = ("*.py", "*.js", "*.css", "*.html")
    files = [*ROOT.glob("*.py"), *(file for top in tops for kind in kinds for file in top.rglob(kind))]
    assert ROOT / "engine" / "game.py" in files
    found = [
        f"{file.relative_to(ROOT)}:{number}: {match[0]}"
        for file in files
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        if (match := WORDS.search(line))
    ]
    assert found == []
