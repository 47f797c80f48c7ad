"""Cards of the shapes that publishers print: piles, shorthand, labels and triggers."""

import pytest

from rulepress.words.review import review_wording
from rulepress.words.write import write_missing_text
from tests.words.shaped import GAMES, shaped_cards, shaped_game


def reviewed(folder, name, with_slips):
    cards = shaped_cards(name, with_slips)
    findings = review_wording(shaped_game(folder, name, {id: card for id, (card, _) in cards.items()})).findings
    return cards, findings


@pytest.mark.parametrize("name", GAMES)
def test_each_card_is_verified(tmp_path, name):
    cards, findings = reviewed(tmp_path, name, with_slips=False)
    beyond = {id for id, (_, is_beyond) in cards.items() if is_beyond}
    assert [(each.id, each.message) for each in findings if each.id not in beyond or each.severity != "note"] == []


@pytest.mark.parametrize("name", GAMES)
def test_each_slip_is_caught(tmp_path, name):
    cards, findings = reviewed(tmp_path, name, with_slips=True)
    flagged = {each.id for each in findings if each.severity != "note"}
    assert [card for id, (card, is_beyond) in cards.items() if id not in flagged and not is_beyond] == []
    assert {each.id for each in findings} == cards.keys()


@pytest.mark.parametrize("name", GAMES)
def test_most_scripts_get_a_text(tmp_path, name):
    cards = {id: card for id, (card, _) in shaped_cards(name).items() if "do" in card or "rules" in card}
    for part in (part for card in cards.values() for part in (card, *card.get("rules", ()))):
        part.pop("text", None)
    game = write_missing_text(shaped_game(tmp_path, name, cards))
    written = [id for id in cards if game.cards[id].text or any(rule.text for rule in game.cards[id].rules)]
    assert len(written) >= 0.85 * len(cards)


@pytest.mark.parametrize(
    ("text", "do"),
    [
        ("Buy a Tool for free.", "buy(one(only(yard.rack, 'Tool')), 2)"),
        ("Heal 2 rival.", "heal(rival)"),
        ("Target smith gains 1 Ore.", "gain(smith, ore, 1)"),
        ("Draw a card, then stoke 2 fires.", "stoke(2); draw(self, 1)"),
        ("If a Plan card of yours is in play, gain 1 Ore.", "if only(self.hand, 'Plan'): gain(self, ore, 1)"),
        ("Gain X Ore.", "gain(self, ore, stoke(1))"),
        ("Pay 1 Ore for 2 Heat for 1 Order.", "pay(self, ore, 1); gain(self, heat, 2)"),
    ],
)
def test_no_word_or_step_is_passed_over(tmp_path, text, do):
    game = shaped_game(tmp_path, "forge", {"trial": {"name": "Trial", "text": text, "do": do}})
    assert [each.id for each in review_wording(game).findings][:1] == ["trial"]


@pytest.mark.parametrize("mark", [":", " —", " -"])
def test_a_label_lends_its_event_after_a_colon_or_a_dash(tmp_path, mark):
    rule = {"text": f"Cooling{mark} Gain 2 Ore.", "do": "gain(self, ore, 2)"}
    (loaded,) = shaped_game(tmp_path, "forge", {"trial": {"name": "Trial", "rules": [rule]}}).cards["trial"].rules
    assert loaded.ability == "cooling"
