import csv
import json
import re

import pytest

from rulepress.cli.main import main
from tests.browser import browser  # noqa: F401
from tests.playtest.small_games import CHARMS, TIN_TOWN, duel
from tests.support import DATA

STRONG = "clover.do=gain(self, points, 3)"


@pytest.fixture
def charms(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    duel(tmp_path / "duel", CHARMS)
    return "duel"


def as_json(capsys, *arguments):
    assert main([*map(str, arguments), "--format", "json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_wins_count_every_game_once(capsys):
    report = as_json(capsys, "simulate", TIN_TOWN, "--bots", "showman,Builder,random", "--games", "6")
    wins = report["wins"]
    assert (len(wins["seats"]), list(wins["bots"])) == (3, ["showman", "builder", "random"])
    assert sum(wins["seats"]) == sum(wins["bots"].values()) == 6 - wins["shared"] - wins["none"] > 0


def test_an_edit_is_played_beside_the_game_as_it_is(charms, capsys, tmp_path):
    report = as_json(capsys, "balance", charms, "--bots", "random", "--games", "300", "--set", STRONG)
    assert {key: report["picks"][0][key] for key in ("id", "in", "clear")} == {
        "id": "clover",
        "in": "pick",
        "clear": True,
    }
    assert not any(pick["clear"] for pick in report["before"]["picks"])
    assert ("effect", "clover") in [(change["kind"], change["id"]) for change in report["changes"] if change["clear"]]
    with (tmp_path / "output/duel-balance/games.csv").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["version"] == "after"]
    assert [sum(row["winning_seats"] == seat for row in rows) for seat in "12"] == report["wins"]["seats"]


@pytest.mark.parametrize("format", ["text", "markdown", "json"])
def test_diff_says_what_a_change_does_to_play(charms, capsys, tmp_path, format):
    duel(tmp_path / "new", CHARMS.replace("roll(1, 6)[0]", "roll(1, 6)[0] + (4 if self == player[0] else 0)"))
    assert main(["diff", charms, "new", "--balance", "--bots", "random", "--games", "60", "--format", format]) == 0
    printed = capsys.readouterr().out
    assert re.search(
        r"Seat 1’s wins with 2 players: \d\d% → [89]\d%",
        json.dumps(json.loads(printed)["balance"], ensure_ascii=False) if format == "json" else printed,
    )


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("clovr.cost=1", 'did you mean "clover"'),
        ("clover=1", "ID.KEY=VALUE"),
        ("clover.cots=1", 'did you mean "cost"'),
        ("clover.cost=six", "holds numbers"),
        ("clover.count=-1", "count"),
        ("clover.do=gain(self, ponts)", 'did you mean "points"'),
        ("points.start=x", "whole number"),
        ("points.start=-2", "never below 0"),
        ("points.name=1", "use start, min or max"),
    ],
)
def test_a_wrong_setting_is_a_wrong_call(charms, capsys, setting, words):
    assert main(["simulate", charms, "--set", setting]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("setting", "unused"),
    [("parade.cost=99", "parade"), ("Parade.count=0", "parade"), ("coin.max=2", "purse")],
)
def test_a_setting_changes_play(capsys, setting, unused):
    command = ["simulate", TIN_TOWN, "--bots", "showman", "--players", "2", "--games", "3"]
    assert (
        as_json(capsys, *command)["actions"][unused]
        > 0
        == as_json(capsys, *command, "--set", setting)["actions"][unused]
    )


def test_a_file_that_is_not_ours_is_kept(charms, capsys, tmp_path):
    command = ["balance", charms, "--bots", "random", "--games", "4", "--out", "report"]
    assert main(command) == main(command) == 0
    (tmp_path / "report/games.csv").write_text("my,own")
    assert main(command) == 1
    assert "was not written by `balance`" in capsys.readouterr().err
    assert (tmp_path / "report/games.csv").read_text() == "my,own"


def test_a_designers_words_stay_words(tmp_path):
    rules = CHARMS.replace("Acorn", "'<script>x</script>'").replace("win(most(player, points))", "end(play, '=1+1')")
    duel(tmp_path, rules)
    assert main(["balance", str(tmp_path), "--bots", "random", "--games", "4", "--out", str(tmp_path / "out")]) == 0
    assert "<script" not in (tmp_path / "out/balance.html").read_text("utf-8")
    assert ",'=1+1," in (tmp_path / "out/games.csv").read_text("utf-8")


@pytest.mark.parametrize("play", ["pass", "refuse()", "win([])", "win(player)", "gain(self, points, player)"])
@pytest.mark.parametrize("games", ["1", "3"])
def test_a_game_with_nothing_to_measure_still_gets_its_report(tmp_path, play, games):
    duel(tmp_path, f"verbs: {{play: {{do: '{play}'}}}}")
    command = ["balance", str(tmp_path), "--bots", "random", "--games", games, "--out", str(tmp_path / "out")]
    assert main([*command, "--set", "points.start=1"]) == ("gain" in play)
    assert not re.search(r"\b(nan|inf)\b", (tmp_path / "out/balance.html").read_text("utf-8").partition("<body>")[2])


@pytest.mark.parametrize(
    ("name", "absent"), [("final-form", "paladin"), ("time-faffers", "werewolf"), ("worlds-finest", "")]
)
def test_the_shipped_games_have_winners_and_list_only_actions(capsys, name, absent):
    report = as_json(capsys, "simulate", DATA / name, "--games", "4")
    assert report["wins"]["none"] < 4
    assert absent not in report["actions"]


def test_the_page_stands_alone_fits_a_phone_and_is_accessible(browser, tmp_path):  # noqa: F811
    from axe_playwright_python.sync_playwright import Axe

    assert main(["balance", str(TIN_TOWN), "--bots", "showman", "--games", "45", "--out", str(tmp_path)]) == 0
    page, asked = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((tmp_path / "balance.html").as_uri())
    assert [url for url in asked if not url.startswith("data:")] == [page.url]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert {"seats", "length", "endings", "lead", "picks", "never", "sample"} == set(
        page.eval_on_selector_all("section[id]", "all => all.map(each => each.id)")
    )
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []
