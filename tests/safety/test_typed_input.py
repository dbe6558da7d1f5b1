"""Files as designers type and save them, from the command line to the result, in every kind of file."""

import json
import re
import unicodedata
from pathlib import Path

import pytest
from click.testing import CliRunner

from karesansui.cli import main
from rule_folders import write

pytestmark = pytest.mark.usefixtures("folder")

FILES = {
    "game.yaml": """\
players: 1
boards:
  庭: {rows: 2, columns: 3}
parameters:
  on: 2
  off: 3
components:
  石:
    attributes: {HP: number, めずらしい: yes or no, plan: picture of 地面}
    table: stones.csv
    folder: cards
each_player:
  徳: 0..99
  ながめ: 0..9
  地面: 石 on 庭
  手札: {type: 石, size: 3}
patterns:
  門:
    of: 地面
    picture: |
      立石 - -
      - - 横石
phases:
  昼: choose an action
actions:
  座禅:
    text: 徳を得る。
    phase: [昼, 昼]
    require:
      低い: 徳 < 50
    do: |
      gain on 徳
      gain off ながめ
scoring:
  徳点: 徳 * 100
  石点: sum(s in 地面, s.HP) + 10 * count(s in 手札, s.めずらしい)
  門点: 1000 * count(matches(門)) + ながめ
""",
    "stones.csv": 'id,Name JA,HP,Copies,めずらしい\n立石,たていし,1,4,TRUE\n横石,"よこ, いし",3,4,FALSE\n',
    "cards/舟石.yaml": """\
text: 徳を得る。
HP: 2
plan: |
  立石 - -
  - - 横石
when: 徳 < 50
do: |
  gain on 徳
  gain off ながめ
terms:
  ながめよし: ながめ in [1, 2]
  組: [立石, 横石]
""",
    "variant.yaml": """\
extends: game.yaml
text: 徳を得る。
components:
  石:
    items:
      横石:
        HP: 2
add:
  terms:
    ながめ高し: 徳 < 50
    対: [立石, 横石]
  patterns:
    塀:
      of: 地面
      picture: |
        立石 - -
        - - 横石
  setup:
    朝: |
      gain on 徳
      gain off ながめ
""",
    "position.yaml": """\
徳: 2
ながめ: 1
手札: [立石, 横石]
地面: |
  立石 - -
  - - 横石
""",
    "scenario.yaml": """\
rules: variant.yaml
scenarios:
  ながめが増える:
    rule: 徳を得る。
    position:
      徳: 2
      ながめ: 1
      手札: [舟石]
      地面: |
        立石 - -
        - - 横石
    moves: |
      1: 座禅
      1: 座禅
    expect:
      徳: 6
      ながめ: 7
      that: 徳 < 50
""",
}
YAML = [name for name in FILES if name.endswith(".yaml")]
TOTAL = 2 * 100 + (1 + 2) + 10 + 1000 + 1


def run(changed, data, *options, **runner):
    for name, text in FILES.items():
        write(name, text)
    Path(changed).write_bytes(data.encode() if isinstance(data, str) else data)
    command = ["score", "position.yaml", "--rules", "variant.yaml"]
    command = ["test", "scenario.yaml", "--engine", "interpreter"] if changed == "scenario.yaml" else command
    result = CliRunner(**runner).invoke(main, [*command, *options])
    assert "went wrong" not in result.output
    return result


def assert_clean_result(changed, data):
    result = run(changed, data)
    assert result.exit_code == 0, result.output
    assert re.search("1 passed" if changed == "scenario.yaml" else f"{TOTAL}|{TOTAL:,}", result.stdout), result.stdout
    return result


def assert_refused(changed, data, line, words):
    result = run(changed, data)
    assert result.exit_code == 1, result.output
    assert re.search(rf"{re.escape(Path(changed).name)}:{line}\b", result.output), result.output
    assert words in result.output
    return result.output


NUMBER, CONDITION, LIST, TEXT = r"(?<=: )2$", "徳 < 50", r"\[(?:昼|立石|舟石).*\]", "徳を得る。"
PICTURE, SCRIPT = r"\|\n( +)立石 - -\n +- - 横石", r"\|\n( +)((?:gain|1:).*)\n +(.*)"
BLOCK = "under `|`"


def edits(*rows):
    """Each row for each kind of file that has such a place: the file, its new text, the line, and the rest."""
    for pattern, typed, *rest in rows:
        for name in YAML:
            if found := re.search(pattern, FILES[name], re.MULTILINE):
                text = FILES[name][: found.start()] + found.expand(typed) + FILES[name][found.end() :]
                yield pytest.param(
                    name, text, FILES[name].count("\n", 0, found.start()) + 1, *rest, id=f"{name} {typed!a}"
                )


@pytest.mark.parametrize(
    ("name", "text", "line", "below", "words"),
    list(
        edits(
            (CONDITION, "! 徳 < 50", 0, "`not`"),
            (NUMBER, "!!int 2", 0, "`!`"),
            (NUMBER, "&a and b", 0, "`&`"),
            (NUMBER, ">2", 0, "`>`"),
            (NUMBER, "1:30", 0, "1:30"),
            (NUMBER, "0x2", 0, "whole number"),
            (NUMBER, "2e0", 0, "whole number"),
            (NUMBER, "1,000", 0, "1,000"),
            (r"^( *)\S+: 2$", r"\g<0>\n\g<0>", 1, "first given here"),
            (PICTURE, r"\n\1- - - 立石\n\1- - - 横石", 1, BLOCK),
            (PICTURE, r">\n\1立石 - -\n\1- - 横石", 0, BLOCK),
            ("text(?=: )", "txet", 0, "`text`"),
            ("moves(?=: )", "mvoes", 0, "`moves`"),
            ("(?<=^)手札(?=: \\[)", "手礼", 0, "`手札`"),
            (r"\|\n( +)gain.*\n.*", r"\n\1- if 徳 > 1: gain 1 徳", 1, BLOCK),
            (NUMBER, "{do: max(1, 2)}", 0, BLOCK),
            (SCRIPT, r">\n\1\2\n\1\3", 0, BLOCK),
            (r"\|\n( +)(gain.*)\n +(.*)", r"\2\n\1\3", 0, BLOCK),
            (r"^ *(\S+: 2)$", "\u3000\\1", 0, "U+3000"),
            (r"(\S+): 2$", r"\1：2", 0, ": 2"),
            (LIST, "[立石、横石]", 0, "[立石, 横石]"),
            (r": 2$", "\u200b: 2", 0, "U+200B"),
            (NUMBER, "2\u200b", 0, "U+200B"),
            (r"^ *(\S+: 2)$", r"\t\1", 0, "tab"),
            (NUMBER, '"2', 0, "quote"),
            (r"\n\Z", "\n---\na: 1\n", 1, "second document"),
            (r"(?s)\A.*", "", 0, "no entries"),
        )
    ),
)
def test_a_slip_is_refused_at_its_line(name, text, line, below, words):
    if text:
        assert_refused(name, text, line + below, words)
    else:
        assert words in run(name, text).output


@pytest.mark.parametrize(
    ("name", "text", "line"),
    list(
        edits(
            (NUMBER, "２"),
            (NUMBER, "2\u3000"),
            (NUMBER, "002"),
            (CONDITION, "（徳\u3000＜\u3000５０）"),
            (PICTURE, "|\n\\1立石\u3000ー\u3000－\n\\1− - 横石"),
            ("ながめ", unicodedata.normalize("NFD", "ながめ")),
        )
    ),
)
def test_another_way_of_typing_reads_the_same(name, text, line):
    assert_clean_result(name, text)


def test_a_leading_zero_is_not_octal():
    assert re.search("2,?014", run("position.yaml", FILES["position.yaml"].replace("徳: 2", "徳: 010")).stdout)


@pytest.mark.parametrize(("name", "text", "line"), list(edits((TEXT, "Card #3 only"))))
def test_text_that_a_comment_cuts_short_is_warned_of(name, text, line):
    warning = assert_clean_result(name, text).stderr
    assert f"{Path(name).name}:{line}" in warning
    assert BLOCK in warning


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("name", FILES)
def test_windows_may_save_any_file(name, encoding):
    result = assert_clean_result(name, FILES[name].rstrip().replace("\n", "\r\n").encode(encoding))
    assert ("Shift_JIS" in result.stderr) == (encoding == "cp932")


@pytest.mark.parametrize(
    "table",
    [
        "石の一覧;;;;\n;;;;\nID;hp;めずらしい;COPIES;\n立石;1;true;4;\n;;;;\n横石;3;;4;\n;;;;\n",
        "id,hp,めずらしい,copies,# メモ\n立石,1.0,TRUE,4.00,(2)\n横石,3.0,FALSE,4.00,あとで\n",
        "sep=,\nCopies,Id,ＨＰ,めずらしい\n４,立石,１,Yes\n4, 横石\u3000,3,No\n",
        "id\thp\tめずらしい\tcopies\n立石\t1\tＴＲＵＥ\t4\n横石\t3\tFalse\t4\n",
    ],
)
def test_a_table_reads_the_same_from_any_spreadsheet(table):
    assert_clean_result("stones.csv", table.encode("cp932"))


@pytest.mark.parametrize(("old", "new", "line", "words"), [("HP", "HPs", 1, "`HP`"), ("TRUE", "maybe", 2, "`maybe`")])
def test_a_fault_in_a_table_is_shown_in_its_cell(old, new, line, words):
    assert_refused("stones.csv", FILES["stones.csv"].replace(old, new), line, words)


@pytest.mark.parametrize(
    "cell", ["(2)", "▲2", '"1,200"', "1.000", "2E+03", "2025/1/2", "1月2日", "2-Jan", "50%", "#REF!"]
)
def test_a_number_that_a_spreadsheet_dressed_up_is_not_misread(cell):
    assert_refused("stones.csv", FILES["stones.csv"].replace(",1,", f",{cell},"), 2, "looks like")


@pytest.mark.parametrize("encoding", ["cp932", "cp1252", "ascii"])
@pytest.mark.parametrize("name", ["position.yaml", "scenario.yaml"])
def test_a_console_that_lacks_a_character_still_gets_results_and_errors(name, encoding):
    assert run(name, FILES[name], charset=encoding).exit_code == 0
    refused = run(name, FILES[name].replace("徳: 2", "徳: — ≥ ✓ █"), charset=encoding)
    assert refused.exit_code == 1
    assert "whole number" in refused.output
    assert json.loads(run(name, FILES[name], "--format", "json", charset=encoding).stdout)
