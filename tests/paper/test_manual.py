"""The pages about cards run as written, and list what the product accepts."""

import shutil

import pytest

from rulepress.cli.main import main
from rulepress.load.shapes import keys_of
from rulepress.model.layout import VALUE_NAMES, Box, Layout
from rulepress.model.printing import EXPORTS, PrintSettings
from rulepress.model.sizes import CARD_SIZES, PAPER_SIZES
from rulepress.model.theme import Theme
from tests.docs.test_examples import FENCE
from tests.docs.test_tutorial import run_session
from tests.paper.pictures import SHOWCASE
from tests.support import ROOT, write_files

NAMES = {
    "layouts.md": [*keys_of(Theme), *keys_of(Layout), *keys_of(Box), *VALUE_NAMES],
    "printing.md": [*keys_of(PrintSettings), *CARD_SIZES, *PAPER_SIZES],
    "exports.md": list(EXPORTS),
}


def read(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", NAMES)
def test_the_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(SHOWCASE / "art", tmp_path / "art")
    for language, name, body in FENCE.findall(read(page)):
        if name:
            write_files(tmp_path, {name: body})
        elif language == "console":
            run_session(body, capsys)
    assert list(tmp_path.glob("output/*/manifest.json"))
    assert main(["check", "--strict", "." if (tmp_path / "game.yaml").exists() else "loot.csv"]) == 0


@pytest.mark.parametrize("page", NAMES)
def test_every_key_and_name_is_listed(page):
    assert [name for name in NAMES[page] if f"`{name}`" not in read(page)] == []


def test_the_example_layout_is_the_one_pictured():
    for name in ("layouts/creature.yaml", "beasts.csv"):
        assert (SHOWCASE / name).read_text(encoding="utf-8") in read("layouts.md")
