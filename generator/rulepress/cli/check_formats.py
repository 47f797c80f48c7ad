"""The other forms of a check's report: JSON, GitHub annotations, and the coverage listing."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulepress.check.run import VERDICTS, Report
from rulepress.cli.terminal import json_text, printable, styled

_VERDICT_COLORS = {"agrees": "green", "contradicts": "red", "omits": "red", "unchecked": "yellow"}


def as_json(reports: Sequence[Report], sentences: bool) -> str:
    document: dict[str, object] = {
        "findings": [
            {
                "code": finding.code,
                "severity": finding.severity,
                "file": finding.at.file,
                "line": finding.at.line,
                "column": finding.at.column,
                "id": finding.id,
                "message": finding.message,
                "help": finding.help,
                "quotes": [{"label": q.label, "text": q.text, "start": q.start, "end": q.end} for q in finding.quotes],
                "game": report.path.as_posix(),
            }
            for report in reports
            for finding in report.findings
        ],
        "coverage": {verdict: sum(report.coverage[verdict] for report in reports) for verdict in VERDICTS},
    }
    if sentences:
        document["sentences"] = [sentence for report in reports for sentence in _sentences(report)]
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
    for sentence in _sentences(report):
        verdict = str(sentence["verdict"])
        place = printable(f"{report.folder / str(sentence['file'])}:{sentence['line']}:{sentence['column']}")
        yield f"{styled(verdict.ljust(11), _VERDICT_COLORS[verdict])} {styled(place, 'dim')} " + printable(
            f"{sentence['ref']}: {sentence['text']}"
        )


def _sentences(report: Report) -> Iterator[dict[str, object]]:
    for reading in report.readings:
        source = reading.text.source
        for sentence in reading.sentences:
            at = source.position(sentence.start)
            text = " ".join(source.text[sentence.start : sentence.end].split())
            yield {
                "ref": reading.ref,
                "verdict": sentence.verdict,
                "text": text,
                "file": at.file,
                "line": at.line,
                "column": at.column,
            }


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25").replace("\n", "%0A")
