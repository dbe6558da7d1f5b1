"""A program becomes one module of LLVM assembly, which exports `apply`, `options` and `read`."""

from collections import Counter
from contextlib import nullcontext

from ..dsl.ir.expressions import Expr, Members
from ..dsl.ir.layout import DECIDER, DECISION, FAULT, OVER, STEPS, UNFINISHED
from ..dsl.ir.program import Program, Readout
from ..dsl.ir.statements import Decision, Offer
from ..dsl.typed.types import members as members_of
from .algebra import is_constant
from .assembly import WORD, Code, Module, Operand, constant
from .expressions import Expressions
from .nodes import LOOP_COST, Facts, nodes_in
from .passes import optimised
from .state_machine import OPTION, StateMachine
from .statements import finish, native_procedure

ENTRY_POINTS = "apply", "options", "read"

_OUT = "ptr noalias %out"
_PLAYER = Operand("%player", 32)
_MOST_LISTED = 256  # the highest member of a set that is listed from a table
_BYTE_MEMBERS = tuple(member for byte in range(256) for member in [*members_of(byte), *[0] * 8][:8])


def assembly_of(program: Program) -> str:
    module, faster = Module(program.layout.size, program.metered), optimised(program)
    module.add(_apply(Code(module), faster))
    module.add(_options(Code(module), faster.decisions, program.most_options))
    module.add(_read(Code(module), faster))
    return module.text()


def _apply(code: Code, program: Program) -> str:
    with code.when(code.compare("eq", code.slot(FAULT), 0)):
        if program.main.resume:
            StateMachine(code, program).write()
        else:
            code.call(native_procedure(code.module, program.main, program.layout.core), [], 1)
    steps = code.operate("add", code.slot(STEPS), 1)
    code.set_slot(STEPS, steps)
    with code.when(code.compare("sge", steps, program.decision_limit)):
        playing = code.compare("ne", code.slot(DECIDER), OVER)
        with code.when(playing):
            finish(code, UNFINISHED)
    code.do("ret void")
    return code.definition("void", "@apply", [OPTION])


def _options(code: Code, decisions: tuple[Decision, ...], most_options: int) -> str:
    lists = {decision.number: _option_list(code.module, decision, most_options) for decision in decisions}
    _dispatch(code, code.slot(DECISION), lists, ["ptr %out"], 32)
    return code.definition("i32", "@options", [_OUT])


def _read(code: Code, program: Program) -> str:
    readers = {index: _reader(code.module, readout) for index, readout in enumerate(program.readouts)}
    _dispatch(code, Operand("%readout", 32), readers, [_PLAYER, "ptr %out"], WORD)
    return code.definition("i64", "@read", ["i32 %readout", _PLAYER, _OUT])


def _dispatch(code: Code, number: Operand, functions: dict[int, str], args: list[object], width: int) -> None:
    """Returns what the function with that number does, or 0 if there is none."""
    labels, unknown = {key: code.label() for key in functions}, code.label()
    code.switch(number, labels, unknown)
    for key, function in functions.items():
        code.begin(labels[key])
        code.do(f"ret {code.call(function, args, width)}")
    code.begin(unknown)
    code.do(f"ret i{width} 0")


def _option_list(module: Module, decision: Decision, most_options: int) -> str:
    def write(name: str) -> str:
        code = Code(module)
        values, found = Expressions(code), code.cell(constant(0))
        for offer in decision.offers:
            if members := _small_set(offer, most_options) if len(decision.offers) == 1 else None:
                code.store(found, _list_members(code, values.number(members), members.hi.bit_length()))
                continue
            with values.each(offer.var, offer.domain):
                # Every value is written and only those allowed are kept, which needs no branch.
                allowed, count = values.truth(offer.allowed), code.load(found)
                code.store(code.element("%out", count), values.number(offer.var, 32))
                if offer.weight is not None:
                    with code.when(allowed) if module.facts[offer.weight].can_fail else nullcontext():
                        weights = code.element("%out", most_options)
                        code.store(code.element(weights, count), values.number(offer.weight, 32))
                code.store(found, code.operate("add", count, code.resize(allowed, WORD)))
        code.do(f"ret {code.resize(code.load(found), 32)}")
        return code.definition("internal i32", name, [_OUT], "noinline")

    return module.define(decision, write)


def _small_set(offer: Offer, most_options: int) -> Expr | None:
    """The options, if they are a plain set that `_list_members` has room for."""
    if isinstance(offer.domain, Members) and offer.weight is None and is_constant(offer.allowed, 1):
        return offer.domain.set if offer.domain.set.hi < 2 << _MOST_LISTED and most_options >= 8 else None
    return None


def _list_members(code: Code, members: Operand, bits: int) -> Operand:
    """Writes a byte's members at a time from a table, since a loop of unknown length ends in a wrong guess."""
    table, count = code.module.table(_BYTE_MEMBERS, 8), constant(0)
    for first in range(0, bits, 8):
        byte = code.operate("and", code.resize(code.operate("lshr", members, first), WORD), 255)
        row = code.value(f"load <8 x i8>, ptr {code.element(table, byte, WORD)}, align 1", 8, 8)
        row = code.operate("add", code.resize(row, 32), first)
        code.do(f"store {row}, ptr {code.element('%out', count)}, align 4")
        count = code.operate("add", count, code.intrinsic("ctpop", byte))
    return count


def _reader(module: Module, readout: Readout) -> str:
    def write(name: str) -> str:
        code, total = Code(module), constant(0)
        player, shared = code.resize(_PLAYER, WORD), _shared(readout, module.facts)
        values = Expressions(code, {measure.function.params[0]: player for measure in readout.measures})
        for index, measure in enumerate(readout.measures):
            value = values.number(measure.function.body, 32)
            values.keep_only(shared)
            code.store(code.element("%out", index), value)
            total = code.operate("add", total, code.resize(value, WORD))
        code.do(f"ret {total}")
        return code.definition("internal i64", name, [_PLAYER, _OUT], "noinline")

    return module.define(readout, write)


def _shared(readout: Readout, facts: Facts) -> set[Expr]:
    """The costly nodes that several measures use. One that may fail is left out, as its work must count each time."""
    uses = Counter(part for measure in readout.measures for part in nodes_in(measure.function.body))
    return {
        part for part, count in uses.items() if count > 1 and facts[part].cost >= LOOP_COST and not facts[part].can_fail
    }
