"""Large pools of dice, with the same question as icepool asks it, and opening hands from 60 cards."""

import yaml

# icepool's answer to the first is its twenty tables, mixed as the first die of the script mixes them.
DICE = {
    "hits on 1 to 20 dice": (
        "n = roll(1, 20)[0]; return n * 100 + len([d for d in roll(n, 6) if d >= 5])",
        "d20.map(lambda n: n * 100 + n @ (d6 >= 5))",
    ),
    "the sum of 30d6": ("return sum(roll(30, 6))", "30 @ d6"),
    "8d6 against 6d6": ("return sum(roll(8, 6)) - sum(roll(6, 6))", "8 @ d6 - 6 @ d6"),
}
DIFFERENT_CARDS = (2, 15, 60)


def verb_for(script):
    return f"pool_{[each for each, _ in DICE.values()].index(script)}"


def in_icepool(expression):
    return (
        f"import json; from icepool import d6, d20; die = {expression}; "
        "print(json.dumps({'outcomes': {int(n): str(die.probability(n)) for n in die}}))"
    )


def write(folder):
    verbs = {verb_for(script): {"do": script} for script, _ in DICE.values()}
    decks, piles = {}, {}
    for different in DIFFERENT_CARDS:
        cards = {
            f"card_{different}_{n}": {
                "name": f"Card {n}",
                "type": "Spell" if n % 3 else "Land",
                "count": 60 // different,
            }
            for n in range(different)
        }
        decks[f"cards_{different}"] = {"cards": cards}
        piles[f"deck_{different}"] = {"of": "player", "kind": "deck", "start": f"cards_{different}"}
        verbs[f"opening_{different}"] = {"do": f"return len(only(top(self.deck_{different}, 7), 'Land'))"}
    game = {"title": "Odds", "roles": {"player": {"name": "Player"}}, "piles": piles, "decks": decks, "verbs": verbs}
    folder.mkdir(parents=True)
    (folder / "game.yaml").write_text(yaml.safe_dump(game), encoding="utf-8")
