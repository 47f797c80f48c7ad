"""Worked examples are told as a rulebook would tell them."""

import re
from dataclasses import replace

import pytest

import rulepress
from rulepress.compose.examples import tell_example
from rulepress.model.bundled import bundled, example_games
from rulepress.playtest.examples import run_example
from rulepress.words.english.persons import about_them, as_deed, as_order
from tests.engine.table import CAST, mine

ENGINE_TALK = re.compile(
    r"\w\(|\w_\w|[\[\]{}=]|\((?:[^()]*, )+[^()]*\)(?<!\.\))|chooses X|\boption \d|the option\b|is asked for|stays at"
    r"|already has|\b(?:true|false|None)\b|A rule applies|\b[a-z]+\d+\b|\b(\w+) chooses \1\b|^Result|^Refused"
)
RULES = """
terms: {depth: {name: Depth}}
resources: {tally: {of: miner}}
conditions:
  hidden: {of: miner}
  braced:
    name: Braced
    of: miner
    rules: [{text: You cannot become Tired., instead: "gain(self, tired)", do: pass}]
verbs:
  hurt: {takes: [target, amount], says: ["deal {amount} wounds to {target}"], do: "lose(target, grit, amount)"}
  swing: {says: [roll your picks and keep the best], do: "return max(roll(2, 6))"}
  count_up: {takes: [n], do: "gain(self, tally, n); gain(self, hidden)"}
  warn: {takes: [risks], says: ["warn of {risks}"]}
  play: {do: pass}
actions:
  dig:
    name: Dig
    takes: [depth, seam]
    roll: swing()
    outcomes: {1-3: {text: Nothing happens., do: pass}, 4-6: {text: Gain 1 Gold., do: "gain(self, gold); count_up(1)"}}
  buy: {name: Buy, do: "pay(self, gold, X); gain(camp, rope, X)"}
  mend: {name: Mend, do: "either(lose(one(miner), tired), gain(one(miner), lucky))"}
  nap: {name: Nap, text: Use this only when Tired., needs: "has(self, tired)", do: pass}
  order: {name: Order, by: camp, do: pass}
"""


def sentences(told):
    return [line.text.plain for step in told.steps for line in (step.headline, *step.lines) if line]


def tell(folder, *steps, **example):
    play = [{"who": "Ann", **({"do": step} if isinstance(step, str) else step)} for step in steps]
    game = mine(folder, RULES, examples=[{"cast": CAST, "play": play, **example}])
    assert run_example(game, game.examples[0]).findings == ()
    return tell_example(game, game.examples[0])


@pytest.mark.parametrize("folder", [*example_games(), bundled("starter")], ids=lambda folder: folder.name)
def test_no_example_shows_a_call_an_id_or_the_engines_talk(folder):
    game = rulepress.load(folder)
    sections = (game.resources, game.conditions, game.verbs, game.actions)
    private = {named.label for section in sections for named in section.values() if not named.public}
    private -= {name for term in game.glossary.values() for name in (term.name, term.plural)}
    for example in game.examples:
        told = tell_example(game, example)
        assert told.steps, example.id
        assert [words for words in sentences(told) if ENGINE_TALK.search(words)] == [], example.id
        spans = {span.text for step in told.steps for line in step.lines for span in line.text.spans}
        assert spans & private == set(), example.id


@pytest.mark.parametrize(
    "talk", ["Attempt (5, Parkour, force)", "seal(2, 80, first)", "chooses X = 2", "takes the option", "Cy chooses Cy"]
)
def test_that_check_knows_the_engines_talk(talk):
    assert ENGINE_TALK.search(talk)


@pytest.mark.parametrize("folder", example_games(), ids=lambda folder: folder.name)
def test_each_game_publishes_a_dozen_or_so_with_an_introduction(folder):
    published = rulepress.load(folder).published_examples
    assert 10 <= len(published) <= 15
    assert [example.id for example in published if not example.text] == []


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (
            {"action": "dig", "with": {"depth": 3, "seam": "old_vein"}, "dice": [2, 5]},
            "Ann uses Dig, with Depth 3. Ann rolls their picks and keeps the best: 2, 5. Ann’s result is 5. "
            "Ann gains 1 Gold (2 → 3).",
        ),
        (
            {"do": "dig(1, 2)", "dice": [2, 1]},
            "Ann uses Dig, with Depth 1. Ann rolls their picks and keeps the best: 1, 2. "
            "Ann’s result is 2: Nothing happens.",
        ),
        ({"action": "buy", "choices": [2]}, "Ann uses Buy. Ann spends 2 Gold (2 → 0). The Camp gains 2 Ropes (3 → 5)."),
        ({"action": "mend", "choices": [2, "Ann"]}, "Ann uses Mend. Ann gains Lucky."),
        (
            {"action": "mend", "choices": [1, "Ann"]},
            "Ann uses Mend. Ann chooses to remove Tired, then chooses themselves.",
        ),
        ("hurt(Bob, 1)", "Ann deals 1 wound to Bob. Bob loses 1 Grit (5 → 4)."),
        ("gain(miner, [tired, lucky])", "Ann, Bob and Cat gain Tired and Lucky."),
        ("for _ in range(3): gain(self, gold)", "Ann gains 3 Gold (2 → 5)."),
        ({"do": "for _ in range(3): roll(1, 6)", "dice": [4, 4, 4]}, "Ann rolls 4, 3 times."),
        ({"do": "gain(at_random(miner), lucky)", "dice": [2]}, "Bob gains Lucky."),
        ("gain(self, braced); gain(self, tired)", "Ann gains Braced. Ann has Braced: You cannot become Tired."),
        ("count_up(2)", ""),
        ("end(play, Bob)", "Bob wins."),
        ("end(play, [Ann, Bob])", "Ann and Bob win."),
    ],
)
def test_a_step_is_told_in_plain_words(tmp_path, step, expected):
    assert " ".join(sentences(tell(tmp_path, step))) == expected


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ({"action": "buy", "choices": [3]}, "Ann has 2 Gold, and cannot spend 3."),
        ({"action": "buy", "choices": [0]}, "Ann must choose at least 1."),
        ({"action": "nap"}, "Ann cannot use Nap now. Use this only when Tired."),
        ({"action": "order"}, "Order is not for Ann to use."),
        ({"do": "one(others(miner))", "choices": ["Ann"]}, "Ann cannot choose themselves here, only Bob or Cat."),
        ({"do": "up_to(1, miner)", "choices": [["Ann", "Bob"]]}, "Ann may choose no more than 1."),
        ({"do": "either(1, 2)", "choices": [3]}, "Ann has no such option."),
        ({"do": "split(3, [2, 2])", "choices": [[3, 0]]}, "Ann cannot choose 3 and 0 here."),
        ({"do": "one([])"}, "Ann has nothing to choose from."),
        ({"do": "pay(self, tally, 1)"}, "Ann cannot afford that much."),
        ({"do": "gain(self, gold); require(False)"}, "the rules forbid it."),
        ({"do": "refuse('the {shaft} is flooded')"}, "the {shaft} is flooded."),
    ],
)
def test_a_refusal_says_why_and_claims_no_change(tmp_path, step, reason):
    told = tell(tmp_path, {**step, "refused": True})
    assert sentences(told)[-1] == f"Not allowed: {reason}"
    assert told.steps[0].refused
    assert "change" not in [line.kind for line in told.steps[0].lines]


def test_a_step_that_is_repeated_is_told_once(tmp_path):
    told = tell(tmp_path, *[{"do": "roll(1, 6)", "dice": [3]}] * 3)
    assert sentences(told) == ["Ann rolls 3.", "The same happens 2 more times."]


def test_names_stay_text_and_unnamed_members_get_one(tmp_path):
    cast = {"*Ann* [[gold]] {who}": "miner", "miner2": "miner"}
    told = tell(tmp_path, {"who": "miner2", "do": "gain(miner, tired)"}, cast=cast)
    assert sentences(told) == ["*Ann* [[gold]] {who} and Miner 2 gain Tired."]


def test_a_rule_is_cited_once_and_about_settles_which(tmp_path):
    (tmp_path / "rules").mkdir()
    chapter = "Pay. {#paying explains=buy}\n\nHaggle. {#haggling explains=buy}\n\nMend. {#mending explains=mend}\n"
    (tmp_path / "rules/a.md").write_text(chapter)
    buy, mend = {"action": "buy", "choices": [1]}, {"action": "mend", "choices": [2, "Bob"]}
    for about, cited in ([], [None, "mending", None]), (["haggling"], ["haggling", "mending", None]):
        told = tell(tmp_path, buy, mend, buy, about=about)
        assert [step.headline.rule and step.headline.rule.ref for step in told.steps] == cited


def test_another_language_is_not_conjugated(tmp_path):
    game = mine(tmp_path, RULES, examples=[{"cast": CAST, "play": [{"do": "hurt(Bob, 2)"}]}])
    told = tell_example(replace(game, language="de"), game.examples[0])
    assert sentences(told)[0] == "Deal 2 wounds to Bob."


@pytest.mark.parametrize(
    ("says", "deed"),
    [
        ("draw cards, then discard your hand", "draws cards, then discards their hand"),
        ("you are lost", "is lost"),
        ("veto {lot}", "vetoes {lot}"),
        ("lose the gold that you hold", "loses the gold that they hold"),
        ("{who} rests", ""),
        ("round 3 ends", ""),
        ("tide rises", ""),
        ("the dam breaks", ""),
    ],
)
def test_an_order_becomes_a_deed(says, deed):
    assert about_them(as_deed(as_order(says))) == deed


def test_a_very_long_step_is_cut_short_and_says_so(tmp_path):
    told = tell(
        tmp_path, "for n in range(3000): gain(self, gold); lose(Bob, lucky); gain(Bob, lucky); gain(camp, rope)"
    )
    assert (len(sentences(told)), sentences(told)[-1]) == (201, "… and so on.")


def test_an_endless_list_is_neither_compared_nor_spelt_out(tmp_path):
    script = "a = []; b = []\nfor _ in range(99): a = [a, a]; b = [b, b]\nwarn(a); warn(b)"
    assert sentences(tell(tmp_path, script)) == ["Ann warns of … and … and … and …, twice."]
