"""What changed between two versions, for the site's errata page and for the one that stands alone."""

from collections.abc import Callable

from rulepress.compose.labels import kind_label, label
from rulepress.compose.names import UniqueNames
from rulepress.site.content.views import Figure, LinkView, Page, View, standard_page
from rulepress.site.errata_inputs import Errata, Erratum, Snapshot
from rulepress.site.pages.downloads import printables


def errata_view(errata: Errata, link_to: Callable[[str], LinkView], store: Callable[[Snapshot], Figure]) -> Page:
    anchors = UniqueNames()
    changes = [_change(entry, anchors.claim(entry.id), link_to, store) for entry in errata.entries]
    span = label("errata.since" if errata.new in ("", errata.old) else "errata.between", old=errata.old, new=errata.new)
    description = label("errata.changed" if changes else "errata.unchanged", len(changes), span=span)
    contents = [LinkView(change.name, f"#{change.anchor}") for change in changes]
    return standard_page("errata", description, contents, changes=changes, reprint=printables(errata.reprint))


def _change(
    entry: Erratum, anchor: str, link_to: Callable[[str], LinkView], store: Callable[[Snapshot], Figure]
) -> View:
    """A difference is its label, its (kind, text) runs, and whether it is a script."""
    sides = (("before", entry.before), ("after" if entry.before else "now", entry.after))
    return View(
        anchor=anchor,
        name=entry.name,
        url="" if entry.status == "removed" else link_to(entry.id).url,
        status=entry.status,
        what=entry.what and kind_label(entry.what).lower(),
        aspects=[label(f"change.{aspect}") for aspect in entry.aspects],
        old_name=entry.old_name,
        differences=[(d.label, [(run.kind, run.text) for run in d.runs], d.script) for d in entry.differences],
        pictures=[(label(f"errata.{side}"), store(snapshot)) for side, snapshot in sides if snapshot],
        affects=[link_to(ref) for ref in entry.affects],
        odds=[(moved.label, moved.before, moved.after) for moved in entry.odds],
        advice=entry.advice,
        note=entry.note,
    )
