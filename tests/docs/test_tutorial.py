"""Follow docs/tutorial.md as a reader would, taking every file and command from the page."""

import re
import shlex
from pathlib import Path

from rulepress.cli.main import main
from tests.support import ROOT, write_files

PAGE = ROOT / "docs" / "tutorial.md"
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"`([^`]+)`:\s*$")
OUTPUT_PATH = re.compile(r"`(output/[^`]+)`")


def run_session(session, capsys):
    """Run each `$` line. The lines under it must be printed, in order; `# exits 1` marks one that fails."""
    for entry in session.split("$ ")[1:]:
        command, *shown = entry.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        assert program == "rulepress"
        status = main(arguments)
        printed = " ".join("".join(capsys.readouterr()).split())
        assert status == (1 if command.endswith("# exits 1") else 0), f"{command}\n{printed}"
        pieces = [" ".join(piece.split()) for line in shown for piece in line.split("...")]
        assert re.search(".*".join(map(re.escape, pieces)), printed), f"{command}\n{printed}"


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


def test_the_tutorial_links_to_pages_that_exist():
    links = re.findall(r"\]\(([^)#]+\.md)", PAGE.read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (PAGE.parent / link).exists()] == []
