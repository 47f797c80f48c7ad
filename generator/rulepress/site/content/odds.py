"""Odds for the explorer and for chapters. The browser only picks among these figures."""

import json
from dataclasses import dataclass

from markupsafe import escape

from rulepress.model.tables import OddsTable
from rulepress.site.content.site import Site
from rulepress.site.content.views import Link, TableRow, TableView, View


@dataclass(repr=False)
class OddsView(View):
    """`figures` is the JSON that the explorer draws."""

    table: TableView
    action: Link
    figures: str


def odds_view(site: Site, table: OddsTable) -> OddsView:
    figures = site.odds.figures(table)
    return OddsView(
        TableView(
            header=[escape(heading) for heading in figures["header"]],
            rows=[TableRow([escape(cell) for cell in row]) for row in figures["rows"]],
            name=site.link(table).label,
            anchor=site.addresses.anchor(table),
            url=site.addresses.url(table),
            text=site.prose.html(table.text),
            align=["center"] * len(figures["header"]),
        ),
        site.link_to(table.action),
        json.dumps(figures["explorer"], ensure_ascii=False, separators=(",", ":")),
    )
