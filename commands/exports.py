"""`--html` and `--csv`: where a study's files go. The paths are tried before play, and written after it."""

import os
import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from .output import print_notice
from .saving import OUTPUT_FILE

if TYPE_CHECKING:
    from ..studies.options import Options

_Command = TypeVar("_Command", bound=Callable[..., None])


def export_options(command: _Command) -> _Command:
    """They go into `**shared` with those of `study_options`."""
    html = click.option(
        "--html", type=OUTPUT_FILE, help="Write the report as one page with charts, which opens offline."
    )
    csv = click.option("--csv", type=OUTPUT_FILE, help="Write every figure as a table that Excel opens.")
    return html(csv(command))


class Exports:
    """Raises a usage error if a file could not be written, or would be written over something that is needed.

    The rules are read now, so that the pictures are of the games that were played even if the files are edited later.
    """

    def __init__(self, shared: dict[str, Any], rules: Sequence[str], others: Iterable[Path | None] = ()) -> None:
        from ..dsl.loading.rules import load_rules

        self._paths = {option: path for option in ("html", "csv") if (path := shared[option])}
        self._rules = {name: load_rules(name) for name in rules if self._paths}
        self._shared = shared
        taken = {Path(file): "one of the rule files" for loaded in self._rules.values() for file in loaded.files}
        taken |= {path: "named for another output too" for path in (*others, shared["out"]) if path}
        for option, path in self._paths.items():
            check_writable(path, f"--{option}", taken, shared["out"])
            taken[path] = "named for another output too"

    def write(self, document: Any, options: "Options", wanted: Sequence[str] = ()) -> None:
        if not (document.get("games") or document.get("points")):
            return
        # The table first, since it is the quicker.
        for option, path in reversed(self._paths.items()):
            write_whole(path, self._page(document, options, wanted) if option == "html" else _table(document))
            print_notice(f"Wrote `{path}`.")

    def _page(self, document: Any, options: "Options", wanted: Sequence[str]) -> bytes:
        from ..studies.documents import Simulation
        from ..studies.examples import Replayed, replayed
        from ..views.exports.page import page_of

        def replay(result: Simulation) -> list[Replayed]:
            trainings = document["options"].get("trainings") if options.learns else None
            return replayed(self._rules[result["rules"]], result, options, self._shared["engine"], trainings or 1)

        return page_of(document, replay, options.lang, wanted).encode()


def _table(document: Any) -> bytes:
    from ..views.exports.spreadsheet import csv_of

    return csv_of(document)


def check_writable(path: Path, option: str, taken: dict[Path, str], coming: Path | None = None) -> None:
    """`taken` says what each file is that must be left alone. `coming` is a folder that will have been made by then."""

    def refusal(reason: str) -> click.BadParameter:
        return click.BadParameter(f"I cannot write `{path}`: {reason}.", param_hint=f"'{option}'")

    target = Path(os.path.realpath(path))
    try:
        for other, what in taken.items():
            if target == Path(os.path.realpath(other)) or (
                target.exists() and other.exists() and target.samefile(other)
            ):
                raise refusal(f"it is {what}")
        if not target.parent.is_dir():
            if coming and target.parent == Path(os.path.realpath(coming)):
                return
            raise refusal(f"there is no folder `{path.parent}`")
        if target.exists() and not target.is_file():
            raise refusal("it is not an ordinary file")
        tempfile.TemporaryFile(dir=target.parent).close()
        is_new = not target.exists()
        target.open("ab").close()  # This finds a name that the system forbids, and a file that Excel has locked.
        if is_new:
            target.unlink()
    except OSError as error:
        hint = ". If it is open in another program, close it" * isinstance(error, PermissionError)
        raise refusal(f"{error.strerror or error}{hint}") from None


def write_whole(path: Path, content: bytes) -> None:
    """A file that is already there stays as it is until the new one is complete."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
