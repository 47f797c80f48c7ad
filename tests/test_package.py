"""The wheel holds all that the product needs, and works away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT

PLACES = {"generator/rulepress": "rulepress", "templates": "rulepress/templates", "data": "rulepress/data"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for name in PLACES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "output"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    files = {
        f"{package}/{path.relative_to(source / name).as_posix()}"
        for name, package in PLACES.items()
        for path in (source / name).rglob("*")
        if path.is_file()
    }
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation"], cwd=source, check=True, capture_output=True
    )
    return next((source / "dist").glob("*.whl")), files


def test_every_file_travels_in_the_wheel(wheel):
    path, files = wheel
    assert files - set(zipfile.ZipFile(path).namelist()) == set()


def test_new_then_build_from_the_wheel(wheel, tmp_path):
    shutil.unpack_archive(wheel[0], tmp_path / "installed", "zip")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}

    def python(*arguments, cwd):
        done = subprocess.run([sys.executable, *arguments], cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    where = python("-c", "from rulepress.model.bundled import bundled; print(bundled('fonts'))", cwd=tmp_path)
    assert where.startswith(str(tmp_path))
    python("-m", "rulepress", "new", "my-game", cwd=tmp_path)
    python("-m", "rulepress", "build", cwd=tmp_path / "my-game")
    assert (tmp_path / "my-game/output/my-game/print/everything-letter.pdf").is_file()
