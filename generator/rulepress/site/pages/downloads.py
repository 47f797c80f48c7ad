"""The files to print, each with its choice of paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from rulepress.model.counting import counted
from rulepress.site.content.addresses import url_of
from rulepress.site.content.site import figure_of
from rulepress.site.content.views import Figure, Link, Page, View
from rulepress.site.inputs import Download

HEADINGS = {
    "kit": "Everything in one file",
    "cards": "Cards and tokens",
    "tokens": "Cards and tokens",
    "rulebook": "Rules and sheets",
    "sheet": "Rules and sheets",
}
OTHER = "Other files"


@dataclass(repr=False)
class Printable(View):
    """One thing to print. Each of `files` has its paper as `label`, and its pages and size as `note`."""

    title: str
    advice: str
    preview: Figure | None
    files: Sequence[Link]


def downloads_page(downloads: Sequence[Download]) -> Page | None:
    if not downloads:
        return None
    groups = {
        heading: printables(file for file in downloads if HEADINGS.get(file.kind, OTHER) == heading)
        for heading in dict.fromkeys([*HEADINGS.values(), OTHER])
    }
    papers = list(dict.fromkeys(_paper(file) for file in downloads if file.paper))
    return Page(
        "downloads.html",
        "downloads.html",
        "Print and play",
        "PDFs to print at home, with advice on cutting.",
        values={"groups": [group for group in groups.items() if group[1]], "papers": papers},
    )


def printables(downloads: Iterable[Download]) -> list[Printable]:
    same_thing: dict[tuple[str, str], list[Download]] = {}
    for file in downloads:
        title = file.title or PurePosixPath(file.path).stem.removesuffix(f"-{file.paper}")
        same_thing.setdefault((file.kind, title), []).append(file)
    return [
        Printable(
            title,
            files[0].advice,
            next((figure_of(file.preview) for file in files if file.preview), None),
            [Link(_paper(file), url_of(file.path), note=_extent(file)) for file in files],
        )
        for (_, title), files in same_thing.items()
    ]


def _paper(file: Download) -> str:
    return file.paper.capitalize() or PurePosixPath(file.path).suffix.lstrip(".").upper()


def _extent(file: Download) -> str:
    # Sizes are rough, so that a small edit leaves this page as it was.
    size = f"{file.size / 1e6:.1f} MB" if file.size >= 950_000 else f"{max(10, round(file.size / 1e4) * 10)} kB"
    return ", ".join(filter(None, [counted(file.pages, "page") if file.pages else "", size if file.size else ""]))
