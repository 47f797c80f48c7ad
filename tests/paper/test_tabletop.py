import json
from collections import Counter
from itertools import combinations

import pytest

from rulepress.cli.main import main
from rulepress.paper.plan import export_jobs
from rulepress.publish.options import Options
from tests.paper.support import opened, outputs
from tests.support import make_game, write_files

BASE = "https://example.org/g/"
GAME = """
title: Dock
players: 2-4
roles: {crew: {name: Crew}, port: {name: Port, count: 1}}
piles:
  deck: {of: crew, kind: deck, start: {oar: 3, net: 1}}
  hand: {of: crew, kind: hand, start: {net: 1}}
  market: {of: port, name: Market, start: {chart: 2}}
actions: {row: {by: crew, do: "roll(3, 6)"}}
decks:
  gear: {cards: {oar: {name: Oar, count: 3 per player}, net: {name: Net, count: 2 per player + 2}}}
  maps: {size: poker landscape, cards: {chart: {name: Chart, count: 2}}}
  isles: {shape: hex, cards: {isle: {name: Isle, count: 5}}}
  pawns: {shape: standee, cards: {pawn: {name: Pawn}}}
tokens: {fish: {count: 7}}
boards:
  sea: {size: 400x300mm, piles: {market: {cards: 3, at: [50%, 75%]}}}
  boat: {size: a5, of: crew, piles: [deck]}
"""
CHAPTER = {"rules/1.md": "# Sailing\n\nCast off.\n"}


def export(folder, yaml=GAME, players=3):
    return export_jobs(Options(players=players).adjust(make_game(folder, yaml, CHAPTER)), "tabletop-simulator", BASE)


def table_of(jobs):
    return json.loads(next(job for job in jobs if job.label.endswith("/table.json")).run()[0].data)


def named(table, name):
    return [state for state in table["ObjectStates"] if state.get("Nickname") == name]


def place(state):
    return state["Transform"]["posX"], state["Transform"]["posZ"]


def addresses(value):
    if isinstance(value, dict | list):
        return {url for inner in (value.values() if isinstance(value, dict) else value) for url in addresses(inner)}
    return {value} if str(value).startswith(BASE) else set()


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    return export(tmp_path_factory.mktemp("game"))


def test_the_save_holds_the_whole_table_and_every_file_that_it_names(jobs):
    table = table_of(jobs)
    everything = [inner for state in table["ObjectStates"] for inner in state.get("ContainedObjects", [state])]
    counts = Counter(state.get("Nickname") or state["Name"] for state in everything)
    pieces = {"Oar": 9, "Net": 8, "Chart": 2, "Isle": 5, "Pawn": 1, "Fish": 7, "Sea": 1, "Boat": 3}
    assert counts == {**pieces, "Die_6": 3, "Rulebook": 1, "Quick reference": 1, "HandTrigger": 3}
    files = outputs(jobs)
    assert {url.removeprefix(BASE) for url in addresses(table)} == {p for p in files if p.endswith((".png", ".pdf"))}
    assert all(max(opened(file).size) <= 4096 for path, file in files.items() if path.endswith(".png"))


def test_piles_start_on_their_places(jobs):
    table = table_of(jobs)
    snaps = {(snap["Position"]["x"], snap["Position"]["z"]) for snap in table["SnapPoints"]}
    for deck, mat in zip(named(table, "Deck"), named(table, "Boat"), strict=True):
        assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Oar"] * 3 + ["Net"]
        assert place(deck) in snaps and place(deck) == pytest.approx(place(mat), abs=0.5)
        assert deck["Transform"]["rotZ"] == 180 and "shuffle" in deck["LuaScript"]
    (sea,), (_, middle) = named(table, "Sea"), named(table, "Chart")
    scale = sea["Transform"]["scaleZ"] * 2 / 300  # units to a millimetre
    assert place(middle) == pytest.approx((place(sea)[0], place(sea)[1] - 75 * scale), abs=0.01)
    assert middle["Transform"]["rotZ"] == 0
    zones = [place(state) for state in table["ObjectStates"] if state["Name"] == "HandTrigger"]
    assert [place(card) for card in named(table, "Net")] == zones


def test_a_crowded_table_is_scaled_to_the_felt_and_nothing_collides(tmp_path):
    table = table_of(export(tmp_path, GAME.replace("2-4", "2-8").replace("400x300", "1200x900"), 8))
    laid = [
        state for state in table["ObjectStates"] if state["Name"] != "HandTrigger" and state.get("Nickname") != "Net"
    ]
    assert all(abs(x) <= 27 and abs(z) <= 17 for x, z in map(place, laid))
    boards = [
        (*place(s), s["Transform"]["scaleZ"], a) for n, a in (("Sea", 4 / 3), ("Boat", 0.7)) for s in named(table, n)
    ]
    for (x, z, half, aspect), (u, v, other, ratio) in combinations(boards, 2):
        assert abs(z - v) >= half + other or abs(x - u) >= half * aspect + other * ratio


def test_card_ids_differ_between_decks_and_landscape_cards_are_marked(jobs):
    files = outputs(job for job in jobs if job.label.endswith(".json") or "/maps." in job.label)
    gear, maps = (
        json.loads(files[f"export/tabletop-simulator/{id}.json"].data)["ObjectStates"][0] for id in ("gear", "maps")
    )
    assert (set(gear["DeckIDs"]), set(maps["DeckIDs"])) == ({100, 101}, {200})
    assert [state["SidewaysCard"] for state in (gear, maps, maps["ContainedObjects"][0])] == [False, True, True]
    assert files[maps["CustomDeck"]["2"]["BackURL"].removeprefix(BASE)].pixels == (750, 1050)


def test_only_a_changed_picture_gets_a_new_address(jobs, tmp_path):
    before, after = addresses(table_of(jobs)), addresses(table_of(export(tmp_path, GAME.replace("Oar", "Paddle"))))
    assert sorted(url.rpartition("/")[2].partition(".")[0] for url in after - before) == ["gear", "rulebook", "sheet"]


def test_one_deck_by_itself_leaves_the_save_as_it_was(tmp_path):
    folder = write_files(tmp_path / "g", {"game.yaml": "title: T\ndecks: {a: {cards: {x: {}}}, b: {cards: {y: {}}}}"})
    command = ["build", str(folder), "--export", "tabletop-simulator", "--workers", "1", "--out", str(tmp_path / "o")]
    assert main(command) == main([*command, "--deck", "b"]) == 0
    saves = tmp_path / "o/g/export/tabletop-simulator"
    cards = [state for state in json.loads((saves / "table.json").read_bytes())["ObjectStates"] if "CardID" in state]
    assert [card["CardID"] for card in cards] == [100, 200]
    assert json.loads((saves / "b.json").read_bytes())["ObjectStates"][0]["CardID"] == 200
