"""Long work shows a bar on a terminal, and nothing in a pipe."""

import re
import sys

import pytest

from rulepress.cli import progress
from rulepress.cli.main import main
from rulepress.model.progress import tracked
from tests.publish.building import harbour, spreadsheet
from tests.support import edit


@pytest.fixture
def terminal(monkeypatch, capsys, tmp_path):
    """Gives a function for what has been drawn, on a terminal where any work counts as long."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "REDRAW_SECONDS", 0)
    monkeypatch.setattr(type(sys.stderr), "isatty", lambda stream: True, raising=False)
    return lambda: capsys.readouterr().err


def finished(drawn):
    return re.findall(r"\r([A-Z][a-z ]+) \[#+\] 100%", drawn)


def test_a_single_pdf_shows_each_of_its_stages(terminal, tmp_path):
    assert main(["build", str(spreadsheet(tmp_path, count=20)), "--only=cards", "--paper=a4", "--no-cache"]) == 0
    drawn = terminal()
    assert finished(drawn) == ["Reading cards", "Laying out cards", "Drawing pages"]
    assert "] 50%" in drawn
    assert drawn.endswith(" \r")


def test_several_files_count_as_one_stage(terminal, tmp_path):
    assert main(["build", str(spreadsheet(tmp_path, count=20)), "--only=cards", "--workers=1", "--no-cache"]) == 0
    assert finished(terminal()) == ["Reading cards", "Laying out cards", "Building"]


def test_checking_and_simulating_show_theirs(terminal, tmp_path):
    game = harbour(tmp_path)
    edit(game / "goods.csv", "Keeps the fish.,1,", 'Gain 1 Coin.,1,"gain(self, coin)"')
    assert main(["check", str(game)]) == 0
    assert "Checking wording" in finished(terminal())
    assert main(["simulate", str(game), "--games=10"]) == 0
    assert "Simulating" in finished(terminal())


def test_an_interrupted_bar_is_wiped(terminal):
    with pytest.raises(KeyboardInterrupt), progress.progress_shown():
        stage = tracked("Work", range(4), 4)
        next(stage)
        raise KeyboardInterrupt
    assert re.fullmatch(r"\rWork \[-+\] 0%\r +\r", terminal())


def test_quick_work_shows_nothing(terminal, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 3600)
    with progress.progress_shown():
        assert list(tracked("Work", range(4), 4)) == [0, 1, 2, 3]
    assert terminal() == ""


def test_a_pipe_is_left_quiet(terminal, monkeypatch, tmp_path):
    monkeypatch.setattr(type(sys.stderr), "isatty", lambda stream: False)
    assert main(["build", str(spreadsheet(tmp_path, count=20)), "--only=cards", "--paper=a4"]) == 0
    assert terminal() == ""
