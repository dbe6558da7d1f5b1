"""The package works once it is installed somewhere else, from any folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def pip(*words):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, words), "--no-deps"], check=True)


def wheel(folder):
    subprocess.run(["git", "clone", "--quiet", ROOT, folder / "clone"], check=True)
    pip("wheel", folder / "clone", "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_copy_simulates_from_any_folder(source, tmp_path):
    site, elsewhere = tmp_path / "site", tmp_path / "枯山水 案2"
    elsewhere.mkdir()
    pip("install", source(tmp_path), "--target", site)

    def python(*words):
        env = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.run([sys.executable, *words], cwd=elsewhere, env=env, check=True, capture_output=True).stdout

    assert Path(python("-c", "import karesansui; print(karesansui.__file__)").decode().strip()).is_relative_to(site)
    report = json.loads(python(str(site / "bin" / "karesansui"), "simulate", "--games", "10", "--format", "json"))
    assert sum(report["endings"].values()) == 10
