"""Finds what would print badly, before anything is drawn."""

from collections.abc import Iterator, Sequence
from functools import partial

from rulepress.load.layouts.values import placeholders
from rulepress.model.cards import Card, Deck
from rulepress.model.colors import contrast
from rulepress.model.finding import Finding, Severity
from rulepress.model.game import Game
from rulepress.model.layout import SAFE_MARGIN
from rulepress.model.progress import tracked
from rulepress.model.sizes import paper_size
from rulepress.model.source import Position
from rulepress.model.values import INCH, MM, Asset
from rulepress.paper.art.bitmap import Bitmap
from rulepress.paper.draw.marks import Artwork, Emblem, Lettering, rect_of
from rulepress.paper.draw.pictures import placed as picture_rect
from rulepress.paper.faces.arrange import Placed
from rulepress.paper.faces.card_faces import (
    SIDES,
    CardFaces,
    Composed,
    Proof,
    Side,
    faces_of,
    printed_cards,
    printed_decks,
    size_of,
)
from rulepress.paper.faces.coverage import composed
from rulepress.paper.faces.face import Face
from rulepress.paper.faces.nodes import MOST_BOXES, MOST_REPEATS
from rulepress.paper.faces.prose import RichStr
from rulepress.paper.faces.silhouette import encloses
from rulepress.paper.geometry import Rect, turned
from rulepress.paper.press.cutouts import deck_cutouts
from rulepress.paper.press.grid import both_ways, deck_grid
from rulepress.paper.press.piece_pages import fits
from rulepress.pool import shared_out

LEAST_DPI = 200
LEAST_CONTRAST = 3.0
_WORTH_SHARING = 150  # cards


def preflight(game: Game, forking: bool = False, drawn_by: Sequence[str] = ()) -> list[Finding]:
    """With `forking`, other processes lay out some of the cards. One that has a fault to tell is laid out again.

    They send faces back only if these are to be `drawn_by` some modules, which this process imports meanwhile.
    """
    card_faces = faces_of(game)
    findings = list(card_faces.setter.fonts.findings)
    for asset in game.icons.values():
        findings += card_faces.setter.art.findings(asset)
    reported: set[object] = set()
    for deck in printed_decks(game):
        findings += _check_paper(game, deck)
        cards = printed_cards(deck)
        lay_out = partial(_laid_out, card_faces, deck, set(), bool(drawn_by))
        laid = shared_out(lay_out, cards, forking and len(cards) >= _WORTH_SHARING, drawn_by)
        for (faces, faults), card in zip(tracked("Laying out cards", laid, len(cards)), cards, strict=True):
            card_faces.adopt(deck, card, faces)
            if not faults <= reported:
                findings += face_findings(card_faces, deck, card, SIDES, reported)
    return list(dict.fromkeys(findings))


def _laid_out(
    card_faces: CardFaces, deck: Deck, sound: set[Face], drawing: bool, card: Card
) -> tuple[Composed, set[object]]:
    """With the faults of its layout, as `reported` knows them, and None for any fault of its own."""
    laid, faults = composed(card_faces, deck, card), set[object]()
    for printing, face in laid.faces.items():
        if face not in sound:
            check = _FaceCheck(card_faces, deck, card, card_faces.proof(deck, card, *printing), set())
            if not (count := len(list(check.findings()))):
                sound.add(face)
            faults |= check.reported if count == len(check.reported) else {None}
    return laid if drawing else laid._replace(faces={}), faults


def face_findings(
    card_faces: CardFaces, deck: Deck, card: Card, sides: Sequence[Side], reported: set[object]
) -> Iterator[Finding]:
    """`reported` is shared by all the faces of a game, so that each fault of a layout is told once."""
    for side, low_ink in card_faces.printings(sides):
        proof = card_faces.proof(deck, card, side, low_ink)
        if proof.face not in reported:
            reported.add(proof.face)
            yield from _FaceCheck(card_faces, deck, card, proof, reported).findings()


def _check_paper(game: Game, deck: Deck) -> Iterator[Finding]:
    for paper in game.print.paper:
        if paper_size(paper) and deck.shape != "card":
            piece = deck_cutouts(game, deck, [(printed_cards(deck)[0], 1)])[0]
            if not any(fits(piece, page) for page in both_ways(paper)):
                message = f"a piece of {deck.label} takes {piece.footprint.size}, and does not fit on {paper} paper"
                remedy = "use larger paper or a smaller `size`; a board may be any size"
                yield Finding("print-paper", "error", deck.place("size"), message, deck.id, remedy)
        elif paper_size(paper) and deck_grid(size_of(deck), paper, game.print) is None:
            message = f"not one card of {size_of(deck)} fits on {paper} paper, inside a printer's margins"
            remedy = "use larger paper, smaller cards, less bleed, or an imposition other than fold"
            yield Finding("print-paper", "error", deck.place("size"), message, deck.id, remedy)


class _FaceCheck:
    def __init__(self, card_faces: CardFaces, deck: Deck, card: Card, proof: Proof, reported: set[object]) -> None:
        self.setter, self.deck, self.card, self.proof, self.reported = card_faces.setter, deck, card, proof, reported
        self.name = card.label if len(card.label) <= 60 else card.label[:59] + "…"
        self.safe = Rect(0, 0, *proof.face.size).grown(0.3 - SAFE_MARGIN)

    def findings(self) -> Iterator[Finding]:
        if self.proof.crowded:
            limits = f"the limit of {MOST_REPEATS} repeats or {MOST_BOXES:,} boxes"
            message = f'box "{self.proof.crowded.box.id}" of {self.name} is past {limits}'
            yield self._finding("print-limit", "error", self.card.at, message, "repeat it over a smaller number")
        overflowing = []
        for figure, _, origin in self.proof.inked:
            if isinstance(figure, Artwork):
                yield from self._check_picture(figure, origin)
            elif isinstance(figure, Lettering):
                if _overflows(figure, origin):
                    overflowing.append((figure.paragraph.height * figure.paragraph.width, origin))
                yield from self._check_letters(figure, origin)
            if isinstance(figure, (Lettering, Emblem)) and not overflowing:
                yield from self._check_safe_zone(figure, origin)
        if overflowing:
            yield self._overflow(max(overflowing, key=lambda entry: entry[0])[1])
        for origin in self.proof.unknown_icons:
            message = f'there is no icon "{origin.node.icon}"'
            at = self._place(origin, origin.node.slot.box.icon)
            yield self._finding("print-icon", "warning", at, message, "name a game-icons icon, or one of `icons`")

    def _overflow(self, origin: Placed) -> Finding:
        slot, box = origin.node.slot, origin.node.slot.box
        message = f'{self.name} does not fit: box "{box.id}" overflows at its floor of {slot.min_size:g} pt'
        remedy = "shorten the text, use a larger card or another layout, or lower the box's `min_size`"
        return self._finding("print-overflow", "error", self._place(origin, box.text), message, remedy)

    def _check_letters(self, letters: Lettering, origin: Placed) -> Iterator[Finding]:
        node, box = origin.node, origin.node.slot.box
        plain = node.content if isinstance(node.content, str) else node.content.plain
        if not plain.isascii() and "card.initial" not in box.text:  # the name is reported already
            written = node.content if not isinstance(node.content, str) and node.content.at.file else plain
            yield from self.setter.findings(written, self.card.id, self._place(origin, box.text), box.font)
        ratio = contrast(letters.color, letters.ground)
        if ratio < LEAST_CONTRAST and self._first(("contrast", box.id, letters.color, letters.ground)):
            colors = f"{letters.color} on {letters.ground}"
            message = f'box "{box.id}" of {self.name} is hard to read: {colors} has a contrast of {ratio:.1f}'
            remedy = f"aim for {LEAST_CONTRAST:g} or more: write `color: auto`, or give it a `fill` or a `halo`"
            yield self._finding("print-contrast", "warning", self._box_place(origin, "color"), message, remedy)

    def _check_safe_zone(self, figure: Lettering | Emblem, origin: Placed) -> Iterator[Finding]:
        rect = figure.rect if isinstance(figure, Lettering) else rect_of(figure).square()
        if self.deck.shape != "card":
            yield from self._check_outline(rect.grown(-0.15 * min(rect.width, rect.height)), origin)
            return
        if not origin.turns and self.safe.holds(rect.x, rect.y) and self.safe.holds(rect.right, rect.bottom):
            return
        if all(self.safe.holds(*turned(x, y, origin.turns)) for x, y in rect.corners):
            return
        box = origin.node.slot.box
        if box.opacity > 0.5 and self._first(("safe", box.at, self.deck.id)):  # a watermark may run off the card
            card = Rect(0, 0, *self.proof.face.size)
            whole = all(card.holds(*turned(x, y, origin.turns)) for x, y in rect.corners)
            fault = f"is within {SAFE_MARGIN / MM:.1f} mm of the cut" if whole else "runs off the card"
            message = f'box "{box.id}" of {self.name} {fault}'
            remedy = "move it inwards; `inset: safe` is as near as is safe"
            yield self._finding("print-safe-zone", "warning", self._box_place(origin, "left"), message, remedy)

    def _check_outline(self, rect: Rect, origin: Placed) -> Iterator[Finding]:
        """A small piece has no room for a safe zone. `rect` leaves out corners, which are mostly empty."""
        box, outline = origin.node.slot.box, self.proof.face.outline()
        whole = all(encloses(outline, *turned(x, y, origin.turns)) for x, y in rect.corners)
        if not whole and box.opacity > 0.5 and self._first(("safe", box.at, self.deck.id)):
            message, at = f'box "{box.id}" of {self.name} runs over the cut', self._box_place(origin, "left")
            yield self._finding("print-safe-zone", "warning", at, message, "move it inwards, or use a larger `size`")

    def _check_picture(self, picture: Artwork, origin: Placed) -> Iterator[Finding]:
        path = origin.node.image.replace("\\", "/")
        if not isinstance(picture.art, Bitmap):
            at = self._place(origin, origin.node.slot.box.image)
            yield from self.setter.art.findings(Asset(path, at), self.card.id)
            return
        printed = picture_rect(picture.art, rect_of(picture), picture.fit)
        dpi = INCH * min(picture.art.width / printed.width, picture.art.height / printed.height)
        if dpi < LEAST_DPI - 0.5 and self._first(("dpi", path)):
            pixels = f"{printed.width / INCH * 300:.0f} × {printed.height / INCH * 300:.0f} pixels"
            message = f"the picture {path} prints at {dpi:.0f} dpi, and below {LEAST_DPI} it looks blurred"
            at = self._place(origin, origin.node.slot.box.image)
            yield self._finding("print-resolution", "warning", at, message, f"use a copy of {pixels} for 300 dpi")

    def _place(self, origin: Placed, template: str) -> Position:
        """Where the longest value that a template takes was written; failing that, the box."""
        values = origin.node.values
        name = max(placeholders(template), key=lambda name: len(str(values.get(name, ""))), default="")
        value = values.get(name, "")
        if isinstance(value, RichStr) and value.rich.at.file:
            return value.rich.at
        owner, _, field = name.rpartition(".")
        if owner == "game":
            return self.setter.game.place(field)
        if owner in ("deck", "back"):
            field = "back" if owner == "back" else field
            return self.card.place(field) if field == "back" and self.card.back else self.deck.place(field)
        return self.card.place(name) if name else self._box_place(origin, "")

    def _box_place(self, origin: Placed, field: str) -> Position:
        """In the game's own layout; for a built-in one, the card."""
        box = origin.node.slot.box
        own = (place for place in (box.place(field), box.at) if place.file.startswith("layouts/"))
        return next(own, self.card.at)

    def _first(self, key: object) -> bool:
        """A fault of the layout is reported for the first card that shows it."""
        known = key in self.reported
        self.reported.add(key)
        return not known

    def _finding(self, code: str, severity: Severity, at: Position, message: str, remedy: str) -> Finding:
        return Finding(code, severity, at, message, self.card.id, remedy)


def _overflows(letters: Lettering, origin: Placed) -> bool:
    slot, text = origin.node.slot, letters.paragraph
    too_many_lines = 0 < slot.box.lines < len(text.lines)
    return text.size < slot.min_size or text.height > origin.inner.height + 0.1 or too_many_lines
