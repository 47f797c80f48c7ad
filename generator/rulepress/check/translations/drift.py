"""How one translated text differs from its source: in numbers, terms and marks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.check.translations.numbers import Number, differences, knows_number_words, numbers_in
from rulepress.check.translations.terms import TermFinder, TermUse
from rulepress.load.translations.texts import Translatable
from rulepress.model.finding import Severity
from rulepress.model.game import Game
from rulepress.model.language import Translated
from rulepress.model.text import Span, Text, literal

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


class DriftFinder:
    def __init__(self, source: Game, edition: Game) -> None:
        self._source, self._edition = source, edition
        # What a term that is still in the source language has become, nobody can tell.
        self._terms = {id: term for id, term in edition.glossary.items() if isinstance(term.name, Translated)}
        self._ours = TermFinder(source.glossary, source.language)
        self._theirs = TermFinder(self._terms, edition.language)

    def between(self, source: Translatable, translated: Text) -> list[Drift]:
        text = source.text or literal(source.words)
        found = list(_marks(text, translated, slots=not source.text))
        if source.key != "flavor":
            in_words = source.key not in _NAMES
            found += self._numbers(text, translated, in_words, lost_value=any("{{" in each.message for each in found))
        if source.has_terms:
            found += self._term_drift(text, translated)
        return found

    def _numbers(self, text: Text, translated: Text, in_words: bool, lost_value: bool) -> Iterator[Drift]:
        ours = _counted(text, self._source.language, in_words)
        theirs = _counted(translated, self._edition.language, in_words)
        lost, gained = differences(ours, theirs)
        if lost and gained:
            certain = len(lost) == len(gained) == 1 and lost[0].is_figure and gained[0].is_figure
            message = f"says {_listed(gained)}, but its source says {_listed(lost)}"
            yield _number("error" if certain else "warning", message, gained[0].written)
        elif lost:
            known = knows_number_words(self._edition.language)
            yield _number("warning" if known else "note", f"lacks the number {_listed(lost)}")
        elif gained and not lost_value:
            known = knows_number_words(self._source.language)
            yield _number("warning" if known else "note", f"adds the number {_listed(gained)}", gained[0].written)
        else:
            yield from self._exchanged(text, translated, ours, theirs)

    def _exchanged(self, text: Text, translated: Text, ours: list[Number], theirs: list[Number]) -> Iterator[Drift]:
        """The same numbers, given to other terms: 2 Gold and 3 Wood for 3 Gold and 2 Wood."""
        ids = sorted({span.ref for span in text.spans if span.kind == "term"} & self._terms.keys())
        if len(ids) < 2:
            return
        before = _amounts(_words(text), ours, self._ours.uses(_words(text), ids))
        after = _amounts(_words(translated), theirs, self._theirs.uses(_words(translated), ids))
        lost, gained = before - after, after - before
        for value, id in gained:
            was = next((old for old, same in lost if same == id), None)
            if was is not None and any(old == value for old, _ in lost) and any(new == was for new, _ in gained):
                message = f"says {value} {self._terms[id].name}, but its source says {was}"
                yield _number("warning", message)
                return

    def _term_drift(self, text: Text, translated: Text) -> Iterator[Drift]:
        picked = Counter(span.ref for span in text.spans if span.kind == "term" and span.ref in self._terms)
        theirs = [span for span in translated.spans if span.kind == "term" and span.ref in self._terms]
        uses = self._theirs.uses(_words(translated, cited=True), picked)
        found = Counter(use.id for use in uses) | Counter(span.ref for span in theirs)
        fewer = [id for id in picked if found[id] < picked[id]]
        added = self._added(text, theirs, fewer) if fewer else []
        missing = [id for id in fewer if not found[id]]
        if added:
            wanted, instead = self._terms[(missing or fewer)[0]], added[0]
            message = f"says {instead.text}, but its source says {self._source.glossary[wanted.id].name}"
            yield Drift("translation-term", "warning", message, f'write "{wanted.name}"', instead.text)
            missing = missing[1:]
        for id in missing:
            message = f"lacks {self._terms[id].name}, for {self._source.glossary[id].name}"
            yield Drift("translation-term", "warning", message, self._to_list(id, "if it is there in another form"))
        for id in picked.keys() - {span.ref for span in theirs} - set(fewer):
            written = next(use.written for use in uses if use.id == id)
            message = f'has "{written}", which is not picked out as {self._terms[id].name}'
            yield Drift("translation-form", "note", message, self._to_list(id, "to have it so", written), written)

    def _added(self, text: Text, theirs: Sequence[Span], fewer: Sequence[str]) -> list[Span]:
        """Terms that the translation has more often than the source has them in any form."""
        counts = Counter(span.ref for span in theirs)
        ids = counts.keys() & self._source.glossary.keys()
        ours = self._ours.counts(_words(text, cited=True), ids)
        ours |= Counter(span.ref for span in text.spans if span.kind == "term")
        more = {id for id in ids if counts[id] > ours[id] and not any(self._theirs.are_alike(id, f) for f in fewer)}
        return sorted((span for span in theirs if span.ref in more), key=lambda span: ours[span.ref])

    def _to_list(self, id: str, when: str, form: str = "FORM") -> str:
        return f'{when}, translate the term\'s name as "{self._terms[id].name} | {form}"'


def _number(severity: Severity, message: str, written: str = "") -> Drift:
    return Drift("translation-number", severity, message, "make it agree with its source, or waive it", written)


def _listed(numbers: Sequence[Number]) -> str:
    return ", ".join(dict.fromkeys(number.written for number in numbers))


def _words(text: Text, *, cited: bool = False) -> str:
    """Without what a mark stands for, since marks are compared as such."""
    kept = ("text", "term", "link", "code", "entity", "break", *["cite"] * cited)
    return "".join(span.text if span.kind in kept else _NOT_WORDS for span in text.spans)


def _counted(text: Text, language: str, in_words: bool) -> list[Number]:
    """A name is translated freely, so only its figures are held to."""
    words = _SLOT.sub(lambda slot: _NOT_WORDS * len(slot[0]), _words(text))
    found = numbers_in(words, language)
    return found if in_words else [number._replace(firm=number.is_figure) for number in found]


def _amounts(words: str, numbers: Sequence[Number], uses: Sequence[TermUse]) -> Counter[tuple[int, str]]:
    following = {use.start: use.id for use in uses}
    ends = ((number.value, number.start + len(number.written)) for number in numbers if number.firm)
    return Counter((value, following[end + 1]) for value, end in ends if end + 1 in following and words[end].isspace())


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
