"""Recognises the digests of format 1 lock files, which hashed Python's `repr` of the rule as it was then stored.

That text is rebuilt from the canonical form, so nothing here follows the model's classes. Never change it.
"""

import json
import unicodedata
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import chain, combinations, islice
from typing import Any

_DIGITS = 10
_MOST_SPELLINGS = 10_000
_KEYS = {"if": "when", "is": "members"}
_NODES = {
    "range": "Range(low={}, high={})",
    "script": "Script(body={})",
    "constant": "Constant(value={})",
    "name": "Name(id={})",
    "field": "Field(of={}, name={})",
    "index": "Index(of={}, index={})",
    "list": "ListOf(items={})",
    "keyword": "Keyword(name={}, value={})",
    "call": "Call(name={}, args={}, keywords={})",
    "unary": "Unary(op={}, operand={})",
    "binary": "Binary(op={}, left={}, right={})",
    "logic": "Logic(op={}, values={})",
    "compare": "Compare(operands={}, ops={})",
    "conditional": "Conditional(test={}, then={}, otherwise={})",
    "loop": "Loop(variable={}, over={}, tests={})",
    "comprehension": "Comprehension(element={}, loops={})",
    "do": "Do(value={})",
    "assign": "Assign(name={}, op={}, value={})",
    "if": "If(test={}, then={}, otherwise={})",
    "for": "For(variable={}, over={}, body={})",
    "with": "With(who={}, body={})",
    "return": "Return(value={})",
    "pass": "Pass()",
}


def is_format_1_digest(digest: str, form: str | Mapping[str, Any]) -> bool:
    """Whether format 1 gave this digest to a text's words, or to a rule's canonical form."""
    hashes = (sha256(f"({each},)".encode()).hexdigest() for each in _spellings(form))
    return len(digest) == _DIGITS and any(each.startswith(digest) for each in hashes)


def _spellings(form: str | Mapping[str, Any]) -> Iterator[str]:
    """`repr` escapes the characters that its Python does not know yet, and the file does not say which wrote it."""
    written = _written(form)
    # Unicode 3.2 is the one older table that Python carries.
    recent = {each for each in json.dumps(form, ensure_ascii=False) if unicodedata.ucd_3_2_0.category(each) == "Cn"}
    unknown = {each for each in recent if not each.isprintable()}
    for each in unknown:
        written = written.replace(ascii(each)[1:-1], each)
    disputed = chain.from_iterable(combinations(sorted(recent), size) for size in (len(recent), *range(len(recent))))
    for differing in islice(disputed, _MOST_SPELLINGS):
        yield written.translate({ord(each): ascii(each)[1:-1] for each in unknown.symmetric_difference(differing)})


def _written(form: str | Mapping[str, Any]) -> str:
    if isinstance(form, str):
        return repr(form)
    return "[" + ", ".join(f"({_KEYS.get(key, key)!r}, {_value(value)})" for key, value in form.items()) + "]"


def _value(value: object) -> str:
    if isinstance(value, tuple):
        return _NODES[value[0]].format(*map(_value, value[1:]))
    if isinstance(value, list):
        return "(" + ", ".join(map(_value, value)) + ("," if len(value) == 1 else "") + ")"
    return repr(value)
