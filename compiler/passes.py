"""A program goes in, and comes out with the same meaning and faster expressions. Its state is laid out as before."""

from dataclasses import replace

from ..dsl.ir import statements as st
from ..dsl.ir.expressions import Const, Expr, Members
from ..dsl.ir.program import Program, Readout
from ..dsl.stack import lightly_deep
from .algebra import Algebra, is_constant
from .forwarding import forwarded
from .nodes import LOOP_COST, Facts
from .simplify import Simplifier, Substitutions
from .vectorise import Vectoriser

_MOST_OPENED = 8 * LOOP_COST


def optimised(program: Program) -> Program:
    rewriter = _Rewriter()
    return replace(
        program,
        main=rewriter.procedure(program.main),
        decisions=tuple(replace(one, offers=tuple(map(rewriter.offer, one.offers))) for one in program.decisions),
        readouts=tuple(map(rewriter.readout, program.readouts)),
    )


class _Rewriter:
    def __init__(self) -> None:
        self.simplifier = Simplifier(Algebra(Facts()))
        self.vectoriser = Vectoriser(self.simplifier)
        self._procedures: dict[st.Procedure, st.Procedure] = {}

    def expression(self, expr: Expr) -> Expr:
        return self.vectoriser.expression(self.simplifier.expression(expr, {}))

    def readout(self, readout: Readout) -> Readout:
        done: Substitutions = {}  # one for all the measures, so that what they share stays one node
        functions = (
            self.vectoriser.function(replace(one.function, body=self.simplifier.expression(one.function.body, done)))
            for one in readout.measures
        )
        measures = (replace(one, function=function) for one, function in zip(readout.measures, functions, strict=True))
        return replace(readout, measures=tuple(measures))

    def offer(self, offer: st.Offer) -> st.Offer:
        domain, allowed = self.simplifier.domain(offer.domain, {}), self.simplifier.expression(offer.allowed, {})
        # A loop over a set ends where the processor cannot foresee, so an offer with weights keeps its whole domain.
        if (
            offer.weight is None
            and not is_constant(allowed, 1)
            and (found := self.vectoriser.set_where(offer.var, domain, allowed))
        ):
            domain, allowed = Members(found), self.simplifier.make.const(1)
        weight = offer.weight and self.expression(offer.weight)
        return st.Offer(offer.var, self.vectoriser.domain(domain), self.vectoriser.expression(allowed), weight)

    def procedure(self, procedure: st.Procedure) -> st.Procedure:
        if procedure not in self._procedures:
            self._procedures[procedure] = replace(procedure, body=self._body(procedure.body))
        return self._procedures[procedure]

    @lightly_deep
    def _body(self, body: st.Body) -> st.Body:
        made: list[st.Stmt] = []
        for stmt in body:
            last = made[-1] if made else None
            if isinstance(last, st.Store) and not isinstance(last.address, Const) and isinstance(stmt, st.If):
                made[-1:] = self._after_store(last, stmt)
            else:
                made.append(self._statement(stmt))
        return tuple(made)

    def _after_store(self, store: st.Store, test: st.If) -> st.Body:
        facts, plain = self.simplifier.facts, self._statement(test)
        assert isinstance(plain, st.If)
        condition = self.simplifier.expression(test.condition, {})
        if facts[condition].can_fail or facts[condition].cost > _MOST_OPENED:
            return store, plain
        opened = self.vectoriser.expression(self.simplifier.written_out(condition, lambda _: True))
        return forwarded(self.simplifier.make, store, replace(plain, condition=opened)) or (store, plain)

    def _statement(self, stmt: st.Stmt) -> st.Stmt:
        stmt = st.with_expressions(stmt, self.expression)
        match stmt:
            case st.If():
                return replace(stmt, then=self._body(stmt.then), otherwise=self._body(stmt.otherwise))
            case st.Block() | st.Loop() | st.Each():
                return replace(stmt, body=self._body(stmt.body))
            case st.Call():
                return replace(stmt, procedure=self.procedure(stmt.procedure))
        return stmt
