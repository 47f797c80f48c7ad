"""The two files of `diff --out`."""

from dataclasses import replace
from pathlib import Path

from rulepress.model.output import Output
from rulepress.publish.changes.compare import Comparison
from rulepress.publish.errata.entries import errata_of
from rulepress.publish.errata.reprint import KEYWORDS, reprint_pdf
from rulepress.publish.marked import page_mark, write_marked
from rulepress.site.errata import errata_page

_PAGE_MARK = page_mark("diff")


def write_errata(comparison: Comparison, out: Path) -> list[Output]:
    game = comparison.new.game
    pdf = reprint_pdf(comparison, next(iter(game.print.paper), "a4"), "reprint.pdf")
    page = errata_page(game, errata_of(comparison, [pdf]))
    page = replace(page, data=page.data + _PAGE_MARK + b"\n")
    write_marked(out, "diff", [(pdf, f"/Keywords ({KEYWORDS})".encode()), (page, _PAGE_MARK)])
    return [pdf, page]
