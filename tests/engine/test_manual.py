"""The game that the four pages on scripts build up, run as those pages say."""

import json
import re
import shlex

import pytest

from rulepress.cli.main import main
from rulepress.compose.examples import tell_example
from rulepress.engine.calls import FUNCTIONS
from rulepress.model.builtins import BUILTINS, CORE
from rulepress.playtest.examples import check_examples
from rulepress.playtest.odds_tables import odds_grid
from rulepress.playtest.rows import check_rows
from rulepress.playtest.simulate import simulate
from tests.support import ROOT, edit, load_clean, write_files

NAMES = ("scripts", "examples", "odds", "balance")
PAGES = {name: (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in NAMES}
PILES = (ROOT / "docs" / "piles.md").read_text(encoding="utf-8")


def blocks(language, *pages):
    return [block for page in pages for block in re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)]


@pytest.fixture
def squall(tmp_path, monkeypatch):
    first, *rest = blocks("yaml", *PAGES)
    monkeypatch.chdir(tmp_path)
    return write_files(
        tmp_path / "squall", {"game.yaml": first, **{f"part{n}.yaml": text for n, text in enumerate(rest)}}
    )


def test_the_game_and_its_examples_check_clean(squall):
    game = load_clean(squall)
    assert len(game.examples) == 4
    assert check_rows(game) + check_examples(game) == []


def test_the_failure_shown_is_the_one_given(squall):
    edit(
        next(path for path in squall.iterdir() if "A good haul" in path.read_text("utf-8")), "leagues: 2", "leagues: 3"
    )
    [finding] = check_examples(load_clean(squall))
    shown = [finding.message, *(f"  {quote.label:5}  {quote.text}" for quote in finding.quotes)]
    assert blocks("text", "examples") == ["\n".join(shown) + "\n"]


def test_the_story_shown_is_the_one_told(squall):
    game = load_clean(squall)
    [step] = tell_example(game, next(each for each in game.examples if each.name == "A good haul")).steps
    told = "\n  ".join(line.text.plain for line in (step.headline, *step.lines))
    assert blocks("story", "examples") == [told + "\n"]


def test_the_odds_shown_are_those_printed(squall, capsys):
    sessions = re.findall(r"\$ rulepress (.*)\n([^$]*)", blocks("console", "odds")[0])
    assert len(sessions) == 2
    for command, printed in sessions:
        assert main(shlex.split(command)) == 0
        assert capsys.readouterr().out == printed
    game = load_clean(squall)
    grid = odds_grid(game, game.odds["haul_odds"])
    assert all(f"| {' | '.join(line)} |" in PAGES["odds"] for line in (grid.header, *grid.rows))


def test_the_simulation_shown_finishes_its_games(squall, capsys):
    command, balance, _ = (shlex.split(line)[1:] for line in "".join(blocks("sh", "balance")).splitlines())
    assert main([*command, "--format", "json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["finished"], set(report["endings"])) == (200, {"home", "sunk"})
    assert main([*balance, "--games", "10", "--bots", "careful"]) == 0


def test_every_built_in_is_implemented_and_documented():
    assert FUNCTIONS.keys() == BUILTINS.keys()
    for name, builtin in BUILTINS.items():
        assert f"`{builtin.signature}`{' | *core.*' * (name in CORE)}" in PAGES["scripts"] + PILES


def test_the_game_of_the_page_on_piles_plays(tmp_path):
    first, *rest = re.findall(r"```yaml\n(.*?)```", PILES, re.DOTALL)
    game = load_clean(write_files(tmp_path, {"game.yaml": first, **{f"{n}.yaml": text for n, text in enumerate(rest)}}))
    assert (len(game.examples), check_examples(game)) == (1, [])
    assert simulate(game, 10).finished == 10
