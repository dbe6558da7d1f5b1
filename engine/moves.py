"""Moves in the game's own words: options go in and lines come out, and lines go in and are played.

A line is who decides, then their answers: `1: bid 3`, `2: pass`, `chance: heads`. A decision with one option may be
left out. An answer to a pick may follow the name of the action that asks for it, which makes a line easier to read.
"""

import re
from collections.abc import Iterable
from itertools import islice

from ..dsl.diagnostics import Diagnostic, InputError, Source, Span, nearest
from ..dsl.model.expressions import Range, Reason
from ..dsl.model.program import Program
from ..dsl.model.state import CHANCE, DECIDER, DECISION, FAULT, OVER
from ..dsl.model.statements import PASS, Decision
from ..dsl.reading.characters import normalised
from ..dsl.reading.nodes import Scalar, identifier, quoted
from ..interpreter.explanation import why_not
from ..interpreter.machine import Interpreter
from ..interpreter.naming import audience, option_name
from .game import Game, State, failure
from .positions.words import words_in

MOST_FORCED = 10_000  # decisions in a row that are passed over, so that an endless game ends in an error
WITHHELD = "?"
_OPTIONS_LISTED = 20
_DECIDER = re.compile(r"\s*(?:(?:player\s*)?(\d{1,4})|(chance))\s*[:：]", re.IGNORECASE)


class WrongMove(InputError):
    """The line cannot be played."""


class Refusal(WrongMove):
    """The line names a move that the game has, but that is not allowed now. `reason` is the condition, if one is."""

    def __init__(self, diagnostic: Diagnostic, reason: Reason | None = None) -> None:
        super().__init__(diagnostic)
        self.reason = reason


def decider_name(decider: int) -> str:
    return {CHANCE: "chance", OVER: "nobody"}.get(decider, str(decider))


def options_by_name(game: Game, state: State) -> dict[str, int]:
    """Of two options with one name, such as two equal pieces in a hand, the first stands for both."""
    named: dict[str, int] = {}
    for option in game.options(state):
        named.setdefault(option_name(game.program, state, option), option)
    return named


def write_moves(game: Game, state: State, options: Iterable[int], viewer: int | None = None) -> list[str]:
    """Plays the options on the state, and gives a line for each action with its picks.

    Without a viewer the lines read back as the same game. With one, they hold only what that player is told.
    """
    lines: list[str] = []
    open_line = None  # who is speaking on the last line, and in which action
    for option in options:
        decision, decider = _waiting(game.program, state), int(state[DECIDER])
        name = option_name(game.program, state, option, viewer)
        told = viewer is None or audience(game.program, state) >> viewer & 1
        word = name if told else WITHHELD
        game.apply(state, option)
        if decision.secret and not told:
            continue
        if decision.kind == "pick" and open_line == decider:
            lines[-1] += f" {word}"
        else:
            asker = f"{decision.owner} " if decision.kind == "pick" and decision.owner != name else ""
            lines.append(f"{decider_name(decider)}: {asker}{word}")
        open_line = None if decision.kind == "chance" or (decision.kind == "action" and option == PASS) else decider
    return lines


def play_line(game: Game, state: State, line: Scalar | str, lang: str = "en") -> list[int]:
    """Plays the line on the state and gives the options that it took. A wrong line leaves the state as it was."""
    if isinstance(line, str):
        line = Scalar(line, Span(Source("move", line), 0, len(line)))
    prefix = _DECIDER.match(line.text)
    who = None if prefix is None else int(prefix[1] or CHANCE)
    words = words_in(line, prefix.end() if prefix else 0)
    if not words or (prefix and prefix[1] and who not in game.seats):
        hint = f"Write a seat from 1 to {game.program.players} or `chance`, a colon, and the move."
        raise WrongMove(Diagnostic("bad-move", f"{quoted(line.text)} is not a move.", line.span, hint))
    trial, taken = state.copy(), []
    while words:
        words, options = _play_word(game, trial, who, words, lang)
        taken += options
    state[:] = trial
    return taken


def finish_move(game: Game, state: State) -> list[int]:
    """Takes the forced picks and passes that are due. A forced action or turn of chance is a new move, and waits."""
    taken: list[int] = []
    while len(taken) < MOST_FORCED and len(options := game.options(state)) == 1:
        kind = _waiting(game.program, state).kind
        if kind == "chance" or (kind == "action" and options != [PASS]):
            break
        game.apply(state, options[0])
        taken += options
    return taken


def _play_word(
    game: Game, state: State, who: int | None, words: list[Scalar], lang: str
) -> tuple[list[Scalar], list[int]]:
    """Passes over forced decisions until the first word is an answer. Gives the words left and the options taken."""
    taken: list[int] = []
    refusal = None
    while state[DECIDER] != OVER and len(taken) < MOST_FORCED:
        if not (options := game.options(state)):
            raise failure(game.program, state)
        if who in (None, state[DECIDER]):
            offered = options_by_name(game, state)
            answers = _without_asker(game.program, state, words, offered)
            if (option := _spoken(answers[0], offered)) is not None:
                game.apply(state, option)
                return answers[1:], [*taken, option]
            refusal = refusal or _refusal(game, state, answers, lang)
        if len(options) > 1:
            break
        game.apply(state, options[0])
        taken += options
    raise refusal or _misfit(game, state, who, words)


def _waiting(program: Program, state: State) -> Decision:
    return program.decisions[int(state[DECISION]) - 1]


def _spoken(word: Scalar, names: dict[str, int]) -> int | None:
    name = identifier(word).replace("−", "-")
    alike = [option for other, option in names.items() if normalised(other).casefold() == name.casefold()]
    return names.get(name, alike[0] if len(alike) == 1 else None)


def _without_asker(program: Program, state: State, words: list[Scalar], offered: dict[str, int]) -> list[Scalar]:
    decision = _waiting(program, state)
    names_asker = decision.kind == "pick" and identifier(words[0]) == decision.owner and decision.owner not in offered
    return words[1:] if names_asker and words[1:] else words


def _conceivable(program: Program, state: State) -> dict[str, int]:
    """What the waiting decision could offer, if no condition stood in the way."""
    names: dict[str, int] = {}
    for offer in _waiting(program, state).offers:
        domain = offer.domain
        values = (
            range(domain.first.lo, domain.last.hi + 1)
            if isinstance(domain, Range)
            else range(domain.set.hi.bit_length())
        )
        for option in values:
            names.setdefault(option_name(program, state, option), option)
    return names


def _refusal(game: Game, state: State, words: list[Scalar], lang: str) -> Refusal | None:
    """Why the first word is no option, if the decision knows it at all."""
    program = game.program
    if (option := _spoken(words[0], _conceivable(program, state))) is None:
        return None
    word, reason = _deepest_reason(program, state, option, words)
    message, hint = f"{quoted(word.text)} is not allowed here.", _allowed(game, state)
    if reason is None:
        return Refusal(Diagnostic("refused", message, word.span, hint))
    message = f"{message} {reason.about.text(lang)}".rstrip()
    rule = ((reason.about.span, f"the condition `{reason.name}` of `{reason.action}`"),)
    return Refusal(Diagnostic("refused", message, word.span, hint, rule), reason)


def _deepest_reason(program: Program, state: State, option: int, words: list[Scalar]) -> tuple[Scalar, Reason | None]:
    """An option is refused when no way to go on from it is legal. The reason to give is that of the way in the line."""
    found = words[0], why_not(program, state, option)
    decision, trial, machine = _waiting(program, state), state.copy(), Interpreter(program)
    action = option_name(program, state, option) if decision.kind == "action" else decision.owner
    for word in words[1:] if found[1] else ():
        machine.apply(trial, option)
        if trial[FAULT] or trial[DECIDER] != state[DECIDER] or _waiting(program, trial).kind != "pick":
            break
        if (spoken := _spoken(word, _conceivable(program, trial))) is None:
            break
        option, reason = spoken, why_not(program, trial, spoken)
        if reason and action in (reason.action, decision.owner):
            found = word, reason
    return found


def _misfit(game: Game, state: State, who: int | None, words: list[Scalar]) -> WrongMove:
    program, decider, word = game.program, int(state[DECIDER]), words[0]
    if decider == OVER:
        return _not_now(program, word, "The game is over.", "")
    if who not in (None, decider):
        speaker = "Chance" if decider == CHANCE else f"Player {decider}"
        return _not_now(program, word, f"{speaker} decides next.", _allowed(game, state))
    offered = options_by_name(game, state)
    word = _without_asker(program, state, words, offered)[0]
    slip = nearest(word.text, offered)
    hint = f"Did you mean `{slip}`?" if slip else _allowed(game, state)
    return _not_now(program, word, f"{quoted(word.text)} is not one of the options here.", hint)


def _not_now(program: Program, word: Scalar, message: str, hint: str) -> WrongMove:
    """A word that the game does not have is a slip, and must not pass for a refusal by the rules."""
    name = identifier(word)
    known = [{"pass"}, {action.id for action in program.actions}]
    known += [set(component.spellings) for component in program.components.values()]
    known += [set(board.cell.values) for board in program.boards.values()]
    if name.lstrip("-").isdecimal() or any(name in names for names in known):
        return Refusal(Diagnostic("refused", message, word.span, hint))
    return WrongMove(Diagnostic("unknown-move", message, word.span, hint))


def _allowed(game: Game, state: State) -> str:
    names = options_by_name(game, state)
    listed = ", ".join(f"`{name}`" for name in islice(names, _OPTIONS_LISTED))
    more = f" and {len(names) - _OPTIONS_LISTED} more" if len(names) > _OPTIONS_LISTED else ""
    return f"The options of `{decider_name(int(state[DECIDER]))}` are {listed}{more}."
