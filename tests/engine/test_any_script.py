"""Any script gives a result or a finding, and never a traceback."""

from contextlib import suppress
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.engine import frame, machine
from rulepress.load.game import load_game
from rulepress.load.scripts.reader import parse_script
from rulepress.model.builtins import BUILTINS, PILE_EVENTS, WITH_PILES
from rulepress.model.finding import Findings, RulepressError, has_errors
from rulepress.model.source import Source
from rulepress.playtest.examples import check_examples
from rulepress.playtest.odds import work_out
from rulepress.playtest.rows import check_rows
from rulepress.playtest.simulate import simulate
from tests.engine.table import CAST, MINE
from tests.support import EXAMPLES, write_files

NUMBERS = ["0", "1", "2", "6", "-1", "X", "self.gold", "999999999999", "roll(2, 3)[0]", "True"]
MEMBERS = ["self", "miner", "camp", "one(miner)", "crew", "[]"]
THINGS = ["gold", "grit", "tired", "lucky", "dig", "[tired, gold]"]
EVENTS = ["step", "dig", "play", "gain", "round"]
LISTS = ["miner", "roll(2, 3)", "[dig]", "log(step)", "[1, 'word']", "[]", "crew"]
USUAL = {"who": MEMBERS, "thing": THINGS, "condition": THINGS, "resource": ["gold"], "verb": EVENTS, "table": ["finds"]}
USUAL |= {"group": LISTS, "values": LISTS, "caps": LISTS, "actions": ["dig", "[dig]"], "die": ["roll(1, 6)[0]"]}
USUAL |= {"members": MEMBERS, "whom": MEMBERS, "stat": ["gold", "tired"], "until": ["step", "round"]}
CARDS = ["self.hand", "top(self.deck, 2)", "one(self.field)", "this", "miner.field", "ore", "self.deck[0]"]
PILES = ["self.hand", "self.deck", "self.field", "camp.heap", "miner.deck"]
FOR_PILES = {
    "cards": CARDS,
    "card": CARDS,
    "pile": PILES,
    "what": ["'Rock'", "ore", "hard"],
    "to": ["'top'", "'bottom'"],
}
FOR_PILES |= {"who": MEMBERS + CARDS, "whom": CARDS, "stat": ["weight", "hard", "cost"], "group": LISTS + CARDS}
FOR_PILES |= {"thing": [*THINGS, "weight", "hard"], "actions": [*CARDS, "abilities(self.field)"]}
OPERATORS = ["+", "-", "*", "//", "%", "==", "<", "in", "and", "or"]


class Writer(Random):
    def __init__(self, seed, piles):
        super().__init__(seed)
        self.piles = piles
        self.usual = USUAL | FOR_PILES if piles else USUAL
        self.builtins = [each for each in BUILTINS.values() if each.name not in WITH_PILES]
        self.builtins += [*WITH_PILES.values()] * 3 * piles


def expression(random, depth, usual=NUMBERS):
    """Mostly of the kind that its place calls for, so that scripts get some way before they go wrong."""

    def inner(usual=NUMBERS):
        return expression(random, depth - 1, usual)

    if depth <= 0 or random.random() < (0.3 if usual is NUMBERS else 0.8):
        anything = [*NUMBERS, *MEMBERS, *THINGS, *LISTS, "v", "'word'", "pass_by()"]
        return random.choice(usual if random.random() < 0.85 else anything)
    if random.random() < 0.6:
        builtin = random.choice(random.builtins)
        takes = builtin.takes[: random.randint(builtin.least, len(builtin.takes))]
        named = random.randint(0, len(takes)) if random.random() < 0.2 else len(takes)
        arguments = [
            f"{name}=" * (index >= named) + inner(random.usual.get(name, NUMBERS)) for index, name in enumerate(takes)
        ]
        return f"{builtin.name}({', '.join(arguments)})"
    forms = [
        lambda: f"({inner()} {random.choice(OPERATORS)} {inner()})",
        lambda: f"({inner()} if {inner()} else {inner()})",
        lambda: f"[{inner()}, {inner()}]",
        lambda: f"[{inner()} for v in {inner(LISTS)} if {inner()}]",
        lambda: f"({inner(LISTS)})[{inner()}]",
        lambda: f"[v][0].{random.choice(['gold', 'face', 'actor', 'result', 'tired', 'n'])}",
        lambda: f"step({inner(MEMBERS)}, {inner()})",
        lambda: random.choice(["dig()", "v()", "round()", "log(step, ago=v, n=v)"]),
    ]
    return random.choice(forms)()


def script(random, variable="v"):
    openings = ["", "", "", f"{variable} = ", "v += ", "return ", "if v: ", "for v in miner: ", "with one(miner): "]
    lines = [random.choice(openings) + expression(random, 3) for _ in range(random.randint(1, 3))]
    return "\n".join([f"v = {expression(random, 1)}", *lines])


def random_rules(random):
    moment, event = (
        random.choice(["before", "instead", "after"]),
        random.choice(["step", "gain", "roll", "lose", "act"]),
    )
    parameter = {"act": "actions", "roll": "sides"}.get(event, random.choice(["who", "n"]))
    rule = {moment: event, "do": script(random, "result" if moment == "after" else parameter)}
    answers = ["yes", "no", 1, 2, "Bob", ["Ann"], [], "dig", {"refused": 1}, [1, 1], "option 1"]
    step = {"do": script(random), "dice": random.choices([1, 2], k=8), "choices": random.choices(answers, k=4)}
    return {
        "groups": {"crew": {"is": random.choice(["others(miner)", f"v = 1; {expression(random, 2, LISTS)}"])}},
        "tables": {"finds": {"dice": "d4", "rows": {"1-4": "Ore"}}},
        "verbs": {"step": {"takes": ["who", "n"], "do": script(random)}, "pass_by": {}, "round": {}},
        "conditions": {"odd": {"of": "miner", "until": "step", "rules": [rule]}},
        "actions": {"dig": {"by": "miner", "roll": script(random), "outcomes": {"<=9": {"do": script(random)}}}},
        "invariants": {"fact": {"holds": random.choice(["camp.rope < 9", f"v = 1; {expression(random, 2)}"])}},
        "simulation": {"given": {"miner": {"odd": True}}},
        "examples": [{"cast": CAST, "given": {"Ann": {"odd": True}}, "play": [step], "expect": script(random)}],
    }


def with_piles(random, rules):
    moment, event = random.choice(["before", "instead", "after"]), random.choice(list(PILE_EVENTS))
    abilities = [
        {moment: event, "do": script(random, "result" if moment == "after" else PILE_EVENTS[event][0])},
        {"per": "step", "do": script(random)},
        {"always": True, "do": f"v = 1; modify({random.choice(CARDS)}, weight, {expression(random, 1)})"},
    ]
    ore = {"type": "Rock", "count": 4, "weight": 2, "keywords": "hard", "do": script(random), "rules": abilities}
    kinds = {"deck": "deck", "hand": "hand", "field": "play", "spoil": "discard"}
    piles = {id: {"of": "miner", "kind": kind, "start": "rocks"} for id, kind in kinds.items()}
    rules["conditions"]["hard"] = {"of": "rocks", "counts": True, "until": "step"}
    rules |= {"piles": piles | {"heap": {"of": "camp", "kind": "trash"}}, "decks": {"rocks": {"cards": {"ore": ore}}}}
    return rules | {"resources": {"weight": {"of": "rocks"}}}


@pytest.mark.parametrize("piles", [False, True])
def test_random_games_give_results_or_findings(tmp_path, monkeypatch, piles):
    monkeypatch.setattr(machine, "MAX_STEPS", 3_000)
    monkeypatch.setattr(frame, "MAX_STEPS_WITH_PILES", 3_000)
    played = 0
    for seed in range(EXAMPLES):
        rules = random_rules(writer := Writer(seed, piles))
        files = {"game.yaml": MINE, "rules.yaml": yaml.safe_dump(with_piles(writer, rules) if piles else rules)}
        game, findings = load_game(write_files(tmp_path, files))
        if has_errors(findings):
            continue
        played += 1
        assert all(finding.at.file and finding.help for finding in check_examples(game) + check_rows(game)), seed
        with suppress(RulepressError):
            assert sum(work_out(game, "dig", {"self.odd": "true"}, limit=500).outcomes.values()) == 1, seed
        summary = simulate(game, 2, seed)
        assert summary.finished + summary.cut_off + summary.stuck.total() + summary.broken == 2, seed
    assert played > EXAMPLES // (4 if piles else 2)


PIECES = [
    *"()[]:;,.='\"\\#\n\t é😀\x00\r\x0c\u2028{}*-1X",
    "if ",
    "for ",
    " in ",
    "gain",
    "else",
    "with ",
    "f'",
    "1e9",
    "  ",
]


@settings(derandomize=True, deadline=None, max_examples=EXAMPLES * 5)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=30))
def test_any_text_parses_or_is_a_finding(text):
    findings = Findings()
    parsed = parse_script(Source(text), findings)
    assert len(findings) == (parsed is None)
    assert all(0 <= part.start <= part.end <= len(text) for part in (parsed.parts() if parsed else ()))
