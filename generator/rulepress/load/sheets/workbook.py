"""Choosing the sheet of an xlsx or ods workbook. A position is the cell's row and column number."""

import warnings
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from rulepress.load.sheets.advice import settings, sheet_ref
from rulepress.load.sheets.cells import Row
from rulepress.load.sheets.header import find_header
from rulepress.load.sheets.headings import folded, folded_names
from rulepress.load.sheets.tabs import Tab, TooLargeError, require_small
from rulepress.model.cards import Deck
from rulepress.model.finding import Finding, Findings, did_you_mean
from rulepress.model.source import Position


@dataclass(frozen=True)
class Chosen:
    """`others` are the sheets that are not empty, not read and not yet reported."""

    title: str
    rows: list[Row]
    others: tuple[str, ...]


def read_workbook(path: Path, name: str, deck: Deck, named: Collection[str], findings: Findings) -> Chosen | None:
    at = Position(name)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _choose(_tabs(path, name, deck, findings), name, deck, named, findings)
    except TooLargeError as error:
        findings.error("data-limit", at, f"{name} {error}", help="delete what is no card, or split the deck")
    except Exception:  # the libraries raise whatever a damaged part happens to cause
        remedy = "if it was still being saved, try again; or save it as xlsx or ods with no password, or as CSV"
        findings.error("data-file", at, f"{name} is damaged, half saved or not a workbook", help=remedy)
    return None


def _tabs(path: Path, name: str, deck: Deck, findings: Findings) -> list[Tab]:
    with ZipFile(path) as archive:
        sizes = {part.filename: part.file_size for part in archive.infolist() if not part.is_dir()}
    pictures = [part for part in sizes if part.startswith(("xl/media/", "Pictures/"))]
    require_small(sum(size for part, size in sizes.items() if not part.startswith("xl/worksheets/")))
    if pictures and "pictures" not in folded_names(deck.ignore):
        remedy = "save each as a file, and name it in an art column; or add --ignore pictures (`ignore:` on a deck)"
        findings.note("unused-file", Position(name), "the pictures pasted into this workbook are not read", help=remedy)
    if "content.xml" in sizes:
        from rulepress.load.sheets import ods

        return list(ods.OdsBook(path, name).tabs())
    from rulepress.load.sheets import xlsx

    return list(xlsx.XlsxBook(path, name).tabs())


def _choose(tabs: Sequence[Tab], name: str, deck: Deck, named: Collection[str], findings: Findings) -> Chosen | None:
    filled = [tab for tab in tabs if _has_cells(tab)]
    if deck.sheet:
        decks = [tab for tab in tabs if tab.title.strip().casefold() == deck.sheet.strip().casefold()]
        decks = decks or [tab for tab in tabs if folded(tab.title) == folded(deck.sheet)][:1]
        if not decks:
            remedy = did_you_mean(deck.sheet, (tab.title for tab in tabs))
            findings.error("data-sheet", Position(name), f'{name} has no sheet "{deck.sheet}"', help=remedy)
            return None
    else:
        ignored = folded_names(deck.ignore)
        visible = [tab for tab in filled if tab.visible and folded(tab.title) not in ignored]
        scores = [_likeness(tab, named) for tab in visible]
        decks = [tab for tab, score in zip(visible, scores, strict=True) if score == max(scores)]
    if not decks:
        return Chosen("", [], ())
    if decks[1:]:
        _report_rivals([tab.title for tab in decks], name, findings)
    others = tuple(tab.title for tab in filled if tab not in decks)
    return Chosen(decks[0].title, decks[0].rows(), others)


def _report_rivals(titles: Sequence[str], name: str, findings: Findings) -> None:
    listed = ", ".join(f'"{title}"' for title in titles)
    message = f"the sheets {listed} could each be the deck; only the first is read"
    flags = " ".join(settings(True, sheet=[sheet_ref(title)]) for title in titles)
    remedy = f"name those to print: {flags}; in a game, give each a deck with `sheet:`"
    findings.append(Finding("data-sheet", "warning", Position(name), message, help=remedy, flags=flags))


def _has_cells(tab: Tab) -> bool:
    try:
        return bool(tab.top())
    except TooLargeError:
        tab.visible = False  # and so it is only read, and refused, if it is asked for
        return True


def _likeness(tab: Tab, named: Collection[str]) -> tuple[int, bool]:
    top = tab.top()
    if not top:
        return 0, False
    index, known = find_header(top, named)
    return min(2, known), index < len(top) - 1
