"""A YAML or JSON file as nodes. The parser is imported only when there is one to read."""

import json
from pathlib import Path

from rulepress.load.files import read_text
from rulepress.load.reparsing import parsed
from rulepress.model.finding import Findings
from rulepress.model.node import Node


def quoted(text: str) -> str:
    """`text` as YAML that reads back unchanged."""
    return json.dumps(text, ensure_ascii=False)


def read_yaml(folder: Path, name: str, findings: Findings, encoding: str = "") -> Node | None:
    file = read_text(folder, name, findings, encoding)
    if file is None:
        return None
    from rulepress.load.yaml.parser import parse_yaml

    return parsed(parse_yaml, file, findings, longest=200_000)
