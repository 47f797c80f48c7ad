"""The rules on cards: when they apply, their costs and limits, labels, and lasting changes."""

from tests.engine.cardroom import problems

GAIN = "gain(self, mana)"


def imp(*rules, **keys):
    return {"imp": {"name": "Imp", "type": "Beast", "might": 1, "rules": list(rules), **keys}}


def test_each_copy_in_play_answers_for_its_holder(tmp_path):
    given = {"Ann": {"hand": ["imp"]}, "Bob": {"field": ["imp", "imp"]}}
    then = {"Ann": {"mana": 2}, "Bob": {"mana": 4}}
    assert problems(tmp_path, "turn()", given=given, then=then, cards=imp({"after": "turn", "do": GAIN})) == []


def test_a_rule_can_work_from_a_hand_or_discard_pile(tmp_path):
    cards = imp({"after": "turn", "in": ["hand", "discards"], "do": GAIN})
    given = {"hand": ["imp"], "discards": ["imp"], "field": ["imp"], "deck": ["imp"]}
    assert problems(tmp_path, "turn()", given=given, then={"mana": 4}, cards=cards) == []


def test_a_card_hears_itself_leave_play_but_not_leave_a_hand(tmp_path):
    cards = imp({"after": "trash(this)", "do": GAIN})
    given = {"hand": ["imp"], "field": ["imp", "imp"]}
    assert problems(tmp_path, "trash(hand + [field[0]])", given=given, then={"mana": 3}, cards=cards) == []


def test_a_card_hears_itself_drawn(tmp_path):
    cards = imp({"after": "draw(this)", "do": "discard(this)"})
    assert (
        problems(tmp_path, "draw(self, 2)", given={"deck": ["imp", "rat"]}, then={"hand": ["rat"]}, cards=cards) == []
    )


def test_whenever_you_play_a_type(tmp_path):
    cards = imp({"after": "act", "by": "self", "if": "'Plan' in card.types", "do": "gain(this, might)"})
    steps = [{"action": "play_card", "choices": [card]} for card in ("plan", "rat")]
    given, then = {"field": ["imp"], "hand": ["plan", "rat"]}, {"field": [{"imp": {"might": 2}}, "plan", "rat"]}
    assert problems(tmp_path, *steps, given=given, then=then, cards=cards) == []


def test_abilities_on_play_run_after_do_if_their_label_allows(tmp_path):
    labels = {"ally": {"name": "Ally", "if": "others(only(self.field, 'Beast'))"}}
    cards = imp({"text": "**Ally:** Double your Mana.", "do": "gain(self, mana, self.mana)"}, do=GAIN)
    steps = [{"action": "play_card", "choices": ["imp"], "then": {"Ann": {"mana": mana}}} for mana in (3, 8)]
    assert problems(tmp_path, *steps, given={"hand": ["imp", "imp"]}, cards=cards, abilities=labels) == []


def test_a_label_can_be_a_trigger(tmp_path):
    labels = {"arrival": {"name": "Arrival", "after": "move(this, self.field)"}}
    cards = imp({"as": "arrival", "do": GAIN})
    steps = ["move(hand, field)", "move(deck, field)"]
    given = {"hand": ["imp"], "deck": ["rat"]}
    assert problems(tmp_path, *steps, given=given, then={"mana": 3}, cards=cards, abilities=labels) == []


def test_an_activated_ability_has_a_cost_and_a_limit_for_each_copy(tmp_path):
    cards = imp({"cost": "pay(self, mana, 1)", "per": "turn", "do": "gain(this, might)"})
    use = {"do": "act(abilities(field))", "choices": ["imp"]}
    steps = [
        use,
        use | {"expect": "field.might == [2, 2] and not abilities(field)"},
        {"do": "turn()", "expect": "len(abilities(field)) == 2"},
        use | {"refused": True},
    ]
    assert problems(tmp_path, *steps, given={"field": ["imp", "imp"], "hand": ["imp"]}, cards=cards) == []


def test_a_trigger_with_a_cost_is_a_choice_and_counts_only_when_taken(tmp_path):
    cards = imp({"after": "draw", "cost": "pay(self, mana, 1)", "per": "turn", "do": "gain(this, might)"})
    step = {"do": "draw(self, 3)", "choices": ["no", "yes"]}
    given, then = {"field": ["imp"], "deck": {"rat": 3}}, {"mana": 1, "field": [{"imp": {"might": 2}}]}
    assert problems(tmp_path, step, given=given, then=then, cards=cards) == []


def test_a_keyword_s_rule_reads_its_number(tmp_path):
    conditions = {
        "ward": {"of": "spells", "counts": True, "rules": [{"before": "lose(this, might)", "do": "n -= this.ward"}]}
    }
    given = {"field": [{"ox": {"ward": 2}}, "ox"]}
    assert (
        problems(
            tmp_path, "lose(field, might, 3)", given=given, expect=["field.might == [3, 1]"], conditions=conditions
        )
        == []
    )


def test_a_lasting_change_holds_while_its_card_is_in_play(tmp_path):
    cards = imp(
        {"always": True, "do": "modify(others(only(self.field, 'Beast')), might, 2); modify(self.field, swift)"}
    )
    steps = [
        {"do": "pass", "expect": "self.field.might == [1, 3] and Bob.field.might == [1] and has(self.field, swift)"},
        {"do": "lose(field[1], might, 2)", "expect": "field.might == [1, 1]"},
        {"do": "discard(field[0])", "expect": "field.might == [0] and not has(field[0], swift)"},
    ]
    given = {"Ann": {"field": ["imp", "rat"]}, "Bob": {"field": ["rat"]}}
    assert problems(tmp_path, *steps, given=given, cards=cards) == []


def test_a_lasting_change_ends_with_its_verb(tmp_path):
    steps = [
        {"do": "modify('Plan', cost, -1, until=turn); create(plan, hand)", "expect": "hand.cost == [1, 1, 1]"},
        {"do": "modify('Plan', cost, -5, until=turn)", "expect": "hand.cost == [0, 0, 1]"},
        {"do": "turn()", "expect": "hand.cost == [2, 2, 1]"},
    ]
    assert problems(tmp_path, *steps, given={"hand": ["plan", "rat"]}) == []


def test_a_lasting_change_ends_when_its_copy_leaves_play(tmp_path):
    steps = [{"do": "modify(field, might, 2)", "expect": "field.might == [3]"}, "move(field, hand)"]
    assert problems(tmp_path, *steps, given={"field": ["rat"]}, expect=["hand.might == [1]"]) == []


def test_an_always_rule_may_change_nothing(tmp_path):
    cards = imp({"always": True, "do": f"modify(this, might); {GAIN}"})
    assert problems(tmp_path, "field.might", given={"field": ["imp"]}, cards=cards) == [
        "the `always` rule imp.1 changes the state"
    ]


def test_a_rule_hears_of_a_verb_that_takes_a_card_out_of_play(tmp_path):
    cards = imp({"after": "kill(this)", "do": GAIN}, {"after": "kill(self.field)", "do": "gain(self, mana, 10)"})
    verbs = {"kill": {"takes": ["target"], "do": "trash(target)"}}
    given = {"Ann": {"field": ["rat", "imp"], "hand": ["imp"]}, "Bob": {"field": ["rat"]}}
    assert (
        problems(tmp_path, "kill(Bob.field + hand + field)", given=given, then={"mana": 13}, cards=cards, verbs=verbs)
        == []
    )


def test_a_cost_in_cards_is_paid_in_full(tmp_path):
    cards = imp({"cost": "discard(some(2, self.hand))", "do": GAIN})
    step = {"do": "act(abilities(field))", "choices": ["imp"], "refused": True}
    assert problems(tmp_path, step, given={"field": ["imp"], "hand": ["rat"]}, cards=cards) == []


def test_a_lasting_change_applies_on_top_of_what_is_set(tmp_path):
    steps = [
        {"do": "modify(field, might, 2, until=turn); set(field, might, 1)", "expect": "field.might == [3]"},
        "turn()",
    ]
    assert problems(tmp_path, *steps, given={"field": ["ox"]}, expect=["field.might == [1]"]) == []
