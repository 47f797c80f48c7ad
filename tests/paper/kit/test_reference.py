import re

import pytest

from rulepress.paper.kit.plan import sheet_jobs
from tests.paper.kit.pdfs import HARBOUR, findings, one, pages_inked_in_the_margin, text_of, type_size
from tests.paper.support import with_print
from tests.support import make_game

RULE = "Take one counter from the supply, put it on any free space, and then pass the turn to your left."


def crowded(folder, count, text=RULE):
    actions = "".join(f"  a{n}: {{name: Deed {n}x, text: '{text}'}}\n" for n in range(count))
    return make_game(folder, HARBOUR.replace("actions:\n", f"actions:\n{actions}"))


def test_it_is_composed_from_actions_conditions_resources_and_terms(tmp_path):
    sheet = one(sheet_jobs, make_game(tmp_path, HARBOUR + "terms: {lee: {name: Lee, text: The sheltered side.}}"))
    assert (sheet.path, sheet.pages) == ("print/reference-a4.pdf", 1)
    text = text_of(sheet)
    for words in (
        "The Ship gains 1 Cargo.",
        "Your boots squelch.",
        "Adrift",
        "Runs from 0 to 6",
        "The sheltered side.",
    ):
        assert words in text
    assert "Hidden" not in text


@pytest.mark.parametrize(("count", "pages", "copies"), [(0, 1, 2), (25, 1, 1), (90, 2, 2)])
def test_it_takes_half_a_page_one_side_or_both(tmp_path, count, pages, copies):
    game = crowded(tmp_path, count)
    sheet = one(sheet_jobs, game, "letter")
    assert (findings(game), sheet.pages, len(sheet.pieces)) == ([], pages, copies)
    assert len(set(re.findall(r"Deed \d+x", text_of(sheet)))) == count


def test_a_huge_game_is_abridged_with_a_note_and_keeps_its_conditions(tmp_path):
    game = crowded(tmp_path, 400)
    sheet = one(sheet_jobs, game)
    text = text_of(sheet)
    assert (findings(game), sheet.pages) == ([("print-reference-abridged", "note")], 2)
    assert f"{401 - len(re.findall('Deed [0-9]+x', text))} more did not fit" in text
    assert "Your boots squelch." in text
    assert type_size(sheet, "Take one counter") >= 7


def test_one_endless_text_does_not_push_out_the_rest(tmp_path):
    game = crowded(tmp_path, 1, " ".join([RULE] * 40))
    assert findings(game) == [("print-reference-abridged", "note")]
    assert "You become Soaked." in text_of(one(sheet_jobs, game))


def test_it_copes_with_small_paper(tmp_path):
    game = with_print(crowded(tmp_path, 60), paper=("100x150mm",))
    sheet = one(sheet_jobs, game, "100x150mm")
    assert findings(game) == [("print-reference-abridged", "note")]
    assert (sheet.pages, pages_inked_in_the_margin(sheet)) == (2, [])


def test_its_faults_are_told_but_never_stop_a_build(tmp_path):
    assert findings(crowded(tmp_path, 1, "Enter the 城.")) == [("print-glyph", "warning")]


def test_a_game_can_replace_it_or_only_rename_it(tmp_path):
    own = text_of(one(sheet_jobs, make_game(tmp_path / "a", HARBOUR + "sheets: {reference: {blocks: [Just sail.]}}")))
    assert "Just sail." in own and "squelch" not in own
    renamed = one(sheet_jobs, make_game(tmp_path / "b", HARBOUR + "sheets: {reference: {name: Crib, size: page}}"))
    assert (renamed.title, len(renamed.pieces)) == ("Crib", 1)
    assert "squelch" in text_of(renamed)


def test_a_game_of_cards_alone_has_none(tmp_path):
    assert sheet_jobs(make_game(tmp_path, "title: T\ndecks: {d: {cards: {a: {name: A, text: Win.}}}}")) == []
