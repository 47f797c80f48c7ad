"""Takes `<!-- comments -->` out of a chapter, line by line, since only its blocks tell what is code."""

import re

from rulepress.load.chapters.excerpt import Excerpt
from rulepress.load.chapters.node import LITERAL
from rulepress.load.files import TextFile
from rulepress.model.finding import Findings

_OPENING = re.compile(rf"{LITERAL}|(?P<comment><!--)|\n")
_PAGE_PART = re.compile(r"<(script|style|form|iframe|video|audio|svg)[\s>]", re.IGNORECASE)
_PARAGRAPH_END = re.compile(r"\n[ \t>]*\n|\Z")


class Comments:
    def __init__(self, file: TextFile, findings: Findings) -> None:
        self.file, self.findings = file, findings
        self._last_closing = file.text.rfind("-->")
        self._unclosed: set[str] = set()
        self._code_ends = 0  # a code span may run on from an earlier line

    def rest_of_line(self, start: int) -> tuple[Excerpt, int]:
        """The line from `start` without its comments, and where it ends: further down, if a comment does."""
        text, parts = self.file.text, []
        start = self._after_page_part(start)
        reached, opens_line = max(start, self._code_ends), True
        in_code, is_row = "\n" in text[start:reached], text.startswith("|", start)
        while not in_code and (match := _OPENING.search(text, reached)) and match[0] != "\n":
            reached = match.end()
            if match["comment"]:
                parts.append(Excerpt(text[start : match.start()], range(start, match.start())))
                opens_line = opens_line and not parts[-1].text.strip()
                start = reached = self._end(match.start(), opens_line)
                if not text[start : start + 1].isalnum():
                    parts[-1] = parts[-1][: len(parts[-1].text.rstrip())]
            elif match["ticks"] and is_row and " | " in match[0]:  # the backticks are in different cells
                reached = match.end("ticks")
            elif "\n" in match[0]:
                self._code_ends = reached
                break
        end = found if (found := text.find("\n", start)) >= 0 else len(text)
        last = Excerpt(text[start:end], range(start, end))
        return Excerpt.joined([*parts, last]) if parts else last, end

    def _after_page_part(self, start: int) -> int:
        """A script, a form or the like that starts the line is left out as a comment is, but not in silence."""
        tag = _PAGE_PART.match(self.file.text, start)
        if not tag or (name := tag[1].lower()) in self._unclosed:
            return start
        if not (closing := re.compile(f"(?i)</{name}>").search(self.file.text, start)):
            self._unclosed.add(name)
            return start
        message = f"a <{name}> has no place in a rulebook, so all up to </{name}> is left out"
        remedy = "remove it, and put whatever players need in words, a picture or a link"
        self.findings.warning("data-left-out", self.file.position(start), message, help=remedy)
        return closing.end()

    def _end(self, start: int, opens_line: bool) -> int:
        text = self.file.text
        if start + 2 <= self._last_closing:
            end = text.index("-->", start + 2)
            # One that starts amid words must not borrow the end of a comment in a later paragraph.
            another = -1 if opens_line else text.find("<!--", start + 4, end)
            if another < 0 or "\n\n" not in text[start:another]:
                return end + 3
        message = "this comment is never closed, so the rest of its paragraph is left out"
        self.findings.warning("data-left-out", self.file.position(start), message, help="end it with -->")
        return next(_PARAGRAPH_END.finditer(text, start)).start()
