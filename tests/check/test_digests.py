"""Lock digests follow what a rule means, and nothing about how Rulepress holds it."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

import rulepress
from rulepress.load.scripts.reader import parse_script
from rulepress.model.bundled import bundled
from rulepress.model.cards import Card
from rulepress.model.finding import Findings
from rulepress.model.mechanics import Mechanic
from rulepress.model.source import Source
from tests.support import edit

SCRIPTS = [
    *["1", "'1'", "True", "a", "'a'", "[a]", "a.b", "a.c", "b.b", "a[0]", "a[1]", "b[0]", "-a", "not a", "not b"],
    *["f()", "g()", "f(a)", "f(a, b)", "f([a, b])", "f(k=a)", "f(j=a)", "f(k=b)", "a + b", "a - b", "b + b", "a + a"],
    *["a and b", "a or b", "a or a", "a < b", "a > b", "a < a", "a if b else c", "c if b else c", "a if a else c"],
    *["a if b else a", "[a for a in b]", "[c for a in b]", "[a for c in b]", "[a for a in c]", "[a for a in b if c]"],
    *["a = 1", "b = 1", "a += 1", "a = 2", "if a: b", "if b: b", "if a: a", "if a: b\nelse: c", "if a: b\nc"],
    *["for a in b: c", "for c in b: c", "for a in c: c", "for a in b: a", "with a: b", "with b: b", "with a: a"],
    *["return", "return a", "pass"],
]


def digest(script):
    return Mechanic("nap", Card(do=parse_script(Source(script), Findings()))).digest


def test_every_part_of_a_script_counts():
    assert len({digest(script) for script in SCRIPTS}) == len(SCRIPTS)


def test_the_digest_is_as_the_manual_says():
    form = r'{"do":["script",[["do",["call","say",[["name","self"],["constant","\ud83e\ude77"]],[]]]]]}'
    assert digest("say( self, '🩷' )  # softly") == sha256(form.encode()).hexdigest()[:12]


@pytest.mark.parametrize("game", [Path(__file__).parents[1] / "released/format-1/ferry", bundled("starter")])
def test_a_new_field_or_a_new_class_name_in_the_script_tree_changes_nothing(game, tmp_path):
    package = shutil.copytree(Path(rulepress.__file__).parent, tmp_path / "rulepress")
    (package / "templates").symlink_to(bundled("starter").parent)
    edit(package / "model/script.py", "[Keyword, ...] = ()\n", "[Keyword, ...] = ()\n    hurried: bool = False\n")
    edit(package / "model/script.py", "Expression = (", "Name.__qualname__ = 'Identifier'\nExpression = (")
    program = (
        "import sys, rulepress, rulepress.model.script as tree; assert not tree.Call('f').hurried;"
        "print([found.code for found in rulepress.check(sys.argv[1]).findings if 'stale-' in found.code])"
    )
    ran = subprocess.run([sys.executable, "-c", program, game], cwd=tmp_path, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("[]\n", "")
