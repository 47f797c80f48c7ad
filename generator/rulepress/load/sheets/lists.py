"""A JSON or YAML list of cards as a table."""

from rulepress.load.sheets.cells import Cells
from rulepress.model.columns import column_name
from rulepress.model.finding import Findings
from rulepress.model.node import Items, Node, Pairs
from rulepress.model.source import Source


def table_of_list(node: Node, findings: Findings) -> Cells | None:
    if isinstance(node, Pairs):
        lists = [value for _, value in node.pairs if isinstance(value, Items)]
        if len(lists) == 1:  # such as {"cards": [...]}
            if beside := [key for key, value in node.pairs if isinstance(value, Pairs)]:
                message = f'only the list of cards is read, and not "{beside[0].text}" beside it'
                findings.note("unused-row", beside[0].at, message, help="move any cards into the list")
            node = lists[0]
        elif all(isinstance(card, Pairs) for _, card in node.pairs):  # cards by id
            cards = ((id, card) for id, card in node.pairs if isinstance(card, Pairs))
            node = Items(tuple(Pairs(((Source("id", id.at), id), *card.pairs), id.at) for id, card in cards))
    table = Cells({}, [], {})
    for item in node.items if isinstance(node, Items) else (node,):
        if isinstance(item, Pairs) and isinstance(node, Items):
            cells: dict[str, Node] = {}
            for heading, value in item.pairs:
                table.headings.setdefault(name := column_name(heading.text), heading)
                if value == Source(""):
                    continue
                if name in cells and name != "id":
                    message = f'"{heading.text}" is given twice for this card, and only this one is read'
                    findings.warning("data-duplicate", heading.at, message, help="rename one of them")
                cells[name] = value
            if cells:
                table.entries.append((item.at, cells))
        elif item != Source(""):
            remedy = 'write a list in which each card has keys, such as `- name: "Torch"`'
            findings.error("data-type", item.at, "this is not a list of cards", help=remedy)
            return None
    return table
