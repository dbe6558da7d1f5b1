"""The name of a bundled game goes in, and the files of a working folder for it come out, as paths and texts."""

import json
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from ..reading.decoding import read_source
from .layout import FILE_KINDS
from .lookup import BUNDLED, real, yaml_files
from .rules import load_rules
from .schema import editor_schema

_STARTERS = {"variant": "variants", "scenario": "scenarios"}

Files = dict[PurePosixPath, str]


def game_files(game: str) -> Files:
    """The game's own file comes first."""
    return dict(_copies(load_rules(BUNDLED / f"{game}.yaml").kinds))


def variant_files() -> Files:
    return dict(_copies({str(file): "variant" for file in yaml_files(BUNDLED / "variants")}))


def starter_files() -> Files:
    folder = BUNDLED / "starter"
    kinds = {str(file): kind for kind, name in _STARTERS.items() for file in yaml_files(folder / name)}
    return dict(_copies(kinds, folder))


def schema_files(scenario_schema: dict[str, Any]) -> Files:
    schemas = {kind: editor_schema(kind) for kind in FILE_KINDS} | {"scenario": scenario_schema}
    return {_schema_path(kind): json.dumps(schema, indent=2) + "\n" for kind, schema in schemas.items()}


def _copies(kinds: dict[str, str], folder: Path = BUNDLED) -> Iterator[tuple[PurePosixPath, str]]:
    for file, kind in kinds.items():
        path = PurePosixPath("rules", real(Path(file)).relative_to(folder).as_posix())
        schema = "../" * (len(path.parts) - 1) + str(_schema_path(kind))
        wiring = "" if kind == "table" else f"# yaml-language-server: $schema={schema}\n"
        yield path, wiring + read_source(Path(file), []).text


def _schema_path(kind: str) -> PurePosixPath:
    return PurePosixPath("schemas", f"{kind}.json")
