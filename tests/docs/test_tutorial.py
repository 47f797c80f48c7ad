"""Follow docs/tutorial.md as a reader would, taking every file and command from the page."""

import re
from pathlib import Path

from tests.docs.console import run_session
from tests.support import ROOT, write_files

PAGE = ROOT / "docs" / "tutorial.md"
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"`([^`]+)`:\s*$")
OUTPUT_PATH = re.compile(r"`(output/[^`]+)`")


def assert_outputs_exist(prose):
    assert [path for path in OUTPUT_PATH.findall(prose) if not Path(path).exists()] == []


def test_a_reader_can_follow_the_tutorial(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "pearls"
    folder.mkdir()
    monkeypatch.chdir(folder)
    *parts, closing = FENCE.split(PAGE.read_text(encoding="utf-8"))
    for prose, language, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        assert_outputs_exist(prose)
        if language == "console":
            run_session(body, capsys)
        else:
            write_files(folder, {FILE_NAME.search(prose)[1]: body})
    assert_outputs_exist(closing)
    assert (folder / "output" / "pearls" / "manifest.json").exists()
