"""Search answers a player's question near the top."""

import pytest
from playwright.sync_api import expect

from tests.site.samples import publish, salt_road
from tests.support import DATA, load_clean

RULES = """
    # Camp

    ## Nights

    Warmth comes back by a fire. {#recovery}

    Sleep it off under canvas. {#dozing explains=sheltered}

    Anyone who faints may get up again at dawn. {#fainting}

    In a tie, the elder Trader wins. {#seniority}

    A sack holds five measures. {#sack-capacity}
"""
RULINGS = "rulings: {SR-R28: {question: May mules swim?, text: Never.}, SR-R2: {question: Is 28 lucky?, text: No.}}"


def answers(page, question):
    page.get_by_role("searchbox").fill(question)
    expect(page.locator(".search .status")).to_contain_text("result")
    return page.eval_on_selector_all(".results a", "all => all.map(link => link.hash.slice(1))")


@pytest.fixture
def searching(visit, tmp_path):
    return lambda game: visit((publish(game, tmp_path / "out") / "index.html").as_uri() + "?q=a")


def test_a_passage_is_found_by_what_it_is_about_and_by_its_number(searching, tmp_path):
    page = searching(salt_road(tmp_path / "game", files={"rules/03-camp.md": RULES, "more.yaml": RULINGS}))
    best = {
        "how is warmth recovered": "recovery",
        "max sacks": "sack-capacity",
        "what if I am knocked out": "fainting",
        "tiebreaker": "seniority",
        "sheltered at night": "dozing",
        "campfire": "recovery",
        **dict.fromkeys(["rule 3.1.2", "3.1.2", "§3.1.2"], "dozing"),
        "section 3.1": "nights",
        **dict.fromkeys(["ruling 28", "R28", "sr-r28", "Ruling SR-R28"], "sr-r28"),
        "ruling 2": "sr-r2",
    }
    assert {question: answers(page, question)[0] for question in best} == best


VILLAGE = """
    # Village

    ## Visits

    A doctor sees you for a fee. {#v1}

    ## Stalls

    A blacksmith sees you for a fee. {#v2}

    ## Fords

    Roll a die at each ford. {#v3}

    ## Wolves

    A Trader who is bitten is dead. {#v4}

    ## Loads

    Mules may carry sacks for their owner. {#v5}

    ## Weights

    Mules carry three sacks for their owner. {#v6}

    ## Luck

    On 1–3 a ferry sinks. {#v7}

    On 4–6 a ferry lands. {#v8}

    ## Company

    Players sit in a ring, and many players like to sing. {#v9}

    ## Seats

    It takes two to five people. {#v10}
"""


def test_a_question_is_read_for_its_meaning_and_its_form(searching, tmp_path):
    page = searching(salt_road(tmp_path / "game", files={"rules/03-village.md": VILLAGE}))
    best = {
        "physician": "v1",
        "fee at the hospital": "v1",
        "fee for iron": "v2",
        "which die": "v3",
        "what if I die": "v4",
        "can mules carry sacks": "v5",
        "how many sacks do mules carry": "v6",
        "ferry 2": "v7",
        "ferry 5": "v8",
    }
    assert {question: answers(page, question)[0] for question in best} == best
    found = answers(page, "how many players")
    assert found.index("v10") < found.index("v9")
    page.get_by_role("searchbox").fill("zzyzx")
    expect(page.locator(".search .status")).to_contain_text("Nothing matches")


def test_a_name_finds_its_card_before_the_rules_about_it(searching):
    page = searching(load_clean(DATA / "worlds-finest"))
    for question in ("Hellish Rebuke", "what does hellish rebuke do", "hellish rebu", "helish rebuke", "rebuke"):
        answers(page, question)
        expect(page.locator(".results strong").first).to_have_text("Hellish Rebuke")


def test_a_shipped_game_answers_in_its_first_three(searching):
    page = searching(load_clean(DATA / "time-faffers"))
    wanted = {
        "how is Stamina recovered": "recovery",
        "how do I revive someone": "recovery",
        "tiebreaker": "effect-margin",
        "ruling 28": "tf-r28",
        "enemy hit points": "enemy-stamina",
        "does momentum carry over between rounds": "momentum-lasts",
    }
    assert [question for question, answer in wanted.items() if answer not in answers(page, question)[:3]] == []
