"""A game whose every card has a script, and words to be checked against it."""

import csv
import random

GAME = """\
title: Scripted cards
roles:
  player: {name: Player, count: 2-4}
resources:
  gold: {name: Gold, of: player, start: 5}
  health: {name: Health, of: player, start: 10, max: 20}
  mana: {name: Mana, of: player, start: 3}
conditions:
  stunned: {name: Stunned, of: player, text: Turn your token over.}
  hidden: {name: Hidden, of: player, text: Put your token aside.}
decks:
  spells: {file: cards.csv, by: player}
"""
EFFECTS = (
    ("Gain {n} {Thing}.", "gain(self, {thing}, {n})"),
    ("Lose {n} {Thing}.", "lose(self, {thing}, {n})"),
    ("Each other Player loses {n} {Thing}.", "lose(others(player), {thing}, {n})"),
    ("One Player gains {n} {Thing}.", "gain(one(player), {thing}, {n})"),
    ("You may gain {n} {Thing}.", "may(gain(self, {thing}, {n}))"),
    ("Gain {n} {Thing} or gain {State}.", "either(gain(self, {thing}, {n}), gain(self, {state}))"),
    ("If you have {State}, gain {n} {Thing}.", "if has(self, {state}): gain(self, {thing}, {n})"),
)


def card(rng, index):
    sentences, lines = [], []
    for (text, script), thing in zip(rng.sample(EFFECTS, 2), rng.sample(("gold", "health", "mana"), 2), strict=True):
        state = rng.choice(("stunned", "hidden"))
        values = {
            "n": rng.randint(1, 20),
            "thing": thing,
            "Thing": thing.title(),
            "state": state,
            "State": state.title(),
        }
        sentences.append(text.format(**values))
        lines.append(script.format(**values))
    return [f"Spell {index + 1}", " ".join(sentences), "\n".join(lines)]


def write(folder, count):
    rng = random.Random(1)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["name", "text", "do"], *(card(rng, index) for index in range(count))])
