"""A program and its bots go in, and out comes all the memory that they think in, for one thread."""

from collections.abc import Sequence
from typing import NamedTuple

from ..dsl.model.program import SCORES, TIE_BREAKS, Program
from ..dsl.model.statements import Decision
from ..engine.knowledge import Knowledge
from ..engine.luck import joined, key_of
from ..engine.portable import Engine, Ints, Reals, inlined, numbers, reals, slots, table
from .kinds import Bot
from .wits import Wits, wits_of

LEVELS = 2  # a bot's own look-ahead, and inside it the prediction of a rival
MOST_FORKS = 32  # along one line. Further choices are made at random.
LONGEST_LINE = 256  # in steps. There the score is taken as it stands.
FORK_SIZE = 6
PLAIN, MAY_DECLINE, PICKS_PLAYER = range(3)
_BOT_STREAM = key_of("bots")


class Workspace(NamedTuple):
    """For each level of look-ahead: a state, its options and a record for each fork, and two lines of options."""

    states: Ints
    offers: Ints
    forks: Ints
    lines: Ints
    outlooks: Reals  # the best that each of the root's options led to
    items: Ints
    spent: Ints  # one cell: the steps taken so far
    guessed: Ints  # one cell: whether a line met chance or the end, where secrets come out
    questions: Ints  # by decision: PLAIN, MAY_DECLINE or PICKS_PLAYER
    stop: Ints  # one cell, which another thread sets to end the work
    wits: Wits | None  # None if all the bots are plain


class Plans(NamedTuple):
    """By seat: the state that the bot last imagined, and the options that it expects to follow, the next one last."""

    states: Ints
    lines: Ints
    lengths: Ints


class Minds(NamedTuple):
    """`kinds` and `budgets` are by bot. `seated` gives the bot in each seat, and `luck` each seat's stream."""

    engine: Engine
    knowledge: Knowledge
    workspace: Workspace
    plans: Plans
    kinds: Ints
    budgets: Ints
    seated: Ints
    luck: Ints


def minds_of(
    program: Program, engine: Engine, knowledge: Knowledge, bots: Sequence[Bot], stop: Ints, in_training: bool = False
) -> Minds:
    if unready := [bot.name for bot in bots if not bot.suits(program)]:
        raise ValueError(f"`{unready[0]}` has not been prepared for this game.")
    seats, depths = engine.players + 1, LEVELS * (MOST_FORKS + 1)
    workspace = Workspace(
        states=slots(depths * engine.size),
        offers=slots(depths * 2 * engine.most_options),
        forks=numbers(depths * FORK_SIZE),
        lines=slots(LEVELS * 2 * LONGEST_LINE),
        outlooks=reals(LEVELS * engine.most_options),
        items=slots(max(len(program.readouts[index].measures) for index in (SCORES, TIE_BREAKS))),
        spent=numbers(1),
        guessed=numbers(1),
        questions=table([PLAIN, *(_question(program, decision) for decision in program.decisions)]),
        stop=stop,
        wits=None if all(bot.is_plain for bot in bots) else wits_of(program, engine, bots, in_training),
    )
    return Minds(
        engine=engine,
        knowledge=knowledge,
        workspace=workspace,
        plans=Plans(slots(seats * engine.size), slots(seats * LONGEST_LINE), numbers(seats)),
        kinds=table(bot.kind for bot in bots),
        budgets=table(bot.budget for bot in bots),
        seated=numbers(seats),
        luck=numbers(seats),
    )


def _question(program: Program, decision: Decision) -> int:
    if decision.kind == "action":
        return MAY_DECLINE
    return PICKS_PLAYER if decision.type is program.player else PLAIN


@inlined
def take_seat(minds: Minds, seat: int, bot: int, game_key: int) -> None:
    minds.seated[seat] = bot
    minds.luck[seat] = joined(game_key, _BOT_STREAM + seat)
    minds.plans.lengths[seat] = 0
