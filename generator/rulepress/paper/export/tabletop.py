"""For Tabletop Simulator: a saved object of each deck, and a save of the whole table."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from rulepress.compose.document import title_of
from rulepress.compose.labels import label
from rulepress.compose.stock import dice_rolled, token_kinds, track_plans
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.record import fingerprint
from rulepress.model.sizes import PAPER_SIZES, Size
from rulepress.model.values import INCH
from rulepress.paper.draw.marks import credit_line
from rulepress.paper.export.files import credit_jobs, ready_job
from rulepress.paper.export.tabletop_objects import FOLDER, ObjectMaker, State, TableObject, bag, transform
from rulepress.paper.export.tabletop_table import TableLayer
from rulepress.paper.faces.card_faces import printed_decks
from rulepress.paper.faces.face import Face
from rulepress.paper.jobs import Job
from rulepress.paper.kit.files import rulebook_file
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.plan import KitSources
from rulepress.paper.kit.reference import game_sheets
from rulepress.paper.kit.rulebook import has_rulebook
from rulepress.paper.kit.sheet_pages import set_sheet
from rulepress.paper.kit.token_pages import token_sides, track_cutout
from rulepress.paper.names import deck_names, file_names
from rulepress.paper.press.deck import copies_of

ADVICE = "Copy it into Tabletop Simulator's {folder} folder. It finds its pictures at the site's base URL."
DICE = (4, 6, 8, 10, 12, 20)
MOST_DICE = 30  # of one kind


def tabletop_jobs(game: Game, base_url: str, whole: bool = True) -> list[Job]:
    """`base_url` is that of the game's output folder; without it, files are named alone. Chosen decks get no table."""
    maker = ObjectMaker(game, f"{base_url.rstrip('/')}/{FOLDER}/" if base_url else "")
    names, jobs = deck_names(game), []
    for deck in printed_decks(game):
        known = len(maker.faces)
        state = maker.pile(deck.label, copies_of(deck)).state
        credit = credit_line(*(face.credits for face in maker.faces[known:]))
        saved: State = {"SaveName": deck.label, "ObjectStates": [{**state, "GMNotes": credit}]}
        jobs.append(_json_job(names[deck.id], "saved-object", saved, "Saved Objects"))
    if whole and not game.bare:
        table = TableLayer(maker, [*_kit_pieces(maker), *_dice(game), *_rulebook(maker)])
        credit = credit_line(*(face.credits for face in maker.faces))
        title = {
            "SaveName": game.title,
            "GameMode": game.title,
            "Note": credit,
            "Table": "Table_RPG",
            "Sky": "Sky_Museum",
        }
        saved = {**title, "Gravity": 0.5, "PlayArea": 0.5, "SnapPoints": table.snaps, "ObjectStates": table.objects}
        jobs.append(_json_job(file_names(["table"], "", names.values())["table"], "save", saved, "Saves"))
    return [*maker.jobs.values(), *jobs, *credit_jobs(FOLDER, maker.faces)]


def _json_job(stem: str, kind: str, saved: State, folder: str) -> Job:
    data = json.dumps(saved, indent=1, ensure_ascii=False).encode()
    return ready_job(
        Output(f"{FOLDER}/{stem}.json", kind, data, saved["SaveName"], advice=ADVICE.format(folder=folder))
    )


def _kit_pieces(maker: ObjectMaker) -> Iterator[TableObject]:
    """Tokens, tracks and one copy of each sheet."""
    game, paper = maker.game, PAPER_SIZES["a4"]
    fmt = Formatter.of(game)
    for kind in (kind for kind in token_kinds(game) if kind.count):
        front, *back = (side.face(game) for side in token_sides(kind))
        token = maker.piece("token", name := kind.front.name or kind.front.value, front, next(iter(back), None))
        yield bag(name, [token.state] * kind.count, token.size)
    for plan in track_plans(game):
        yield from [maker.piece("track", plan.name, track_cutout(fmt, plan, paper).front)] * plan.track.count
    for made in (set_sheet(fmt, sheet, paper) for sheet in game_sheets(game) if sheet.count):
        faces = [Face(made.size, side) for side in made.sides]
        for front, *back in (faces[start : start + 2] for start in range(0, len(faces), 2)):
            yield maker.piece("sheet", title_of(made.sheet), front, next(iter(back), None))


def _dice(game: Game) -> Iterator[TableObject]:
    """A d3 is read from a d6, and a d100 from two d10."""
    counts: dict[int, int] = {}
    for sides, count in dice_rolled(game).items():
        if die := 10 if sides == 100 else 6 if sides in (2, 3) else next((die for die in DICE if die >= sides), 0):
            counts[die] = max(counts.get(die, 0), min(count * (2 if sides == 100 else 1), MOST_DICE))
    for die, count in counts.items():
        yield from [TableObject({"Name": f"Die_{die}", "Transform": transform()}, Size(INCH, INCH))] * count


def _rulebook(maker: ObjectMaker) -> Iterator[TableObject]:
    if has_rulebook(maker.game):
        name = f"rulebook.{fingerprint(sources := KitSources(maker.game))[:12]}.pdf"
        path = f"{FOLDER}/{name}"
        maker.jobs[path] = Job((sources, path), path, partial(_rulebook_file, maker.game, path))
        book = {"PDFUrl": maker.prefix + quote(name), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        state = {
            "Name": "Custom_PDF",
            "Nickname": label("titles.rulebook"),
            "Transform": transform(2),
            "CustomPDF": book,
        }
        yield TableObject(state, PAPER_SIZES["a4"])


def _rulebook_file(game: Game, path: str) -> list[Output]:
    return [replace(book, path=path, kind="asset", paper="") for book in rulebook_file(game, "rulebook", "a4")]
