"""An expression becomes the instructions that work it out, and a function of the rules becomes a native one.

A node that is shared is worked out once, wherever the first result is sure to be at hand. A failed guard leaves its
fault in the state and gives a value in range, so the expression always runs to its end.
"""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from ..dsl.ir import expressions as ex
from ..dsl.ir.layout import FAULT
from ..dsl.limits import MAX_PACKING_STEPS, MAX_WORK
from ..dsl.stack import lightly_deep
from . import arithmetic, geometry, packing
from .algebra import is_truth
from .assembly import WORD, WORK, Code, Module, Operand, bits_for, constant, width_for
from .nodes import Mask, Reduce, invariants
from .vectors import Vectors

_CHEAPER_THAN_A_BRANCH = 16  # which, on the luck of a game, the processor often guesses wrongly


def width_of(expr: ex.Expr) -> int:
    return width_for(expr.lo, expr.hi)


def native_function(module: Module, function: ex.Function) -> str:
    def write(name: str) -> str:
        code = Code(module)
        params = {param: Operand(f"%a{index}", width_of(param)) for index, param in enumerate(function.params)}
        result = Expressions(code, params).number(function.body)
        code.do(f"ret {result}")
        return code.definition(f"internal i{result.width}", name, list(params.values()))

    return module.define(function, write)


class Expressions:
    """Good for as long as the state does not change. `cells` has the variables that statements bind."""

    def __init__(
        self, code: Code, known: dict[ex.Var, Operand] | None = None, cells: dict[ex.Var, str] | None = None
    ) -> None:
        self.code = code
        self.cells = cells or {}
        self.known: dict[ex.Expr, Operand] = dict((known or {}).items())

    def number(self, expr: ex.Expr, width: int = 0) -> Operand:
        return self.code.resize(self.value(expr), width or width_of(expr))

    def truth(self, expr: ex.Expr) -> Operand:
        return self.code.resize(self.value(expr), 1)

    def value(self, expr: ex.Expr) -> Operand:
        """In the expression's own width, or in one bit."""
        if expr not in self.known:
            value = self._work_out(expr)
            self.known[expr] = value if value.width == 1 else self.code.resize(value, width_of(expr))
        return self.known[expr]

    def keep_only(self, wanted: Container[ex.Expr]) -> None:
        """Forgets the other nodes, since each scope copies what is known."""
        self.known = {expr: value for expr, value in self.known.items() if isinstance(expr, ex.Var) or expr in wanted}

    @contextmanager
    def scope(self, var: ex.Var | None = None, value: Operand | None = None) -> Iterator[None]:
        """Forgets afterwards what was worked out inside, which may not have run, or may depend on `var`."""
        outer = self.known
        if var in outer:
            self.known = {expr: known for expr, known in outer.items() if isinstance(expr, ex.Var)}
        else:
            self.known = dict(outer)
        if var is not None and value is not None:
            self.known[var] = value if value.width == 1 else self.code.resize(value, width_of(var))
        yield
        self.known = outer

    @contextmanager
    def each(self, var: ex.Var, domain: ex.Domain) -> Iterator[str]:
        """Repeats what is written inside for each value of the domain. Gives the label that ends the loop."""
        code = self.code
        again, done = code.label(), code.label()
        if isinstance(domain, ex.Range):
            position, last = code.cell(self.number(domain.first, WORD)), self.number(domain.last, WORD)
            code.enter(again)
            current = code.load(position)
            code.leave_if(code.compare("sgt", current, last), done)
            code.store(position, code.operate("add nsw", current, 1))
        else:
            position = code.cell(self.number(domain.set))
            code.enter(again)
            left = code.load(position, width_of(domain.set))
            code.leave_if(code.compare("eq", left, 0), done)
            current = arithmetic.lowest(code, left)
            code.store(position, code.operate("and", left, code.operate("sub", left, 1)))
        with self.scope(var, current):
            yield done
        code.repeat(again)
        code.begin(done)

    def fail(self, fault: ex.Fault) -> None:
        first = self.code.slot(FAULT)
        self.code.set_slot(FAULT, self.code.select(self.code.resize(first, 1), first, constant(fault.number, 32)))

    @lightly_deep
    def _work_out(self, expr: ex.Expr) -> Operand:
        code = self.code
        match expr:
            case ex.Const():
                return constant(expr.lo, width_of(expr))
            case ex.Var():
                return code.load(self.cells[expr], width_of(expr))
            case ex.Load():
                return code.slot(self.number(expr.address, WORD))
            case ex.Binary():
                return arithmetic.binary(code, expr, self.value(expr.left), self.value(expr.right))
            case ex.Unary():
                return arithmetic.unary(code, expr, self.number(expr.operand))
            case ex.Lookup():
                return self._look_up(expr)
            case ex.Choice():
                return self._choose(expr)
            case ex.Let():
                with self.scope(expr.var, self.value(expr.value)):
                    return self.value(expr.body)
            case ex.Apply(function=function):
                args = [self.number(arg, width_of(var)) for arg, var in zip(expr.args, function.params, strict=True)]
                return code.call(native_function(code.module, function), args, width_of(function.body))
            case ex.Fold():
                return self._fold(expr)
            case ex.Guard():
                return self._guard(expr)
            case ex.Metered():
                return self._metered(expr)
            case ex.Geometry():
                return self._region(expr) if expr.op == "region" else self.value(geometry.baked(expr))
            case ex.MostDisjoint():
                return self._most_disjoint(expr)
            case Mask() | Reduce():
                return Vectors(code, self.value, expr).result()
        raise TypeError(expr)

    def _look_up(self, expr: ex.Lookup) -> Operand:
        width = max(8, 1 << (bits_for(min(expr.table), max(expr.table)) - 1).bit_length())
        table = self.code.module.table(expr.table, width)
        return self.code.load(self.code.element(table, self.number(expr.index, WORD), width), width)

    def _choose(self, expr: ex.Choice) -> Operand:
        code = self.code
        width = 1 if is_truth(expr) else width_of(expr)
        sides = code.module.facts[expr.then], code.module.facts[expr.otherwise]
        if sum(side.cost for side in sides) <= _CHEAPER_THAN_A_BRANCH and not any(side.can_fail for side in sides):
            condition = self.truth(expr.condition)
            return code.select(condition, self.number(expr.then, width), self.number(expr.otherwise, width))
        then, otherwise, after = code.label(), code.label(), code.label()
        code.branch(self.truth(expr.condition), then, otherwise)
        arrivals = []
        for label, side in (then, expr.then), (otherwise, expr.otherwise):
            code.begin(label)
            with self.scope():
                arrivals.append(f"[{self.number(side, width).name}, %{code.block}]")
            code.jump(after)
        code.begin(after)
        return code.value(f"phi i{width} {', '.join(arrivals)}", width)

    def _fold(self, expr: ex.Fold) -> Operand:
        code = self.code
        width = max(width_of(expr), width_of(expr.body), width_for(expr.start, expr.start))
        total = code.cell(constant(0 if expr.op == "first" else expr.start, width))
        for part in invariants(expr, code.module.facts):
            self.value(part)
        with self.each(expr.var, expr.domain) as done:
            term = self.number(expr.body, width)
            if expr.op == "first":
                code.store(total, term)
                code.leave_if(code.resize(term, 1), done)
            elif expr.op in ("min", "max"):
                code.store(total, code.intrinsic("s" + expr.op, code.load(total, width), term))
            else:
                code.store(total, code.operate("add" if expr.op == "sum" else "or", code.load(total, width), term))
        return code.load(total, width)

    def _guard(self, expr: ex.Guard) -> Operand:
        code = self.code
        value = self.number(expr.value, max(width_of(expr), width_of(expr.value)))
        outside = code.operate("or", code.compare("slt", value, expr.lo), code.compare("sgt", value, expr.hi))
        with code.when(outside):
            self.fail(expr.fault)
        return code.select(outside, constant(expr.lo, value.width), value)

    def _metered(self, expr: ex.Metered) -> Operand:
        code, width = self.code, width_of(expr)
        result, steps = code.cell(constant(expr.lo, width)), self.number(expr.steps, WORD)
        work = code.operate("add", code.load(WORK), steps)
        code.store(WORK, work)
        with code.when(code.compare("sgt", work, MAX_WORK)):
            self.fail(expr.fault)
        with code.when(code.compare("sle", work, MAX_WORK)), self.scope():
            code.store(result, self.number(expr.value, width))
        return code.load(result, width)

    def _region(self, expr: ex.Geometry) -> Operand:
        code, width = self.code, width_for(0, (2 << expr.board.size) - 1)
        within, seeds = (self.number(arg, width) for arg in expr.args)
        strides = sorted(geometry.strides(expr.board, "").items(), key=lambda stride: abs(stride[0]))
        gates = [(by, code.operate("and", within, cells << by if by > 0 else cells >> -by)) for by, cells in strides]
        region, again = code.cell(code.operate("and", within, seeds)), code.label()
        code.enter(again)
        before = after = start = code.load(region, width)
        for index, (by, gate) in enumerate(gates):
            start = start if index % 2 else after  # Each pair of opposite steps goes on from the pairs before it.
            moved = code.operate("shl" if by > 0 else "lshr", start, abs(by))
            after = code.operate("or", after, code.operate("and", moved, gate))
        code.store(region, after)
        code.leave_if(code.compare("ne", after, before), again)
        return after

    def _most_disjoint(self, expr: ex.MostDisjoint) -> Operand:
        code, width = self.code, width_of(expr.body)
        room = min(ex.most_values(expr.domain), packing.MOST_SETS)
        sets, found, steps = code.reserve(width, room + 1), code.cell(constant(0)), code.cell(constant(0))
        with self.each(expr.var, expr.domain):
            members, count = self.number(expr.body), code.load(found)
            code.store(code.element(sets, count, width), members)
            count = code.operate("add", count, code.resize(code.resize(members, 1), WORD))
            code.store(found, code.intrinsic("smin", count, constant(room)))
        args = [f"ptr {sets}", code.load(found), constant(0), constant(0, width), f"ptr {steps}"]
        best = code.call(packing.search_function(code.module, width), args)
        if expr.metered:
            code.store(WORK, code.operate("add", code.load(WORK), code.load(steps)))
        too_long = code.compare("sgt", code.load(steps), MAX_PACKING_STEPS)
        with code.when(too_long):
            self.fail(expr.fault)
        return code.select(too_long, constant(expr.lo), best)
