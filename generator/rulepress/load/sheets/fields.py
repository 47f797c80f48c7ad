"""Which column fills each of a card's keys."""

import re
from collections.abc import Collection, Mapping

from rulepress.load import scalars
from rulepress.load.sheets.advice import settings
from rulepress.load.sheets.cells import Cells
from rulepress.load.sheets.contents import suits
from rulepress.load.sheets.headings import LIKELY, card_fields, meanings
from rulepress.model.finding import Finding, Findings, did_you_mean
from rulepress.model.source import Position

FACE_FIELDS = ("name", "text", "type", "cost", "flavor")  # ignoring one keeps it off the face, but on the card


def mapped_fields(table: Cells, mapping: Mapping[str, str], findings: Findings) -> dict[str, str]:
    """What `map` says. An empty name means that no column is that key."""
    at = next((heading.at for heading in table.headings.values()), Position(""))
    mapped = {}
    for written, wanted in mapping.items():
        field = next((meaning.field for meaning in meanings(written)), written.casefold())
        if field not in card_fields():
            remedy = did_you_mean(written, card_fields())
            findings.error("data-column", at, f'a card has no "{written}" to map', help=remedy)
        elif (name := table.find(wanted) if wanted else "") is None:
            remedy = did_you_mean(wanted, map(table.ref, table.headings))
            findings.error("data-column", at, f'there is no column "{wanted}"', help=remedy)
        else:
            mapped[field] = name
    return mapped


def guess_fields(
    table: Cells,
    mapped: Mapping[str, str],
    *,
    claimed: Collection[str],
    ignored: Collection[str],
    bare: bool,
    findings: Findings,
) -> dict[str, str]:
    """`claimed` columns are in use under their own names, so only a certain heading takes them."""
    assigned = dict(mapped)
    ranks: dict[str, int] = {}
    guesses = [
        (meaning.rank, place, meaning.field, name)
        for place, (name, heading) in enumerate(table.headings.items())
        for meaning in meanings(heading.text.strip())
    ]
    for rank, _, field, name in sorted(guesses):
        taken = name in assigned.values() or (name in ignored and (rank >= LIKELY or field not in FACE_FIELDS))
        if taken or (field in assigned and (rank >= LIKELY or ranks.get(field) != rank)):
            continue
        if rank >= LIKELY:
            if name not in claimed and (texts := table.texts(name)) and suits(field, texts):
                assigned[field] = name
        elif _is_something_else(field, table, name):
            continue
        elif field not in assigned:
            assigned[field], ranks[field] = name, rank
        else:
            first, second = (table.headings[column].text.strip() for column in (assigned[field], name))
            message = f'either "{first}" or "{second}" could be the {field} column'
            choice, at = settings(bare, {field: table.ref(assigned[field])}), table.headings[name].at
            findings.append(
                Finding("data-column", "error", at, message, "", f"say which: {choice}", flags=choice * bare)
            )
    return assigned


def _is_something_else(field: str, table: Cells, name: str) -> bool:
    """An "Art" column may describe the picture, or be German for the type, and a "Color" may be a faction's."""
    if field == "art":
        texts = table.texts(name)
        is_file = any(re.search(r"\.\w{2,5}$|\w[/\\]\w", text) and "://" not in text for text in texts)
        is_stem = name != "art" and not any(" " in text or "://" in text for text in texts)
        return bool(texts) and not is_file and not is_stem
    return field == "color" and len(texts := table.texts(name)) > 2 and not any(map(scalars.color, texts))
