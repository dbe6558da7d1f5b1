"""Small programs with each expected message marked on its line, as `# error CODE: some of its words`.

In `errors/`, a line of `---` separates programs. In `faults.yaml`, each action fails in play, on both engines.
"""

import re
from pathlib import Path

import pytest

from game_checks import bounds_checked
from inline_rules import program_of
from karesansui.dsl.diagnostics import InputError
from karesansui.engine.game import RuleFailure
from karesansui.engine.moves import play_line
from played_games import typed

HERE = Path(__file__).parent
MARK = re.compile(r"# error ([\w-]+): (.+)")
PROGRAMS = {
    f"{path.stem}-{number}": text
    for path in sorted(HERE.glob("errors/*.yaml"))
    for number, text in enumerate(path.read_text(encoding="utf-8").split("\n---\n"), 1)
}
FAULTS = (HERE / "faults.yaml").read_text(encoding="utf-8")


def marks_in(text):
    return {line: mark.groups() for line, typed in enumerate(text.split("\n"), 1) if (mark := MARK.search(typed))}


def as_marked(diagnostic, marks):
    """The mark that it meets, or else all that it says."""
    line, said = diagnostic.span.line, f"{diagnostic.message} {diagnostic.hint}"
    _, words = marks.get(line, ("", said))
    return line, diagnostic.code, words if words in said else said


@pytest.mark.parametrize("name", PROGRAMS)
def test_every_fault_is_reported_once_on_its_line(name):
    marks = marks_in(PROGRAMS[name])
    with pytest.raises(InputError) as raised:
        program_of(PROGRAMS[name])
    found = [as_marked(each, marks) for each in raised.value.diagnostics]
    wanted = [(line, *mark) for line, mark in marks.items()]
    assert sorted(found) == wanted, set(found) ^ set(wanted)


@pytest.mark.parametrize("engine", ["native", "interpreter"])
@pytest.mark.parametrize("line", marks_in(FAULTS))
def test_a_rule_that_fails_in_play_is_shown_at_its_line(line, engine):
    game, marks = typed(FAULTS, engine=engine), marks_in(FAULTS)
    action = re.findall(r"^  (\w+):", "\n".join(FAULTS.split("\n")[:line]), re.MULTILINE)[-1]
    state = game.start()
    with bounds_checked(), pytest.raises(RuleFailure) as raised:
        play_line(game, state, action)
        play_line(game, state, "finish")
    assert as_marked(raised.value.diagnostics[0], marks) == (line, *marks[line])
