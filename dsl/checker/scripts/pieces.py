"""Statements about pieces: move, draw, swap, turn, shuffle, reveal and hide."""

from collections.abc import Callable
from dataclasses import replace

from ...diagnostics import Span
from ...language.syntax import Syntax
from ...model.expressions import Expr, Load, Var
from ...model.state import Component
from ...model.statements import Bind, Body, Each, Store, Tally
from ...model.types import Piece, SetOf
from .. import build as b
from ..entries import error
from ..items import as_items, end_of, has_any, pieces_in, size_of, stock
from ..meanings import Items, Meaning, Value, ZoneOf, face_at, in_a_bag, is_filled, upright
from ..scope import Scope
from ..values import a_piece, component_of, expect, mismatch, number
from .changes import fail_unless
from .deciding import chance, stream_of
from .events import event_at, happen, is_answered
from .loops import each_of, times, when
from .places import Destination, above, carry, forget, lift, lift_top, put, seen_at, take_kind


def destination(scope: Scope, node: Syntax, component: Component) -> Destination:
    end, named = (node.form, node.parts[0]) if node.form in ("top_of", "bottom_of") else ("", node)
    meaning = scope.meaning(named)
    if isinstance(meaning, Value) and meaning.spot and not end:
        to = Destination(*meaning.spot)
    elif isinstance(meaning, ZoneOf) and not meaning.zone.board and not (end and meaning.zone.form == "bag"):
        to = Destination(meaning, None, end)
    else:
        hint = f"Say which cell, as in `{named.typed}[cell]`." if isinstance(meaning, ZoneOf) and not end else ""
        raise mismatch(named, meaning, "a row or a pile" if end else "a zone, or a cell of one,", hint)
    zone = to.zone.zone
    if zone.component is not component:
        message = f"`{zone.about.id}` holds {zone.component.about.id} pieces, but this is a {component.about.id}."
        raise error("wrong-type", message, named.span, "", (zone.about.span, "declared here"))
    if end and not zone.length:
        raise error("wrong-type", "Name the pile itself here, not a term for it.", named.span)
    return to


def _settled(to: Destination) -> tuple[Destination, Body]:
    """Works out where the piece goes before lifting it changes anything."""
    owner, cell = b.like(to.zone.owner, "owner"), to.cell and b.like(to.cell, "cell")
    binds = [
        Bind(var, expr) for var, expr in ((owner, to.zone.owner), (cell, to.cell)) if var and expr and var.lo < var.hi
    ]
    return Destination(ZoneOf(to.zone.zone, b.settled(owner)), cell and b.settled(cell), to.end), tuple(binds)


def _arrival(scope: Scope, to: Destination, piece: Value | None, moved: Body) -> Body:
    names = {"piece": piece} if piece else {}
    scope = scope.being(to.zone.owner) if to.zone.zone.per_player else scope
    return happen(scope, event_at(scope, f"move to {to.zone.zone.about.id}", {**names}), moved)


def move(scope: Scope, component: Component, place: Expr, to: Destination, span: Span) -> Body:
    draft, piece = scope.draft, Value(Piece(component.kinds), place)
    # Several locals may name one kind in a bag, and only those that this move is about go with the piece.
    names = [place] if isinstance(place, Load) and place.source.startswith("$") else []
    noted: Body = ()
    if is_answered(scope, f"move to {to.zone.zone.about.id}"):
        piece, noted = scope.frame.keep("piece", piece)
        names += [piece.expr] if isinstance(piece.expr, Load) else []
    source, (settled, binds) = b.like(piece.expr, "source"), _settled(to)
    bagged = in_a_bag(component, draft.players, source)
    present = b.both(is_filled(component, source), *(_in_stock(scope, component, source) if bagged.hi else []))
    moved = (
        Bind(source, piece.expr),
        *binds,
        *fail_unless(scope, present, "nothing-there", "There is no piece here to move.", span),
        *when(bagged, tuple(Store(name.address, b.const(component.transit)) for name in names)),
        *lift(draft, component, source),
        *put(scope, settled, span),
    )
    return *noted, *_arrival(scope, to, piece, moved)


def _in_stock(scope: Scope, component: Component, place: Expr) -> list[Expr]:
    """A local can outlast the last piece of its kind in a bag."""
    slots = [0] * (component.places + 1)
    for zone in component.zones:
        for owner in range(1, scope.draft.players + 1) if zone.form == "bag" else ():
            for offset in range(zone.length):
                slots[zone.place(owner, offset)] = zone.count_slot(owner, offset + 1)
    left = b.let(b.lookup(slots, place), lambda slot: b.choice(slot, b.load(slot, 0, component.total, "$count"), 1))
    return [b.differ(left, 0)]


def lower_move(scope: Scope, node: Syntax) -> Body:
    component, place = a_piece(scope, node.parts[0])
    return move(scope, component, place, destination(scope, node.parts[1], component), node.span)


def _pieces(scope: Scope, meaning: Meaning, node: Syntax) -> tuple[Component, Items]:
    items = as_items(meaning, node)
    if not isinstance(items.type, Piece):
        raise mismatch(node, meaning, "pieces")
    return component_of(scope, items.type), items


def lower_move_all(scope: Scope, node: Syntax) -> Body:
    source, target = node.parts
    meaning = scope.meaning(source)
    if isinstance(meaning, ZoneOf) and meaning.zone.form == "pile":
        return _draw(scope, size_of(scope, meaning, source), meaning, node)
    component, items = _pieces(scope, meaning, source)
    to = destination(scope, target, component)
    if isinstance(meaning, ZoneOf) and meaning.zone.form == "row" and to.end != "top_of":
        first = when(has_any(scope, meaning, source), move(scope, component, meaning.place(), to, node.span))
        return times(scope, size_of(scope, meaning, source), first)
    if items.weight:
        first = when(
            has_any(scope, items, source), move(scope, component, end_of(scope, items, False).expr, to, node.span)
        )
        return times(scope, b.clamp(size_of(scope, items, source), 0, component.total), first)
    return each_of(scope, items, node.span, lambda piece, _: move(scope, component, piece.expr, to, node.span))


def lower_draw(scope: Scope, node: Syntax) -> Body:
    amount, source = node.slots[0], node.parts[-2]
    held = scope.meaning(source)
    if not isinstance(held, ZoneOf) or held.zone.board:
        raise mismatch(source, held, "a pile, a bag or a row")
    return _draw(scope, number(scope, amount) if amount else b.YES, held, node)


def _draw(scope: Scope, count: Expr, held: ZoneOf, node: Syntax) -> Body:
    """As many as there are. From a row comes its first piece, and from a bag one at random."""
    draft, zone, component = scope.draft, held.zone, held.zone.component
    to = destination(scope, node.parts[-1], component)
    if scope.in_setup:
        draft.dealt.add(to.zone.zone.about.id)
    if zone.form == "row":
        one = when(has_any(scope, held, node), move(scope, component, held.place(), to, node.span))
    else:
        one = _draw_at_random(scope, held, to, node)
    drawn = happen(scope, event_at(scope, f"draw from {zone.about.id}"), one)
    return times(scope, b.clamp(count, 0, component.total), drawn)


def _draw_at_random(scope: Scope, held: ZoneOf, to: Destination, node: Syntax) -> Body:
    draft, zone, component = scope.draft, held.zone, held.zone.component
    transit, goal = b.const(component.transit), to.zone.zone
    kinds = Items(component.kinds, b.between(1, len(component.copies)), None, lambda k: b.differ(stock(held, k), 0))
    kinds = replace(kinds, weight=lambda kind: stock(held, kind))
    audience = {"everyone": b.const(draft.everyone), "owner": b.only(to.zone.owner), "nobody": b.NO}[goal.seen_by]
    stream = stream_of(scope, zone.about.id, component, held.owner if zone.per_player else None)
    kind, asked = chance(scope, zone.about.id, kinds, node.span, stream, audience if zone.form == "pile" else None)
    is_fixed, lifted = lift_top(draft, held) if zone.form == "pile" else (b.NO, ())
    body = when(is_fixed, lifted, (*asked, *take_kind(draft, held, kind)))
    if goal.per_player:
        first = min(draft.tally(f"dealt:{component.about.id}:{item.id}") for item in component.items)
        drawn = b.clamp(upright(component.kinds, face_at(component, transit)), 1, len(component.copies))
        body += (Tally(b.add(b.mul(b.add(drawn, first - 1), draft.players), to.zone.owner, -1)),)
    piece = None
    if is_answered(scope, f"move to {goal.about.id}"):
        local = scope.frame.local("piece", Piece(component.kinds), 0, 0)
        piece, body = local.value, (*local.store(0), *body, *local.store(transit))
    body += put(scope, to, node.span, named=bool(piece))
    return when(has_any(scope, held, node), _arrival(scope, to, piece, body))


def _lying_loose(scope: Scope, node: Syntax, verb: str) -> tuple[Component, Var, Body]:
    component, place = a_piece(scope, node)
    var = b.like(place, "place")
    there = b.both(is_filled(component, var), b.negate(in_a_bag(component, scope.draft.players, var)))
    message = f"There is no piece here to {verb}, or it is in a bag."
    return component, var, (Bind(var, place), *fail_unless(scope, there, "nothing-there", message, node.span))


def lower_swap(scope: Scope, node: Syntax) -> Body:
    (component, one, first), (other_component, other, second) = (
        _lying_loose(scope, part, "swap") for part in node.parts
    )
    if component is not other_component:
        raise error("wrong-type", "Only pieces of one component can be swapped.", node.span)
    transit = b.const(component.transit)
    moves = (carry(scope.draft, component, *ends) for ends in ((one, transit), (other, one), (transit, other)))
    return *first, *second, *when(b.differ(one, other), tuple(stmt for body in moves for stmt in body))


def lower_turn(scope: Scope, node: Syntax) -> Body:
    component, place, found = _lying_loose(scope, node.parts[0], "turn")
    face = expect(scope, node.parts[1], component.kinds)
    same = b.equal(upright(component.kinds, face), upright(component.kinds, face_at(component, place)))
    message = "That is not one of the `turns` of this piece."
    return (
        *found,
        *fail_unless(scope, same, "wrong-face", message, node.span),
        Store(b.add(place, component.faces), face),
    )


def lower_shuffle(scope: Scope, node: Syntax) -> Body:
    held = scope.meaning(node.parts[0])
    if not isinstance(held, ZoneOf) or held.zone.form != "pile":
        raise mismatch(node.parts[0], held, "a pile", "To mix a row, move it all to a pile and draw it back.")
    if not held.zone.length:
        return ()
    component = held.zone.component
    mixed_in = *lift(scope.draft, component, held.place()), *put(scope, Destination(held), node.span)
    fixed = b.between(1, size_of(scope, pieces_in(held), node))
    return Each(b.variable_of(fixed), fixed, mixed_in), Store(above(held)[0], b.NO)


def lower_reveal(scope: Scope, node: Syntax) -> Body:
    """`reveal` and `hide`, for a hidden variable, a piece, or many pieces."""
    draft, (subject, *audience) = scope.draft, node.parts
    told = expect(scope, audience[0], SetOf(draft.player)) if audience else b.const(draft.everyone)
    meaning = scope.meaning(subject)
    if isinstance(meaning, Value) and meaning.target and (seen := meaning.target.seen):
        known = b.union(b.load(seen, 0, draft.everyone, "$seen"), told)
        return (Store(seen, known if node.form == "reveal" else meaning.target.watchers),)

    def at(component: Component) -> Callable[[Expr], Body]:
        def change(place: Expr) -> Body:
            shown = (Store(b.add(place, component.seen), b.union(seen_at(draft, component, place), told)),)
            body = shown if node.form == "reveal" else forget(draft, component, place)
            return when(is_filled(component, place), body) if component.seen else ()

        return change

    if isinstance(meaning, Value):
        if not isinstance(meaning.type, Piece):
            raise mismatch(subject, meaning, "pieces, or a variable that is not seen by everyone,")
        return at(component_of(scope, meaning.type))(meaning.expr)
    component, items = _pieces(scope, meaning, subject)
    var = b.variable_of(items.domain)
    return (Each(var, items.domain, when(items.keeps(var), at(component)(items.at(var).expr))),)
