"""Cells, and the table that they make."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulepress.load.sheets.headings import folded
from rulepress.model.node import Items, Node, Pairs
from rulepress.model.source import Position, Source

Row = list[Source]
Entry = tuple[Position, dict[str, Node]]  # a row's filled cells by column name

# As Excel, Google Sheets and LibreOffice export them, in several languages.
_FORMULA_ERROR = re.compile(
    r"#[¡¿]?(?:REF|BEZUG|RIF|VERW|ADR|VALUE|VALEUR|WERT|VALOR|VALORE|WAARDE|ARG|DIV/0|DEEL/0|DZIEL/0|NUM|NÚM|NOMBRE"
    r"|ZAHL|GETAL|LICZBA|NULL|NUL|NULO|ERROR|SPILL|CALC|NAME|NOM|NOME|NAAM|NAZWA)[!?]"
)
_WHOLE_CELL_ERROR = re.compile(r"#(?:N/[ADB]|NV|N/D!)|Err:5\d\d|Loading\.\.\.")


@dataclass(frozen=True, slots=True)
class Failed(Source):
    """A workbook's formula that has no value to print."""

    fault: str = "holds a formula error"


def fault_of(cell: Node) -> str:
    if isinstance(cell, Failed):
        return cell.fault
    text = cell.text.strip() if isinstance(cell, Source) else ""
    error = _FORMULA_ERROR.search(text) or _WHOLE_CELL_ERROR.fullmatch(text)
    return f"holds the formula error {error[0]}" if error else ""


def flattened(node: Node) -> Source:
    """A list of tags, say, as the text that a spreadsheet cell would hold."""
    if isinstance(node, Items):
        return Source(", ".join(flattened(item).text for item in node.items), node.at)
    if isinstance(node, Pairs):
        return Source(", ".join(f"{key.text}: {flattened(value).text}" for key, value in node.pairs), node.at)
    return node


def column_letter(index: int) -> str:
    """What a column with no heading is called: "column A" for 0."""
    first, second = divmod(index, 26)
    return f"column {chr(64 + first) if first else ''}{chr(65 + second)}"


@dataclass
class Cells:
    """Everything is by column name. `letters` gives the place of each column of a sheet."""

    headings: dict[str, Source]
    entries: list[Entry]
    letters: dict[str, str]
    headed: bool = True

    def texts(self, name: str) -> list[str]:
        cells = (cells[name] for _, cells in self.entries if name in cells)
        return [flattened(cell).text.strip() for cell in cells if not fault_of(cell)]

    def find(self, written: str) -> str | None:
        """The column that someone means, by its heading, its name or its letter."""
        exact = (name for name, heading in self.headings.items() if heading.text.strip() == written.strip())
        alike = (
            name
            for name, heading in self.headings.items()
            if folded(written) in (folded(name), folded(heading.text), folded(self.letters.get(name, name)))
        )
        return next(exact, None) or next(alike, None)

    def named(self, written: Iterable[Source]) -> Iterator[tuple[Source, str | None]]:
        """Each is one heading, which may hold a comma, or else a list of them."""
        for source in written:
            for part in [source.text] if self.find(source.text) else source.text.split(","):
                if part.strip():
                    yield Source(part.strip(), source.at), self.find(part)

    def ref(self, name: str) -> str:
        """A way to name a column that no shell or YAML file takes for anything else."""
        forms = (self.headings[name].text.strip() or self.letters.get(name, ""), name, self.letters.get(name, ""))
        return next((form for form in forms if re.fullmatch(r"\w[\w -]*", form) and self.find(form) == name), name)
