import pytest

from rulepress.paper.kit.plan import sheet_jobs
from rulepress.paper.kit.preflight import preflight_kit
from tests.paper.kit.pdfs import HARBOUR, findings, one, page_size, page_texts, picture, text_in, text_of, type_size
from tests.paper.support import text_bounds
from tests.support import make_game

SENTENCE = "Coil every rope before the tide turns, and stow it where the next watch will find it."
CHAPTER = "# Sailing\n\n## Knots\n\nTie a bowline. {#bowline}\n\n## Sails\n\nReef early. {#reef}\n"


def with_sheet(folder, sheet, more="", files=None):
    return make_game(folder, f"{HARBOUR}{more}\nsheets:\n  log: {sheet}\n", files)


def log(folder, sheet, more="", files=None, paper="a4"):
    return one(sheet_jobs, with_sheet(folder, sheet, more, files), paper, "log")


def lines(count):
    return ", ".join(f'"Line {number}. {SENTENCE}"' for number in range(count))


def test_a_sheet_carries_its_title_the_credits_and_the_version(tmp_path):
    sheet = log(tmp_path, "{name: Ship log, icon: anchor, blocks: [Keep it dry.]}")
    assert (sheet.path, sheet.kind, sheet.pages, sheet.title) == ("print/log-a4.pdf", "sheet", 1, "Ship log")
    for words in ("Ship log", "Keep it dry.", "v2.1", "The Harbour team", "Print it for your own", "game-icons.net"):
        assert words in text_of(sheet)


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ("{heading: Order, steps: [Row., Rest.]}", "Order 1 Row. 2 Rest."),
        ("{show: haul}", "You become Soaked."),
        ("{show: haul.4-6}", "The Ship gains 1 Cargo."),
        ("{show: soaked}", "Soaked: Your boots squelch."),
        ("{show: hauling}", "25% 75%"),
        ("{show: cargo.track}", "0 1 2 3 4 5 6"),
        ("{show: winds}", "Wind 1–2 Calm 3–6 Gale"),
        ("{show: goods}", "Rum: Sells well."),
        ("{show: bowline}", "1.1.1 Tie a bowline."),
        ("{show: sails}", "Sails 1.2.1 Reef early."),
        ("{show: R1}", "Ruling R1 May I swim? No."),
        ("{blanks: [Name, '[] Paid', Port]}", "Name Paid Port"),
        ("{ticks: [soaked, Fed], boxes: {cargo: 7}}", "Soaked Fed Cargo"),
        ("{slots: [soaked, d6, Spare]}", "Soaked Spare"),
        ("{grid: {columns: [Day, '[] Dry'], labels: [Eve], rows: 2, numbered: true}}", "Day Dry Eve 1 2"),
        ("{boxed: true, beside: [Port., {blocks: [Star., Board.]}], note: Small print.}", "Port. Star. Board. Small"),
        ("'Pay <cost> & (2*X) \\ #1'", "Pay <cost> & (2*X) \\ #1"),
    ],
)
def test_each_kind_of_block_prints_its_words(tmp_path, block, expected):
    more = """
tracks: {cargo: {count: 0}}
tables: {winds: {dice: d6, columns: [Roll, Wind], rows: {1-2: Calm, 3-6: Gale}}}
decks: {goods: {cards: {rum: {name: Rum, text: Sells well.}}}}
rulings: {R1: {question: "May I swim?", text: No.}}
"""
    text = text_of(log(tmp_path, f"{{blocks: [{block}]}}", more, {"rules/1-sailing.md": CHAPTER}))
    assert expected in text.replace(" – ", " ")


def test_a_section_stops_at_the_next_and_brief_leaves_out_rules(tmp_path):
    text = text_of(log(tmp_path, "{blocks: [{show: knots}, {show: soaked, brief: true}]}", "", {"rules/a.md": CHAPTER}))
    assert "bowline" in text and "Soaked" in text
    assert "Reef" not in text and "squelch" not in text


def test_outcome_rows_show_dice_that_copy_as_figures(tmp_path):
    sheet = log(tmp_path, "{blocks: [{show: haul}]}")
    assert all(f"die{face}".encode() in sheet.data for face in (1, 3, 4, 6))
    assert "Haul 1–3 You become" in text_of(sheet)


def test_odds_with_many_outcomes_run_down_a_narrow_sheet(tmp_path):
    odds = HARBOUR.replace("odds:", 'verbs: {tally: {do: "return sum(roll(4, 6))"}}\nodds:\n  sums: {action: tally}')
    game = make_game(tmp_path, odds + "sheets: {log: {size: quarter, blocks: [{show: sums}]}}")
    assert findings(game) == []
    assert "14 11%" in text_of(one(sheet_jobs, game, stem="log"))


def test_a_d66_table_of_words_is_six_by_six(tmp_path):
    rows = ", ".join(f"{tens}{units}: w{tens}{units}" for tens in range(1, 7) for units in range(1, 7))
    sheet = log(tmp_path, "{blocks: [{show: omens}]}", f"tables: {{omens: {{dice: d66, rows: {{{rows}}}}}}}")
    assert "1 w11 w12 w13 w14 w15 w16 2 w21" in text_of(sheet)


@pytest.mark.parametrize(
    ("keys", "copies", "wide"),
    [
        ("size: page", 1, False),
        ("landscape: true", 1, True),
        ("size: half", 2, True),
        ("size: half, landscape: true", 2, False),
        ("size: quarter", 4, False),
    ],
)
def test_small_sheets_fill_a_page_with_whole_copies(tmp_path, keys, copies, wide):
    sheet = log(tmp_path, f"{{{keys}, count: 9, blocks: [{{blanks: Captain}}]}}", paper="letter")
    assert page_size(sheet) == ((792, 612) if wide else (612, 792))
    assert (sheet.pages, len(sheet.pieces)) == (1, copies)
    assert all(
        text_in(sheet, piece).count("Captain") == 1 and "v2.1" in text_in(sheet, piece) for piece in sheet.pieces
    )
    assert f"print this {-(-9 // copies)} times" in sheet.advice


def test_a_cut_line_runs_between_copies(tmp_path):
    image = picture(log(tmp_path, "{size: half, blocks: [Hello.]}", paper="letter"), scale=2).convert("L")
    assert sum(image.getpixel((792, y)) < 230 for y in range(1224)) > 500


def test_a_grid_opens_out_to_fill_its_sheet(tmp_path):
    image = picture(log(tmp_path, "{blocks: [{grid: {columns: [A, B], rows: 16}}]}")).convert("L")
    assert min(image.crop((25, 740, 40, 750)).tobytes()) < 200


def test_a_full_sheet_shrinks_to_its_floor_and_then_is_a_finding(tmp_path):
    sizes = []
    for count in (3, 45, 56):
        game = with_sheet(tmp_path / str(count), f"{{blocks: [{{bullets: [{lines(count)}]}}]}}")
        sheet = one(sheet_jobs, game, stem="log")
        assert (findings(game), sheet.pages) == ([], 1)
        assert f"Line {count - 1}." in text_of(sheet)
        sizes.append(type_size(sheet, "Coil every"))
    assert sizes[0] > sizes[1] > sizes[2] >= 7

    (finding,) = preflight_kit(with_sheet(tmp_path / "over", f"{{blocks: [{{bullets: [{lines(90)}]}}]}}"))
    assert (finding.code, finding.severity, finding.id) == ("print-overflow", "error", "log")
    assert finding.at.line == HARBOUR.count("\n") + 3
    assert "pages: 2" in finding.help


def test_a_sheet_may_run_on_to_its_back_and_a_table_repeats_its_heading(tmp_path):
    rows = ", ".join(f'{number}: "{SENTENCE}"' for number in range(80))
    more = f"tables: {{chores: {{columns: [Hour, Chore], rows: {{{rows}}}}}}}"
    sheet = log(tmp_path, "{pages: 2, blocks: [{show: chores}]}", more)
    assert [piece.side for piece in sheet.pieces] == ["front", "back"]
    assert [text.count("Hour Chore") for text in page_texts(sheet)] == [1, 1]
    assert text_of(sheet).count("Coil every") == 80


def test_new_column_turns_the_page_of_a_one_column_sheet(tmp_path):
    pages = page_texts(log(tmp_path, "{pages: 2, blocks: [Bow., {text: Stern., new_column: true}]}"))
    assert [("Bow." in text, "Stern." in text) for text in pages] == [(True, False), (False, True)]


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ("'Mind the 城.'", ("print-glyph", "error")),
        ("{picture: art/none.png}", ("print-art-missing", "error")),
        ("{grid: {columns: [A, B], widths: [1], rows: 1}}", ("print-grid-widths", "warning")),
        ("{beside: [" + ", ".join(["Anchorage"] * 40) + "]}", ("print-overflow", "error")),
        ("{boxes: {Days: 99999}}", ("print-overflow", "error")),
    ],
)
def test_what_cannot_print_is_a_finding(tmp_path, block, expected):
    assert set(findings(with_sheet(tmp_path, f"{{blocks: [{block}]}}"))) == {expected}


def test_no_id_can_steer_a_path_or_take_another_file(tmp_path):
    sheets = "sheets: {../../up: {}, tokens: {}, Crew: {}, crew: {}, '???': {}}\ndecks: {crew: {cards: {a: {name: A}}}}"
    game = make_game(tmp_path, f"title: T\nprint: {{paper: a4}}\n{sheets}")
    paths = [output.path for job in sheet_jobs(game) for output in job.run()]
    assert paths == [f"print/{stem}-a4.pdf" for stem in ("up", "tokens-2", "crew", "crew-3", "sheet")]


@pytest.mark.parametrize(
    ("landscape", "settings", "turned", "edge"),
    [
        ("true", "{imposition: duplex}", True, "long"),
        ("true", "{imposition: duplex, flip: short}", False, "short"),
        ("false", "{imposition: duplex}", False, "long"),
        ("false", "{imposition: duplex, flip: short}", True, "short"),
        ("true", "{imposition: fronts}", False, "short"),
    ],
)
def test_a_back_is_upright_once_the_printer_has_flipped_it(tmp_path, landscape, settings, turned, edge):
    blocks = "[Front., {text: Overleaf., new_column: true}]"
    sheet = log(tmp_path, f"{{landscape: {landscape}, pages: 2, blocks: {blocks}}}", f"print: {settings}")
    assert (text_bounds(sheet.data, "Overleaf", 1).top < page_size(sheet, 2)[1] / 2) == turned
    assert f"on the {edge} edge" in sheet.advice
