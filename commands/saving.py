"""How commands write the pages, pictures and records that they are asked for, without losing a file that they read."""

from collections.abc import Iterable
from pathlib import Path

import click

from .output import print_notice

OUTPUT_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


def refuse_to_overwrite(path: Path, inputs: Iterable[str | Path], option: str) -> None:
    if path.is_file() and any(Path(file).is_file() and path.samefile(file) for file in inputs):
        raise click.BadParameter(
            f"`{path}` is one of the rule files or other inputs, and would be lost.", param_hint=f"'{option}'"
        )


def save_text(path: Path, text: str, inputs: Iterable[str | Path], option: str) -> None:
    refuse_to_overwrite(path, inputs, option)
    path.write_text(text, encoding="utf-8", newline="\n")
    print_notice(f"Wrote {path}")
