import pickle
from collections import Counter
from copy import deepcopy

import pytest

from rulepress.model.finding import UsageError
from rulepress.model.per_table import count_for, parse_per_table
from rulepress.paper.kit.plan import everything_jobs
from rulepress.paper.plan import card_jobs
from rulepress.publish.options import Options
from tests.paper.kit.pdfs import HARBOUR, one, page_texts, text_in
from tests.paper.support import with_print
from tests.support import make_game

DECKS = """
title: T
decks:
  a: {cards: {a1: {name: Rope, count: 4}}}
  small: {size: mini, cards: {s1: {name: Nail}}}
  b: {back: Hidden, cards: {b1: {name: Lamp, count: 5}}}
"""


def sheets(kit):
    return Counter((piece.id, piece.side, piece.page) for piece in kit.pieces)


@pytest.mark.parametrize(
    ("written", "counts"),
    [
        ("3 per player", [3, 6, 12]),
        ("1 Per Player + 1", [2, 3, 5]),
        ("2 per player - 3", [0, 1, 5]),
        ("8 + 4 for 3+ players", [8, 8, 12]),
        ("1 for 1-2 players", [1, 1, 0]),
        ("5 for 2 players + 2 per player with 3 or more players", [0, 5, 8]),
    ],
)
def test_a_count_follows_the_table_even_in_a_worker(written, counts):
    count = deepcopy(pickle.loads(pickle.dumps(count_for(parse_per_table(written), 4))))
    assert [count_for(count, players) for players in (1, 2, 4)] == counts and count == counts[2]


@pytest.mark.parametrize(
    "written", ["3", "per player", "2 3 per player", "1 for 4-2 players", "2 players", "-1 per player"]
)
def test_anything_else_is_no_such_count(written):
    assert parse_per_table(written) is None


def test_players_prints_only_what_that_table_needs(tmp_path):
    more = "decks: {d: {file: d.csv}}\ntokens: {coin: {count: 2 per player}}\nsheets: {pad: {count: 1 per player}}"
    files = {"d.csv": "name,text,Qty\nOar,Row.,1 per player\nSail,Go.,2 for 4+ players\nMap,Look.,1\n"}
    game = make_game(tmp_path, HARBOUR + more, files)
    ids = ("oar", "sail", "map", "coin", "pad", "soaked", "adrift")
    for players, expected in ((None, [5, 2, 1, 10, 5, 5, 6]), (2, [2, 0, 1, 4, 2, 2, 3])):
        kit = one(everything_jobs, Options(players=players).adjust(game))
        counts = Counter(piece.id for piece in kit.pieces)
        assert [counts[id] for id in ids] == expected
    assert "· 2 players" in page_texts(kit)[0] and counts["reference"] == 2
    with pytest.raises(UsageError, match="2–5 players, not 6"):
        Options(players=6).adjust(game)


def test_decks_of_one_size_share_sheets(tmp_path):
    kit = one(everything_jobs, make_game(tmp_path, DECKS))
    assert sheets(kit) == {("a1", "front", 2): 4, ("b1", "front", 2): 5, ("s1", "front", 3): 1}


def test_shared_duplex_sheets_give_each_card_its_own_back(tmp_path):
    kit = one(everything_jobs, with_print(make_game(tmp_path, DECKS), imposition="duplex"))
    backs = {(piece.id, "Hidden" in text_in(kit, piece)) for piece in kit.pieces if piece.page == 4}
    assert backs == {("a1", False), ("b1", True)}


def test_the_kit_folds_only_decks_with_backs_of_their_own(tmp_path):
    game = with_print(make_game(tmp_path, DECKS), imposition="fold")
    assert {piece.id for piece in one(everything_jobs, game).pieces if piece.side == "back"} == {"b1"}
    assert any(piece.side == "back" for piece in one(card_jobs, game, stem="print/a-").pieces)


def test_slips_share_pages_and_the_cover_says_what_is_optional(tmp_path):
    listed = "extra: {size: sixth, count: 7, optional: true}, x: {size: half, count: 3}, y: {size: half}"
    kit = one(everything_jobs, make_game(tmp_path, f"title: T\nsheets: {{{listed}}}"))
    pages = {("x", 2): 2, ("x", 3): 1, ("y", 3): 1, ("extra", 4): 6, ("extra", 5): 6}
    assert Counter((piece.id, piece.page) for piece in kit.pieces) == pages
    for words in ("Extra (optional) 7 copies, 5 spare 4–5", "Y 1 copy 3 ", "You can play without pages 4–5."):
        assert words in page_texts(kit)[0]


def test_an_empty_seat_s_starting_cards_are_not_printed(tmp_path):
    piles = "piles: {deck: {of: p, kind: deck, start: {coin: 7, gem: 2}}}"
    decks = "decks: {d: {cards: {coin: {count: 30}, gem: {count: 3}, map: {count: 5}}}}"
    game = make_game(tmp_path, f"title: T\nplayers: 2-4\nroles: {{p: {{}}}}\n{piles}\n{decks}")
    assert [card.count for card in game.cards.values()] == [30, 3, 5]
    assert [card.count for card in Options(players=2).adjust(game).cards.values()] == [16, 3, 5]
