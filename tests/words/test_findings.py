"""What a designer is shown, and what is counted."""

import subprocess
import sys

import pytest

from rulepress.model.finding import Quote
from rulepress.words.review import review_wording
from tests.support import load_clean, make_game, write_files
from tests.words.inn import INN, codes, findings_on, inn_with, verdicts


def test_a_wrong_number_is_underlined_explained_and_mended(tmp_path):
    cards = 'name,text,do\nKeg,The Inn gains 3 Ale.,"gain(inn, ale, 2)"\n'
    game = make_game(tmp_path, INN + "decks: {cellar: {file: cellar.csv, by: guest}}", {"cellar.csv": cards})
    (finding,) = (each for each in review_wording(game).findings if each.id == "keg")
    assert (str(finding.at), finding.severity) == ("cellar.csv:2:19", "error")
    assert finding.message == "Keg says 3 Ale, but its rule gives 2"
    assert finding.quotes == (Quote("text", "The Inn gains 3 Ale.", 14, 19), Quote("rule", "gain(inn, ale, 2)"))
    assert finding.help == 'write "The Inn gains 2 Ale.", or change the rule'
    assert (finding.fix.at, finding.fix.old, finding.fix.new) == (finding.at, "3", "2")


@pytest.mark.parametrize(
    ("text", "do", "old", "new"),
    [
        ("Three Coins are given to you.", "gain(self, coin, 2)", "Three", "Two"),
        ("Draw a card.", "draw(self, 2)", "a card", "two cards"),
        ("Gain 2 Coins.", "gain(self, coin, 1)", "2 Coins", "1 Coin"),
        ("Draw 1.", "draw(self, 2)", "1", "2"),
        ("Gain 2 Groats.", "gain(self, coin, 2)", "Groats", "Coins"),
    ],
)
def test_a_fix_keeps_the_manner_of_the_text(tmp_path, text, do, old, new):
    (finding,) = findings_on(tmp_path, text=text, do=do)
    assert (finding.fix.old, finding.fix.new) == (old, new)


@pytest.mark.parametrize(
    ("text", "do"),
    [("Gain {{ resources.health.start }} Coins.", "gain(self, coin, 2)"), ("Lose 3 Coins.", "gain(self, coin, 2)")],
)
def test_no_fix_is_offered_where_more_than_a_typed_number_is_wrong(tmp_path, text, do):
    assert {finding.fix for finding in findings_on(tmp_path, text=text, do=do)} == {None}


def test_an_omission_suggests_the_whole_text(tmp_path):
    (finding,) = findings_on(tmp_path, text="Draw a card.", do="pay(self, coin, 2); draw(self, 1)")
    assert finding.message == 'Trial leaves out the cost "pay 2 Coins", which its rule has'
    assert finding.help == 'write "Pay 2 Coins to draw 1 card.", or change the rule'
    assert finding.quotes[1] == Quote("rule", "pay(self, coin, 2); draw(self, 1)", 0, 18)


@pytest.mark.parametrize(
    "colour",
    ["The fire is low.", "You found a coin in the ashes.", "Take a deep breath.", "Rats take no prisoners. ", "Ready?"],
)
def test_colour_is_unchecked_and_raises_no_alarm(tmp_path, colour):
    card = {"text": f"{colour} Draw a card.", "do": "draw(self, 1)"}
    assert (verdicts(tmp_path, **card), codes(tmp_path, **card)) == (["unchecked", "agrees"], {"unchecked"})


@pytest.mark.parametrize("colour", ["Spend it well.", "Take two.", "You get a Letter.", "Once a year."])
def test_a_figure_of_speech_is_no_extra_effect(tmp_path, colour):
    assert verdicts(tmp_path, text=f"Gain 1 Coin. {colour}", do="gain(self, coin, 1)") == ["agrees", "unchecked"]


def test_colour_does_not_hide_an_omission(tmp_path):
    card = {"text": "The night is long. Draw a card.", "do": "draw(self, 1); gain(self, tired)"}
    assert verdicts(tmp_path, **card) == ["unchecked", "omits"]


@pytest.mark.parametrize("text", ["Draw a card. Tired is what you will be.", "Put your feet up."])
def test_words_that_might_state_an_effect_are_unchecked(tmp_path, text):
    assert codes(tmp_path, text=text, do="draw(self, 1); gain(self, tired)") == {"unchecked"}


def test_an_unknown_verb_never_counts_as_agreeing(tmp_path):
    assert verdicts(tmp_path, text="Wangle 2 Coins.", do="gain(self, coin, 2)") == ["unchecked"]
    assert verdicts(tmp_path, text="Wangle 3 Coins.", do="gain(self, coin, 2)") == ["unchecked"]


def test_a_wrong_number_in_a_sentence_that_was_not_read_is_only_a_warning(tmp_path):
    (finding,) = findings_on(tmp_path, text="Wangle 3 Coins.", do="gain(self, coin, 2)")
    assert (finding.code, finding.severity) == ("wording-amount", "warning")
    assert finding.help == 'write "Wangle 2 Coins.", or change the rule'


@pytest.mark.parametrize(("loss", "verdict"), [(1, "agrees"), (2, "contradicts")])
def test_a_reminder_is_held_to_the_rule_that_it_names(tmp_path, loss, verdict):
    bitten = "\n  bitten: {name: Bitten, of: guest, rules: [{after: turn, by: self, do: 'lose(self, health, 1)'}]}"
    card = f"text: You become Bitten. (At the end of your turn, lose {loss} Health.)\n    do: gain(self, bitten)"
    game = make_game(tmp_path, INN.replace("conditions:", "conditions:" + bitten) + f"actions:\n  bite:\n    {card}")
    (reading,) = (each for each in review_wording(game).readings if each.id == "bite")
    assert [sentence.verdict for sentence in reading.sentences] == ["agrees", verdict]


def test_a_very_long_text_is_unchecked(tmp_path):
    text = "Gain 1 Coin, " * 200 + "and rest."
    assert verdicts(tmp_path, text=text, do="draw(self, 1)") == ["unchecked"]


def test_another_language_is_counted_and_only_its_terms_are_checked(tmp_path):
    card = {"extra": "language: de\n", "text": "Erhalte 3 Groats.", "do": "gain(self, coin, 2)"}
    assert (verdicts(tmp_path, **card), codes(tmp_path, **card)) == (["unchecked"], {"unchecked", "retired-term"})


def test_a_deck_without_scripts_is_counted_under_one_note_and_loads_no_grammar(tmp_path):
    write_files(tmp_path, {"cards.csv": "name,text\n" + "".join(f"Card {n},Rest. Then go on.\n" for n in range(50))})
    review = review_wording(load_clean(tmp_path / "cards.csv"))
    assert (len(review.findings), sum(len(reading.sentences) for reading in review.readings)) == (1, 100)
    program = (
        "import sys, pathlib; from rulepress.check.run import check_path;"
        "check_path(pathlib.Path(sys.argv[1]), paper=False); print('rulepress.words.english.lexicon' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path / "cards.csv"], text=True) == "False\n"


def prose_findings(folder, passage):
    rows = {"1-3": {"do": "gain(self, coin, 1)"}, "4-6": {"do": "gain(self, coin, 2); gain(self, tired)"}}
    game = inn_with(folder, {"rules/01-play.md": f"# Play\n\n{passage}\n"}, roll="roll(1, 6)[0]", outcomes=rows)
    return [(each.code, each.at.file) for each in review_wording(game).findings if each.severity != "note"]


@pytest.mark.parametrize(
    "passage",
    [
        "A good night pays well: on a 4-6, you gain 2 Coins. {explains=trial}",
        "Whoever plays it gains a Coin at worst, and may spend Coins later. {explains=trial}",
        "You gain 7 Coins, in a passage that is tied to no rule.",
        "The Groatsworth family keeps the Inn.",
    ],
)
def test_a_passage_need_not_state_the_whole_rule(tmp_path, passage):
    assert prose_findings(tmp_path, passage) == []


@pytest.mark.parametrize(
    ("code", "passage"),
    [
        ("wording-amount", "You gain 3 Coins. {explains=trial.4-6}"),
        ("wording-amount", "On a 1-3, you gain 2 Coins. {explains=trial}"),
        ("wording-direction", "You lose 2 Coins. {explains=trial.4-6}"),
        ("wording-retired-term", "Keep your Groats hidden."),
        ("wording-unknown-term", "Each night you gain 2 Rubies."),
        ("wording-unknown-term", "A Stunnned Rat cannot bite."),
    ],
)
def test_a_chapter_is_held_to_its_rules_and_terms(tmp_path, code, passage):
    assert prose_findings(tmp_path, passage) == [(code, "rules/01-play.md")]


def test_a_sheet_is_held_to_the_rule_that_it_explains(tmp_path):
    sheet = "sheets: {help: {blocks: [{steps: [Shuffle., Draw 3 cards.], explains: trial}]}}\n"
    assert codes(tmp_path, extra=sheet, do="draw(self, 2)") == {"amount"}


@pytest.mark.parametrize("step", ["n = n * n", "n = n + n + X", "if has(self, tired): n = n + X"])
def test_a_script_that_outgrows_words_is_unchecked(tmp_path, step):
    do = "\n".join(["n = 2", *[step] * 40, "draw(self, n)"])
    assert verdicts(tmp_path, text="Draw 2 cards.", do=do) == ["unchecked"]


def test_a_roll_that_is_only_a_comment_does_not_stop_the_check(tmp_path):
    card = {"text": "Draw a card.", "do": "draw(self, 1)", "roll": "# to come", "outcomes": {"1-6": {"do": "pass"}}}
    assert codes(tmp_path, **card) == set()


def test_a_blank_other_name_does_not_stop_the_check(tmp_path):
    yaml = INN.replace("name: Stress,", 'name: Stress, also: [" "],')
    game = make_game(tmp_path, yaml + "actions: {rest: {by: guest, text: Heal 2 Stress., do: 'lose(self, stress, 2)'}}")
    assert [finding for finding in review_wording(game).findings if finding.id == "rest"] == []
