from collections import Counter

import pytest

from rulepress.model.values import MM
from rulepress.paper.kit.plan import token_jobs
from rulepress.paper.kit.preflight import preflight_kit
from tests.paper.kit.pdfs import HARBOUR, findings, least_gap, one, page_size, picture, text_in, text_of
from tests.paper.support import with_print
from tests.support import make_game

TWO_SIDED = """
tokens:
  tide: {name: Flood, count: 9, color: red, back: {name: Ebb, color: blue}}
"""


def counts(output, side="front"):
    return Counter(piece.id for piece in output.pieces if piece.side == side)


def first(output, id, side="front"):
    return next(piece for piece in output.pieces if (piece.id, piece.side) == (id, side))


def color_at(output, piece, across, down):
    """The colour at these shares of a piece's width and height."""
    x, y, width, height = piece.box
    top = page_size(output, piece.page)[1] - y - height
    return picture(output, piece.page, 4).getpixel((4 * (x + across * width), 4 * (top + down * height)))


def test_named_conditions_get_a_token_for_everyone_who_could_hold_them(tmp_path):
    tokens = one(token_jobs, make_game(tmp_path, HARBOUR))
    assert (tokens.path, tokens.kind, tokens.paper) == ("print/tokens-a4.pdf", "tokens", "a4")
    assert counts(tokens) == {"soaked": 5, "adrift": 6}
    assert text_in(tokens, first(tokens, "soaked")) == "Soaked"
    assert first(tokens, "soaked").box[2:] == pytest.approx((25 * MM, 25 * MM), abs=0.01)


def test_initials_are_long_enough_to_tell_conditions_apart(tmp_path):
    more = (
        "conditions: {adrift: {name: Adrift, of: sailor}, aloft: {name: Aloft, of: sailor}, x: {name: Ill, of: sailor}}"
    )
    tokens = one(
        token_jobs, make_game(tmp_path, f"title: T\ntheme: {{emblems: initials}}\nroles: {{sailor: {{}}}}\n{more}")
    )
    assert [set(text_in(tokens, first(tokens, id)).split()) for id in ("adrift", "aloft", "x")] == [
        {"Ad", "Adrift"},
        {"Al", "Aloft"},
        {"I", "Ill"},
    ]


def test_listed_tokens_change_counts_or_stand_in_for_a_condition(tmp_path):
    listed = "tokens: {soaked: {count: 0}, buoy: {shows: adrift, count: 2}, crate: {shows: cargo, value: '+3'}}"
    tokens = one(token_jobs, make_game(tmp_path, HARBOUR + listed))
    assert counts(tokens) == {"buoy": 2, "crate": 1}
    assert set(text_in(tokens, first(tokens, "crate")).split()) == {"+3", "Cargo"}


def test_a_game_with_nothing_to_mark_has_no_token_file(tmp_path):
    assert token_jobs(make_game(tmp_path, "title: T")) == []


@pytest.mark.parametrize(
    ("shape", "corner", "shoulder"), [("round", False, True), ("square", True, True), ("hex", False, False)]
)
def test_each_shape_is_inked_where_it_should_be_and_past_its_cut(tmp_path, shape, corner, shoulder):
    tokens = one(
        token_jobs, make_game(tmp_path, f"title: T\ntokens: {{a: {{shape: {shape}, color: red, size: 60mm}}}}")
    )
    spots = [(0.03, 0.03), (0.26, 0.075), (-0.01, 0.5), (-0.022, 0.5)]
    inked = [color_at(tokens, tokens.pieces[0], *spot) == (255, 0, 0) for spot in spots]
    assert inked == [corner, shoulder, True, False]


def test_many_tokens_run_on_and_never_touch(tmp_path):
    listed = "tokens: {a: {count: 70, shape: hex}, b: {count: 40, size: 15mm, shape: square}, c: {size: 50mm}}"
    tokens = one(token_jobs, make_game(tmp_path, f"title: T\n{listed}"), "letter")
    assert counts(tokens) == {"a": 70, "b": 40, "c": 1}
    assert tokens.pages == max(piece.page for piece in tokens.pieces) > 1
    assert least_gap(tokens, {"a": "hex", "b": "square", "c": "round"}) > 1.99 * MM


def test_two_sided_tokens_fold_over_on_any_printer(tmp_path):
    tokens = one(token_jobs, make_game(tmp_path, "title: T" + TWO_SIDED))
    front, back = first(tokens, "tide"), first(tokens, "tide", "back")
    assert (tokens.pages, counts(tokens), counts(tokens, "back")) == (1, {"tide": 9}, {"tide": 9})
    assert (back.box[0], back.box[1] + back.box[3] + 3 * MM) == pytest.approx(front.box[:2], abs=0.02)
    assert "Ebb" in text_in(tokens, back)
    # The name's white band is low on the front, and high on the back, which hangs upside down.
    assert color_at(tokens, front, 0.2, 0.72) == color_at(tokens, back, 0.2, 0.28) == (255, 255, 255)
    assert color_at(tokens, back, 0.2, 0.72) == (0, 0, 255)
    assert "fold" in tokens.advice


@pytest.mark.parametrize("flip", ["long", "short"])
def test_duplex_backs_lie_behind_their_fronts(tmp_path, flip):
    game = with_print(make_game(tmp_path, HARBOUR + TWO_SIDED), imposition="duplex", flip=flip, offset=(2.0, 1.0))
    tokens = one(token_jobs, game)
    width, height = page_size(tokens)
    fronts = [piece for piece in tokens.pieces if (piece.id, piece.side) == ("tide", "front")]
    backs = [piece for piece in tokens.pieces if piece.side == "back"]
    assert len(backs) == 9
    for front, back in zip(fronts, backs, strict=True):
        x, y, side, _ = front.box
        behind = (width - x - side, y) if flip == "long" else (x, height - y - side)
        assert (back.page, *back.box[:2]) == pytest.approx((front.page + 1, behind[0] + 2, behind[1] + 1), abs=0.02)
        assert "Ebb" in text_in(tokens, back)


def test_a_track_takes_its_numbers_from_its_resource(tmp_path):
    tokens = one(token_jobs, make_game(tmp_path, HARBOUR + "tracks: {cargo: {notes: {6: Full}, count: 2}}"))
    assert counts(tokens)["cargo.track"] == 2
    assert text_in(tokens, first(tokens, "cargo.track")) == "Cargo 0 1 2 3 4 5 6 Full"


def test_a_long_track_wraps_and_stays_on_one_page(tmp_path):
    tokens = one(token_jobs, make_game(tmp_path, "title: T\ntracks: {score: {spaces: 0-199, size: 25mm}}"))
    assert text_in(tokens, tokens.pieces[0]).split() == ["Score", *map(str, range(200))]


def test_the_icon_credit_is_there_only_when_it_is_owed(tmp_path):
    assert "game-icons.net" in text_of(one(token_jobs, make_game(tmp_path / "a", HARBOUR)))
    assert "game-icons.net" not in text_of(one(token_jobs, make_game(tmp_path / "b", "title: T\ntokens: {a: {}}")))


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("tokens: {a: {size: 3mm}}", ("print-token-size", "error")),
        ("tokens: {a: {size: 30cm}}", ("print-token-size", "error")),
        ("tokens: {a: {name: Incomprehensibilities abound, size: 10mm}}", ("print-overflow", "error")),
        ("tokens: {a: {name: 城}}", ("print-glyph", "error")),
        ("tokens: {" + ", ".join(f"t{n}: {{count: 1000}}" for n in range(6)) + "}", ("print-limit", "error")),
        ("tracks: {a: {spaces: 0-999999}}", ("print-limit", "error")),
        ("tracks: {a: {spaces: 0-5, notes: {9: Far}}}", ("print-track-note", "warning")),
    ],
)
def test_what_cannot_print_is_a_finding_on_its_line(tmp_path, listed, expected):
    game = make_game(tmp_path, f"title: T\n{listed}")
    assert findings(game) == [expected]
    assert str(preflight_kit(game)[0].at).startswith("game.yaml:2:")


def test_a_long_name_on_a_token_that_nobody_asked_for_only_warns(tmp_path):
    game = make_game(tmp_path, f"title: T\nroles: {{r: {{}}}}\nconditions: {{c: {{name: {'Long ' * 12}, of: r}}}}")
    assert findings(game) == [("print-overflow", "warning")]
    tokens = one(token_jobs, game)
    assert text_in(tokens, tokens.pieces[0]).count("Long") == 12
