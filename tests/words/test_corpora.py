"""Labelled games in many genres and voices. The cards are model-written and model-labelled."""

import csv
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulepress.load.text.inline import Inline
from rulepress.model.finding import Findings
from rulepress.model.record import FrozenMap
from rulepress.model.source import Source
from rulepress.words.review import review_wording
from tests.support import EXAMPLES, load_clean
from tests.words.inn import inn_with

CORPORA = sorted(path.parent for path in Path(__file__).parent.glob("corpora/*/game.yaml"))


def tally(folder):
    findings = review_wording(load_clean(folder)).findings
    flagged = {finding.id for finding in findings if finding.severity != "note"}
    noted = {finding.id for finding in findings}
    counts = Counter()
    with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            is_plain = row["expect"] == "agree" and row["kind"] != "flavoured"
            counts.update({row["expect"]: 1, f"{row['expect']} flagged": row["id"] in flagged, "plain": is_plain})
            counts["verified"] += is_plain and row["id"] not in noted
    return counts


def test_faults_are_caught_without_false_alarms():
    counts = sum(map(tally, CORPORA), Counter())
    assert counts["disagree flagged"] >= 0.99 * counts["disagree"] > 0
    assert counts["agree flagged"] == 0
    assert counts["verified"] >= 0.98 * counts["plain"]


def assert_well_formed(review):
    for finding in review.findings:
        assert finding.message and finding.help
        assert all(0 <= quote.start <= quote.end <= len(quote.text) for quote in finding.quotes)
    for reading in review.readings:
        assert all(0 <= each.start < each.end <= len(reading.text.source.text) for each in reading.sentences)


@pytest.mark.parametrize("seed", range(max(EXAMPLES // 50, 1)))
def test_spliced_texts_against_strange_scripts_give_a_result(seed):
    random = Random(seed)
    game = load_clean(random.choice(CORPORA))
    ((deck_id, deck),) = game.decks.items()
    cards, inline = list(deck.cards.values()), Inline(game, Findings())

    def spliced():
        first, second = (random.choice(cards).text.source.text.split(" ") for _ in range(2))
        return " ".join(first[: random.randint(0, len(first))] + second[random.randrange(len(second)) :])

    mixed = FrozenMap({card.id: replace(card, text=inline.parse(Source(spliced()))) for card in cards})
    review = review_wording(replace(game, decks=FrozenMap({deck_id: replace(deck, cards=mixed)})))
    assert_well_formed(review)
    assert any(finding.severity == "error" for finding in review.findings)


WORDS = """
    you may gain lose pay draw deal damage to a another each Guest Rat Inn 1 2 X 0 2d6 half twice Coins Health Tired if
    unless otherwise instead or and then not choose one : ; , . ? ( ) + - • \n that many it they their 's when would for
    is has more than cards next round once per game **  :hearts: [[tired]] 99999999999999999999 ½ İ do equal by of
"""


@settings(max_examples=EXAMPLES, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=25).map(" ".join) | st.text(max_size=40))
def test_any_text_gives_a_result(tmp_path_factory, words):
    rule = {"after": "gain(self, tired)", "do": "draw(self, 1)", "text": "Words."}
    game = inn_with(tmp_path_factory.getbasetemp() / "inn", text="Words.", do="may(gain(self, coin, X))", rules=[rule])
    card, text = game.cards["trial"], Inline(game, Findings()).parse(Source(words))
    card = replace(card, text=text, rules=(replace(card.rules[0], text=text),))
    deck = replace(game.decks["cards"], cards=FrozenMap(trial=card))
    review = review_wording(replace(game, decks=FrozenMap(cards=deck)))
    assert_well_formed(review)
