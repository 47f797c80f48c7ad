"""The file format as JSON Schema, written from the records that the loader itself follows."""

import json
from collections.abc import Mapping
from inspect import getdoc
from typing import Any, Literal, get_args, get_origin

from rulepress.load.shapes import Key, alternatives, is_record, keys_of
from rulepress.model.cards import Back, Card
from rulepress.model.node import Items, Pairs
from rulepress.model.per_table import PerTable
from rulepress.model.record import Record
from rulepress.model.script import Script
from rulepress.model.values import Length, Range

Schema = dict[str, Any]

# An editor's YAML types 3 and yes for itself, where the loader reads them as text.
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_SIMPLE: Mapping[Any, Schema] = {
    int: {"type": "integer"},
    PerTable: {"type": "string", "pattern": "[Pp]layer"},
    float: {"type": "number"},
    bool: {"enum": [True, False, "yes", "no", "on", "off"]},
    Range: {"type": ["integer", "string"], "pattern": r"^\d+(\s*(-|–|—|to|\.\.)\s*\d+)?$"},
    Length: {"type": ["number", "string"], "pattern": r"^[-+]?[\d.]+\s*(mm|cm|in|pt)?$"},
    Script: {"type": ["string", "number", "boolean", "array"]},
    Back: _SCALAR,
    Items: {"type": "array"},
    Pairs: {"type": "object"},
}


def schema_text(root: type[Record]) -> str:
    definitions: dict[str, Schema] = {}
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Rulepress {root.__name__.lower()} file",
        **_record(root, definitions),
        "definitions": definitions,
    }
    return json.dumps(schema, indent=2) + "\n"


def _record(record: type[Record], definitions: dict[str, Schema]) -> Schema:
    keys = keys_of(record)
    schema: Schema = {
        "description": (getdoc(record) or "").partition("\n\n")[0],
        "type": ["object", "null", *(["string", "number"] if record.shorthand else [])],
        "properties": {name: _property(key, definitions) for name, key in keys.items()},
        "additionalProperties": False,
    }
    if record is Card:  # in a game with piles, a further key is a stat
        schema["additionalProperties"] = {"type": ["string", "number", "boolean", "array"]}
    if required := [name for name, key in keys.items() if key.required]:
        schema["required"] = required
    return schema


def _property(key: Key, definitions: dict[str, Schema]) -> Schema:
    shape = _shape(key.type, definitions)
    # In this draft, whatever stands beside a $ref is ignored.
    schema: Schema = {"description": key.doc, **({"allOf": [shape]} if "$ref" in shape else shape)}
    if isinstance(key.default, bool | int | str) and key.default != "":
        schema["default"] = key.default
    bounds = {"minimum": key.least, "maximum": key.most}
    return schema | {name: bound for name, bound in bounds.items() if bound is not None}


def _shape(annotation: Any, definitions: dict[str, Schema]) -> Schema:
    options = alternatives(annotation)
    if len(options) > 1:
        return {"anyOf": [_shape(option, definitions) for option in options]}
    kind = options[0]
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is tuple:
        item = _shape(arguments[0], definitions)
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if origin is Mapping:
        value = _shape(arguments[1], definitions)
        as_list = {"type": ["object", "null", "array"], "items": value} if arguments[1] is Card else {}
        return {"type": ["object", "null"], "additionalProperties": value, **as_list}
    if origin is Literal:
        return {"enum": list(arguments)}
    if kind in _SIMPLE or not is_record(kind):
        return _SIMPLE.get(kind, _SCALAR)
    if kind.__name__ not in definitions:
        definitions[kind.__name__] = {}  # records can contain themselves
        definitions[kind.__name__] = _record(kind, definitions)
    return {"$ref": f"#/definitions/{kind.__name__}"}
