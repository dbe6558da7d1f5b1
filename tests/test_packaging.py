"""The hand-written lists in pyproject.toml agree with the source."""

import tomllib
from pathlib import Path

import karesansui

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
NOT_SHIPPED = {"tests", "benchmarks", "docs", "build", "dist"}


def test_every_folder_of_source_is_a_listed_package():
    tops = [top for top in ROOT.iterdir() if top.is_dir() and top.name.isidentifier() and top.name not in NOT_SHIPPED]
    folders = {ROOT} | {file.parent for top in tops for file in top.rglob("*.py")}
    names = [".".join(("karesansui", *folder.relative_to(ROOT).parts)) for folder in folders]
    assert sorted(PROJECT["tool"]["setuptools"]["packages"]) == sorted(names)
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []


def test_the_two_versions_agree():
    assert karesansui.__version__ == PROJECT["project"]["version"]
