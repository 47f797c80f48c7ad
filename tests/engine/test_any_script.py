"""Any script gives a result or a finding, and never a traceback."""

from contextlib import suppress
from random import Random

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.engine import machine
from rulepress.load.game import load_game
from rulepress.load.scripts.reader import parse_script
from rulepress.model.builtins import BUILTINS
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
OPERATORS = ["+", "-", "*", "//", "%", "==", "<", "in", "and", "or"]


def expression(random, depth, usual=NUMBERS):
    """Mostly of the kind that its place calls for, so that scripts get some way before they go wrong."""

    def inner(usual=NUMBERS):
        return expression(random, depth - 1, usual)

    if depth <= 0 or random.random() < (0.3 if usual is NUMBERS else 0.8):
        anything = [*NUMBERS, *MEMBERS, *THINGS, *LISTS, "v", "'word'", "pass_by()"]
        return random.choice(usual if random.random() < 0.85 else anything)
    if random.random() < 0.6:
        builtin = random.choice(list(BUILTINS.values()))
        takes = builtin.takes[: random.randint(builtin.least, len(builtin.takes))]
        named = random.randint(0, len(takes)) if random.random() < 0.2 else len(takes)
        arguments = [
            f"{name}=" * (index >= named) + inner(USUAL.get(name, NUMBERS)) for index, name in enumerate(takes)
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


def test_random_games_give_results_or_findings(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "MAX_STEPS", 3_000)
    played = 0
    for seed in range(EXAMPLES):
        files = {"game.yaml": MINE, "rules.yaml": yaml.safe_dump(random_rules(Random(seed)))}
        game, findings = load_game(write_files(tmp_path, files))
        if has_errors(findings):
            continue
        played += 1
        assert all(finding.at.file and finding.help for finding in check_examples(game) + check_rows(game)), seed
        with suppress(RulepressError):
            assert sum(work_out(game, "dig", {"self.odd": "true"}, limit=500).outcomes.values()) == 1, seed
        summary = simulate(game, 2, seed)
        assert summary.finished + summary.cut_off + summary.stuck.total() + summary.broken == 2, seed
    assert played > EXAMPLES // 2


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
