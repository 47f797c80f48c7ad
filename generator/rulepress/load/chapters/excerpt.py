"""Text that is cut and joined without forgetting where each character was typed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulepress.load.files import TextFile
from rulepress.model.source import Source


@dataclass(frozen=True, slots=True)
class Excerpt:
    text: str = ""
    offsets: Sequence[int] = ()  # in the file, one for each character

    @staticmethod
    def joined(parts: Iterable["Excerpt | str"]) -> "Excerpt":
        """A plain string is taken to follow the part before it."""
        texts: list[str] = []
        offsets: list[int] = []
        for part in parts:
            texts.append(part if isinstance(part, str) else part.text)
            if isinstance(part, str):
                offsets += [offsets[-1] + 1 if offsets else 0] * len(part)
            else:
                offsets += part.offsets
        return Excerpt("".join(texts), offsets)

    def __getitem__(self, part: slice) -> "Excerpt":
        return Excerpt(self.text[part], self.offsets[part])

    def __bool__(self) -> bool:
        return bool(self.text)

    def strip(self) -> "Excerpt":
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def without(self, matches: Iterable[re.Match[str]]) -> "Excerpt":
        edges = [0, *(edge for match in matches for edge in match.span()), len(self.text)]
        return Excerpt.joined(self[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))

    def source(self, file: TextFile, otherwise: int) -> Source:
        """`otherwise` is the offset of an empty one."""
        jumps = []
        for index in range(1, len(self.text)):
            if self.offsets[index] != self.offsets[index - 1] + 1 or self.text[index - 1] == "\n":
                at = file.position(self.offsets[index])
                jumps.append((index, at.line, at.column))
        return Source(self.text, file.position(self.offsets[0] if self.text else otherwise), tuple(jumps))


def lines_joined(lines: Iterable[Excerpt], between: str = "\n") -> Excerpt:
    return Excerpt.joined([part for line in lines for part in (between, line)][1:])
