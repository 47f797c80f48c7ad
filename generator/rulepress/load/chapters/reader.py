"""Markdown chapters as blocks with positions. Inline syntax is parsed later, against the whole game."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, get_args

from rulepress.load import limits
from rulepress.load.bind import Binder
from rulepress.load.chapters.callouts import Callouts
from rulepress.load.chapters.definitions import Definitions, front_matter
from rulepress.load.chapters.excerpt import Excerpt
from rulepress.load.chapters.html import first_number, tag_attributes
from rulepress.load.chapters.links import github_anchor
from rulepress.load.chapters.node import ATTRIBUTES, Node, PastLimitError
from rulepress.load.chapters.tree import markdown_tree
from rulepress.load.files import TextFile, read_text
from rulepress.load.ids import unique
from rulepress.load.text.inline import Inline
from rulepress.load.yaml.game_files import files_in
from rulepress.model import chapter as model
from rulepress.model.chapter import Block, Chapter
from rulepress.model.finding import Findings, did_you_mean
from rulepress.model.game import Game
from rulepress.model.record import FrozenMap
from rulepress.model.source import Position, Source
from rulepress.model.text import Illustration, Text
from rulepress.model.values import slug

_ATTRIBUTE = re.compile(r"""(?:explains|(?P<points>at))\s*=\s*(?:"([^"]*)"|((?:[^\s,]+,\s*)*[^\s,]+))|\S+""")
_EMBED = re.compile(r"!\[\[([^\[\]]+)\]\](\s*\{\s*printed\s*\})?")
_TABLE = "setup-diagram"
_ALERT = re.compile(rf"\[!({'|'.join(get_args(model.Alert))})\]", re.IGNORECASE)
_ANCHOR_TAG = re.compile(r"<(?:a|span)\s[^<>]*>", re.IGNORECASE)
_NOT_FOR_TITLES = re.compile(r"(?<![\w\\]):[a-z][\w-]+:|\{\{.*?\}\}|\[\[.*?\]\]|\[\^\w+\]")
_ALIGNMENTS: tuple[Literal["left", "center", "right"], ...] = ("left", "center", "right")
_DRAWN_BY_GITHUB = ("math", "mermaid", "geojson", "topojson", "stl")


def load_chapters(folder: Path, binder: Binder) -> tuple[Chapter, ...]:
    """The files of `rules/`, with `2-x` before `10-x`."""
    names = files_in(folder / "rules", ".md")
    names.sort(key=lambda name: (re.sub(r"\d+", lambda digits: digits[0].zfill(8), name.casefold()), name))
    chapters: list[Chapter] = []
    ids: set[str] = set()
    blocks = 0
    for name in names:
        file = read_text(folder, f"rules/{name}", binder.findings, most=limits.CHAPTER_BYTES)
        if file is None:
            continue
        title, start = front_matter(file, binder.findings)
        try:
            tree = markdown_tree(file, start, binder.findings)
        except PastLimitError as error:
            at = Position(file.name, file.position(error.at).line)
            binder.findings.error("data-limit", at, error.message, help=error.remedy)
            continue
        blocks += sum(not node.children for node in tree.walk())
        if blocks > limits.CHAPTER_BLOCKS:
            message = f"the chapters pass the limit of {limits.CHAPTER_BLOCKS:,} paragraphs, list items and table cells"
            binder.findings.error("data-limit", Position(file.name), message, help="split the game, or shorten them")
            break
        chapters.append(_ChapterReader(file, tree, len(chapters) + 1, binder, ids).chapter(title))
    return tuple(chapters)


class _ChapterReader:
    def __init__(self, file: TextFile, tree: Node, number: int, binder: Binder, ids: set[str]) -> None:
        self.file, self.tree, self.binder, self.ids = file, tree, binder, ids
        self.titles: Counter[str] = Counter()
        self.number, self.section, self.rule = number, 0, 0
        self.definitions = Definitions(tree, file, binder.findings)
        self.notes: dict[int, tuple[Block, ...]] = {}  # by the offset of each
        self.anchors: dict[str, str] = {}
        self.repeats: Counter[str] = Counter()
        self.waiting: list[str] = []  # anchors that name the next block
        self.heading_id = ""
        self.callouts = Callouts()
        links, notes = FrozenMap(self.definitions.links), tuple(self.definitions.notes)
        self.empty = Chapter(id="", name="", number="", blocks=(), links=links, notes=notes, at=Position(file.name))
        # Titles and pictures are needed before the game's names are known.
        self.draft = Inline(Game(chapters=(self.empty,), folder=binder.folder), Findings())

    def chapter(self, stated: str) -> Chapter:
        stem = re.sub(r"^\d+[-_. ]+", "", Path(self.file.name).stem)
        name, attributes, blocks = self._title()
        if name and stated and slug(name) != slug(stated):
            message = f'the title "{stated}" is not printed, since the chapter starts with a heading'
            remedy = "make the two the same, or remove one"
            self.binder.findings.warning("data-left-out", self.empty.at, message, help=remedy)
        id = attributes.get("id") or self._fresh_id(stem)
        blocks += self._blocks(self.tree.children)
        self._name_anchors(self.heading_id)
        self.callouts.report_strays(self.binder.findings)
        if notes := tuple(self.notes[note.at] for note in self.definitions.notes.values()):
            blocks.append(model.Footnotes(items=notes, chapter=id, at=self.empty.at))
        return replace(
            self.empty,
            id=id,
            name=name or stated or stem.replace("-", " ").replace("_", " ").capitalize(),
            number=str(self.number),
            optional="optional" in attributes,
            blocks=tuple(blocks),
            anchors=FrozenMap(self.anchors),
        )

    def _title(self) -> tuple[str, dict[str, Any], list[Block]]:
        """The words of a first `#` heading, what its braces say, and its pictures."""
        first = next((node for node in self.tree.children if not self._is_blank(node)), None)
        if first is None or first.tag != "h1":
            return "", {}, []
        before = self.tree.children[: self.tree.children.index(first)]
        self.tree.children = self.tree.children[len(before) + 1 :]
        blocks = list(self._blocks(before))
        source, attributes = self._source(first)
        title = self._drafted(source)
        self._name_anchors("", title.plain)
        if mark := _NOT_FOR_TITLES.search(source.text):
            message = f"a chapter's title is plain words, so {mark[0]} does not work here"
            at = source.position(mark.start())
            self.binder.findings.warning("data-text-markup", at, message, help="move it into the text below")
        elif "<" in source.text or "[" in source.text:
            self._text(source, "heading", "")  # for its findings
        pictures = title.pictures
        blocks += (replace(self._picture(each), caption="") for each in pictures)
        words = "".join(span.text for span in title.spans if span.kind != "note")
        return " ".join(words.split()) or next((each.alt for each in pictures), ""), attributes, blocks

    def _blocks(self, nodes: Sequence[Node]) -> Iterator[Block]:
        return self.callouts.joined(self._each_block(nodes))

    def _each_block(self, nodes: Sequence[Node]) -> Iterator[Block]:
        for node in nodes:
            at = self.file.position(node.at)
            match node.tag:
                case "p":
                    yield from self._paragraph(node)
                case "ul" | "ol":
                    items = tuple(tuple(self._blocks(item.children)) for item in node.children)
                    yield model.Bullets(items=items, ordered=node.tag == "ol", start=first_number(node), at=at)
                case "blockquote":
                    yield self._aside(node)
                case "note":
                    self.notes[node.at] = tuple(self._blocks(node.children))
                case "pre":
                    yield self._code(node)
                case "table":
                    yield self._grid(node)
                case "hr":
                    yield model.Divider(at=at)
                case "a":
                    self.waiting.append(node.attributes["id"])
                case _:
                    yield self._heading(node)

    def _heading(self, node: Node) -> model.Heading:
        source, attributes = self._source(node)
        level = max(2, int(node.tag[1]))
        # Rules that come before the first section are section 0, so a number never names two things.
        if level == 2:
            self.section, self.rule = self.section + 1, 0
        words = self._drafted(source).plain
        self.heading_id = attributes.get("id") or self._fresh_id(
            words if re.search(r"[<&]|\]\(", source.text) else source.text
        )
        self._name_anchors(self.heading_id, words)
        return model.Heading(
            text=self._text(source, "heading", ""),
            level=level,
            id=self.heading_id,
            number=f"{self.number}.{self.section}" if level == 2 else "",
            optional="optional" in attributes,
            label=" ".join(words.split()),
            at=source.at,
        )

    def _paragraph(self, node: Node) -> Iterator[Block]:
        written = node.text.text
        if _EMBED.search(written) and not _EMBED.sub("", written).strip():
            for embed in _EMBED.finditer(written):
                ref, at = embed[1].strip(), self.file.position(node.text.offsets[embed.start()])
                kind = model.Diagram if embed[2] or ref == _TABLE else model.Embed
                yield kind(ref="" if ref == _TABLE else ref, at=at)
            return
        source, attributes = self._source(node)
        if not attributes and self._is_blank(node):
            return
        if "id" in attributes:
            self.rule += 1
            attributes["number"] = f"{self.number}.{self.section}.{self.rule}"
        self._name_anchors(attributes.get("id") or self.heading_id)
        if not attributes and (picture := self._lone_picture(source)):
            yield picture
            return
        owner = attributes.get("id") or next(iter(attributes.get("explains", ())), "").partition(".")[0]
        yield model.Passage(text=self._text(source, "passage", owner), at=source.at, **attributes)

    def _is_blank(self, node: Node) -> bool:
        """Whether it holds no more than anchors and line breaks."""
        if node.tag != "p" or node.text.text[:1] not in "<&" or "<img" in node.text.text.lower():
            return node.tag == "a"
        spans = self._drafted(node.text.source(self.file, node.at)).spans
        return all(span.text.isspace() for span in spans)

    def _lone_picture(self, source: Source) -> model.Picture | None:
        if source.text[:1] not in "!<":
            return None
        shown = [span for span in self._drafted(source).spans if not span.text.isspace()]
        if len(shown) != 1 or not (picture := shown[0].picture) or "href" in source.text:
            return None
        if source.text[0] == "!":
            return self._picture(picture)
        is_there = (self.binder.folder / picture.image.path).is_file()
        return replace(self._picture(picture), caption=picture.title) if is_there else None

    def _picture(self, picture: Illustration) -> model.Picture:
        caption = " — ".join(dict.fromkeys(filter(None, (picture.alt, picture.title))))
        return model.Picture(
            image=picture.image,
            caption=caption,
            alt=picture.alt,
            width=picture.width,
            height=picture.height,
            at=picture.image.at,
        )

    def _aside(self, node: Node) -> model.Aside:
        first = node.children[0] if node.children else node
        alert: Any = None
        if first.tag == "p" and (mark := _ALERT.match(first.text.text)):
            alert, first.text = mark[1].lower(), first.text[mark.end() :].strip()
        return model.Aside(blocks=tuple(self._blocks(node.children)), alert=alert, at=self.file.position(node.at))

    def _code(self, node: Node) -> model.Preformatted:
        at = self.file.position(node.text.offsets[0] if node.text else node.at)
        if (language := node.attributes.get("language")) in _DRAWN_BY_GITHUB:
            message = f"{language} is not drawn, so this prints as typed"
            self.binder.findings.warning("data-text-markup", at, message, help="save it as a picture, and show that")
        return model.Preformatted(text=node.text.text.rstrip(), at=at)

    def _grid(self, table: Node) -> model.Grid:
        rows = [
            tuple(self._text(self._anchored(cell.text, cell.at), "passage", "") for cell in row.children)
            for row in table.children
        ]
        self._name_anchors(self.heading_id)
        sides = (cell.attributes.get("align", "").lower() for cell in table.children[-1].children)
        align = tuple(next((side for side in _ALIGNMENTS if side == asked), _ALIGNMENTS[0]) for asked in sides)
        return model.Grid(header=rows[0], rows=tuple(rows[1:]), align=align, at=rows[0][0].at)

    def _source(self, node: Node) -> tuple[Source, dict[str, Any]]:
        """A block's text, and what the braces at its end say."""
        braces = re.search(ATTRIBUTES, node.text.text)
        source = self._anchored(node.text[: braces.start() if braces else None].strip(), node.at)
        attributes: dict[str, Any] = {}
        if braces:
            at = self.file.position(node.text.offsets[braces.start()])
            for word in _ATTRIBUTE.finditer(braces[1]):
                if (value := word[2] or word[3]) and word["points"]:
                    self.callouts.add(source.at, value, at)
                elif value:
                    attributes["explains"] = tuple(value.replace(",", " ").split())
                elif word[0] == "optional":
                    attributes["optional"] = True
                elif re.fullmatch(r"#\w[\w-]*", word[0]):
                    attributes["id"] = word[0][1:]
                    self.ids.add(word[0][1:])
                    self.waiting.append(word[0][1:])
                else:
                    remedy = did_you_mean(word[0], ["optional"], "write {#some-id explains=action optional}")
                    self.binder.findings.error("data-unknown-key", at, f'"{word[0]}" means nothing here', help=remedy)
        return source, attributes

    def _anchored(self, text: Excerpt, at: int) -> Source:
        for tag in map(tag_attributes, _ANCHOR_TAG.findall(text.text)):
            self.waiting += (tag[name] for name in ("id", "name") if name in tag)
        return text.source(self.file, at)

    def _name_anchors(self, id: str, title: str = "") -> None:
        """Links to the waiting anchors, and to the one that GitHub makes of `title`, lead to `id`."""
        if title:
            anchor = github_anchor(title)
            self.waiting += [f"{anchor}-{self.repeats[anchor]}" if self.repeats[anchor] else anchor, slug(title)]
            self.repeats[anchor] += 1
        for anchor in filter(None, self.waiting):
            self.anchors.setdefault(anchor.lower(), id)
        self.waiting.clear()

    def _drafted(self, source: Source) -> Text:
        return self.draft.parse(replace(source, text=source.text[: limits.TEXT_LENGTH]), chapter=True)

    def _text(self, source: Source, key: str, owner: str) -> Text:
        if len(source.text) > limits.TEXT_LENGTH:
            message = f"this paragraph is longer than the limit of {limits.TEXT_LENGTH:,} characters"
            self.binder.findings.error("data-limit", source.at, message, help="split it with an empty line")
            source = Source("", source.at)
        self.binder.texts.append((Text(source), key, owner))
        return self.binder.texts[-1][0]

    def _fresh_id(self, title: str) -> str:
        wanted = slug(title) or "section"
        self.titles[wanted] += 1
        return unique(wanted, self.ids, max(2, self.titles[wanted]))
