"""What a chapter defines apart from its text: front matter, links and footnotes."""

import re
from collections.abc import Iterator

from rulepress.load.chapters.links import DESTINATION, TITLE, label_key, link_of
from rulepress.load.chapters.node import LITERAL, Node
from rulepress.load.files import TextFile
from rulepress.model.chapter import Link
from rulepress.model.finding import Finding, Findings

_FRONT_MATTER = re.compile(r"---[ \t]*\n(\s*[\w-]+:.*\n(?:[\w-]+:.*\n|[ \t#].*\n|- .*\n|\n){0,100}?)---[ \t]*$", re.M)
_KEY = re.compile(r"^([\w-]+):(.*(?:\n[ \t-].*)*)", re.M)
_DEFINITION = re.compile(rf"^\[(?P<label>[^\[\]]{{1,300}})\]:[ \t]*\n?{DESTINATION}{TITLE}[ \t]*$\n?", re.M)
_COMMENT = re.compile(r"^\[[^\[\]\n]{0,300}\]:[ \t]*(?:#|<>)(?:\s+(?:\((?s:.*?)\)|\"(?s:.*?)\"|'.*'))?[ \t]*$\n?", re.M)
_ADDRESS = re.compile(r"[/#:]|\.\w")
_BRACKETED = re.compile(rf"{LITERAL}|\[(?P<label>[^\[\]]{{1,300}})\](?!\((?:[^\s()]*[./#]))")


def front_matter(file: TextFile, findings: Findings) -> tuple[str, int]:
    """Its `title`, and the offset at which the chapter goes on. Other keys are reported as left out."""
    matter = _FRONT_MATTER.match(file.text)
    if not matter:
        return "", 0
    keys = {key[1]: key[2].strip().strip("\"'") for key in _KEY.finditer(matter[1])}
    title = keys.pop("title", "")
    if keys := {name: value for name, value in keys.items() if value}:
        message = f"front matter is not printed: {', '.join(keys)}"
        remedy = "move what players should read below the second ---"
        is_prose = any(len(value.split()) > 2 for value in keys.values())
        findings.append(
            Finding("data-left-out", "warning" if is_prose else "note", file.position(0), message, "", remedy)
        )
    return " ".join(title.split()), matter.end()


class Definitions:
    """Takes the definitions of links out of `tree`, and numbers its footnotes in the order of their use."""

    def __init__(self, tree: Node, file: TextFile, findings: Findings) -> None:
        self._file, self._findings = file, findings
        self.links: dict[str, Link] = {}
        self.notes: dict[str, Node] = {}
        defined = [each for node in tree.walk() if node.tag == "p" and "]:" in node.text.text for each in _taken(node)]
        notes = [node for node in tree.walk() if node.tag == "note"]
        by_label = {label_key("^" + note.attributes["label"]): note for note in reversed(notes)}
        used: set[str] = set()
        texts = [tree]
        for text in texts:  # a footnote may refer to another
            for label in _labels(text):
                used.add(label)
                if label in by_label and label not in self.notes:
                    self.notes[label] = by_label[label]
                    texts.append(by_label[label])
        for label, link, at in defined:
            if label_key(label) in used and self.links.setdefault(label_key(label), link) == link:
                continue
            self._report(at, "link", f"[{label}]", f"write [its words][{label}]", label_key(label) in used)
        for note in notes:
            label = "^" + note.attributes["label"]
            if self.notes.get(label_key(label)) is not note:
                self._report(note.at, "footnote", f"[{label}]", f"write [{label}]", label_key(label) in used)

    def _report(self, at: int, kind: str, label: str, use: str, is_repeat: bool) -> None:
        message = f"the {kind} {label} is {'defined twice' if is_repeat else 'never used'}, so this is left out"
        remedy = "give it a label of its own" if is_repeat else f"{use} where it belongs in this chapter, or remove it"
        self._findings.warning("data-left-out", self._file.position(at), message, help=remedy)


def _taken(paragraph: Node) -> list[tuple[str, Link, int]]:
    """`[//]: # (words)` is a comment. `[Action]: Move` has no address, and so is a line of the rules."""
    text = paragraph.text.without(_COMMENT.finditer(paragraph.text.text))
    found = [each for each in _DEFINITION.finditer(text.text) if _ADDRESS.search(link_of(each).address)]
    paragraph.text = text.without(found).strip()
    return [(each["label"], link_of(each), text.offsets[each.start()]) for each in found]


def _labels(node: Node) -> Iterator[str]:
    if node.tag != "pre" and "[" in node.text.text:
        yield from (label_key(each["label"]) for each in _BRACKETED.finditer(node.text.text) if each["label"])
    for child in node.children:
        if child.tag != "note":
            yield from _labels(child)
