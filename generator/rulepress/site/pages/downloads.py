"""The files to print, each with its choice of paper."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from rulepress.compose.labels import label
from rulepress.site.content.addresses import url_of
from rulepress.site.content.site import figure_of
from rulepress.site.content.views import LinkView, Page, View, standard_page
from rulepress.site.inputs import Download

# By the kind of file.
GROUPS = {
    "kit": "everything",
    "cards": "pieces",
    "board": "pieces",
    "tokens": "pieces",
    "rulebook": "rules",
    "booklet": "rules",
    "sheet": "rules",
}


def downloads_page(downloads: Sequence[Download]) -> Page | None:
    if not downloads:
        return None
    groups = {
        label(f"downloads.{key}"): printables(file for file in downloads if GROUPS.get(file.kind, "other") == key)
        for key in dict.fromkeys([*GROUPS.values(), "other"])
    }
    papers = list(dict.fromkeys(_paper(file) for file in downloads if file.paper))
    return standard_page("downloads", groups=[group for group in groups.items() if group[1]], papers=papers)


def printables(downloads: Iterable[Download]) -> list[View]:
    """Things to print. Each of their `files` has its paper as `label`, and its pages and size as `note`."""
    same_thing: dict[tuple[str, str], list[Download]] = {}
    for file in downloads:
        title = file.title or PurePosixPath(file.path).stem.removesuffix(f"-{file.paper}")
        same_thing.setdefault((file.kind, title), []).append(file)
    return [
        View(
            title=title,
            advice=files[0].advice,
            preview=next((figure_of(file.preview) for file in files if file.preview), None),
            files=[LinkView(_paper(file), url_of(file.path), note=_extent(file)) for file in files],
        )
        for (_, title), files in same_thing.items()
    ]


def _paper(file: Download) -> str:
    return file.paper.capitalize() or PurePosixPath(file.path).suffix.lstrip(".").upper()


def _extent(file: Download) -> str:
    # Sizes are rough, so that a small edit leaves this page as it was.
    size = f"{file.size / 1e6:.1f} MB" if file.size >= 950_000 else f"{max(10, round(file.size / 1e4) * 10)} kB"
    return ", ".join(filter(None, [label("count.page", file.pages) if file.pages else "", size if file.size else ""]))
