"""The canonical form of a rule, from which lock files' digests are made. docs/checking.md describes it.

It is a stored format: classes and fields may be renamed freely, but the tags and the order of values may not change.
"""

import json
from hashlib import sha256
from typing import Any

from rulepress.model import script as tree
from rulepress.model.values import Range

# Each node's tag, then the fields that follow it.
_NODES: dict[type, tuple[str, ...]] = {
    Range: ("range", "low", "high"),
    tree.Script: ("script", "body"),
    tree.Constant: ("constant", "value"),
    tree.Name: ("name", "id"),
    tree.Field: ("field", "of", "name"),
    tree.Index: ("index", "of", "index"),
    tree.ListOf: ("list", "items"),
    tree.Keyword: ("keyword", "name", "value"),
    tree.Call: ("call", "name", "args", "keywords"),
    tree.Unary: ("unary", "op", "operand"),
    tree.Binary: ("binary", "op", "left", "right"),
    tree.Logic: ("logic", "op", "values"),
    tree.Compare: ("compare", "operands", "ops"),
    tree.Conditional: ("conditional", "test", "then", "otherwise"),
    tree.Loop: ("loop", "variable", "over", "tests"),
    tree.Comprehension: ("comprehension", "element", "loops"),
    tree.Do: ("do", "value"),
    tree.Assign: ("assign", "name", "op", "value"),
    tree.If: ("if", "test", "then", "otherwise"),
    tree.For: ("for", "variable", "over", "body"),
    tree.With: ("with", "who", "body"),
    tree.Return: ("return", "value"),
    tree.Pass: ("pass",),
}


def canonical(value: object) -> Any:
    """Plain data: a node is a tuple that starts with its tag, and a sequence is a list."""
    if value is None or isinstance(value, int | str | dict):
        return value
    if isinstance(value, tuple):
        return [canonical(item) for item in value]
    tag, *fields = _NODES[type(value)]
    return (tag, *(canonical(getattr(value, name)) for name in fields))


def digest_of(form: object) -> str:
    return sha256(json.dumps(form, sort_keys=True, separators=(",", ":")).encode()).hexdigest()[:12]
