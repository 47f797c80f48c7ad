"""Finding a spreadsheet's header, and which column holds what."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from rulepress.model.finding import Findings, did_you_mean
from rulepress.model.source import Position, Source
from rulepress.model.values import slug

Row = list[Source]

HEADER_SEARCH_ROWS = 30

# For each field, headings in falling order of certainty. Two of one rank are ambiguous.
_HEADINGS = {
    "id": ("id", "card_id"),
    "name": ("name", "title", "card_name card_title", "card"),
    "text": ("text", "card_text rules_text rule_text", "body description", "effect rules ability desc"),
    "count": ("count", "qty quantity copies", "card_count number_of_copies"),
    "type": ("type", "card_type type_line"),
    "cost": ("cost", "card_cost mana_cost"),
    "art": ("art", "image", "artwork picture illustration img art_file image_file image_path"),
    "color": ("color", "colour"),
    "flavor": ("flavor", "flavour", "flavor_text flavour_text"),
    "back": ("back", "card_back"),
    "do": ("do",),
}
_RANKS = {
    heading.replace("_", ""): (field, rank)
    for field, ranks in _HEADINGS.items()
    for rank, headings in enumerate(ranks)
    for heading in headings.split()
}
# Common words in other people's sheets, so they only mean something when `map` says so.
_MAPPED_ONLY = ("icon", "layout", "by", "needs", "takes", "x")
FIELDS = (*_HEADINGS, *_MAPPED_ONLY)


@lru_cache(1024)
def column_name(heading: str) -> str:
    """The name under which a column reaches layouts."""
    return slug(heading[:200], "_") or heading.strip()


def _folded(heading: str) -> str:
    return column_name(heading).replace("_", "")


def find_header(rows: Sequence[Row], mapping: Mapping[str, str]) -> tuple[int, int]:
    """The index of the header among the first rows, and how many of its headings are known."""
    wanted = _RANKS.keys() | {_folded(heading) for heading in mapping.values()}
    top = [[_folded(cell.text) for cell in row if cell.text.strip()] for row in rows[:HEADER_SEARCH_ROWS]]
    widest = max(map(len, top))
    # A title or a note above the header is narrower than the table.
    first_wide = next(index for index, row in enumerate(top) if len(row) == widest)
    candidates = [
        (len(wanted.intersection(row)), -index)
        for index, row in enumerate(top)
        if index <= first_wide or len(wanted.intersection(row)) > 1
        if len(row) > 1 or widest == 1 or row[0] in ("name", "text")
    ]
    known, index = max(candidates)
    if not known:
        return next(index for index, row in enumerate(top) if 2 * len(row) > widest), 0
    return -index, known


def assign_columns(header: Iterable[Source], mapping: Mapping[str, str], findings: Findings) -> dict[str, str] | None:
    """The column name for each field that has one."""
    headings: dict[str, Source] = {}
    problems = len(findings)
    at = Position("")
    for heading in header:
        at = at if headings else heading.at
        if heading.text.strip() and headings.setdefault(column_name(heading.text), heading) is not heading:
            message = f'two columns are headed "{heading.text.strip()}"'
            findings.error("data-column", heading.at, message, help="rename one of them")
    by_folded = {name.replace("_", ""): name for name in headings}
    assigned: dict[str, str] = {}
    for written, wanted in mapping.items():
        field = _RANKS.get(_folded(written), (written.casefold(), 0))[0]
        if field not in FIELDS:
            findings.error("data-column", at, f'a card has no "{written}" to map', help=did_you_mean(written, FIELDS))
        elif wanted and _folded(wanted) not in by_folded:
            remedy = did_you_mean(wanted, (heading.text.strip() for heading in headings.values()))
            findings.error("data-column", at, f'there is no column "{wanted}"', help=remedy)
        else:
            assigned[field] = by_folded[_folded(wanted)] if wanted else ""
    guessable = sorted(
        (_RANKS[folded], name)
        for folded, name in by_folded.items()
        if folded in _RANKS and name not in assigned.values()
    )
    guessed: dict[str, int] = {}
    for (field, rank), name in guessable:
        if field not in assigned:
            assigned[field], guessed[field] = name, rank
        elif guessed.get(field) == rank:
            first, second = (headings[column].text.strip() for column in (assigned[field], name))
            message = f'either "{first}" or "{second}" could be the {field} column'
            findings.error("data-column", headings[name].at, message, help="say which: " + map_hint(field, first))
    return assigned if len(findings) == problems else None


def map_hint(field: str, heading: str) -> str:
    flag = f"{field}={heading}" if heading.isalnum() else f'"{field}={heading}"'
    return f"--map {flag} (in a game file, `map: {{{field}: {heading}}}` on the deck)"
