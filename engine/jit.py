"""A jitable function goes in, and Numba's compiled form of it comes out, cached on disk.

The result serves every game, because it reaches the rules only through the addresses in its argument.
"""

import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, event
from numba.core.runtime import rtsys
from numba.extending import lower_builtin, register_jitable, type_callable

from ..dsl.cache import cache_folder
from ..dsl.files import try_folder
from ..dsl.ir import layout as state
from ..dsl.ir import program
from . import jitable
from .linking import LinkOnly

types: Any = numba.types  # Its stubs lack most of the names.
_I32, _I64 = ir.IntType(32), ir.IntType(64)
_registered: set[Callable[..., Any]] = set()


def compiled(function: Callable[[Any], int], example: Any, on_compile: Callable[[], None]) -> Callable[[Any], int]:
    """`function` takes one named tuple, shaped like `example`. `on_compile` is called if there is a wait ahead."""
    for helper in jitable.JITABLE.keys() - _registered:
        options = {"forceinline": jitable.JITABLE[helper], "error_model": "numpy", "_nrt": False}
        register_jitable(no_cfunc_wrapper=True, pipeline_class=LinkOnly, **options)(helper)
        _registered.add(helper)

    def entry(argument: Any) -> int:
        return function(_with_pointers(argument))

    # Numba notices edits to this file only. The name of its cache file has to stand for all the others.
    entry.__qualname__ = f"{function.__name__}_{_source_digest(function, example)}"
    with event.install_listener("numba:compile", _Once(on_compile)):
        result: Callable[[Any], int] = _load_or_compile(entry, (numba.typeof(example),))
    return result


def _load_or_compile(entry: Callable[[Any], int], signature: tuple[Any]) -> Any:
    jit = partial(numba.njit, entry, nogil=True, no_cfunc_wrapper=True)
    if not _has_cache_folder():
        return jit().compile(signature)
    cached = jit(cache=True)
    try:
        return _loaded(cached, signature) or cached.compile(signature)
    except numba.NumbaError:
        raise
    except Exception:  # The cache is damaged, or the disk is full.
        with suppress(OSError):
            cached.recompile()  # This empties the cache, so that the next run makes a sound one.
        return jit().compile(signature)


@cache
def _has_cache_folder() -> bool:
    """Numba would try folders with `tempfile`, so it is given one that is known to work."""
    config: Any = numba.config
    for setting in *filter(None, [config.CACHE_DIR]), "", str(cache_folder("kernels")):
        with suppress(OSError):
            folder = Path(setting or Path(__file__).with_name("__pycache__"))
            folder.mkdir(parents=True, exist_ok=True)
            try_folder(folder)
            config.CACHE_DIR = setting
            return True
    return False


def _loaded(dispatcher: Any, signature: tuple[Any]) -> Any:
    """From the cache, if it is there. `compile` would first import all that Numba can compile."""
    with suppress(Exception):  # This is private to Numba. If it changes, or the cache is damaged, `compile` takes over.
        rtsys.initialize(dispatcher.targetctx)
        if result := dispatcher._cache._load_overload(signature, dispatcher.targetctx):
            dispatcher.add_overload(result)
            return result.entry_point
    return None


def _source_digest(function: Callable[..., Any], example: Any) -> str:
    """Of the files that the function and its argument come from, whatever else has been imported."""
    names, seen, waiting = set(), set(), [function, example]
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, tuple) and hasattr(thing, "_fields"):
            names.add(type(thing).__module__)
            waiting += thing
        elif isinstance(thing, FunctionType) and thing in jitable.JITABLE and thing not in seen:
            seen.add(thing)
            names.add(thing.__module__)
            waiting += (thing.__globals__.get(name) for name in thing.__code__.co_names)
    modules = [*(sys.modules[name] for name in sorted(names)), jitable, program, state]
    return hashlib.sha256(b"".join(Path(str(module.__file__)).read_bytes() for module in modules)).hexdigest()[:16]


class _Once(event.Listener):  # type: ignore[misc]
    def __init__(self, action: Callable[[], None]) -> None:
        self.waiting = [action]

    def on_start(self, _: object) -> None:
        if self.waiting:
            self.waiting.pop()()

    def on_end(self, _: object) -> None:
        pass


def _with_pointers(value: Any) -> Any:
    """In compiled code, the same nest of named tuples with a pointer for each memoryview."""
    raise NotImplementedError


def _pointer_type(kind: Any) -> Any:
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_pointer_type(member) for member in kind], kind.instance_class)
    return types.CPointer(kind.dtype) if isinstance(kind, types.Buffer) else kind


def _pointers(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.BaseNamedTuple):
        members = zip(kind, cgutils.unpack_tuple(builder, value), strict=True)
        return context.make_tuple(builder, _pointer_type(kind), [_pointers(context, builder, *one) for one in members])
    return context.make_array(kind)(context, builder, value).data if isinstance(kind, types.Buffer) else value


def _call(builder: Any, addresses: Any, index: int, returns: Any, *args: Any) -> Any:
    args = tuple(builder.trunc(arg, _I32) if arg.type == _I64 else arg for arg in args)
    kind = ir.FunctionType(returns, [arg.type for arg in args])
    return builder.call(builder.inttoptr(builder.extract_value(addresses, index), kind.as_pointer()), args)


def _twin(primitive: Callable[..., Any], typer: Callable[..., Any]) -> Callable[[Callable[..., Any]], None]:
    """Has the decorated function emit the code for a primitive. Its whole numbers arrive in 64 bits."""

    def register(emit: Callable[..., Any]) -> None:
        def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            wide = [
                context.cast(builder, arg, kind, types.int64) if isinstance(kind, types.Integer) else arg
                for arg, kind in zip(args, signature.args, strict=True)
            ]
            result = emit(context, builder, signature.args[0], *wide)
            return context.get_dummy_value() if signature.return_type == types.none else result

        type_callable(primitive)(lambda _: typer)
        lower_builtin(primitive, types.VarArg(types.Any))(lower)

    return register


_twin(_with_pointers, lambda value: _pointer_type(value))(_pointers)


@_twin(jitable.part, lambda memory, start, length: memory)
def _part(context: Any, builder: Any, kind: Any, memory: Any, start: Any, length: Any) -> Any:
    return builder.gep(memory, [start])


@_twin(jitable.copy, lambda target, source, length: types.none if target == source else None)
def _copy(context: Any, builder: Any, kind: Any, target: Any, source: Any, length: Any) -> None:
    cgutils.raw_memcpy(builder, target, source, length, kind.dtype.bitwidth // 8)


def _row(builder: Any, memory: Any, element: Any) -> tuple[Any, Any]:
    """The address of a row as one vector, and its value."""
    address = builder.bitcast(memory, ir.VectorType(element, jitable.LANES).as_pointer())
    return address, builder.load(address, align=2)


@_twin(jitable.lowest, lambda members: types.int64)
def _lowest(context: Any, builder: Any, kind: Any, members: Any) -> Any:
    return builder.cttz(members, ir.IntType(1)(1))


@_twin(jitable.add_difference, lambda target, plus, minus: types.none)
def _add_difference(context: Any, builder: Any, kind: Any, *rows: Any) -> None:
    (address, target), (_, plus), (_, minus) = (_row(builder, row, ir.IntType(16)) for row in rows)
    builder.store(builder.add(target, builder.sub(plus, minus)), address, align=2)


@_twin(jitable.add_scaled, lambda target, source, factor: types.none if factor == types.float64 else None)
def _add_scaled(context: Any, builder: Any, kind: Any, target: Any, source: Any, factor: Any) -> None:
    (address, old), (_, row) = (_row(builder, memory, ir.FloatType()) for memory in (target, source))
    first = builder.insert_element(row.type(None), builder.fptrunc(factor, ir.FloatType()), _I32(0))
    factors = builder.shuffle_vector(first, first, ir.VectorType(_I32, jitable.LANES)(None))
    builder.store(builder.fadd(old, builder.fmul(row, factors)), address, align=2)


@_twin(jitable.apply, lambda machine, state, option: types.none)
def _apply(context: Any, builder: Any, kind: Any, machine: Any, *args: Any) -> None:
    _call(builder, machine, 0, ir.VoidType(), *args)


@_twin(jitable.options, lambda machine, state, out: types.int64)
def _options(context: Any, builder: Any, kind: Any, machine: Any, *args: Any) -> Any:
    return builder.sext(_call(builder, machine, 1, _I32, *args), _I64)


@_twin(jitable.read, lambda machine, state, readout, player, out: types.int64)
def _read(context: Any, builder: Any, kind: Any, machine: Any, *args: Any) -> Any:
    return _call(builder, machine, 2, _I64, *args)
