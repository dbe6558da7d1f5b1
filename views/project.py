"""What `init` did, and what to try first."""

from pathlib import Path, PurePosixPath

from rich.console import Console

from ..studies.wording import counted
from .terminal import safe


def print_project(folder: Path, written: int, kept: int, samples: list[PurePosixPath], console: Console) -> None:
    """`samples` are the game file, the starter variant and the starter scenario."""
    game, variant, scenario = samples
    summary = f"Wrote {counted(written, 'file')} in {folder}."
    if kept:
        summary += f" Left {counted(kept, 'file')} untouched, being there already."
    uses = {
        game: "the game, yours to edit",
        variant: "a variant, which holds only what it changes",
        scenario: "a test of that variant",
    }
    width = max(len(str(path)) for path in uses)
    lines = [
        summary,
        "",
        *(f"  {path!s:<{width}}  {use}" for path, use in uses.items()),
        "",
        "In that folder, try:",
        "",
        f"  karesansui show {variant.stem}",
        "  karesansui test",
        f"  karesansui playtest {variant.stem}",
    ]
    console.print(safe("\n".join(lines)), soft_wrap=True)
