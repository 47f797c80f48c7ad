"""A comparison as text for the terminal, as JSON, and as Markdown for a pull request."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict

from rulepress.cli.terminal import json_text, printable, styled
from rulepress.model.counting import counted, first_few
from rulepress.paper.copies import Copies
from rulepress.publish.changes.compare import Change, Comparison
from rulepress.site.errata_inputs import Difference

_MOST_ODDS = 8
_MOST_NAMES = 30


def as_text(comparison: Comparison) -> str:
    lines: list[str] = []
    for change in comparison.changes:
        color = {"added": "green", "removed": "red"}.get(change.status, "yellow")
        title = styled(printable(_title(change)), "bold")
        lines.append(f"{styled(change.status, color)} {title} {printable(_details(change))}")
        rows = [(printable(part.label), "".join(_marked(part))) for part in change.differences]
        rows += (("affects", printable(line)) for line in _affected(change))
        rows += (("odds", printable(line)) for line in _odds(change))
        width = max((len(label) for label, _ in rows), default=0)
        lines += (
            f"  {styled(label.ljust(width), 'dim')}  " + text.replace("\n", "\n    " + " " * width)
            for label, text in rows
        )
        lines.append("")
    for piece in comparison.redrawn:
        title = styled(printable(piece.name), "bold")
        lines += [f"{styled('redrawn', 'yellow')} {title} {printable(_causes(comparison, piece))}", ""]
    lines += (printable(f"{label}: {listed}") for label, listed in _printing(comparison))
    return "\n".join([*lines, _total(comparison)])


def as_markdown(comparison: Comparison) -> str:
    lines = [f"## {escaped(comparison.new.game.title)}", "", _total(comparison), ""]
    for label, listed in _printing(comparison):
        lines += [f"**{label}:** {escaped(listed)}", ""]
    for change in comparison.changes:
        lines += [f"### {change.status.capitalize()}: {escaped(_title(change))} {escaped(_details(change))}", ""]
        for part in change.differences:
            tags = {"same": "{}", "removed": "<del>{}</del>", "added": "<ins>{}</ins>"}
            marked = "".join(tags[run.kind].format(escaped(run.text)) for run in part.runs)
            lines.append(f"- {escaped(part.label)}: " + (f"<code>{marked}</code>" if part.script else marked))
        lines += (f"- Affects {escaped(line)}" for line in _affected(change))
        lines += (f"- Odds of {escaped(line)}" for line in _odds(change))
        lines.append("")
    for piece in comparison.redrawn:
        lines += [f"### Redrawn: {escaped(piece.name)} {escaped(_causes(comparison, piece))}", ""]
    return "\n".join(lines).rstrip()


def as_json(comparison: Comparison, **further: object) -> str:
    def ids(*statuses: str) -> list[str]:
        return list(dict.fromkeys(change.thing.id for change in comparison.changes if change.status in statuses))

    def pieces(listed: Sequence[Copies]) -> list[dict[str, object]]:
        return [{name: value for name, value in asdict(piece).items() if name != "key"} for piece in listed]

    changes = [
        {
            "id": change.thing.id,
            "kind": change.thing.kind,
            "name": change.thing.name,
            "status": change.status,
            "was": {"id": change.was.id, "name": change.was.name} if change.was else None,
            "aspects": change.aspects,
            "differences": [asdict(part) for part in change.differences],
            "affects": [{"id": user.id, "kind": user.kind} for user in change.affects],
            "odds": [asdict(moved) for moved in change.odds],
        }
        for change in comparison.changes
    ]
    renamed = ((change.was, change.thing) for change in comparison.changes if change.status == "renamed")
    document = {
        "added": ids("added"),
        "removed": ids("removed"),
        "changed": ids("changed", "renamed"),
        "renamed": [{"from": was.id, "to": now.id} for was, now in renamed if was],
        "changes": changes,
        "reprint": pieces(comparison.reprint),
        "pull": pieces(comparison.pull),
    }
    return json_text(document | further)


FORMATS: Mapping[str, Callable[[Comparison], str]] = {"text": as_text, "json": as_json, "markdown": as_markdown}


def _title(change: Change) -> str:
    was = change.was.name if change.was and change.status == "renamed" else change.thing.name
    return change.thing.name if was == change.thing.name else f"{was} → {change.thing.name}"


def _details(change: Change) -> str:
    return f"({change.thing.kind} {change.thing.id})" + (": " + ", ".join(change.aspects)) * bool(change.aspects)


def _causes(comparison: Comparison, piece: Copies) -> str:
    names = [change.thing.name for change in comparison.changes if change.reaches(piece)]
    return f"({piece.kind} {piece.id})" + (f": follows {first_few(names, _MOST_NAMES)}" if names else "")


def _marked(difference: Difference) -> Iterator[str]:
    for run in difference.runs:
        text = printable(run.text)
        yield {"removed": styled(f"[-{text}-]", "red"), "added": styled(f"{{+{text}+}}", "green")}.get(run.kind, text)


def _affected(change: Change) -> Iterator[str]:
    for kind in dict.fromkeys(user.kind for user in change.affects):
        ids = [user.id for user in change.affects if user.kind == kind]
        yield f"{kind}{'s' * (len(ids) > 1)} {first_few(ids, _MOST_NAMES)}"


def _odds(change: Change) -> Iterator[str]:
    yield from (f"{moved.label}: {moved.before} → {moved.after}" for moved in change.odds[:_MOST_ODDS])
    if len(change.odds) > _MOST_ODDS:
        yield f"{counted(len(change.odds) - _MOST_ODDS, 'more case')}, which --format json lists"


def _printing(comparison: Comparison) -> Iterator[tuple[str, str]]:
    for label, pieces in (("Pull", comparison.pull), ("Reprint", comparison.reprint)):
        if pieces:
            yield label, first_few([f"{piece.count} × {piece.name} ({piece.kind})" for piece in pieces], _MOST_NAMES)


def _total(comparison: Comparison) -> str:
    copies = sum(piece.count for piece in comparison.reprint)
    if not comparison.changes and not copies:
        return "No changes."
    redrawn = f" and {len(comparison.redrawn)} redrawn" * bool(comparison.redrawn)
    reprint = counted(copies, "piece") if copies else "nothing"
    return f"{counted(len(comparison.changes), 'change')}{redrawn}; {reprint} to reprint."


def escaped(text: str) -> str:
    """Entities keep a game's text from being read as Markdown, HTML or a mention."""
    plain = re.sub(r"[\\`*_\[\]<>&|~#@$!]", lambda mark: f"&#{ord(mark[0])};", printable(text))
    return plain.replace("\n", "<br>")
