"""`karesansui init`: a folder to work in, with the designer's own copy of the rules. No file is ever overwritten."""

from pathlib import Path

import click

from .options import format_option
from .output import print_json

_GAME = "karesansui"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@format_option
def init(folder: Path, output_format: str) -> None:
    """Make a working folder: the rules to edit, a starter variant and a scenario.

    Commands run in that folder use its rules in place of the bundled ones. Files that exist are left as they are.
    """
    import json

    from ..dsl.loading import project
    from ..engine.scenarios.reading import SCHEMA_FILE
    from ..views.project import print_project
    from ..views.terminal import console

    game = project.game_files(_GAME)
    starters = project.starter_files()
    files = game | project.variant_files() | starters
    files |= project.schema_files(json.loads(SCHEMA_FILE.read_text(encoding="utf-8")))
    # Writing a card that the designer has deleted would put it back into their game.
    if (folder / next(iter(game))).exists():
        files = {path: text for path, text in files.items() if path not in game or (folder / path).exists()}
    written = [path for path, text in files.items() if _create(folder / path, text)]
    kept = [path for path in files if path not in written]
    if output_format == "json":
        print_json({"folder": str(folder), "written": list(map(str, written)), "kept": list(map(str, kept))})
    else:
        print_project(folder, len(written), len(kept), [next(iter(game)), *starters], console())


def _create(path: Path, text: str) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()  # A later run would keep half a file for ever.
        raise
    return True
