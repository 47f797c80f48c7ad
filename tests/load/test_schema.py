import json

import jsonschema
import pytest
import yaml

from rulepress.cli.main import main
from rulepress.model.bundled import bundled
from tests.support import DATA

GAME_FILES = [*sorted(DATA.glob("*/*.yaml")), *sorted(bundled("starter").glob("*.yaml"))]


class EditorLoader(yaml.CSafeLoader):
    """Editors read every key as a string."""

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


@pytest.fixture
def mistakes(capsys):
    def find(text, kind="game"):
        assert main(["schema", kind]) == 0
        schema = json.loads(capsys.readouterr().out)
        return [
            error.message for error in jsonschema.Draft7Validator(schema).iter_errors(yaml.load(text, EditorLoader))
        ]

    return find


def test_the_schema_is_valid_and_describes_every_key(capsys):
    main(["schema"])
    schema = json.loads(capsys.readouterr().out)
    jsonschema.Draft7Validator.check_schema(schema)
    records = [schema, *schema["definitions"].values()]
    assert all(key["description"] for record in records for key in record["properties"].values())


def test_the_shipped_files_are_valid(mistakes):
    assert len(GAME_FILES) > 10
    assert {str(path): found for path in GAME_FILES if (found := mistakes(path.read_bytes()))} == {}
    layouts = sorted(bundled("layouts").glob("*.yaml"))
    assert {path.name: found for path in layouts if (found := mistakes(path.read_bytes(), "layout"))} == {}


@pytest.mark.parametrize(
    "text", ["tilte: X", "players: lots", "resources: {gold: {name: Gold}}", "actions: {a: {count: -1}}", "roles: [a]"]
)
def test_mistakes_are_marked(mistakes, text):
    assert len(mistakes(text)) == 1


def test_cards_may_be_a_list_and_have_stats(mistakes):
    assert mistakes("decks: {a: {cards: [{id: rat, might: 2, keywords: [swift]}]}}") == []
