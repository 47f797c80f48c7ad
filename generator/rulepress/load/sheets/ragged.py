"""Rows of a CSV file that are longer or shorter than its header, and so may be misread."""

from collections.abc import Sequence
from itertools import pairwise

from rulepress.load.sheets.cells import Row
from rulepress.model.finding import Findings

_QUOTE_IT = "put double quotes round a cell that holds a separator"


def report_ragged(header: Row, body: Sequence[Row], ends_mid_line: bool, findings: Findings) -> None:
    width = len(header)
    spaced = any(cell.text.startswith(" ") for cell in header)
    for row in body:
        if len(row) <= width:
            continue
        message = f"this row has {len(row)} cells, but the header has {width}"
        if spare := next((cell for cell in row[width:] if cell.text.strip()), None):
            findings.error("data-row", spare.at, message, help=_QUOTE_IT)
        elif not spaced and (rest := next((c for c in row[1:] if c.text.startswith(" ") and c.text.strip()), None)):
            findings.warning("data-row", rest.at, f"{message}, and this reads as part of the last", help=_QUOTE_IT)
    short = [row for row in body if len(row) < width]
    if 3 * len(short) > len(body) + 1:
        return  # typed by hand, without the separators of empty cells
    for first, second in pairwise(body):
        if 1 < len(first) < width == len(first) + len(second) - 1:
            remedy = "put double quotes round a cell that holds a line break"
            findings.warning("data-row", second[0].at, "this reads as the rest of the row above", help=remedy)
    if ends_mid_line and short == body[-1:] and len(body) > 1:
        message = f"the file ends after {len(short[0])} of this row's {width} cells, as if it were only half saved"
        findings.warning("data-row", short[0][-1].at, message, help="save it again, or end the row with a new line")
