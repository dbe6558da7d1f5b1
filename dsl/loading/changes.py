"""One change that a variant makes, and the tree that results from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Literal

from ..diagnostics import Span
from ..reading.characters import normalised
from ..reading.nodes import Mapping, Node, Scalar, plain
from .outline import id_of

Kind = Literal["change", "add", "replace", "remove"]


@dataclass(frozen=True)
class Change:
    """`old` is None for what was not there, and `new` for what is removed. `variant` is the id of the file."""

    variant: str
    kind: Kind
    keys: tuple[Scalar, ...] = field(repr=False)  # from the top of the tree, as the variant wrote them
    old: Node | None
    new: Node | None
    span: Span

    @cached_property
    def path(self) -> tuple[str, ...]:
        return tuple(id_of(key.text) for key in self.keys)

    @property
    def dotted(self) -> str:
        return ".".join(self.path)

    @property
    def is_idle(self) -> bool:
        """Whether it leaves the rules as they were."""
        return self.old is not None and self.new is not None and _same(self.old, self.new)


def applied(tree: Mapping, changes: Iterable[Change], depth: int = 0) -> Mapping:
    """A new tree, which shares all that the changes leave alone."""
    keys = {id_of(key): Scalar(key, span) for key, span in tree.key_spans.items()}
    nodes = {id_of(key): node for key, node in tree.entries.items()}
    for (name, is_last), group in groupby(changes, lambda change: (change.path[depth], len(change.keys) == depth + 1)):
        run = list(group)
        typed = run[-1].keys[depth]
        # A variant may name an action or a term without its brackets. If it gives them, its own names for them hold.
        key = typed.text if name not in keys or "(" in typed.text else keys[name].text
        if is_last or name not in keys or key != keys[name].text:
            keys[name] = Scalar(key, typed.span)
        if not is_last:
            within = nodes.get(name, Mapping({}, {}, typed.span))
            assert isinstance(within, Mapping)
            nodes[name] = applied(within, run, depth + 1)
        elif (new := run[-1].new) is not None:
            nodes[name] = new
        else:
            nodes.pop(name, None)  # It is not there yet, if the change before this one added it.
            del keys[name]
    entries = {keys[name].text: node for name, node in nodes.items()}
    return Mapping(entries, {key.text: key.span for key in keys.values()}, tree.span)


def with_values(tree: Mapping, parameters: dict[str, int]) -> Mapping:
    """The tree with other values for these parameters."""
    for name, value in parameters.items():
        keys = tuple(Scalar(key, tree.span) for key in ("parameters", name, "value"))
        tree = applied(tree, [Change("", "change", keys, None, Scalar(str(value), tree.span), tree.span)])
    return tree


def without(tree: Mapping, paths: Iterable[tuple[str, ...]]) -> Mapping:
    """The tree less what stands at each path. One that lies inside another comes first."""
    for path in dict.fromkeys(paths):
        keys = tuple(Scalar(key, tree.span) for key in path)
        tree = applied(tree, [Change("", "remove", keys, None, None, tree.span)])
    return tree


def _same(a: Node, b: Node) -> bool:
    if isinstance(a, Scalar) and isinstance(b, Scalar):
        return normalised(a.text) == normalised(b.text)
    return repr(plain(a)) == repr(plain(b))  # The order of entries matters, as that of picks does.
