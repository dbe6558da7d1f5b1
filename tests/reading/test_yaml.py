"""YAML as people type it, on both of PyYAML's parsers."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from karesansui.dsl.diagnostics import InputError
from karesansui.dsl.limits import MAX_NESTING, MAX_VALUES
from karesansui.dsl.reading import yaml_reader
from karesansui.dsl.reading.nodes import identifier, plain, truth, whole_number
from karesansui.dsl.reading.structure import check_structure
from karesansui.dsl.reading.yaml_traps import separate_lines
from karesansui.views.messages import render
from typed_files import only_fault, parse, where


@pytest.fixture(autouse=True, scope="module", params=["CBaseLoader", "BaseLoader"])
def parser(request):
    if not hasattr(yaml, request.param):
        pytest.skip("PyYAML was built without its C parser")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(yaml_reader, "_Parser", getattr(yaml, request.param))
        yield


def value(text):
    return parse(f"a: {text}\n").entries["a"]


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "shown"),
    [
        ("when: ! open(c)", "reserved-character", 1, 7, "when: not open(c)"),
        ("when: !open(c)", "reserved-character", 1, 7, "when: not open(c)"),
        ("a: !!python/object/apply:os.getcwd []", "reserved-character", 1, 4, "`!`"),
        ("when: &a and b", "reserved-character", 1, 7, "`&`"),
        ("when: *a", "reserved-character", 1, 7, "`*`"),
        ("when: * 2", "reserved-character", 1, 7, "`*`"),
        ("when: >2\nb: 1", "reserved-character", 1, 7, "`>`"),
        ("when: >= 2", "reserved-character", 1, 7, "`>`"),
        ("do: | gain 1", "reserved-character", 1, 5, "`|`"),
        ("text: @home", "reserved-character", 1, 7, "text: |\n      @home"),
        ("a: [1,000]", "split-at-comma", 1, 5, "`1000`"),
        ("a: {cost: 1,000}", "split-at-comma", 1, 11, "1,000"),
        ("a: 1\nb: 2\na: 3", "duplicate-key", 3, 1, "1 | a: 1"),
        ("- name: a\n  cost: 1\n  name: b", "duplicate-key", 3, 3, "put `- ` before it"),
        ("が: 1\nか\u3099: 2", "duplicate-key", 2, 1, "1 | が: 1"),
        ("cost: 1\nｃｏｓｔ: 2", "duplicate-key", 2, 1, "`cost`"),
        ("co\u200bst: 1", "invisible-character", 1, 3, "zero width space"),
        ("a: 金\x1b[0m", "invisible-character", 1, 5, "U+001B"),
        ("a: {do: max(1, 2)}", "split-at-comma", 1, 9, "do: |\n      max(1, 2)"),
        ("a: [max(1, 2)]", "split-at-comma", 1, 5, "- |\n      max(1, 2)"),
        ("do: if x: gain 1", "needs-block", 1, 9, "do: |\n      if x: gain 1"),
        ("rows:\n  - - wall\n  wall - -\n", "needs-block", 3, 3, "rows: |\n      - - wall\n      wall - -"),
        ('a: "\\U99999999"', "bad-escape", 1, 7, "single quotes"),
        ("row: - - wall", "needs-block", 1, 6, "row: |\n      - - wall"),
        ('text: "Go" first', "needs-block", 1, 12, 'text: |\n      "Go" first'),
        ("card:\n\u3000cost: 2", "wide-space", 2, 1, "2 | <U+3000>cost: 2"),
        ("card:\n  a: 1\n  \u3000b: 2", "wide-space", 3, 3, "full-width space"),
        ("do: |\n  a\n\u3000b\nc: 1", "wide-space", 3, 1, "full-width space"),
        ("card:\n\xa0\xa0cost: 2", "wide-space", 2, 1, "no-break space"),
        ("name: a\u3000# note", "wide-space", 1, 8, "full-width space"),
        ("a: 1\ncost：2\nb: 1", "wrong-punctuation", 2, 5, "    cost: 2"),
        ("cost：2\nb: 1", "wrong-punctuation", 1, 5, "    cost: 2"),
        ("a: 1\ncost:2", "wrong-punctuation", 2, 6, "    cost: 2"),
        ("a: 1\ncost:\u30002", "wrong-punctuation", 2, 6, "    cost: 2"),
        ("kinds: [金貨、銀貨]", "wrong-punctuation", 1, 11, "    kinds: [金貨, 銀貨]"),
        ("a: {x: 1、y: 2}", "wrong-punctuation", 1, 9, "    a: {x: 1, y: 2}"),
        ("a: [x, y］\nb: 1", "wrong-punctuation", 1, 9, "    a: [x, y]"),
        ("card:\n\tcost: 2", "tab-indentation", 2, 1, "tab"),
        ("card:\n  a: 1\n\tcost: 2", "tab-indentation", 3, 1, "tab"),
        ("do: |\n\tgain 1", "tab-indentation", 2, 1, "tab"),
        ('a: "one\nb: two\n', "unclosed-quote", 1, 4, "never closed"),
        ('a: "one\nb: "two"\n', "unclosed-quote", 1, 4, "never closed"),
        ("a: 'one\nb: the players'\n", "unclosed-quote", 1, 4, "never closed"),
        ("a: [1, 2\nb: 3\n", "unclosed-bracket", 1, 4, "`]`"),
        ("a: [1, 2", "unclosed-bracket", 1, 4, "`]`"),
        ("a:\n    b: 1\n  c: 2", "bad-indentation", 3, 3, "same column"),
        ("a: 1\n  b: 2", "bad-indentation", 2, 3, "same column"),
        ("a: 1\nb\nc: 2", "missing-colon", 2, 1, "`:`"),
        ("[a]: 1", "bad-key", 1, 1, "name"),
        ("", "empty-file", 1, 1, "no entries"),
        ("# later\n---\n", "empty-file", 1, 1, "no entries"),
        ("a: 1\n---\nb: 2", "second-document", 2, 1, "second document"),
    ],
)
def test_a_slip_is_reported_at_its_cause(text, code, line, column, shown):
    fault = only_fault(parse, text)
    assert where(fault) == (code, line, column)
    assert shown in render(fault)


def test_independent_faults_are_reported_together():
    with pytest.raises(InputError) as caught:
        parse("a: &x 1\nb: [金、銀]\nc: 1\nc: 2\n")
    assert [fault.span.line for fault in caught.value.diagnostics] == [1, 2, 4]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("on: no\noff: null\nno: 010\nx:", {"on": "no", "off": "null", "no": "010", "x": ""}),
        ("a:\u3000\n  b: [1]\u3000\n\u3000\n  c: |\u3000\n    x\u3000", {"a": {"b": ["1"], "c": "x\n"}}),
        ("text: |\n  \u3000段落、１。\n", {"text": "\u3000段落、１。\n"}),
        ("text: >\n  one\n  two\nb: {ja: 引いて、置く}", {"text": "one two\n", "b": {"ja": "引いて、置く"}}),
        ("---\nａ: か\u3099 # note\n...\n", {"a": "が"}),
        ('{\n"a": ["x、y", {"b": 1}],\n"c": {d: }\n}', {"a": ["x、y", {"b": "1"}], "c": {"d": ""}}),
    ],
)
def test_sound_files_read_as_typed(text, expected):
    notes = []
    assert plain(parse(text, notes)) == expected
    assert notes == []


@pytest.mark.parametrize("typed", ["Card #3 only", "#ff0000"])
def test_a_value_cut_by_a_comment_is_a_warning(typed):
    notes = []
    parse(f"text: {typed}\n", notes)
    assert [(note.severity, note.code) for note in notes] == [("warning", "cut-by-comment")]
    assert f"text: |\n      {typed}" in notes[0].hint


@pytest.mark.parametrize("text", ["do:\n  gain 1\n  draw 2", "do: gain 1\n  draw 2", "do: >\n  gain 1\n  draw 2"])
def test_joined_statements_are_refused(text):
    fault = only_fault(separate_lines, parse(text).entries["do"])
    assert "do: |\n      gain 1\n      draw 2" in fault.hint


def test_statements_that_kept_their_lines_pass():
    assert separate_lines(value("|\n  a\n  b")) == "a\nb\n"
    assert separate_lines(value(">\n  a")) == "a\n"


@pytest.mark.parametrize(("text", "number"), [("010", 10), ("２", 2), ("2\u3000", 2), ("－３", -3), ("−3", -3)])
def test_numbers_are_decimal(text, number):
    assert whole_number(value(text)) == number


@pytest.mark.parametrize("text", ["1:30", "0x5", "1e3", "1,000", "1_000", "1.5", "10²", "", "9" * 5000])
def test_other_numbers_are_refused(text):
    assert only_fault(whole_number, value(text)).code in ("not-a-number", "number-too-large")


def test_truth_values():
    assert [truth(value(text)) for text in ("true", "Yes", "ｎｏ", "FALSE")] == [True, True, False, False]
    assert only_fault(truth, value("1")).code == "not-true-or-false"


def test_identifiers_are_normalised_and_show_what_is_invisible():
    assert identifier(value("ｶﾞｰﾄﾞ１")) == "ガード1"
    assert where(only_fault(identifier, value("ab\u200bc"))) == ("invisible-character", 1, 6)


@pytest.mark.parametrize(
    "typed",
    [
        "か\u3099 😀 HERE x",
        "one\n   two HERE",
        "'it''s HERE'",
        "'a\n\n  b HERE'",
        '"\\"a\\" \\u304c\\t\\x41\\\\ HERE"',
        '"a\\\n  b\\n HERE"',
        "| # HER\n  one\n    two HERE\n",
        "|2-\n    one\n  HERE",
        ">\n  one\n  two\n\n  HERE",
    ],
)
def test_offsets_map_back_to_the_file(typed):
    scalar = value(typed)
    start = scalar.text.index("HERE")
    span = scalar.span_of(start, start + 4)
    assert (span.start, span.text) == (len("a: ") + typed.index("HERE"), "HERE")


def test_the_end_of_a_value_is_just_after_its_last_word():
    scalar = value("|\n  gain (1\n\n")
    span = scalar.span_of(len(scalar.text), len(scalar.text) + 1)
    assert (span.line, span.column) == (2, 10)


def test_limits():
    assert plain(parse("[" * MAX_NESTING + "]" * MAX_NESTING))
    assert only_fault(parse, "[" * 50_000).code == "too-deep"
    assert only_fault(parse, "- " * 50_000 + "x").code == "too-deep"
    assert only_fault(parse, "- a\n" * MAX_VALUES).code == "too-many-values"


def test_an_alias_bomb_is_not_expanded():
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 30)]
    with pytest.raises(InputError, match="cannot start with `&`"):
        parse("\n".join(["k0: &k0 x", *levels]))


PIECES = [*"ab1:-[]{},\"'|>#&*!?%\\\t\n\n 　：、が\u200b", ": ", "- ", "\n  ", "a: ", "---\n", "\\U", "99999999"]
SCHEMA = {"type": "object", "additionalProperties": False, "properties": {"a": {"type": ["integer", "string"]}}}


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_a_tree_or_diagnostics_within_the_file(text):
    findings = []
    try:
        findings += check_structure(parse(text, findings), SCHEMA)
    except InputError as error:
        assert error.diagnostics
        findings += error.diagnostics
    for finding in findings:
        assert 0 <= finding.span.start <= finding.span.end <= len(text)
        assert finding.code in render(finding)
