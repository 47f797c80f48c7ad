"""Markdown chapters as blocks with positions. Inline syntax is parsed later, against the whole game."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal
from xml.etree.ElementTree import Element

from rulepress.load import limits
from rulepress.load.bind import Binder
from rulepress.load.files import TextFile, read_text
from rulepress.load.ids import unique
from rulepress.load.markdown_tree import PastLimitError, markdown_tree
from rulepress.model import chapter as model
from rulepress.model.chapter import Block, Chapter
from rulepress.model.finding import did_you_mean
from rulepress.model.source import Position, Source
from rulepress.model.text import Text
from rulepress.model.values import Asset, slug

_ATTRIBUTES = re.compile(r"(?<![{\\])\{:?\s*((?:#|explains\b|optional\b)[^{}]{0,1000})\}\s*$")
_ATTRIBUTE = re.compile(r"""explains\s*=\s*(?:"([^"]*)"|((?:[^\s,]+,\s*)*[^\s,]+))|\S+""")
_EMBED = re.compile(r"!\[\[([^\[\]]+)\]\]")
_PICTURE = re.compile(r"""!\[([^\[\]]*)\]\(<?([^()<>"]+?)>?(?: "[^"]*")?\)""")
_ALIGNMENTS: tuple[Literal["left", "center", "right"], ...] = ("left", "center", "right")


def load_chapters(folder: Path, binder: Binder) -> tuple[Chapter, ...]:
    """The files of `rules/`, with `2-x` before `10-x`."""
    names = [path.name for path in (folder / "rules").glob("[!.]*") if path.suffix.lower() == ".md"]
    names.sort(key=lambda name: (re.sub(r"\d+", lambda digits: digits[0].zfill(8), name.casefold()), name))
    chapters: list[Chapter] = []
    anchors: set[str] = set()
    blocks = 0
    for name in names:
        file = read_text(folder, f"rules/{name}", binder.findings, most=limits.CHAPTER_BYTES)
        if file is None:
            continue
        try:
            tree = markdown_tree(file.text)
        except PastLimitError as error:
            binder.findings.error("data-limit", Position(file.name, error.line), error.message, help=error.remedy)
            continue
        blocks += sum(1 for _ in tree.iter())
        if blocks > limits.CHAPTER_BLOCKS:
            message = f"the chapters pass the limit of {limits.CHAPTER_BLOCKS:,} paragraphs, list items and table cells"
            binder.findings.error("data-limit", Position(file.name), message, help="split the game, or shorten them")
            break
        chapters.append(_ChapterReader(file, len(chapters) + 1, binder, anchors).chapter(tree))
    return tuple(chapters)


class _ChapterReader:
    def __init__(self, file: TextFile, number: int, binder: Binder, anchors: set[str]) -> None:
        self.file = file
        self.binder = binder
        self.anchors = anchors
        self.titles: Counter[str] = Counter()
        self.number, self.section, self.rule = number, 0, 0
        self.cursor = 0

    def chapter(self, tree: Element) -> Chapter:
        stem = re.sub(r"^\d+[-_. ]+", "", Path(self.file.name).stem)
        name = stem.replace("-", " ").replace("_", " ").capitalize()
        attributes: dict[str, Any] = {}
        if len(tree) and tree[0].tag == "h1":
            title, attributes = self._source(tree[0].text)
            name = re.sub(r"\*+|\\(?=\S)", "", title.text) or name
            tree.remove(tree[0])
        return Chapter(
            id=attributes.get("id") or self._fresh_anchor(stem),
            name=name,
            number=str(self.number),
            optional="optional" in attributes,
            blocks=tuple(self._blocks(tree)),
            at=Position(self.file.name),
        )

    def _blocks(self, parent: Element) -> Iterator[Block]:
        yield from self._paragraph(parent.text)
        for element in parent:
            yield from self._block(element)
            yield from self._paragraph(element.tail)

    def _block(self, element: Element) -> Iterator[Block]:
        at = self.file.position(self.cursor)
        match element.tag:
            case "p":
                yield from self._paragraph(element.text)
            case "ul" | "ol":
                items = tuple(tuple(self._blocks(item)) for item in element)
                yield model.Bullets(items=items, ordered=element.tag == "ol", at=at)
            case "blockquote":
                yield model.Aside(blocks=tuple(self._blocks(element)), at=at)
            case "pre":
                source = self._locate("".join(element.itertext()).rstrip())
                yield model.Preformatted(text=source.text, at=source.at)
            case "table":
                yield self._grid(element)
            case "hr":
                yield model.Divider(at=at)
            case _:
                yield self._heading(element)

    def _heading(self, element: Element) -> model.Heading:
        source, attributes = self._source(element.text)
        level = max(2, int(element.tag[1]))
        # Rules that come before the first section are section 0, so a number never names two things.
        if level == 2:
            self.section, self.rule = self.section + 1, 0
        return model.Heading(
            text=self._text(source, "heading", ""),
            level=level,
            id=attributes.get("id") or self._fresh_anchor(source.text),
            number=f"{self.number}.{self.section}" if level == 2 else "",
            optional="optional" in attributes,
            at=source.at,
        )

    def _paragraph(self, written: str | None) -> Iterator[Block]:
        if not written or not written.strip():
            return
        if _EMBED.search(written) and not _EMBED.sub("", written).strip():
            for embed in _EMBED.finditer(written):
                yield model.Embed(ref=embed[1].strip(), at=self._locate(embed[0]).at)
            return
        if picture := _PICTURE.fullmatch(written.strip()):
            yield from self._picture(picture)
            return
        source, attributes = self._source(written)
        if "id" in attributes:
            self.rule += 1
            attributes["number"] = f"{self.number}.{self.section}.{self.rule}"
        owner = attributes.get("id") or next(iter(attributes.get("explains", ())), "").partition(".")[0]
        yield model.Passage(text=self._text(source, "passage", owner), at=source.at, **attributes)

    def _picture(self, picture: re.Match[str]) -> Iterator[Block]:
        at = self._locate(picture[0]).at
        # Editors preview a path from the chapter's own folder, so ../art/x.png is art/x.png too.
        path = picture[2].replace("%20", " ").removeprefix("../")
        if image := self.binder.bind(Source(path, at), Asset):
            yield model.Picture(image=image, caption=picture[1], at=at)

    def _grid(self, table: Element) -> model.Grid:
        rows = [
            tuple(self._text(self._locate((cell.text or "").strip()), "passage", "") for cell in row)
            for row in table.iter("tr")
        ]
        styles = (cell.get("style", "") for cell in table.iter("th"))
        align = tuple(next((side for side in _ALIGNMENTS if side in style), _ALIGNMENTS[0]) for style in styles)
        return model.Grid(header=rows[0], rows=tuple(rows[1:]), align=align, at=rows[0][0].at)

    def _source(self, written: str | None) -> tuple[Source, dict[str, Any]]:
        """A block's text, and what the braces at its end say."""
        text = re.sub(r"\n[ \t]+", "\n", (written or "").strip())
        braces = _ATTRIBUTES.search(text)
        source = self._locate(text[: braces.start()].rstrip() if braces else text)
        attributes: dict[str, Any] = {}
        if braces:
            at = self._locate(braces[0]).at
            for word in _ATTRIBUTE.finditer(braces[1]):
                if word[1] or word[2]:
                    attributes["explains"] = tuple((word[1] or word[2]).replace(",", " ").split())
                elif word[0] == "optional":
                    attributes["optional"] = True
                elif re.fullmatch(r"#\w[\w-]*", word[0]):
                    attributes["id"] = word[0][1:]
                    self.anchors.add(word[0][1:])
                else:
                    remedy = did_you_mean(word[0], ["optional"], "write {#some-id explains=action optional}")
                    self.binder.findings.error("data-unknown-key", at, f'"{word[0]}" means nothing here', help=remedy)
        return source, attributes

    def _locate(self, text: str) -> Source:
        source, self.cursor = self.file.locate(text, self.cursor, self.cursor + 4 * len(text) + 2000)
        return source

    def _text(self, source: Source, key: str, owner: str) -> Text:
        if len(source.text) > limits.TEXT_LENGTH:
            message = f"this paragraph is longer than the limit of {limits.TEXT_LENGTH:,} characters"
            self.binder.findings.error("data-limit", source.at, message, help="split it with an empty line")
            source = Source("", source.at)
        self.binder.texts.append((Text(source), key, owner))
        return self.binder.texts[-1][0]

    def _fresh_anchor(self, title: str) -> str:
        wanted = slug(title) or "section"
        self.titles[wanted] += 1
        return unique(wanted, self.anchors, max(2, self.titles[wanted]))
