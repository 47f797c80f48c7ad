"""What a build made, in a few lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from rulepress.cli.terminal import printable, styled
from rulepress.model.counting import counted
from rulepress.publish.edition import FILE_LIST, SITE
from rulepress.publish.entry import Entry
from rulepress.publish.run import Built


def print_built(built: Built) -> None:
    rows = [(printable(str(built.folder / path)), about) for path, about in _rows(built.made)]
    width = max((len(path) for path, _ in rows), default=0)
    for path, about in rows:
        print(f"  {path:<{width}}  {styled(printable(about), 'dim')}")
    if not rows:
        print("  This game has nothing of what was asked for.")
    if kept := ", ".join(dict.fromkeys(entry.part for entry in built.kept)):
        print(f"  Left as earlier builds made them: {printable(kept)}")


def _rows(made: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """A line for each PDF, whatever papers it comes in, and one for each folder of other files."""
    groups: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for entry in made:
        if entry.path.endswith(".pdf"):
            groups[entry.part, entry.path.removesuffix(f"-{entry.paper}.pdf")].append(entry)
        elif entry.part != FILE_LIST:
            groups[(entry.part,)].append(entry)
    for (part, *pdf), entries in groups.items():
        if pdf:
            yield entries[0].path, _about_pdf(entries)
        elif part == SITE:
            yield "index.html", f"the site, {counted(sum(entry.kind == 'page' for entry in entries), 'page')}"
        else:
            yield str(_shared_folder(entries)), counted(len(entries), "picture" if part == "images" else "file")


def _about_pdf(papers: Sequence[Entry]) -> str:
    first = papers[0]
    noun = {"cards": "card", "tokens": "token"}.get(first.kind)
    fronts = sum(piece.side == "front" for piece in first.pieces)
    about = (f"{counted(fronts, noun)} on " if noun and fronts else "") + counted(first.pages, "page")
    return about + (f"; also {', '.join(entry.paper for entry in papers[1:])}" if papers[1:] else "")


def _shared_folder(entries: Sequence[Entry]) -> PurePosixPath:
    folders = PurePosixPath(entries[0].path).parents
    return next(f for f in folders if all(PurePosixPath(entry.path).is_relative_to(f) for entry in entries))
