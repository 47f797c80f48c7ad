"""Draws look-up tables, random tables, odds and tracks."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from fractions import Fraction

from markupsafe import escape

from rulepress.compose.document import title_of
from rulepress.compose.odds import chance_label
from rulepress.compose.stock import TrackPlan
from rulepress.compose.tables import Lookup
from rulepress.compose.texts import joined, listed, one_line, shorten
from rulepress.model.tables import OddsTable, Table, row_bounds
from rulepress.site.content.site import Site
from rulepress.site.content.views import TableRow, TableView, View

COMPACT_FROM = 12  # rows
LONGEST_TRACK = 41  # spaces shown
FAR = 10**9  # stands for the open end of `10+`


def table_view(site: Site, found: Lookup) -> TableView:
    html, dice = site.prose.html, found.dice
    rows = [
        TableRow([html(cell) for cell in cells], html(found.key(key, roomy=True)), *_bounds(key))
        for key, cells in found.rows.items()
    ]
    view = _titled(site, found.table, found.header, rows)
    view.dice, view.roll = (found.table.dice, json.dumps(asdict(dice))) if dice else ("", "")
    view.compact = found.short and len(rows) >= COMPACT_FROM
    return view


def odds_view(site: Site, table: OddsTable, *alike: OddsTable) -> View:
    """`figures` is the JSON that the explorer draws. The tables of other actions that are `alike` share them."""
    chances = site.odds.chances(table)
    down, across, headings, figures = chances.laid_out()
    header = [*(name for name, _ in down), *(f"{across[0]} {each}" if across else str(each) for each in headings)]
    rows = [TableRow([escape(cell) for cell in (*keys, *map(chance_label, row))]) for keys, row in figures]
    tables = [(each, site.odds.meanings(each)) for each in (table, *alike)]
    actions = [
        View(
            link=site.link_to(each.action),
            anchor=site.addresses.anchor(each),
            outcomes=[(key, site.prose.html(text)) for key, text in zip(chances.outcomes, does, strict=True) if text],
        )
        for each, does in tables
    ]
    explorer = {
        "id": site.addresses.anchor(table),
        "actions": [
            {"name": action.link.label, "anchor": action.anchor, "does": list(map(one_line, does))}
            for action, (_, does) in zip(actions, tables, strict=True)
        ],
        "axes": [{"name": name, "labels": labels} for name, labels in chances.axes],
        "outcomes": chances.outcomes,
        "cells": {
            place: [
                [round(float(chance), 4), chance_label(chance, "0%"), str(chance)] for chance in map(Fraction, cell)
            ]
            for place, cell in chances.cells.items()
        },
    }
    return View(
        table=replace(
            _titled(site, table, header, rows), name=odds_title(site, table, *alike), align=["center"] * len(header)
        ),
        action=actions[0].link,
        actions=actions,
        figures=json.dumps(explorer, ensure_ascii=False, separators=(",", ":")),
    )


def odds_title(site: Site, table: OddsTable, *alike: OddsTable) -> str:
    """A made-up table is named after every action that shares it."""
    if site.game.odds.get(table.id) is table:
        return title_of(table)
    return shorten(listed([joined(title_of(each)) for each in (table, *alike)]).plain, 70)


def _titled(site: Site, table: Table | OddsTable, header: Sequence[str], rows: Sequence[TableRow]) -> TableView:
    anchor, url = site.addresses.anchor(table), site.addresses.url(table)
    return TableView([escape(each) for each in header], rows, title_of(table), anchor, url, site.prose.html(table.text))


def _bounds(key: str) -> tuple[int | None, int | None]:
    bounds = row_bounds(key)
    return (int(max(bounds[0], -FAR)), int(min(bounds[1], FAR))) if bounds else (None, None)


def track_view(site: Site, plan: TrackPlan) -> TableView:
    """A track's spaces as rows, each with its note."""
    spaces = range(plan.spaces.low, plan.spaces.high + 1)
    shown = map(str, spaces if len(spaces) <= LONGEST_TRACK else [*spaces[:10], "…", spaces[-1]])
    rows = [TableRow([escape(plan.track.notes.get(space, ""))], escape(space)) for space in shown]
    return TableView((), rows, plan.name, text=site.prose.html(plan.track.text))
