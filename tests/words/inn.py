"""One small game, and a way to try any text against any script in it."""

import json

from rulepress.words.review import review_wording
from rulepress.words.write import write_missing_text
from tests.support import make_game

INN = """
title: The Inn
roles:
  guest: {name: Guest, plural: Guests}
  rat: {name: Rat, plural: Rats, count: 3}
  inn: {name: Inn, count: 1}
resources:
  health: {name: Health, of: guest, start: 5, max: 10, also: [HP], icon: hearts}
  coin: {name: Coin, plural: Coins, of: guest, formerly: [Groat]}
  stress: {name: Stress, of: guest}
  ale: {name: Ale, of: inn}
  visits: {of: guest}
conditions:
  tired: {name: Tired, of: guest}
  cheered: {name: Cheered, of: guest, until: round}
  stunned: {name: Stunned, of: rat}
verbs:
  round: {}
  turn: {}
  damage:
    takes: [target, amount]
    says: ["deal {amount} damage to {target}", "{target} takes {amount} damage"]
  draw: {takes: [who, amount], says: ["{who} draws {amount} cards"]}
  discard: {takes: [who, amount], says: ["{who} discards {amount} cards"]}
  mend: {takes: [who, amount], says: ["patch {who} up by {amount}"], do: "gain(who, health, amount)"}
  sweep: {says: [sweep the top three stairs]}
  luck: {name: luck roll, unit: [die, dice], do: return 2}
  feast: {do: "gain(self, health, 2); lose(inn, ale, 1)"}
"""


def inn_with(folder, files=None, extra="", **card):
    """The game, with one card called Trial that has these keys."""
    deck = {"cards": {"by": "guest", "cards": {"trial": {"name": "Trial", **card}}}}
    return write_missing_text(make_game(folder, f"{INN}{extra}decks: {json.dumps(deck)}\n", files))


def findings_on(folder, **card):
    return [finding for finding in review_wording(inn_with(folder, **card)).findings if finding.id == "trial"]


def codes(folder, **card):
    return {finding.code.removeprefix("wording-") for finding in findings_on(folder, **card)}


def verdicts(folder, **card):
    readings = [reading for reading in review_wording(inn_with(folder, **card)).readings if reading.id == "trial"]
    return [sentence.verdict for reading in readings for sentence in reading.sentences]
