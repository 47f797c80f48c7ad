"""Findings for people to read."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unicodedata import combining, east_asian_width

from rulepress.check.run import Report
from rulepress.cli.terminal import printable, styled
from rulepress.model.counting import counted
from rulepress.model.finding import Finding, Quote
from rulepress.model.mechanics import scripts_in_play

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_MOST_FINDINGS = 100
_MOST_LINES = 40
_WIDTH = 110


def print_findings(report: Report) -> None:
    shown = [finding for finding in report.findings if finding.is_shown]
    if len(shown) > _MOST_FINDINGS:
        shown.sort(key=lambda finding: finding.severity != "error")
    for finding in shown[:_MOST_FINDINGS]:
        print(format_finding(finding, report.folder), end="\n\n")
    if len(shown) > _MOST_FINDINGS:
        print(f"... and {len(shown) - _MOST_FINDINGS:,} more; `check --format json` lists them all\n")


def summary(report: Report) -> str:
    severities: Counter[str] = Counter(finding.severity for finding in report.findings if finding.is_shown)
    parts = [counted(severities[severity], severity) for severity in _COLORS if severities[severity]]
    parts = [", ".join(parts) or styled("clean", "green")]
    # Without a script no sentence could be verified, and saying so would read as a fault.
    scripted = report.game and not report.game.bare and any(scripts_in_play(report.game))
    if scripted and (sentences := sum(report.coverage.values())):
        parts.append(f"{report.coverage['agrees']:,} of {counted(sentences, 'sentence')} verified")
    if report.game and report.game.examples and report.ok:
        parts.append(f"{counted(len(report.game.examples), 'example')} run")
    if unread := sum(finding.code == "stale-unread" for finding in report.findings):
        parts.append(f"{counted(unread, 'text')} to accept")
    parts += (f"{edition.game.language} {edition.percent}% translated" for edition in report.editions)
    return f"{styled(printable(report.game.title if report.game else str(report.path)), 'bold')}: {'; '.join(parts)}"


def format_finding(finding: Finding, folder: Path) -> str:
    place = printable(f"{finding.at.under(folder)}:")
    label = styled(f"{finding.severity} {finding.code}:", _COLORS[finding.severity])
    lines = [f"{styled(place, 'bold')} {label} {printable(_one_line(finding.message))}"]
    quotes = [*finding.quotes, *([Quote("help", finding.help)] if finding.help else [])]
    width = max((len(quote.label) for quote in quotes), default=0)
    for quote in quotes:
        for index, line in enumerate(_excerpt(quote, _COLORS[finding.severity])):
            lines.append(
                f"  {styled((quote.label if index == 0 else '').ljust(max(4, width)), 'dim')}  {line}".rstrip()
            )
    return "\n".join(lines)


def _one_line(message: str) -> str:
    line = " ".join(message.split())
    return line if len(line) < 1000 else f"{line[:600]} … {line[-300:]}"


def _excerpt(quote: Quote, color: str) -> Iterator[str]:
    offset = 0
    lines = printable(quote.text).rstrip().split("\n")
    for number, line in enumerate(lines):
        start, end = max(0, quote.start - offset), min(len(line), quote.end - offset)
        offset += len(line) + 1
        if start < end:
            cut = max(0, start - _WIDTH // 2) if end > _WIDTH else 0
            yield "…" * bool(cut) + line[cut : cut + 2 * _WIDTH] + "…" * (len(line) > cut + 2 * _WIDTH)
            carets = "^" * max(1, _columns(line[start : min(end, cut + 2 * _WIDTH)]))
            yield " " * (bool(cut) + _columns(line[cut:start])) + styled(carets, color)
        elif number < _MOST_LINES or number == len(lines) - 1:
            yield line[: 6 * _WIDTH] + "…" * (len(line) > 6 * _WIDTH)
        elif number == _MOST_LINES:
            yield "…"


def _columns(text: str) -> int:
    return sum(0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1 for character in text)
