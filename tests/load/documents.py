"""Seeded Markdown chapters in which every word is different, so that each can be followed to where it ends up."""

from itertools import count
from random import Random

SYLLABLES = [consonant + vowel for consonant in "bdgkmnprsvz" for vowel in "aeou"]


class Document:
    """`shown` are the words that GitHub shows, `hidden` those of comments, and `lost` those it drops in silence."""

    def __init__(self, seed, *, beyond_markdown=False):
        self.random, self.numbers, self.beyond_markdown = Random(seed), count(), beyond_markdown
        self.shown, self.hidden, self.lost, self.definitions = [], [], [], []
        blocks = [self.block(0) for _ in range(self.random.randint(3, 12))]
        self.text = "\n\n".join(["# Title", *blocks, "The end.", *self.definitions]) + "\n"

    def word(self, into=None):
        number, size = next(self.numbers), len(SYLLABLES)
        word = f"q{SYLLABLES[number // size % size]}{SYLLABLES[number % size]}x"
        (self.shown if into is None else into).append(word)
        return word

    def words(self):
        return " ".join(self.word() for _ in range(self.random.randint(1, 3)))

    def comment(self):
        return f"<!-- {self.word(self.hidden)} **{self.word(self.hidden)}** -->"

    def reference(self):
        label, words = self.word([]), self.words()
        self.definitions.append(f'[{label.upper()}]: https://example.org/{len(self.shown)} "A title"')
        return f"[{words}][{label}]"

    def footnote(self):
        label = self.word([])
        more = self.random.choice([lambda: "", lambda: f"\n\n    {self.words()}"])
        self.definitions.append(f"[^{label}]: {self.words()} *{self.word()}*{more()}")
        return f"{self.word()}[^{label}]"

    def phrase(self):
        w, choice = self.words, self.random.choice
        forms = [
            w,
            w,
            lambda: f"{(mark := choice(['*', '**', '***', '_', '__', '~~', '~']))}{w()}{mark}",
            lambda: f"**{w()} *{w()}***",
            lambda: f"**{w()}**{choice([',', 's', ':'])}",
            lambda: f"<{(tag := choice(['b', 'i', 'del', 'ins', 'sup', 'sub', 'kbd']))}>{w()}</{tag}>",
            lambda: f"`{w()} <!-- {self.word()} --> *{self.word()}*`",
            lambda: f"``{w()} ` {w()}``",
            lambda: f"[{w()} **{w()}**](https://example.org/a_(b){choice(['', ' (title)'])})",
            lambda: f'<a href="https://example.org/?a=1&amp;b=2">{w()}</a>',
            lambda: f"{w()} {choice(['https://example.org/a_b_c.', '<https://example.org>', '(www.example.org)'])}",
            lambda: f"{w()} {choice(['&amp;', '&times;', '&#8212;', '&lt;b&gt;', 'R&D', '2 * 3', 'a_b_c', '[x]'])}",
            lambda: f"{w()} " + choice([r"\*", r"\_", r"\&amp;", r"\[a]", r"\~\~", r"\<b>", r"a\b"]),
            lambda: f"{w()} {self.comment()}",
            lambda: f"{w()}<br>{w()}",
            lambda: f"{w()} ![{self.word([])}]({choice(['dot.png', '../art/dot.png', 'dot.png (title)'])})",
            self.reference,
            self.footnote,
        ]
        return choice(forms)()

    def line(self):
        return " ".join([self.word(), *(self.phrase() for _ in range(self.random.randint(0, 2)))])

    def paragraph(self):
        lines = [self.line() for _ in range(self.random.randint(1, 3))]
        return self.random.choice(["\n", " \n", "  \n", "\\\n" if "example" not in "".join(lines) else "\n"]).join(
            lines
        )

    def listing(self, depth):
        choice = self.random.choice
        first, mark, gap = choice([1, 1, 0, 3, 9]), choice("-*+..)"), choice(["\n", "\n\n"])
        items = []
        for number in range(first, first + self.random.randint(1, 3)):
            marker = f"{number if mark in '.)' else ''}{mark}{choice([' ', ' ', '  '])}"
            text = self.paragraph().replace("\n", choice(["\n", "\n" + " " * len(marker)]))
            if depth < 3 and choice([True, False]):
                text += "\n\n" + prefixed(self.block(depth + 1), " " * len(marker))
            items.append(marker + text)
        return gap.join(items)

    def table(self):
        columns, edge = self.random.randint(2, 3), self.random.choice(["|", ""])
        rule = [self.random.choice(["---", ":-:", "--:"]) for _ in range(columns)]
        rows = [[self.word() for _ in rule], rule, *([self.line() for _ in rule] for _ in range(2))]
        if self.beyond_markdown and self.random.random() < 0.3:
            rows[-1].append(self.word(self.lost))
        return "\n".join(f"{edge}{' | '.join(row)}{edge}" for row in rows)

    def block(self, depth):
        w, choice = self.words, self.random.choice
        forms = [
            self.paragraph,
            self.paragraph,
            lambda: self.listing(depth),
            lambda: self.listing(depth),
            self.table,
            lambda: f"{'#' * self.random.randint(2, 4)} {w()} *{w()}*{choice(['', ' ##'])}",
            lambda: f"{w()}\n{choice(['---', '==='])}",
            lambda: choice(["***", "_ _ _"]),
            lambda: f"{(fence := choice(['```', '~~~~']))}\n{w()}\n\n  - {w()} <!-- {self.word()} -->\n{fence}",
            lambda: f"{w()}\n\n<!-- {self.word(self.hidden)}\n\n- {self.word(self.hidden)}\n-->",
            lambda: f"{w()}:\n- {self.line()}\n  1. {self.line()}\n- {w()}",
        ]
        if depth < 3:
            forms.append(lambda: prefixed(f"{self.paragraph()}\n\n{self.block(depth + 1)}", "> "))
        if depth == 0:
            forms.append(lambda: f"{w()}\n\n    {w()} <!-- {self.word()} -->\n\t{w()}")
            forms.append(lambda: f"1. {w()}\n\t- {self.line()}\n\t\t- {w()}\n1. {w()}")
        if self.beyond_markdown:
            forms += [
                lambda: f"> [!{choice(['NOTE', 'warning'])}]\n> {self.line()}",
                lambda: f"<details>\n<summary>{w()}</summary>\n\n{self.paragraph()}\n\n</details>",
                lambda: f"<center>{w()} {self.comment()}</center>",
                lambda: f"<table>\n  <tr><th>{w()}<th>{w()}\n  <tr><td colspan=2><ul><li>{w()}</ul></table>",
                lambda: f"<ol start=4>\n  <li>{w()}</li>\n  <li>{self.line()}</li>\n</ol>",
                lambda: f'![{w()}](dot.png "{w()}")',
                lambda: f"{w()} <!-- {self.word(self.hidden)}\n\n{self.word(self.hidden)} --> {w()}",
                lambda: f"[//]: # ({self.word(self.hidden)})",
                lambda: f"[^{self.word(self.lost)}]: Never used.",
                lambda: f"[{self.word(self.lost)}]: https://example.org/unused",
            ]
        return choice(forms)()


def prefixed(text, prefix):
    return "\n".join(prefix + line for line in text.split("\n"))
