"""A portable function and the minds that it works with go in, and the fastest form of it that can run comes out."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from ..engine.game import Game

_Argument = TypeVar("_Argument")
_compiling = threading.Lock()
_kernels: dict[tuple[Callable[[Any], int], bool], Callable[[Any], int]] = {}


def why_uncompiled(game: Game) -> str:
    """Why bots will run as plain Python, if they should not have had to."""
    if not hasattr(game.machine, "addresses"):
        return game.no_compiler
    try:
        from ..engine import jit  # noqa: F401
    except (ImportError, OSError) as error:
        return str(error)
    return ""


def machine_of(game: Game) -> Any:
    """What `engine_of` takes: the addresses of the rules if bots can be compiled, and otherwise the machine itself."""
    return game.machine if why_uncompiled(game) else getattr(game.machine, "addresses", game.machine)


def kernel_for(
    function: Callable[[_Argument], int], argument: _Argument, on_compile: Callable[[], None] = lambda: None
) -> Callable[[_Argument], int]:
    """`argument` is a named tuple with a member `minds`. The kernel serves any other with the same bots.

    Plain bots have a kernel of their own, which is much quicker to compile than one that can learn and search.
    """
    minds = argument.minds  # type: ignore[attr-defined]
    if not isinstance(minds.engine.machine, tuple):
        return function
    key = function, minds.workspace.wits is None
    with _compiling:
        if key not in _kernels:
            from ..engine.jit import compiled

            _kernels[key] = compiled(function, argument, on_compile)
    return _kernels[key]
