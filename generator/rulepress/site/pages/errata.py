"""What changed between two versions, for the site's errata page and for the one that stands alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rulepress.model.counting import counted
from rulepress.site.content.addresses import Names
from rulepress.site.content.views import Figure, Link, Page, View
from rulepress.site.inputs import Errata, Erratum, Snapshot
from rulepress.site.pages.downloads import printables


@dataclass(repr=False)
class Change(View):
    """An `Erratum` for templates. A difference is its label, its (kind, text) runs, and whether it is a script."""

    anchor: str
    name: str
    url: str
    status: str
    what: str
    aspects: Sequence[str]
    old_name: str
    differences: Sequence[tuple[str, Sequence[tuple[str, str]], bool]]
    pictures: Sequence[tuple[str, Figure]]
    affects: Sequence[Link]
    odds: Sequence[tuple[str, str, str]]
    advice: str


def errata_view(errata: Errata, link_to: Callable[[str], Link], store: Callable[[Snapshot], Figure]) -> Page:
    anchors = Names()
    changes = [_change(entry, anchors.claim(entry.id), link_to, store) for entry in errata.entries]
    span = f"since {errata.old}" if errata.new in ("", errata.old) else f"from {errata.old} to {errata.new}"
    return Page(
        "errata.html",
        "errata.html",
        "Errata",
        f"What has changed {span}, in {counted(len(changes), 'entry', 'entries')}."
        if changes
        else f"No changes {span}.",
        contents=[Link(change.name, f"#{change.anchor}") for change in changes],
        values={"changes": changes, "reprint": printables(errata.reprint)},
    )


def _change(entry: Erratum, anchor: str, link_to: Callable[[str], Link], store: Callable[[Snapshot], Figure]) -> Change:
    sides = (("Before", entry.before), ("After" if entry.before else "Now", entry.after))
    return Change(
        anchor=anchor,
        name=entry.name,
        url="" if entry.status == "removed" else link_to(entry.id).url,
        status=entry.status,
        what=entry.what,
        aspects=entry.aspects,
        old_name=entry.old_name,
        differences=[(d.label, [(run.kind, run.text) for run in d.runs], d.script) for d in entry.differences],
        pictures=[(side, store(snapshot)) for side, snapshot in sides if snapshot],
        affects=[link_to(ref) for ref in entry.affects],
        odds=[(moved.label, moved.before, moved.after) for moved in entry.odds],
        advice=entry.advice,
    )
