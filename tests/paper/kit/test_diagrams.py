"""Pieces with call-outs, and the set-up diagram."""

import re

import pytest
from PIL import Image

from rulepress import build, check
from rulepress.compose.diagrams import diagrams_of
from rulepress.paper.draw.marks import Layer, Lettering, Lines, leaves
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.kit.diagrams.figure import PAD, diagram_box, diagram_faces
from rulepress.paper.kit.diagrams.piece import GUTTER
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.plan import rulebook_jobs
from tests.paper.kit.pdfs import findings, one, pages_inked_in_the_margin, reader, text_of
from tests.paper.support import lines_of, picture
from tests.support import make_game, write_files

GAME = """\
title: Salt Road
players: 2-4
roles: {trader: {name: Trader}, bazaar: {name: Bazaar, count: 1}}
piles:
  deck: {of: trader, kind: deck, start: {salt: 2}}
  hand: {of: trader, kind: hand}
  stock: {of: bazaar, kind: deck, name: Stock, start: wares}
decks:
  goods: {file: goods.csv, show: [weight]}
  wares: {cards: {silk: {name: Silk, count: 9}}}
tokens: {camel: {count: 6}}
boards:
  map: {name: Erg, size: 400x300mm, spaces: {oasis: {name: Oasis}}, piles: [stock]}
"""
GOODS = "id,name,cost,count,weight,text\nsalt,Salt,3,8,7,Keeps for ever.\nfig,Fig,1,5,2,Spoils.\n"


def files(markdown):
    return {"goods.csv": GOODS, "rules/a.md": f"# All\n\n{markdown}\n"}


def words_of(marks):
    return [" ".join(lines_of(mark.paragraph)) for mark in leaves(marks) if isinstance(mark, Lettering)]


def test_each_number_leads_to_the_part_that_it_names(tmp_path):
    steps = (
        "3. Pay this. {at=cost}\n4. A remark.\n5. Its load. {at=Weight}\n6. Its rule. {at=text}\n7. Here. {at=50%, 25%}"
    )
    game = make_game(tmp_path, GAME, files(f"![[salt]]\n\n{steps}"))
    (face,) = diagram_faces(game).values()
    assert face.size.width == pytest.approx(180 + 2 * GUTTER + 2 * PAD)  # true size
    drawn = [mark for mark in face.marks[1].marks if isinstance(mark, Lines | Layer)][1:]
    ends = {words_of([number])[0]: line.strokes[0][-1] for line, number in zip(drawn[::3], drawn[2::3], strict=True)}
    inked = faces_of(game).proof(game.decks["goods"], game.cards["salt"]).inked
    places = {words_of([mark])[0]: mark.rect for mark, _, _ in inked if isinstance(mark, Lettering)}
    assert ends.pop("7") == (GUTTER + 90, 63)
    for number, words in {"3": "3", "5": "7", "6": "Keeps for ever."}.items():
        x, y = ends.pop(number)
        assert [found for found, rect in places.items() if rect.grown(3.6).holds(x - GUTTER, y)] == [words]
    assert not ends
    text = text_of(one(rulebook_jobs, game))
    assert "Keeps for ever." in text and "Pay this." in text and "{at" not in text


@pytest.mark.parametrize(
    ("embed", "words"),
    [
        ("![[fig]] {printed}", "Spoils."),
        ("![[wares]]{printed}", "Silk"),
        ("![[camel]] {printed}", "Camel"),
        ("![[map]]", "Oasis"),
    ],
)
def test_any_piece_can_be_shown_as_it_prints(tmp_path, embed, words):
    (face,) = diagram_faces(make_game(tmp_path, GAME, files(embed))).values()
    assert words in words_of(face.marks)


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_the_table_has_a_key_to_everything_on_it(tmp_path, paper):
    game = make_game(tmp_path, GAME, files("## Setup diagram\n\n![[setup-diagram]]"))
    book = one(rulebook_jobs, game, paper)
    key = "1 Erg 2 Stock: 9 cards, shuffled, face down 3 Goods: 5 cards 4 Tokens: 6 in a supply"
    assert f"{key} 5 Deck: Salt ×2, shuffled, face down 6 Hand: empty" in text_of(book)
    assert findings(game) == [] and pages_inked_in_the_margin(book) == []
    (face,) = diagram_faces(game).values()
    assert words_of(face.marks)[-6:] == list("123456")
    assert {"Oasis", "Wares", "Fig", "Camel", "Each Trader"} <= set(words_of(face.marks))
    assert "Silk" not in words_of(face.marks)  # it lies face down


def test_a_chapters_own_steps_take_the_place_of_the_key(tmp_path):
    steps = "1. Shuffle. {at=stock}\n2. Water the camels. {at=oasis} \n3. Saddle up. {#saddle at=camel}"
    game = make_game(tmp_path, GAME, files(f"![[setup-diagram]]\n\n{steps}"))
    text = text_of(one(rulebook_jobs, game))
    assert "Saddle up." in text and "shuffled, face down" not in text and game.find("saddle")
    assert words_of(next(iter(diagram_faces(game).values())).marks)[-3:] == list("123")


def test_a_crowded_table_still_fits_its_width(tmp_path):
    decks = "".join(f"  d{n}: {{size: jumbo, cards: {{c{n}: {{name: C}}}}}}\n" for n in range(40))
    game = make_game(tmp_path, f"title: T\ndecks:\n{decks}", {"rules/a.md": "![[setup-diagram]]"})
    (box,) = diagram_box(Formatter.of(game), *diagrams_of(game).values(), 500)
    assert box.height < 340 and box.marks[1].x > 0
    assert re.findall(r"D(\d+): 1 card", text_of(one(rulebook_jobs, game))) == [str(n) for n in range(40)]


@pytest.mark.parametrize(
    ("markdown", "line", "said"),
    [
        ("![[salt]]\n\n1. Price. {at=cots}", 5, 'did you mean "cost"?'),
        ("![[salt]]\n\n1. Lore. {at=flavor}", 5, "use one of"),
        ("![[salt]]\n\n1. Far. {at=150%,10%}", 5, "a point such as"),
        ("![[setup-diagram]]\n\n1. Shuffle. {at=stok}", 5, 'did you mean "stock"?'),
        ("![[salt]]\n\nSee:\n\n1. Price. {at=cost}", 7, "right above the list"),
        ("![[salt]]\n\n- Price. {at=cost}", 5, "numbered list"),
        ("![[trader]] {printed}", 3, "name a card"),
        ("![[sallt]] {printed}", 3, 'did you mean "salt"?'),
    ],
)
def test_a_call_out_that_points_at_nothing_is_an_error_on_its_line(tmp_path, markdown, line, said):
    write_files(tmp_path, {"game.yaml": GAME, **files(markdown)})
    (error,) = (finding for finding in check(tmp_path).findings if finding.severity == "error")
    assert (error.at.file, error.at.line) == ("rules/a.md", line) and said in error.help


def test_the_rulebook_follows_a_cards_art_and_stores_it_no_larger_than_it_prints(tmp_path):
    def job(color):
        yaml = "title: T\ndecks: {d: {layout: full-art, cards: {a: {name: A, art: a.png}}}}"
        own = {"rules/a.md": "![[setup-diagram]]", "a.png": picture((750, 1050), color)}
        return rulebook_jobs(make_game(tmp_path, yaml, own))[0]

    assert job("red").key != (blue := job("blue")).key
    assert [image.image.width < 375 for image in reader(blue.run()[0]).pages[1].images] == [True]


def test_the_site_shows_both(tmp_path):
    write_files(tmp_path / "g", {"game.yaml": GAME, **files("![[setup-diagram]]\n\n![[salt]]\n\n1. Price. {at=cost}")})
    out = build(tmp_path / "g", tmp_path / "out", only="site")
    (page,) = (page for page in out.rglob("a.html"))
    shown = re.findall(r'<img src="([^"]+)" alt="([^"]+)" width="(\d+)"', html := page.read_text())
    assert [alt for _, alt, _ in shown] == ["The table, set up for 4 players", "Salt, as it is printed"]
    assert all(Image.open(page.parent / source).width // 2 == int(width) for source, _, width in shown)
    assert "9 cards, shuffled, face down" in html and "Price." in html
