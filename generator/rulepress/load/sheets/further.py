"""A deck's further columns: what each holds, which are shown, and what the others may have been meant as."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from rulepress.load.sheets.cells import Cells
from rulepress.load.sheets.contents import contents, suits
from rulepress.load.sheets.headings import is_more_text, is_only, means, mentions, misspellings, spaced
from rulepress.model.columns import Column, Use

MOST_STATS = 6  # on one card; any more that are asked for join its traits
_BUNDLED_LETTERS = re.compile(r"[\0-\u04ff\u1e00-\u206f€−≤≥∞]*")
_LANGUAGE = re.compile(r"[\W_][A-Za-z]{2}\W?$")  # as in text_de
_SCRIPT_KEYS = ("by", "needs", "takes", "x")


def further_columns(
    table: Cells,
    fields: Mapping[str, str],
    *,
    shown: Sequence[str],
    read: Collection[str],
    keyed: Collection[str],
    ignored: Collection[str],
    pictures: Collection[str],
    bare: bool,
) -> dict[str, Column]:
    """The filled columns that are not `fields`. Those that are shown come in the order in which they print.

    `pictures` are those that name picture files which exist.
    """
    texts = {name: table.texts(name) for name in table.headings if name not in fields.values()}
    filled = {name for _, cells in table.entries for name in cells}
    columns = {name: _column(table, name, texts[name]) for name in texts if name in filled}
    uses: dict[Use, Collection[str]] = {"shown": shown, "ignored": ignored, "keyed": keyed, "read": read}
    for name, column in columns.items():
        if use := next((use for use, names in uses.items() if name in names), None):
            columns[name] = replace(column, use=use)
    free = [column for column in columns.values() if not column.use and column.holds != "notes"]
    for field, column, misspelt in _resemblances(free, fields, texts, pictures, len(table.entries)):
        if field not in (each.resembles for each in columns.values()) and not columns[column.name].resembles:
            columns[column.name] = replace(column, resembles=field, misspelt=misspelt)
    if bare:
        for name in _shown_unasked(table, [column for column in columns.values() if not column.use], "text" in fields):
            columns[name] = replace(columns[name], use="shown", resembles="")
    in_order = iter([name for name in dict.fromkeys(shown) if name in columns])
    return {name: columns[name] for name in [next(in_order) if name in shown else name for name in columns]}


def _column(table: Cells, name: str, texts: Sequence[str]) -> Column:
    heading = table.headings[name].text.strip()
    holds = contents(heading, texts)
    label = "" if holds == "prose" and is_more_text(heading) else spaced(heading)
    label = label[:1].upper() + label[1:]
    return Column(name, heading, label, table.ref(name), holds, at=table.headings[name].at)


def _shown_unasked(table: Cells, columns: Sequence[Column], has_text: bool) -> Iterator[str]:
    """A bare sheet's stats, as far as there is room on each card, and any further column of rules."""
    stats: Counter[int] = Counter()
    for column in columns:
        if not _BUNDLED_LETTERS.fullmatch(column.heading + "".join(table.texts(column.name))):
            continue  # unasked, it must not stop the build for want of a font
        only_text = not has_text and mentions(column.heading, "text") and not _LANGUAGE.search(column.heading)
        if column.holds == "prose" and (only_text or is_more_text(column.heading)):
            yield column.name
        elif column.holds == "figures" and column.heading and not column.resembles:
            rows = [row for row, (_, cells) in enumerate(table.entries) if column.name in cells]
            if all(stats[row] < MOST_STATS for row in rows):
                stats.update(rows)
                yield column.name


def _may_count(column: Column, texts: Sequence[str]) -> bool:
    if means(column.heading, "count"):  # and yet some of its cells are no counts
        return any(suits("count", [text]) for text in texts) and not any(re.match(r"[-−]\d", text) for text in texts)
    times = Counter(texts)
    is_pack = len(times) > 3 and 2 < 2 * min(times.values()) >= max(times.values())  # each value, once for each suit
    return is_only(column.heading, "number") and column.holds == "figures" and suits("count", texts) and not is_pack


def _resemblances(
    columns: Sequence[Column],
    fields: Mapping[str, str],
    texts: Mapping[str, Sequence[str]],
    pictures: Collection[str],
    cards: int,
) -> Iterator[tuple[str, Column, bool]]:
    """Columns for the keys that have none, the likeliest first."""

    def words(column: Column) -> float:
        return sum(len(text.split()) for text in texts[column.name]) / max(len(texts[column.name]), 1)

    def variety(column: Column) -> float:
        return len(set(texts[column.name])) / cards

    for column in columns:
        for field in misspellings(column.heading):
            if field not in fields and suits(field, texts[column.name]):
                yield field, column, True
    worded = [column for column in columns if column.holds in ("words", "prose")]
    prose = [column for column in worded if column.holds == "prose"]
    short = [column for column in worded if words(column) <= 6 and variety(column) >= 0.5]
    names = [column for column in short if mentions(column.heading, "name")]
    sole_text = prose if "text" not in fields and len(prose) == 1 else []
    names += [c for c in short if c in columns[:2] and c not in sole_text and not mentions(c.heading, "text")]
    if "text" not in fields and not prose:
        names += worded[:1]  # or the card would have no face at all
    prose = [column for column in prose if "name" in fields or column not in names[:1]]
    guesses = {
        "count": [column for column in columns if _may_count(column, texts[column.name])],
        "type": [column for column in worded if is_only(column.heading, "category") and words(column) <= 4],
        "name": names,
        "text": prose if len(prose) == 1 else [],
        "color": [c for c in columns if c.holds == "files" and suits("color", texts[c.name])],
        "art": sorted((column for column in columns if column.name in pictures), key=variety, reverse=True),
        **{key: [column for column in columns if column.name == key and fields.get("do")] for key in _SCRIPT_KEYS},
    }
    yield from ((field, column, False) for field, found in guesses.items() if field not in fields for column in found)
