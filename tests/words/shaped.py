"""The games of shapes/, whose cards have the shapes of published ones: as written, or each with its slip."""

import json
from pathlib import Path

import yaml

from tests.support import make_game

GAMES = {path.stem: yaml.safe_load(path.read_text(encoding="utf-8")) for path in Path(__file__).parent.glob("shapes/*")}
OF_THE_CARD = {"do", "needs", "keywords"}


def card_with(text, keys):
    own = {key: value for key, value in keys.items() if key in OF_THE_CARD}
    return {"name": "Trial", **({"text": text, **own} if own == keys else {"rules": [{"text": text, **keys}]})}


def slipped(keys, slip):
    old, new = slip.replace("\n", "\\n").split(" -> ")
    assert old in json.dumps(keys), slip
    return json.loads(json.dumps(keys).replace(old, new, 1))


def shaped_cards(name, with_slips=False):
    """By id, each card's keys and whether its text is beyond the checker."""
    found = {}
    for number, (text, script, slip, *unchecked) in enumerate(GAMES[name]["cards"]):
        keys = script if isinstance(script, dict) else {"do": script}
        found[f"c{number}"] = card_with(text, slipped(keys, slip) if with_slips else keys), bool(unchecked)
    return found


def shaped_game(folder, name, cards):
    game = json.loads(json.dumps(GAMES[name]["game"]))
    game["decks"]["cards"]["cards"] |= cards
    return make_game(folder, yaml.safe_dump(game, sort_keys=False))
