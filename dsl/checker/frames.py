"""Locals. A procedure keeps them in the state, so that they last through its pauses, and clears them as it ends."""

from dataclasses import dataclass, field

from ..diagnostics import Span
from ..model.expressions import Expr, Var, reads_secret
from ..model.state import Sight, Slot
from ..model.statements import Bind, Body, Call, Procedure, Stmt, Store
from ..model.types import Piece, SetOf, Type
from . import build as b
from .draft import Draft
from .meanings import Value

_WORD = 31  # the bits of a wide set that one slot holds


@dataclass(frozen=True)
class Local:
    value: Value
    addresses: range

    @property
    def expr(self) -> Expr:
        return self.value.expr

    def store(self, value: b.Operand) -> Body:
        if len(self.addresses) == 1:
            return (Store(b.const(self.addresses[0]), b.const(value)),)
        whole = b.like(b.const(value), "set")
        words = (b.binary("and", b.binary("shr", whole, _WORD * n), 2**_WORD - 1) for n in range(len(self.addresses)))
        return Bind(whole, b.const(value)), *map(Store, map(b.const, self.addresses), words)


@dataclass(eq=False)
class Frame:
    draft: Draft
    name: str
    span: Span
    sight: Sight = Sight.PUBLIC
    key: int = 0
    addresses: list[int] = field(default_factory=list)

    def slots(self, name: str, type: Type, lo: int, hi: int, how_many: int) -> range:
        """A run of slots. Those that hold a place are registered, so that they follow their piece."""
        slot = Slot(f"${self.name}.{name}", min(lo, 0), max(hi, 0), 0, self.sight, self.key)
        first = self.draft.allocate(self.span, [slot], how_many)
        addresses = range(first, first + how_many)
        self.addresses += addresses
        if isinstance(type, Piece):
            self.draft.references.setdefault(type.kind, []).append(addresses)
        return addresses

    def local(self, name: str, type: Type, lo: int, hi: int, secret: bool = False) -> Local:
        if isinstance(type, Piece):
            lo, hi = 0, self.draft.components[type.kind.name].places
        source = f"${name}"
        if hi < 2**_WORD:
            addresses = self.slots(name, type, lo, hi, 1)
            return Local(Value(type, b.load(addresses[0], lo, hi, source, secret)), addresses)
        addresses = self.slots(name, type, 0, 2**_WORD - 1, -(-hi.bit_length() // _WORD))
        words = [b.load(address, 0, 2**_WORD - 1, source, secret) for address in addresses]
        whole = b.union(*(b.binary("shl", word, _WORD * n) for n, word in enumerate(words)))
        return Local(Value(type, b.binary("and", whole, b.ones(hi))), addresses)

    def keep(self, name: str, value: Value) -> tuple[Value, Body]:
        """A local that holds the value as it is now, and the statements that fill it."""
        if value.expr.lo == value.expr.hi and not isinstance(value.type, Piece):
            return Value(value.type, b.const(value.expr.lo)), ()
        local = self.local(name, value.type, value.expr.lo, value.expr.hi, reads_secret(value.expr))
        return local.value, local.store(value.expr)

    def confide(self, name: str, value: Value, knower: Expr) -> tuple[Value, Body]:
        """As `keep`, for a value that only one player may know. Where a piece lies is never a secret."""
        if self.sight != Sight.PUBLIC or isinstance(value.type, Piece | SetOf) or value.expr.lo == value.expr.hi:
            return self.keep(name, value)
        lo, hi, everyone = min(value.expr.lo, 0), max(value.expr.hi, 0), self.draft.everyone
        seen = self.draft.allocate(self.span, [Slot(f"${self.name}.{name}.seen", 0, everyone, everyone)])
        address = self.draft.allocate(self.span, [Slot(f"${self.name}.{name}", lo, hi, 0, Sight.TRACKED, seen)])
        self.addresses += seen, address
        noted = Store(b.const(address), value.expr), Store(b.const(seen), b.only(knower))
        return Value(value.type, b.load(address, lo, hi, f"${name}", secret=True)), noted

    def cleared(self) -> Body:
        return tuple(Store(b.const(address), b.const(self.draft.slots[address].start)) for address in self.addresses)

    def procedure(self, params: tuple[Var, ...], body: Body) -> Procedure:
        resume = 0
        if points := [point for stmt in body for point in stmt.points]:
            resume = self.draft.allocate(self.span, [Slot(f"${self.name}", 0, max(points), 0, self.sight)])
        procedure = Procedure(self.draft.unique(self.name), params, (*body, *self.cleared()), resume, self.span)
        self.draft.procedures.append(procedure)
        return procedure


def call(draft: Draft, procedure: Procedure, *args: Expr) -> Stmt:
    return Call(procedure, args, next(draft.points) if procedure.resume else 0)
