"""A cache may save time, and must never change a result."""

import os
import sys

import pytest

from built_programs import built, measured, number, state_of
from karesansui import compiler
from karesansui.compiler import backend
from karesansui.compiler.native import CompilerUnavailable, compile_program
from karesansui.dsl.cache import Cache, cache_folder


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KARESANSUI_CACHE", str(tmp_path / "キャッシュ"))
    return tmp_path / "キャッシュ"


@pytest.fixture
def compilations(monkeypatch):
    calls, real = [], backend.object_code
    monkeypatch.setattr(backend, "object_code", lambda *args: calls.append(args) or real(*args))
    return calls


def result_for(value, optimise=False):
    program = built(measures=[number(value)])
    return measured(compile_program(program, optimise), state_of(program))[0]


def test_the_same_program_is_compiled_once(compilations):
    assert result_for(7) == 7
    compilations.clear()
    assert (result_for(7), compilations) == (7, [])


def test_another_program_level_or_processor_is_compiled_anew(compilations, monkeypatch):
    result_for(7)
    for change in lambda: result_for(8) == 8, lambda: result_for(7, optimise=True) == 7:
        compilations.clear()
        assert change() and compilations
    compilations.clear()
    monkeypatch.setattr(backend, "fingerprint", lambda: "another processor")
    assert result_for(7) == 7 and compilations


@pytest.mark.parametrize(
    "damage",
    [lambda old: b"", lambda old: old[: len(old) // 2], lambda old: old[:-1] + bytes([old[-1] ^ 1]), bytes.upper],
    ids=["empty", "cut short", "one bit", "garbled"],
)
def test_a_damaged_entry_is_made_again(damage, compilations):
    result_for(7)
    for path in cache_folder("objects").iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert result_for(7) == 7
    compilations.clear()
    assert (result_for(7), compilations) == (7, [])


def test_an_entry_under_the_wrong_name_is_not_believed():
    cache = Cache("things")
    cache.write([("one", b"1")])
    (cache_folder("things") / "one").rename(cache_folder("things") / "two")
    assert cache.read("two") is None


def test_a_cache_that_cannot_be_written_is_no_error(folder):
    folder.write_text("a file where the folder should be")
    assert result_for(7) == 7


def test_what_has_gone_unused_for_longest_is_dropped():
    cache = Cache("things", most_bytes=2500)
    for age, key in enumerate(["used", "unused"]):
        cache.write([(key, bytes(1000))])
        os.utime(cache_folder("things") / key, (age, age))
    assert cache.read("used") == bytes(1000)
    cache.write([("new", bytes(1000))])
    assert {path.name for path in cache_folder("things").iterdir()} == {"used", "new"}


def test_a_missing_llvm_is_explained(monkeypatch):
    monkeypatch.delattr(compiler, "backend")
    monkeypatch.delitem(sys.modules, backend.__name__)
    monkeypatch.setitem(sys.modules, "llvmlite.binding", None)
    with pytest.raises(CompilerUnavailable, match=r"LLVM could not be loaded.*llvmlite"):
        result_for(7)


def test_a_ban_on_made_code_is_explained(monkeypatch):
    def refuse():
        raise PermissionError("cannot allocate executable memory")

    monkeypatch.setattr(backend.llvm, "check_jit_execution", refuse)
    with pytest.raises(CompilerUnavailable, match="executable memory"):
        result_for(7)
