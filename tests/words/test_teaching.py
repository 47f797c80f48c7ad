"""An unchecked sentence shows what was not read, and following its advice gets it verified."""

import re

from rulepress.cli.main import main
from rulepress.words.review import review_wording
from tests.support import make_game
from tests.words.inn import INN, findings_on


def card(text, do):
    return f'actions:\n  trial: {{by: guest, text: "{text}", do: "{do}"}}\n'


def test_the_offered_says_line_makes_the_sentence_verify(tmp_path):
    trial = card("Gain 1 Coin, then clobber each Rat for 2 bruises.", "gain(self, coin, 1); damage(every(rat), 2)")
    (note,) = (each for each in review_wording(make_game(tmp_path, INN + trial)).findings if each.id == "trial")
    assert note.help == 'add to the `says` of damage: "clobber {target} for {amount} bruises"'
    taught = INN.replace('says: ["deal', f'says: [{re.search(r"[:] (.*)", note.help)[1]}, "deal')
    assert [each for each in review_wording(make_game(tmp_path, taught + trial)).findings if each.id == "trial"] == []


def test_an_unknown_label_is_offered_as_an_ability(tmp_path):
    (note,) = findings_on(tmp_path, text="Last orders: Gain 2 Coins.", do="if inn.ale < 2: gain(self, coin, 2)")
    assert note.severity == "note"
    assert note.help.endswith("last_orders: {name: Last orders}")


def test_coverage_marks_the_words_that_were_not_read(tmp_path, capsys):

    make_game(tmp_path, INN + card("Draw 2 cards from the discard pile.", "draw(self, 2)"))
    main(["check", str(tmp_path), "--coverage"])
    assert "trial: Draw 2 cards from the «discard» pile.\n       help " in capsys.readouterr().out
