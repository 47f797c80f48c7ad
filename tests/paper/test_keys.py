"""A job's key changes when its result does, and its bytes depend on nothing else."""

import os
import pickle
import shutil
import subprocess
import sys

import pytest

from rulepress.model.finding import RulepressError
from rulepress.paper.export.images import image_jobs
from rulepress.paper.faces.card_faces import SIDES, faces_of
from rulepress.paper.kit.plan import sheet_jobs
from rulepress.paper.plan import card_jobs, export_jobs
from tests.paper.pictures import SHOWCASE
from tests.paper.support import deck_game, numbered, picture
from tests.support import ROOT, edit, load_clean, make_game

DIGESTS = """
import hashlib, pathlib, sys
from rulepress.paper.export.images import image_jobs
from rulepress.paper.plan import card_jobs, export_jobs
from tests.support import load_clean
game = load_clean(pathlib.Path(sys.argv[1]))
for job in (card_jobs(game) + image_jobs(game)[:2] + export_jobs(game, "tuckbox")[:1])[:: int(sys.argv[2])]:
    print(job.key, hashlib.sha256(job.run()[0].data).hexdigest())
"""


def keys(folder):
    game = load_clean(folder)
    cards = ((deck, card) for deck in game.decks.values() for card in deck.cards.values())
    return {card.id: [faces_of(game).face(deck, card, side).key for side in SIDES] for deck, card in cards}


def test_the_same_bytes_in_any_folder_order_time_zone_and_hash_seed(tmp_path):
    def digests(folder, order, **environment):
        shutil.copytree(SHOWCASE, folder)
        (folder / "art" / "eagle.jpg").write_bytes(picture((2400, 1800), format="JPEG"))
        edit(folder / "beasts.csv", "art/peaks.svg", "art/eagle.jpg")
        command = [sys.executable, "-c", DIGESTS, folder, order]
        return sorted(subprocess.check_output(command, cwd=ROOT, env={**os.environ, **environment}).splitlines())

    first = digests(tmp_path / "one", "1", PYTHONHASHSEED="1", TZ="UTC")
    assert len(first) == 7 and first == digests(tmp_path / "another", "-1", PYTHONHASHSEED="2", TZ="Asia/Tokyo")


@pytest.mark.parametrize(
    ("file", "old", "new", "changed"),
    [
        ("game.yaml", "Soup again", "Stew again", {"ration"}),
        ("game.yaml", "icon: knapsack", "icon: backpack", {"forage", "pass", "ration"}),
        ("game.yaml", "name: Storm,", "name: Storm, back: Thunder,", {"storm"}),
        ("art/peaks.svg", "#8fd0d8", "#ffd0d8", {"pass", "ridge-eagle"}),
        ("layouts/creature.yaml", "#3d1f4d", "#4d1f4d", {"lamp-wyrm"}),
        ("game.yaml", "name: Storm,", "name: Storm, count: 4,", set()),
        ("game.yaml", "gain(self, supplies, 1)", "gain(self, supplies, 2)", set()),
    ],
)
def test_a_faces_key_changes_exactly_when_its_print_does(tmp_path, file, old, new, changed):
    folder = shutil.copytree(SHOWCASE, tmp_path / "game")
    before = keys(folder)
    edit(folder / file, old, new)
    assert {id for id, key in keys(folder).items() if key != before[id]} == changed


def test_a_job_gives_the_same_result_after_being_sent_to_a_worker(tmp_path):
    game = deck_game(tmp_path, numbered(2, art="a.png"), deck="icon: compass", files={"a.png": picture()})
    for job in (card_jobs(game)[0], image_jobs(game)[0], *export_jobs(game, "single"), export_jobs(game, "tuckbox")[0]):
        assert pickle.loads(pickle.dumps(job.run))() == job.run()


def test_art_that_is_saved_during_a_build_is_not_drawn_under_its_old_key(tmp_path):
    unseen = picture(color="#13579b")  # one that has been drawn before is not read again
    job, _ = card_jobs(deck_game(tmp_path, numbered(1, art="a.png"), files={"a.png": unseen}))
    _ = job.key  # as a build asks for it, before the job runs
    (tmp_path / "a.png").write_bytes(picture(color="blue"))
    with pytest.raises(RulepressError, match="changed during the build"):
        job.run()


@pytest.mark.parametrize("planner", [card_jobs, sheet_jobs])
def test_a_spawned_worker_keys_its_result_by_the_art_that_it_finds(tmp_path, planner):
    rules = """
        icons: {mark: a.png}
        decks: {marks: {cards: {one: {name: One, icon: mark}}}}
        sheets: {aid: {blocks: [":mark:"]}}
    """
    job = planner(make_game(tmp_path, rules, {"a.png": picture()}))[0]
    old_key, sent = job.key, pickle.dumps(job)
    assert pickle.loads(sent).key == old_key
    (tmp_path / "a.png").write_bytes(picture(color="blue"))
    assert pickle.loads(sent).key == planner(load_clean(tmp_path))[0].key != old_key
