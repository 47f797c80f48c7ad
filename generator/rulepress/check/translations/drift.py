"""How one translated text differs from its source: in numbers, terms and marks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rulepress.check.translations.numbers import Number, differences, knows_number_words, numbers_in
from rulepress.check.translations.terms import TermFinder, TermUse
from rulepress.load.translations.texts import Translatable
from rulepress.model.finding import Severity
from rulepress.model.game import Game
from rulepress.model.language import Translated
from rulepress.model.rules import Named
from rulepress.model.text import Text, literal

Amounts = Counter[tuple[int, str]]

_TITLE_START = 3  # characters by which names are looked up
_WORDED = ("text", "term", "link", "code", "entity", "break")
_SLOT = re.compile(r"\{\{\s*[^{}]+?\s*\}\}|\{\w+\}|^\[\]")
_NOT_WORDS = "\ufffc"
_NAMES = ("name", "plural", "also", "title", "type")
_MARK_FORMS = {"icon": ":{}:", "cite": "[[{}]]", "value": "{{{{ {} }}}}", "link": "the link to {}"}


class Drift(NamedTuple):
    """`written` is the part of the translation at fault, if there is one."""

    code: str
    severity: Severity
    message: str
    help: str
    written: str = ""


class _Said(NamedTuple):
    """One side's words. Terms and numbers inside a card's name are not `picked` or firm: it may be freely renamed."""

    words: str
    picked: list[TermUse]
    numbers: list[Number]


class _Wording:
    def __init__(self, game: Game, terms: Mapping[str, Named]) -> None:
        self.language, self.terms, self.finder = game.language, terms, TermFinder(terms, game.language)
        self._titles: dict[str, set[str]] = defaultdict(set)
        for name in (card.name for card in game.cards.values() if " " in card.name):
            self._titles[name[:_TITLE_START]].add(name)

    def read(self, text: Text, *, in_words: bool) -> _Said:
        """Unless `in_words`, only figures are held to."""
        words, picked = "", []
        for span in text.spans:
            if span.kind == "term" and span.ref in self.terms:
                picked.append(TermUse(span.ref, span.text, len(words)))
            words += span.text if span.kind in _WORDED else _NOT_WORDS
        words = _SLOT.sub(lambda slot: _NOT_WORDS * len(slot[0]), words)
        titled = {
            at
            for start in range(len(words) if self._titles else 0)
            for name in self._titles.get(words[start : start + _TITLE_START], ())
            if words.startswith(name, start)
            for at in range(start, start + len(name))
        }
        numbers = [
            number._replace(firm=number.firm and (number.is_figure or (in_words and number.start not in titled)))
            for number in numbers_in(words, self.language)
        ]
        cited = " ".join(span.text for span in text.spans if span.kind == "cite")
        return _Said(f"{words} {cited}", [use for use in picked if use.start not in titled], numbers)


class DriftFinder:
    def __init__(self, source: Game, edition: Game) -> None:
        # What a term that is still in the source language has become, nobody can tell.
        terms = {id: term for id, term in edition.glossary.items() if isinstance(term.name, Translated)}
        self._ours, self._theirs = _Wording(source, {id: source.glossary[id] for id in terms}), _Wording(edition, terms)

    def between(self, source: Translatable, translated: Text) -> list[Drift]:
        text, in_words = source.text or literal(source.words), source.key not in _NAMES
        found = list(_marks(text, translated, slots=not source.text))
        if source.key == "reminder" and re.search(r"\bN\b", text.plain) and not re.search(r"\bN\b", translated.plain):
            found.append(Drift("translation-mark", "warning", "lacks N", "write N where the keyword's number goes"))
        if source.key != "flavor":
            ours, theirs = self._ours.read(text, in_words=in_words), self._theirs.read(translated, in_words=in_words)
            found += self._numbers(ours, theirs, lost_value=any("{{" in each.message for each in found))
            found += self._terms(ours, theirs)
        return found

    def _numbers(self, ours: _Said, theirs: _Said, lost_value: bool) -> Iterator[Drift]:
        lost, gained = differences(ours.numbers, theirs.numbers)
        known = knows_number_words(self._theirs.language), knows_number_words(self._ours.language)
        if lost and gained:
            certain = len(lost) == len(gained) == 1 and lost[0].is_figure and gained[0].is_figure
            message = f"says {_listed(gained)}, but its source says {_listed(lost)}"
            yield _number("error" if certain else "warning", message, gained[0].written)
        elif lost:
            telling = known[0] and _any_unsaid(lost, theirs)
            yield _number("warning" if telling else "note", f"lacks the number {_listed(lost)}")
        elif gained and not lost_value:
            # A word alone may be no number at all: in Italian, "sei" is also "you are".
            telling = known[1] and _any_unsaid([each for each in gained if each.is_figure and each.value != 1], ours)
            yield _number("warning" if telling else "note", f"adds the number {_listed(gained)}", gained[0].written)
        elif len(ids := sorted({use.id for use in ours.picked})) > 1:
            after = _amounts(theirs, self._theirs.finder.uses(theirs.words, ids))
            yield from self._exchanged(_amounts(ours, ours.picked), after)

    def _exchanged(self, before: Amounts, after: Amounts) -> Iterator[Drift]:
        """The same numbers, given to other terms: 2 Gold and 3 Wood for 3 Gold and 2 Wood."""
        lost, gained = before - after, after - before
        for value, id in gained:
            was = next((old for old, same in lost if same == id), None)
            if was is not None and any(old == value for old, _ in lost) and any(new == was for new, _ in gained):
                yield _number("warning", f"says {value} {self._theirs.terms[id].name}, but its source says {was}")
                return

    def _terms(self, ours: _Said, theirs: _Said) -> Iterator[Drift]:
        wanted, names = _count(ours.picked), self._theirs.terms
        uses = self._theirs.finder.uses(theirs.words, list(wanted))
        found = _count(uses) | _count(theirs.picked)
        close = _count(use for use in uses if use.close) | _count(theirs.picked)
        counted_more = {id for _, id in _amounts(ours, ours.picked) - _amounts(theirs, uses, reach=40)}
        missing = [id for id in wanted if not found[id] or (found[id] < wanted[id] and id in counted_more)]
        fewer = missing or sorted(
            (id for id in wanted if close[id] < wanted[id]), key=lambda id: found[id] - wanted[id]
        )
        if added := self._added(ours, theirs, fewer):
            message = f"says {added.written}, but its source says {self._ours.terms[fewer[0]].name}"
            yield Drift("translation-term", "warning", message, f'write "{names[fewer[0]].name}"', added.written)
        for id in missing[bool(added) :]:
            message = f"lacks {names[id].name}, for {self._ours.terms[id].name}" + " in one place" * bool(found[id])
            yield Drift("translation-term", "warning", message, self._to_list(id, "if it is there in another form"))
        for id in (id for id in wanted if id not in fewer and not _count(theirs.picked)[id]):
            written = next(use.written for use in uses if use.id == id)
            message = f'has "{written}", which is not picked out as {names[id].name}'
            yield Drift("translation-form", "note", message, self._to_list(id, "to have it so", written), written)

    def _added(self, ours: _Said, theirs: _Said, fewer: Sequence[str]) -> TermUse | None:
        """A term that the translation has more often than the source does, in place of one that it has `fewer` of."""
        counts = _count(theirs.picked if fewer else ())
        uses = self._ours.finder.uses(ours.words, list(counts))
        before = _count(use for use in uses if use.close) | _count(ours.picked)
        more = (use for use in theirs.picked if counts[use.id] > before[use.id])
        unlike = [use for use in more if not any(self._theirs.finder.are_alike(use.id, id) for id in fewer)]
        return min(unlike, key=lambda use: before[use.id], default=None)

    def _to_list(self, id: str, when: str, form: str = "FORM") -> str:
        return f'{when}, translate the term\'s name as "{self._theirs.terms[id].name} | {form}"'


def _number(severity: Severity, message: str, written: str = "") -> Drift:
    return Drift("translation-number", severity, message, "make it agree with its source, or waive it", written)


def _any_unsaid(numbers: Sequence[Number], other: _Said) -> bool:
    """One language may say "2 Gold or Wood" where another says the 2 twice."""
    return not {number.value for number in numbers} <= {number.value for number in other.numbers if number.firm}


def _listed(numbers: Sequence[Number]) -> str:
    return ", ".join(dict.fromkeys(number.written for number in numbers))


def _count(uses: Iterable[TermUse]) -> Counter[str]:
    return Counter(use.id for use in uses)


def _amounts(said: _Said, uses: Sequence[TermUse], reach: int = 1) -> Amounts:
    """Each number, with each term that starts within `reach` characters after it."""
    ends = [(number.value, number.start + len(number.written)) for number in said.numbers if number.firm or reach > 1]
    return Counter((value, use.id) for value, end in ends for use in uses if 0 <= use.start - end <= reach)


def _marks(text: Text, translated: Text, *, slots: bool) -> Iterator[Drift]:
    ours, theirs = (_marks_in(each, slots) for each in (text, translated))
    lost, gained = ours - theirs, theirs - ours
    if lost or gained:
        parts = [f"lacks {', '.join(lost)}"] * bool(lost) + [f"adds {', '.join(gained)}"] * bool(gained)
        yield Drift("translation-mark", "warning", " and ".join(parts), "copy each mark exactly as its source has it")


def _marks_in(text: Text, slots: bool) -> Counter[str]:
    if slots:
        return Counter(
            "".join(mark.split()) for mark in _SLOT.findall(text.plain) + re.findall(r":[a-z][\w-]+:", text.plain)
        )
    marks: Counter[str] = Counter()
    for before, span in zip((None, *text.spans), text.spans, strict=False):
        if span.picture:
            marks[f"the picture {span.picture.image.path}"] += 1
        elif span.kind == "note":
            marks[f"footnote {span.text}"] += 1
        elif span.kind in _MARK_FORMS and not (span.kind == "link" and before and before.ref == span.ref):
            marks[_MARK_FORMS[span.kind].format(span.ref)] += 1
    return marks
