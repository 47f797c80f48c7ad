"""The other forms of a check's report: JSON, GitHub annotations, and the coverage listing."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from rulepress.check.run import VERDICTS, Report
from rulepress.cli.terminal import json_text, printable, styled
from rulepress.model.source import Source
from rulepress.words.verdicts import Sentence

_VERDICT_COLORS = {"agrees": "green", "contradicts": "red", "omits": "red", "unchecked": "yellow"}


def as_json(reports: Sequence[Report], sentences: bool) -> str:
    document: dict[str, object] = {
        "findings": [
            {
                "code": finding.code,
                "severity": finding.severity,
                **asdict(finding.at),
                "id": finding.id,
                "message": finding.message,
                "help": finding.help,
                "quotes": [asdict(quote) for quote in finding.quotes],
                "game": report.path.as_posix(),
            }
            for report in reports
            for finding in report.findings
        ],
        "coverage": {verdict: sum(report.coverage[verdict] for report in reports) for verdict in VERDICTS},
    }
    if editions := [(report, edition) for report in reports for edition in report.editions]:
        document["editions"] = [
            {"game": report.path.as_posix(), "language": game.language, "translated": translated, "texts": texts}
            for report, (game, translated, texts) in editions
        ]
    if sentences:
        document["sentences"] = [
            {"ref": ref, "verdict": each.verdict, "text": _words(source, each), **asdict(source.position(each.start))}
            | ({"unread": [source.text[a:b] for a, b in each.unread], "help": each.advice} if each.advice else {})
            for report in reports
            for ref, source, each in _sentences(report)
        ]
    return json_text(document)


def annotations(report: Report) -> Iterator[str]:
    """Workflow commands. GitHub wants paths from the top of the checkout."""
    top = Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
    for finding in report.findings:
        if not finding.is_shown:
            continue
        path = report.folder.resolve() / finding.at.file
        file = (path.relative_to(top) if path.is_relative_to(top) else path).as_posix()
        lines = [finding.message, *(f"{quote.label}: {quote.text}" for quote in finding.quotes)]
        message = _escaped("\n".join(lines + [f"help: {finding.help}"] * bool(finding.help)))
        place = f"file={_escaped(file).replace(':', '%3A').replace(',', '%2C')},line={finding.at.line}"
        level = "notice" if finding.severity == "note" else finding.severity
        yield f"::{level} {place},col={finding.at.column},title={finding.code}::{message}"


def coverage_lines(report: Report) -> Iterator[str]:
    for ref, source, each in _sentences(report):
        place = styled(printable(source.position(each.start).under(report.folder)), "dim")
        text = _words(source, each, each.unread)
        yield f"{styled(each.verdict.ljust(11), _VERDICT_COLORS[each.verdict])} {place} {printable(f'{ref}: {text}')}"
        if each.unread:
            yield f"{'help':>11} {printable(each.advice)}"


def _sentences(report: Report) -> Iterator[tuple[str, Source, Sentence]]:
    return ((reading.ref, reading.text.source, each) for reading in report.readings for each in reading.sentences)


def _words(source: Source, sentence: Sentence, marked: Sequence[tuple[int, int]] = ()) -> str:
    text = source.text[: sentence.end]
    for start, end in sorted(marked, reverse=True):
        text = f"{text[:start]}«{text[start:end]}»{text[end:]}"
    return " ".join(text[sentence.start :].split())


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\n", "%0A")
