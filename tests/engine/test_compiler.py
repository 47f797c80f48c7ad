"""Scripts become Python functions. Nothing that they say may become Python, and none may be too deep for it."""

import re

import pytest

from rulepress.engine import listing
from rulepress.playtest.odds import work_out
from tests.engine.table import changes, mine, play

RULES = """
resources:
  zebra: {of: miner}
verbs:
  zither: {takes: [zone, frame], do: "for zest in range(zone): gain(self, zebra, frame)"}
"""
# All are names that the compiler itself uses, or that Python gives a meaning to.
SCRIPT = """
machine = "zany'); raise SystemExit('"
k0 = [v1 for v1 in miner if v1.zebra == 0 and machine != 'zoo']
for variables in k0:
    with variables: zither(frame=7357, zone=len(k0))
type = max([], default=9753)
gain(camp, rope, type)
"""


def test_no_word_or_number_of_a_script_is_written_into_its_function(tmp_path, monkeypatch):
    texts, compiled = [], listing._compiled
    monkeypatch.setattr(listing, "_compiled", lambda text: texts.append(text) or compiled(text))
    changed = changes(play(tmp_path, SCRIPT, rules=RULES))
    assert changed["camp.rope"] == 9756
    assert len(texts) == 2
    assert not re.search(r"""z|7357|9753|default|miner|['"]""", "".join(texts))


def nested(opening, depth, core):
    return "".join(f"{' ' * level}{opening.format(level)}\n" for level in range(depth)) + " " * depth + core


DEEP = {
    "loops": nested("for v{} in [1]:", 35, "return v0 + v34"),
    "members": nested("with self:", 35, "2"),
    "tests": nested("if self.gold:", 35, "n = 2") + "\nn",
    "lists": "n = 1\nsum(" + "[" + "n + w0" + "".join(f" for w{level} in [n]" for level in range(30)) + "])",
    "choices": "n = 2\n" + "(0 if not n else " * 35 + "n" + ")" * 35,
}


@pytest.mark.parametrize("shape", DEEP)
def test_a_script_may_nest_more_deeply_than_python_does(tmp_path, shape):
    verbs = {"deep": {"do": DEEP[shape]}, "throw": {"do": "return roll(1, 2)[0] * deep()"}}
    assert work_out(mine(tmp_path, verbs=verbs), "throw").outcomes == {"2": 0.5, "4": 0.5}


def test_a_fault_is_placed_in_a_piece_that_is_compiled_apart(tmp_path):
    [finding] = play(tmp_path, nested("for v{} in [0]:", 30, "gain(self, gold, 1 + 7 // v0)")).findings
    [quote] = finding.quotes
    assert quote.text[quote.start : quote.end] == "7 // v0"
