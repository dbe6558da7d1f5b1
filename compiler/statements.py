"""A procedure becomes a function that jumps to the point in its resume slot, and says why it returned.

No statement takes effect once a rule has failed. So the state stays one that the rules could have reached, and every
bound that the checker worked out still holds.
"""

from enum import IntEnum

from ..dsl.model import statements as st
from ..dsl.model.expressions import Expr, Var
from ..dsl.model.state import DECIDER, DECISION, ENDING, FAULT, OVER
from .assembly import WORD, Code, Module, Value, constant
from .expressions import Expressions, width_of

OPTION = Value("%option", 32)


class Outcome(IntEnum):
    DONE = 0
    PAUSED = 1
    STOPPED = 2  # the game is over, or a rule failed


def native_procedure(module: Module, procedure: st.Procedure, core: int) -> str:
    """Its arguments are the state, the option, and the procedure's own. `core` is where the tallies start."""
    return module.define(procedure, lambda name: _Statements(Code(module), procedure, core).definition(name))


def finish(code: Code, ending: int) -> None:
    for address, value in (ENDING, ending), (DECIDER, OVER), (DECISION, 0):
        code.set_slot(address, value)


class _Statements:
    def __init__(self, code: Code, procedure: st.Procedure, core: int) -> None:
        self.code = code
        self.procedure = procedure
        self.core = core
        self.cells: dict[Var, str] = {}
        self.exits: dict[st.Label, str] = {}
        self.resumes: dict[int, str] = {}
        self.stop = code.label()

    def definition(self, name: str) -> str:
        code, procedure = self.code, self.procedure
        params = [Value(f"%a{index}", width_of(param)) for index, param in enumerate(procedure.params)]
        for var, value in zip(procedure.params, params, strict=True):
            self._bind(var, value)
        dispatch, top = code.label(), code.label()
        code.jump(dispatch)
        code.begin(top)
        self._run(procedure.body)
        code.do(f"ret i32 {Outcome.DONE}")
        code.begin(self.stop)
        code.do(f"ret i32 {Outcome.STOPPED}")
        code.begin(dispatch)
        point = constant(0, 32)
        if procedure.resume:
            point = code.slot(procedure.resume)
            code.set_slot(procedure.resume, 0)
        code.switch(point, self.resumes, top)
        return code.definition("internal i32", name, [OPTION, *params])

    def _run(self, body: st.Body) -> None:
        for stmt in body:
            self._statement(stmt)

    def _statement(self, stmt: st.Stmt) -> None:
        code = self.code
        values = self._values(st.expressions_of(stmt))
        match stmt:
            case st.Store():
                code.set_slot(values.number(stmt.address, WORD), values.value(stmt.value))
            case st.Bind():
                self._bind(stmt.var, values.value(stmt.value))
            case st.If():
                then, otherwise, after = code.label(), code.label(), code.label()
                code.branch(values.truth(stmt.condition), then, otherwise)
                for label, body in (then, stmt.then), (otherwise, stmt.otherwise):
                    code.begin(label)
                    self._run(body)
                    code.jump(after)
                code.begin(after)
            case st.Block() | st.Loop():
                top, after = code.label(), code.label()
                self.exits[stmt.label] = after
                code.enter(top)
                self._run(stmt.body)
                code.jump(top if isinstance(stmt, st.Loop) else after)
                code.begin(after)
            case st.Exit():
                code.close(f"br label %{self.exits[stmt.label]}")
            case st.Each():
                with values.each(stmt.var, stmt.domain):
                    self._bind(stmt.var, values.value(stmt.var))
                    self._run(stmt.body)
            case st.Call():
                self._call(stmt, values)
            case st.Decide():
                code.set_slot(DECIDER, values.value(stmt.decider))
                code.set_slot(DECISION, stmt.decision.number)
                self._pause(stmt.point)
                self.resumes[stmt.point] = code.block
                self._bind(stmt.answer, OPTION)
            case st.Fail():
                values.fail(stmt.fault)
                code.close(f"br label %{self.stop}")
            case st.Finish():
                finish(code, stmt.ending)
                code.close(f"br label %{self.stop}")
            case st.Tally():
                address = code.operate("add", values.number(stmt.index, WORD), self.core)
                code.set_slot(address, code.operate("add", code.slot(address), 1))
            case _:
                raise TypeError(stmt)

    def _values(self, exprs: tuple[Expr, ...]) -> Expressions:
        """Works out the expressions in order, and stops the procedure if one fails."""
        values = Expressions(self.code, cells=self.cells)
        for expr in exprs:
            values.value(expr)
        if any(self.code.module.facts[expr].can_fail for expr in exprs):
            self.code.leave_if(self.code.resize(self.code.slot(FAULT), 1), self.stop)
        return values

    def _bind(self, var: Var, value: Value) -> None:
        if var not in self.cells:
            self.cells[var] = self.code.reserve(width_of(var))
        self.code.store(self.cells[var], self.code.resize(value, width_of(var)))

    def _pause(self, point: int) -> None:
        if self.procedure.resume:
            self.code.set_slot(self.procedure.resume, point)
        self.code.close(f"ret i32 {Outcome.PAUSED}")

    def _call(self, call: st.Call, values: Expressions) -> None:
        code, params = self.code, call.procedure.params
        args = [values.number(arg, width_of(param)) for arg, param in zip(call.args, params, strict=True)]
        if call.point:
            fresh, joined = code.block, code.label()
            code.close(f"br label %{joined}")
            resumed = self.resumes[call.point] = code.block
            code.enter(joined)
            args = [
                code.value(f"phi i{arg.width} [{arg.name}, %{fresh}], [{param.lo}, %{resumed}]", arg.width)
                for arg, param in zip(args, params, strict=True)
            ]
        outcome = code.call(native_procedure(code.module, call.procedure, self.core), [OPTION, *args], 32)
        paused, after = code.label(), code.label()
        code.switch(outcome, {Outcome.DONE: after, Outcome.PAUSED: paused}, self.stop)
        code.begin(paused)
        self._pause(call.point)
        code.enter(after)
