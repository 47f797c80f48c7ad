import pytest

from rulepress.load.game import load_game
from rulepress.load.scripts.reader import parse_script
from rulepress.model.finding import Findings
from rulepress.model.script import Call
from rulepress.model.source import Source
from tests.engine.table import MINE
from tests.support import write_files


def parse(text):
    return parse_script(Source(text), Findings())


def findings_for(folder, rules):
    return load_game(write_files(folder, {"game.yaml": MINE, "rules.yaml": rules}))[1]


def test_layout_and_comments_do_not_change_a_script():
    assert parse("a(1); b()") == parse("  a( 1 )  # first\r\n  b()\r\n") == parse("a(1)\xa0\nb()") != parse("b(); a(1)")


@pytest.mark.parametrize("text", ["w = 'żółć 😀'; gain(self, gold)", "\n  w = 'é'\n  if w: gain(self, gold)"])
def test_offsets_count_characters(text):
    [call] = (part for part in parse(text).parts() if isinstance(part, Call))
    assert text[call.start : call.end] == "gain(self, gold)"


@pytest.mark.parametrize(
    ("text", "code", "help"),
    [
        ("gain(self, gold, 2X)", "data-script", '"2 * X"'),
        ("gain(self, gold, 2d6)", "data-script", "roll(2, 6)"),
        ("gain(self, gold", "data-script", "bracket"),
        ("if a = 1: pass", "data-script", '"=="'),
        ("a(); if b: c()", "data-script", "line of its own"),
        ("one([‘a’])", "data-script", "straight quotes"),
        ("while True: pass", "data-script", "repeat"),
        ("import os", "data-script", "built-in names"),
        ("self.gold += 1", "data-script", "gain, lose or set"),
        ("self.gain(1)", "data-script", "verb(who"),
        ("X / 2", "data-script", '"//"'),
        ("1.5", "data-script", "n // 2"),
        ("a(), b()", "data-script", '";"'),
        ("9" * 30, "data-limit", "smaller"),
        ("(" * 999 + ")" * 999, "data-limit", "verbs"),
        ("1" + " + 1" * 4000, "data-limit", "verbs"),
        ("pass;" * 5000, "data-limit", "verbs"),
    ],
    ids=lambda value: value[:20],
)
def test_a_script_that_cannot_be_read_says_what_to_write(text, code, help):
    findings = Findings()
    assert parse_script(Source(text), findings) is None
    assert [finding.code for finding in findings] == [code]
    assert help in findings[0].help


@pytest.mark.parametrize(
    ("script", "code", "column", "said"),
    [
        ("gain(self, gild)", "data-name", 12, 'did you mean "gold"?'),
        ("gian(self, gold)", "data-name", 1, 'did you mean "gain"?'),
        ("self.golf", "data-name", 6, 'did you mean "gold"?'),
        ("self.__class__", "data-name", 6, "nothing is called"),
        ("open('file')", "data-name", 1, 'nothing is called "open"'),
        ("gold += 1", "data-name", 1, "gain, lose or set"),
        ("X = 2", "data-reserved", 1, "cannot be given a value"),
        ("pay(self, gold)", "data-call", 1, "not given its `n`"),
        ("hurt(self, 1, 2)", "data-call", 1, "takes 2 arguments, but is given 3"),
        ("hurt(self, amonut=1)", "data-call", 12, 'did you mean "amount"?'),
        ("log(hurt, who=self)", "data-call", 11, "no parameter `who`"),
        ("pay(self, tired, 1)", "data-call", 11, "is a condition"),
        ("gold(1)", "data-call", 1, "cannot be called"),
        ("hurt", "data-call", 1, "not called"),
        ("gain(camp, gold)", "data-holder", 12, "Gold belongs to miner, not to camp"),
        ("self.rope", "data-holder", 1, "Rope belongs to camp"),
    ],
)
def test_a_wrong_name_or_call_is_found_where_it_stands(tmp_path, script, code, column, said):
    rules = f"verbs: {{hurt: {{takes: [target, amount]}}}}\nactions:\n  dig:\n    by: miner\n    do: {script}\n"
    [finding] = findings_for(tmp_path, rules)
    assert (finding.code, finding.id, str(finding.at)) == (code, "dig", f"rules.yaml:5:{8 + column}")
    assert said in f"{finding.message} {finding.help}"


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("verbs: {roll: {}}", "data-reserved"),
        ("verbs: {hurt: {takes: [n, n]}}", "data-parameter"),
        ("rules: [{do: pass}]", "data-trigger"),
        ("rules: [{before: gain, after: gain}]", "data-trigger"),
        ("rules: [{after: gold}]", "data-trigger"),
        ("rules: [{before: gain, do: result += 1}]", "data-name"),
        ("rules: [{after: 'gain(_, _, _, _)'}]", "data-call"),
        ("actions: {dig: {roll: '1', outcomes: {1-3: {}, 3+: {}}}}", "data-row-overlap"),
        ("actions: {dig: {roll: '1', outcomes: {<=3: {}, <2: {}}}}", "data-row-overlap"),
        ("actions: {dig: {roll: '1', outcomes: {3-1: {}}}}", "data-row-key"),
        ("actions: {dig: {outcomes: {1: {do: pass}}}}", "data-row-key"),
        ("actions: {dig: {roll: '1'}}", "data-row-missing"),
        ("tables: {finds: {dice: 2d6, rows: {2-6: Dust, 8+: Ore}}}", "data-row-missing"),
        ("tables: {finds: {dice: lots}}", "data-dice"),
    ],
)
def test_a_rule_of_the_wrong_shape_is_found(tmp_path, rules, code):
    assert [finding.code for finding in findings_for(tmp_path, rules)] == [code]


def test_a_card_hides_a_later_built_in_but_not_a_core_name(tmp_path):
    cards = "{self: {}, max: {}, count: {}, dig: {do: 'gain(self, gold, max(1, count([1], 1)))'}}"
    [finding] = findings_for(tmp_path, f"decks: {{tools: {{cards: {cards}}}}}")
    assert finding.message.startswith("count takes no arguments")
    assert "hides the built-in" in finding.help
