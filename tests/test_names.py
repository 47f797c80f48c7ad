"""A class's name says which class it is, wherever it is met."""

import ast
from collections import defaultdict

from tests.support import ROOT


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in (ROOT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                homes[node.name.lstrip("_")].append(path.relative_to(ROOT).as_posix())
    assert "Game" in homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
