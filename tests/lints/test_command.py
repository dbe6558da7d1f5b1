"""`karesansui lint` as it is typed: its paths, formats, exit statuses and comments."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

IDLE = "parameters:\n  tide: 3\n"
DECK = """
    components:
      Card: {folder: cards}
    parameters:
      tide: 3
    each_player:
      coins: 0..9
      hand: {type: Card, start: all}
    phases:
      day: play hand
    """


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_text_has_the_line_a_caret_and_the_nearest_name(game, run):
    result = run("lint", game("each_player:\n  金貨: 0..9\nphases:\n  昼: gain 金貨 金化\n"))
    assert result.exit_code == 1
    assert "4 |   昼: gain 金貨 金化\n  |                 ^^^^\nHint: Did you mean `金貨`?" in result.stdout
    assert "Found 1 error." in result.stdout


def test_a_warning_fails_only_when_strict(game, run):
    game(IDLE)
    assert [run("lint", "game.yaml", *more).exit_code for more in ([], ["--strict"])] == [0, 1]


def test_json_and_annotations(game, run):
    game(IDLE, "a,b.yaml")
    (finding,) = json.loads(run("lint", "a,b.yaml", "--format", "json").stdout)["diagnostics"]
    assert [finding[key] for key in ("severity", "code", "file", "line", "column")] == [
        "warning",
        "unused",
        "a,b.yaml",
        2,
        3,
    ]
    assert run("lint", "a,b.yaml", "--format", "github").stdout == (
        "::warning file=a%2Cb.yaml,line=2,col=3,endColumn=6,title=unused::"
        "The parameter `tide` is never used.%0AUse it in a rule, or remove it.\n"
    )


def test_explain(run):
    assert "    build: {cost: 6 coins}" in run("lint", "--explain", "unpayable-cost").stdout
    assert "wide-space " in run("lint", "--explain", "all").stdout
    wrong = run("lint", "--explain", "unusd")
    assert (wrong.exit_code, "Did you mean `unused`?" in wrong.stderr) == (2, True)


@pytest.mark.parametrize(
    ("path", "code"), [("no.yaml", "missing-file"), ("nothing", "unknown-rules"), (".", "no-rules")]
)
def test_a_path_with_nothing_at_it(path, code, run):
    result = run("lint", path, "--format", "json")
    assert (result.exit_code, [each["code"] for each in json.loads(result.stdout)["diagnostics"]]) == (1, [code])


def test_a_card_is_checked_within_its_game(game, found):
    game(DECK, "rules/game.yaml")
    assert found(write("rules/cards/gift.yaml", "do: gain 1 coins\n")) == [("no-text", "gift.yaml", 1)]
    assert found(write("rules/cards/gift.yaml", "text: Hm.\ndo: gain 1 gold\n")) == [("unknown-name", "gift.yaml", 2)]


def test_a_card_on_its_own_is_checked_within_the_bundled_game(found):
    card = write("new.yaml", "text: Gain 3 virtue.\ndo: gain 3 virtue\n")
    assert found(card) == [("stray-file", "new.yaml", 1), ("duplicate-card", "new.yaml", 1)]


def test_a_table_is_checked_within_its_game(game, found):
    game("components:\n  Card: {attributes: {rank: number}, table: cards.csv}\nscoring: {best: Card.add.rank}\n")
    assert found(write("cards.csv", "id,rank\nadd,1\nlow,2\nhigh,2\n")) == [("duplicate-card", "cards.csv", 4)]


def test_a_link_out_of_a_folder_is_not_followed(game, found):
    game("name: Fine\n", "theirs/game.yaml")
    try:
        Path("theirs/link.yaml").symlink_to(Path(write("mine.yaml", "players: 2\nprivate: 1\n")).resolve())
    except OSError:
        pytest.skip("this system has no links")
    assert found("theirs") == []


def test_a_project_reports_each_fault_once(game, found):
    game(DECK, "rules/game.yaml")
    write("rules/cards/gift.yaml", "text: A coin.\ndo: gain 1 coins\n")
    write("rules/variants/idea.yaml", "extends: game\nparameters:\n  tide: 3\n")
    write("rules/forgotten.yaml", "scoring:\n  wealth: coins\n")
    write(
        "rules/scenarios/s.yaml", "rules: game\nscenarios:\n  one:\n    position: {conis: 1}\n    expect: {round: 1}\n"
    )
    write("rules/styles/shy.yaml", "nevr: trade\n")
    write("rules/position.yaml", "coins: 3\n")
    assert [(code, file) for code, file, _ in found()] == [
        ("stray-file", "forgotten.yaml"),
        ("unused", "game.yaml"),
        ("unknown-key", "s.yaml"),
        ("unknown-key", "shy.yaml"),
        ("changes-nothing", "idea.yaml"),
    ]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("  tide: 3  # lint: allow unused because it is for later\n  moon: 1\n", [("unused", 3)]),
        ("  # lint: allow unused because it is for later\n  tide: 3\n  moon: 1\n", [("unused", 4)]),
        ("  tide: 3\n  moon: 1\n# lint: allow unused everywhere because this is a sketch\n", []),
        ("  tide: 3  # lint：ａｌｌｏｗ　unused：拡張で使う\n", []),
        ("  tide: 3  # lint: allow unused\n", [("unused", 2), ("bad-allow", 2)]),
        ("  tide: 3  # lint: allow unknown-name because I say so\n", [("unused", 2), ("bad-allow", 2)]),
        ("  tide: 3  # lint: allow no-text because I say so\n", [("unused", 2), ("idle-allow", 2)]),
    ],
)
def test_allowing_a_warning(text, left, game, found):
    assert [(code, line) for code, _, line in found(game(f"parameters:\n{text}"))] == left


def test_a_variant_can_allow_what_it_causes_in_its_base(found):
    text = "extends: karesansui\nplayers: 2\nparameters:\n  rob_cost: 7  # lint: allow unpayable-cost because a ban\n"
    assert found(write("idea.yaml", text)) == []


def test_lint_loads_no_heavy_library():
    script = "import sys\nfrom karesansui.cli import main\nmain(['lint'], standalone_mode=False)\nprint(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "karesansui.lints.checks" in loaded
    assert {"numba", "scipy", "numpy", "llvmlite", "networkx"}.isdisjoint(loaded)
