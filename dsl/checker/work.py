"""Bounds the work between two decisions, so that no rule file can hang an engine."""

from functools import cache

from ..diagnostics import Span
from ..limits import MAX_PACKING_STEPS, MAX_WORK
from ..model.expressions import Apply, Expr, Fold, Geometry, MostDisjoint, bounds_of, children, most_values
from ..model.program import Program
from ..model.statements import (
    Block,
    Body,
    Call,
    Decide,
    Each,
    Exit,
    If,
    Loop,
    Procedure,
    Stmt,
    expressions_of,
    statements_in,
)
from .entries import error


def check_work(program: Program) -> None:
    """A step is one node of the program, worked out once. Every loop is taken at its longest."""

    @cache
    def of_expr(expr: Expr) -> int:
        own = 1 + expr.hi.bit_length() // 64
        match expr:
            case Apply():
                own += of_expr(expr.function.body)
            case Geometry(op="region"):
                own *= expr.board.size
            case Fold() | MostDisjoint():
                most = most_values(expr.domain)
                own += most * (of_expr(expr.body) + own)
                own += min(2**most, MAX_PACKING_STEPS) if isinstance(expr, MostDisjoint) else 0
        return own + sum(map(of_expr, children(expr)))

    @cache
    def of_procedure(procedure: Procedure) -> int:
        return _within_limit(of_body(procedure.body), procedure.span)

    def of_body(body: Body) -> int:
        return sum(1 + sum(map(of_expr, expressions_of(stmt))) + of_inside(stmt) for stmt in body)

    def of_inside(stmt: Stmt) -> int:
        match stmt:
            case If():
                return max(of_body(stmt.then), of_body(stmt.otherwise))
            case Block():
                return of_body(stmt.body)
            case Loop():
                return of_body(stmt.body) * (2 if not stmt.most or pauses(stmt.body) else stmt.most)
            case Each():
                return of_body(stmt.body) * most_values(stmt.domain)
            case Call():
                return of_procedure(stmt.procedure)
        return 0

    @cache
    def pauses(body: Body) -> bool:
        """Whether it surely does, if it runs to its end."""
        for stmt in body:
            match stmt:
                case Decide():
                    return True
                case Call() if pauses(stmt.procedure.body):
                    return True
                case If() if pauses(stmt.then) and pauses(stmt.otherwise):
                    return True
                case Block() if pauses(stmt.body):
                    inner = statements_in(stmt.body)
                    if not any(isinstance(each, Exit) and each.label is stmt.label for each in inner):
                        return True
        return False

    for decision in program.decisions:
        work = 0
        for offer in decision.offers:
            each = of_expr(offer.allowed) + (of_expr(offer.weight) if offer.weight else 0)
            work += sum(map(of_expr, bounds_of(offer.domain))) + most_values(offer.domain) * each
        _within_limit(work, decision.span)
    for readout in program.readouts:
        for measure in readout.measures:
            _within_limit(of_expr(measure.function.body), measure.about.span)
    of_procedure(program.main)


def _within_limit(work: int, span: Span) -> int:
    if work > MAX_WORK:
        message = f"This could take more than {MAX_WORK:,} steps between two decisions."
        hint = "Narrow the ranges that it goes through, or have each pick depend on fewer of the others."
        raise error("too-much-work", message, span, hint)
    return work
