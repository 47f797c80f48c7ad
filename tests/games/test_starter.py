"""The game that `rulepress new` copies plays to its end, and its workflow explains what it lacks."""

import os
import shutil
import subprocess

import pytest
import yaml

import rulepress
from rulepress.playtest.simulate import simulate
from rulepress.publish.scaffold import new_game
from tests.support import ROOT

STARTER = ROOT / "templates" / "starter"


@pytest.mark.parametrize("language", [None, "de"])
def test_every_sentence_is_verified(tmp_path, language):
    new_game(tmp_path / "mine", language=language)
    report = rulepress.check(tmp_path / "mine")
    assert report.findings == ()
    assert report.coverage["agrees"] == sum(report.coverage.values()) > 0


def test_random_games_end_with_a_full_basket():
    assert simulate(rulepress.load(STARTER), 20, seed=1).endings == {"full basket": 20}


@pytest.mark.skipif(not shutil.which("bash"), reason="the workflow's steps run in bash")
def test_the_workflow_names_the_variable_that_it_needs():
    workflow = yaml.safe_load((STARTER / "dot-github/workflows/pages.yml").read_text(encoding="utf-8"))
    [install] = [step for step in workflow["jobs"]["build"]["steps"] if step.get("name") == "Install Rulepress"]
    unset = {**os.environ, "RULEPRESS_SOURCE": ""}
    done = subprocess.run(["bash", "-ec", install["run"]], env=unset, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stdout.startswith("::error::Set the repository variable RULEPRESS_SOURCE")
