"""The icons' credit stays visible, however little room the cards leave."""

import pytest

from rulepress.model.icons import ICON_CREDIT
from tests.paper.support import deck_game, numbered, page_texts, printed, text_bounds

FILLS_A4 = "size: 98x141mm"  # four to a page, and under a millimetre to spare


def test_it_goes_with_the_ruler_where_the_last_sheet_has_no_card(tmp_path):
    output = printed(deck_game(tmp_path, numbered(7, icon="sun"), deck=FILLS_A4))
    assert output.pages == len(page_texts(output.data)) == 2
    assert "Print at 100%" in page_texts(output.data)[1]
    credit = text_bounds(output.data, ICON_CREDIT, 1)
    for x, y, width, _ in (piece.box for piece in output.pieces if piece.page == 2):
        assert credit.left > x + width or credit.top < y


@pytest.mark.parametrize(("imposition", "pages", "credited"), [("fronts", 2, 1), ("duplex", 4, 2), ("fold", 3, 2)])
def test_a_full_last_sheet_is_followed_by_a_page_for_it(tmp_path, imposition, pages, credited):
    size = "size: 95x141mm" if imposition == "fold" else FILLS_A4
    output = printed(deck_game(tmp_path, numbered(4, icon="sun"), deck=size), imposition=imposition)
    texts = page_texts(output.data)
    assert output.pages == len(texts) == pages
    assert ICON_CREDIT in texts[credited]


def test_cards_without_icons_get_no_extra_page(tmp_path):
    game = deck_game(tmp_path, numbered(4), "theme: {emblems: initials}", deck=FILLS_A4)
    assert len(page_texts(printed(game).data)) == 1
