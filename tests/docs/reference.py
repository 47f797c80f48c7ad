"""Writes the pages of docs/ that come from the product's own descriptions. `make docs` runs it."""

from collections import Counter
from collections.abc import Mapping
from inspect import getdoc
from itertools import groupby
from textwrap import fill
from typing import Literal, get_args, get_origin

from rulepress.check.catalog import explanations
from rulepress.load.shapes import alternatives, is_record, keys_of
from rulepress.model.cards import Back
from rulepress.model.game import Game
from rulepress.model.rules import Named
from tests.support import ROOT

NOTICE = "<!-- Written by `make docs`; edit the descriptions in the source. -->"
TYPE_NAMES = {"str": "string", "int": "whole number", "float": "number", "bool": "true or false", "Asset": "path"}
TYPE_NAMES |= {"Source": "value", "Back": "path or string", "Color": "colour", "Items": "list", "Pairs": "mapping"}
TYPE_NAMES |= {"PerTable": "[count](kits.md#counts)"}
FAMILIES = {
    "data": "Reading the game",
    "example": "Worked examples",
    "print": "Fit on paper",
    "stale": "Prose left behind",
    "translation": "Translations",
    "unused": "What is left out",
    "wording": "Words against rules",
}


def type_name(annotation, records):
    names = []
    for kind in alternatives(annotation)[:1] if "PerTable |" in str(annotation) else alternatives(annotation):
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is tuple:
            names.append(f"list of {type_name(arguments[0], records)}")
        elif origin is Mapping:
            names.append(f"{type_name(arguments[1], records)} by key")
        elif origin is Literal:
            names.append(", ".join(f"`{word}`" for word in arguments))
        elif is_record(kind) and kind is not Back:
            records += [kind] * (kind not in records)
            names.append(f"[{kind.__name__}](#{kind.__name__.lower()})")
        else:
            names.append(TYPE_NAMES.get(kind.__name__, kind.__name__.lower()))
    return " or ".join(names).replace("value or list or mapping", "value")


def row(key, records):
    name = f"**`{key.name}`**" if key.required else f"`{key.name}`"
    stated = isinstance(key.default, str | int) and key.default
    default = f" Default `{str(key.default).replace('True', 'true')}`." if stated else ""
    return f"| {name} | {type_name(key.type, records)} | {key.doc.replace('|', chr(92) + '|')}{default} |"


def table(rows):
    return ["", "| Key | Type | Meaning |", "|---|---|---|", *rows] * bool(rows)


def listed(words):
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def parts_of_a_game(records):
    """The top-level keys that hold records, by shape. The record's own section says what it is."""
    shapes = {Mapping: {}, tuple: {}, None: {}}
    for key in keys_of(Game).values():
        kind = alternatives(key.type)[0]
        for record in filter(is_record, (kind, *get_args(kind))):
            records += [record] * (record not in records)
            shapes[get_origin(kind)][key.name] = f"[`{key.name}`](#{record.__name__.lower()})"
    labels = ("Things by id", "Lists", "Settings")
    lines = [f"- {label}: {listed([*links.values()])}." for label, links in zip(labels, shapes.values(), strict=True)]
    return {name for links in shapes.values() for name in links}, ["", *lines]


def keys_page():
    """Each key is described once: under the record that hands it down, or as common if three records have it alike."""
    records, parents, own = [Game, Named], {}, {}
    parts, about_parts = parts_of_a_game(records)
    for record in records:
        parents[record] = [base for base in record.__bases__ if is_record(base) and keys_of(base)]
        inherited = [key for base in parents[record] for key in keys_of(base).values()]
        told = [keys_of(Game)[name] for name in parts] if record is Game else inherited
        own[record] = {row(key, records): key.name for key in keys_of(record).values() if key not in told}
    common = [line for line, uses in Counter(line for rows in own.values() for line in rows).items() if uses >= 3]
    lines = [NOTICE, "", "# Every key of a game file", ""]
    lines += ["[The game format](format.md) explains the types. Keys in bold are required. These keys are common:"]
    lines += table(common)
    for record in records:
        takes = [f"`{name}`" for line, name in own[record].items() if line in common]
        if parents[record]:
            takes.append(f"the keys of {listed([type_name(base, records) for base in parents[record]])}")
        lines += ["", f"## {record.__name__}", "", " ".join(getdoc(record).partition("\n\n")[0].split())]
        lines[-1] += f" It takes {listed(takes)}." if takes else ""
        lines[-1] += f" A bare value is its `{record.shorthand}`." * bool(record.shorthand)
        lines += about_parts * (record is Game)
        lines += table([line for line in own[record] if line not in common])
    return "\n".join(lines) + "\n"


def findings_page():
    lines = [NOTICE, "", "# Finding codes", ""]
    lines += ["`rulepress explain CODE` prints the same text. [Checking](checking.md) covers severities and waivers."]
    for family, codes in groupby(explanations(), lambda code: code.partition("-")[0]):
        lines += ["", f"## {FAMILIES[family]}"]
        for code in codes:
            lines += ["", f"### {code}", "", fill(explanations()[code], 120, break_on_hyphens=False)]
    return "\n".join(lines) + "\n"


PAGES = {"keys.md": keys_page, "findings.md": findings_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (ROOT / "docs" / name).write_text(page(), encoding="utf-8")
