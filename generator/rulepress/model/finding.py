"""Findings: everything that Rulepress has to tell a designer about their game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rulepress.model.meaning import ByMeaning
from rulepress.model.source import Position

Severity = Literal["error", "warning", "note"]


class RulepressError(Exception):
    """A request that cannot be met. The message names the cause and the remedy."""


class UsageError(RulepressError):
    """A wrong call, such as a path, action or option that does not exist."""


@dataclass(frozen=True, eq=False, repr=False)
class Quote(ByMeaning):
    """A labelled excerpt under a finding; `start` and `end` underline part of it."""

    label: str
    text: str
    start: int = 0
    end: int = 0


@dataclass(frozen=True, eq=False, repr=False)
class Fix(ByMeaning):
    """An unambiguous repair: put `new` where `old` stands."""

    at: Position
    old: str
    new: str


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Finding(ByMeaning):
    """One problem or remark. `id` names what it is about, if that has an id."""

    code: str
    severity: Severity
    at: Position
    message: str
    id: str = ""
    help: str = ""
    quotes: tuple[Quote, ...] = ()
    fix: Fix | None = None
    flags: str = ""  # for a bare spreadsheet: the first remedy, as it is typed

    @property
    def is_shown(self) -> bool:
        """Most notes are only counted. One about something that is left out is always shown."""
        return self.severity != "note" or self.code.startswith("unused-")


class Findings(list[Finding]):
    """Collects findings, so that one run reports every problem."""

    def error(
        self, code: str, at: Position, message: str, *, help: str = "", id: str = "", quotes: tuple[Quote, ...] = ()
    ) -> None:
        self.append(Finding(code, "error", at, message, id, help, quotes))

    def warning(
        self, code: str, at: Position, message: str, *, help: str = "", id: str = "", quotes: tuple[Quote, ...] = ()
    ) -> None:
        self.append(Finding(code, "warning", at, message, id, help, quotes))

    def note(self, code: str, at: Position, message: str, *, help: str = "", id: str = "") -> None:
        self.append(Finding(code, "note", at, message, id, help))


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """Help for a name that is not in `known`: the nearest one, else `otherwise`, else what is allowed."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold()[:80], by_folded, n=1, cutoff=0.66):
        return f'did you mean "{by_folded[close[0]]}"?'
    if otherwise or not by_folded:
        return otherwise or "none is declared yet; declare it first"
    names = list(by_folded.values())
    return "use one of: " + ", ".join(names[:24]) + (", ..." if len(names) > 24 else "")
