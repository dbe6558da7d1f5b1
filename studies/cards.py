"""A game goes in, and out come its cards: the kinds of piece that chance deals to players, and how each is used."""

from dataclasses import dataclass

from ..dsl.loading.outline import id_of
from ..dsl.model.about import About
from ..dsl.model.expressions import Load, parts
from ..dsl.model.program import SCORES, Program
from ..dsl.model.state import Component
from ..dsl.reading.nodes import Mapping, Node
from ..engine.game import Game


@dataclass(frozen=True)
class Card:
    """`dealt` and `uses` are indices of tallies. `goals` are those of the scoring items that show it to be met."""

    type: About
    about: About
    dealt: int
    uses: tuple[int, ...]
    goals: tuple[int, ...]

    @property
    def name(self) -> str:
        return f"card.{self.type.id}.{self.about.id}"


def cards_of(game: Game) -> list[Card]:
    tallies = {name: index for index, name in enumerate(game.program.layout.tallies)}
    cards = []
    for name, component in game.program.components.items():
        goals = _goals(game.program, component)
        for about, copies in zip(component.items, component.copies, strict=True):
            if copies and (dealt := tallies.get(f"dealt:{name}:{about.id}")) is not None:
                cards.append(Card(component.about, about, dealt, _uses(game, name, about.id, tallies), goals))
    return cards


def _uses(game: Game, component: str, item: str, tallies: dict[str, int]) -> tuple[int, ...]:
    """An effect that only modifies or waives leaves no tally, so nothing can be said of a card that has one."""
    written = _within(game.rules.root, "components", component, "items", item)
    effects = [f"effect:{name}" for name in _entries(_within(written, "effects"))]
    actions = [f"action:{name}" for name in _entries(_within(written, "actions"))]
    if any(name not in tallies for name in effects):
        return ()
    return tuple(tallies[name] for name in (f"played:{component}:{item}", *effects, *actions) if name in tallies)


def _goals(program: Program, component: Component) -> tuple[int, ...]:
    """The items that set a player's one card against something else. With more cards, any might be the cause."""
    hands = {zone.about.id for zone in component.zones if zone.per_player and zone.length == 1} & program.dealt
    items = program.readouts[SCORES].measures
    reads = [{part.source for part in parts(item.function.body) if isinstance(part, Load)} for item in items]
    return tuple(index for index, sources in enumerate(reads) if sources & hands and sources - hands)


def _entries(node: Node | None) -> dict[str, Node]:
    return {id_of(key): value for key, value in node.entries.items()} if isinstance(node, Mapping) else {}


def _within(node: Node | None, *path: str) -> Node | None:
    for key in path:
        node = _entries(node).get(key)
    return node
