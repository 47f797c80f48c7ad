"""The two files of `diff --out`."""

import os
from dataclasses import replace
from pathlib import Path

from rulepress.model.finding import RulepressError
from rulepress.model.output import Output
from rulepress.publish.changes.compare import Comparison
from rulepress.publish.entry import entry_of
from rulepress.publish.errata.entries import errata_of
from rulepress.publish.errata.reprint import KEYWORDS, reprint_pdf
from rulepress.publish.folder import updating
from rulepress.site.errata import errata_page

_PAGE_MARK = b"<!-- rulepress diff replaces this file while this line is in it -->"


def write_errata(comparison: Comparison, out: Path) -> list[Output]:
    """There is no manifest here, so each file carries a mark, and only a file with its mark is replaced."""
    game = comparison.new.game
    pdf = reprint_pdf(comparison, next(iter(game.print.paper), "a4"), "reprint.pdf")
    page = errata_page(game, errata_of(comparison, [pdf]))
    page = replace(page, data=page.data + _PAGE_MARK + b"\n")
    with updating(out) as update:
        for output, mark in ((pdf, f"/Keywords ({KEYWORDS})".encode()), (page, _PAGE_MARK)):
            file = update.root / output.path
            if os.path.lexists(file) and (file.is_symlink() or not file.is_file() or mark not in file.read_bytes()):
                raise RulepressError(f"{file} was not written by `diff`, so nothing was changed; choose another --out")
            update.writes[output.path] = entry_of(output)
    return [pdf, page]
