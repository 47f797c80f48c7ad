"""Cards and tokens that have no icon."""

import pytest

from rulepress.compose.stand_ins import _stock, stand_in_icon
from rulepress.compose.stock import token_kinds
from rulepress.model.game import Game
from rulepress.model.icons import bundled_icons
from rulepress.paper.draw.marks import Emblem
from tests.paper.support import codes, deck_game, face, figures, fills, page_texts, printed, words_on
from tests.support import make_game

GAME = Game(title="Trial")
CARDS = [{"name": name, "text": "Draw a card."} for name in ("Old Map", "Blizzard", "Second Thoughts")]


def colors(game, index):
    return [shape.fill for shape in fills(game, index)]


def test_every_stand_in_is_a_bundled_icon():
    stock = _stock()
    assert {each.icon for each in (*stock.by_word.values(), *stock.ornaments)} <= bundled_icons()


@pytest.mark.parametrize(
    ("name", "icon"), [("FROZEN", "snowflake-1"), ("Iron Key +1", "key"), ("Sword of Ice", "broadsword")]
)
def test_the_head_of_a_name_picks_its_picture(name, icon):
    assert stand_in_icon(GAME, name) == icon


@pytest.mark.parametrize("name", ["Fire Drill", "No Gold", "Immune to Poison", "Monkey", "Второй ход"])
def test_a_name_in_doubt_gets_an_ornament(name):
    assert stand_in_icon(GAME, name).startswith("abstract-")


def test_english_words_mean_nothing_in_another_language():
    assert stand_in_icon(Game(title="Probe", language="de"), "Rat").startswith("abstract-")


def test_a_rank_shows_as_itself(tmp_path):
    game = deck_game(tmp_path, [{"name": "K", "text": "Wins."}])
    assert words_on(game).count("K") == 2
    assert not figures(game, Emblem)


def test_bare_cards_share_a_frame_and_differ_in_emblem_and_window(tmp_path):
    game = deck_game(tmp_path, CARDS)
    assert len({figures(game, Emblem, index)[0].symbol for index in range(3)}) == 3
    assert colors(game, 0)[0] == colors(game, 1)[0]
    assert colors(game, 0)[1] != colors(game, 1)[1]
    assert codes(game) == []


def test_a_colour_that_the_designer_chose_is_the_only_one(tmp_path):
    game = deck_game(tmp_path, CARDS, deck="color: teal")
    assert colors(game, 0) == colors(game, 1)


def test_adding_a_card_changes_no_other(tmp_path):
    assert face(deck_game(tmp_path / "a", CARDS), 2).key == face(deck_game(tmp_path / "b", CARDS[2:])).key


def test_initials_on_request_owe_no_credit(tmp_path):
    game = deck_game(tmp_path, CARDS, "theme: {emblems: initials}")
    assert "B" in words_on(game, 1)
    assert "game-icons" not in page_texts(printed(game).data)[0]


def test_every_condition_token_has_an_icon_and_its_own_comes_first(tmp_path):
    conditions = "{a: {name: Burning, of: hero}, b: {name: Smug, of: hero}, c: {name: Frozen, of: hero, icon: sun}}"
    game = make_game(tmp_path, f"title: Trial\nroles: {{hero: {{name: Hero}}}}\nconditions: {conditions}")
    burning, smug, frozen = (kind.front.icon for kind in token_kinds(game))
    assert (burning, smug.partition("-")[0], frozen) == ("flame", "abstract", "sun")
