"""One change that a variant makes, and the tree that results from it."""

from dataclasses import dataclass, field
from typing import Literal

from ..diagnostics import Span
from ..reading.nodes import Mapping, Node, Scalar, plain
from .outline import id_of, keys_by_id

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

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(id_of(key.text) for key in self.keys)

    @property
    def dotted(self) -> str:
        return ".".join(self.path)

    @property
    def is_idle(self) -> bool:
        """Whether it leaves the rules as they were."""
        return self.old is not None and self.new is not None and _same(self.old, self.new)


def applied(tree: Mapping, change: Change, depth: int = 0) -> Mapping:
    """A new tree, which shares all that the change leaves alone."""
    typed = change.keys[depth]
    is_last = depth == len(change.keys) - 1
    old_key = typed.text if typed.text in tree.entries else keys_by_id(tree).get(id_of(typed.text))
    entries, spans = dict(tree.entries), dict(tree.key_spans)
    # A variant may name an action or a term without its brackets. If it gives them, its own names for them hold.
    key = typed.text if old_key is None or "(" in typed.text else old_key
    if old_key is not None and key != old_key:
        entries = {key if name == old_key else name: node for name, node in entries.items()}
        del spans[old_key]
    if is_last or key != old_key:
        spans[key] = typed.span
    if not is_last:
        within = entries.get(key, Mapping({}, {}, typed.span))
        assert isinstance(within, Mapping)
        entries[key] = applied(within, change, depth + 1)
    elif change.new is not None:
        entries[key] = change.new
    else:
        del entries[key], spans[key]
    return Mapping(entries, spans, tree.span)


def _same(a: Node, b: Node) -> bool:
    if isinstance(a, Scalar) and isinstance(b, Scalar):
        return a.text.strip() == b.text.strip()
    return repr(plain(a)) == repr(plain(b))  # The order of entries matters, as that of picks does.
