"""The manual's examples work: a fence with a file name is saved, and a console fence is run."""

import re
import runpy

import pytest

from rulepress.cli.main import main
from tests.docs.console import run_session
from tests.support import ROOT, write_files

FENCE = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["format.md", "chapters.md", "spreadsheets.md", "checking.md", "changes.md"])
def test_a_pages_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for language, name, body in FENCE.findall((ROOT / "docs" / page).read_text(encoding="utf-8")):
        if name:
            write_files(tmp_path, {name: body})
        if language == "console":
            run_session(body, capsys)
        elif language == "python":
            for test in (value for key, value in runpy.run_path(name).items() if key.startswith("test_")):
                test()
    games = ["."] if (tmp_path / "game.yaml").exists() else [path.name for path in tmp_path.glob("*.csv")]
    assert games
    assert main(["check", "--strict", *games]) == 0
