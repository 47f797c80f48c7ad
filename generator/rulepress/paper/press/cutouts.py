"""A tile, token or standee as it lies on paper: its sides, its cut lines and its folds."""

from functools import cached_property

from rulepress.model.cards import Card, Deck
from rulepress.model.colors import WHITE
from rulepress.model.game import Game
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.furniture import GREY
from rulepress.paper.draw.marks import FOLD_DASH, Layer, Mark, Shape, Trim, rule
from rulepress.paper.faces.card_faces import Side, faces_of, has_own_backs, printed_cards
from rulepress.paper.faces.face import Face
from rulepress.paper.faces.silhouette import silhouette
from rulepress.paper.geometry import Rect
from rulepress.paper.press.packing import Footprint

TOKEN_BLEED = 1 * MM  # also of any round piece, which can share no cut with its neighbours
DRIFT = 0.5 * MM  # further bleed for a back that a duplex printer places
CARD_CORNER = 3 * MM
LONGEST_FOOT = 12 * MM


class Cutout:
    """One kind of piece. Its marks are measured from the middle of its footprint.

    Two sides lie head to foot across a fold, unless the back goes `overleaf`.
    """

    def __init__(self, id: str, front: Face, back: Face | None, bleed: float, gap: float, overleaf: bool) -> None:
        self.id, self.front, self.back, self.bleed, self.gap = id, front, back, bleed, gap
        self.stands = front.shape == "standee"
        self.overleaf = overleaf and bool(back) and not self.stands
        self.folds = bool(back) and not self.overleaf and not self.stands
        self._turn = 90 * (front.shape == "flat-hex")  # so that its rows nest
        self._shape = "hex" if self._turn else front.shape
        self._size = front.size.turned() if self._turn else front.size
        self._foot = min(self._size.height * 0.35, LONGEST_FOOT)
        self._back_bleed = bleed + DRIFT * bool(bleed and self.overleaf)

    def __repr__(self) -> str:
        return repr((self.id, self.front, self.back, self.bleed, self.gap, self.overleaf))

    @cached_property
    def footprint(self) -> Footprint:
        if self.stands:
            return Footprint("rect", Size(*self.cuts[0][2:4]).grown(self.bleed + self.gap / 2))
        if self.folds:
            width, height = silhouette(self._shape, self._size, max(self.bleed + self.gap / 2, 1.5 * MM))[2:4]
            return Footprint("strip", Size(width, 2 * height))
        return Footprint(self._shape, Size(*silhouette(self._shape, self._size, self._back_bleed + self.gap / 2)[2:4]))

    @cached_property
    def cuts(self) -> tuple[Shape, ...]:
        """The true outline; then that of a back across the fold, which only a machine cuts by itself."""
        width, height = self._size
        if self.stands:
            return (Shape(-width / 2, -height - self._foot, width, 2 * (height + self._foot)),)
        cut = silhouette(self._shape, self._size)._replace(radius=CARD_CORNER * (self._shape == "card"))
        reach = self.footprint.size.height / 4
        return tuple(cut._replace(x=-width / 2, y=y - height / 2) for y in ((-reach, reach) if self.folds else (0,)))

    @cached_property
    def creases(self) -> tuple[Shape, ...]:
        """Where a standee bends."""
        width, height = self._size
        return tuple(rule(-width / 2, y, width, GREY, 0.4, FOLD_DASH) for y in (-height, 0, height) if self.stands)

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        if self.stands:
            return self._standee()
        front = self._side("front", Rect(*self.cuts[0][:4]).center[1], self._turn, self.bleed)
        if not self.folds:
            return front
        return *front, *self._side("back", Rect(*self.cuts[1][:4]).center[1], 180 - self._turn, self.bleed)

    @cached_property
    def guides(self) -> tuple[Mark, ...]:
        """For cutting by hand. White lies beneath grey, so that they show on any colour."""
        lines = [self.cuts[0]._replace(stroke=GREY, weight=0.3), *self.creases]
        if self.folds:
            width, height = self.footprint.size
            lines += [rule(-width / 2, y, width, GREY, 0.3) for y in (-height / 2, height / 2)]
            lines.append(rule(-width / 2, 0, width, GREY, 0.5, FOLD_DASH))
        return *(line._replace(stroke=WHITE, weight=0.6) for line in lines), *lines

    def behind(self, sideways: bool) -> tuple[Mark, ...]:
        """What goes overleaf, on a page that is turned sideways or else head over heels."""
        return self._side("back", 0, (0 if sideways else 180) - self._turn, self._back_bleed) if self.overleaf else ()

    def _side(self, side: Side, y: float, degrees: int, bleed: float) -> tuple[Mark, Mark]:
        face = self.back if side == "back" and self.back else self.front
        trim = Trim(-self._size.width / 2, y - self._size.height / 2, *self._size, self.id, side)
        return face.at(-face.size.width / 2, y - face.size.height / 2, bleed, degrees), trim

    def _standee(self) -> tuple[Mark, ...]:
        """The two heads meet at the fold, and each side has a foot."""
        width, height = self._size
        marks: list[Mark] = []
        sides: tuple[tuple[Side, float, int], ...] = (("front", 0, 0), ("back", -height, 180))
        for side, top, degrees in sides:
            face, trim = self._side(side, top + height / 2, degrees, self.bleed)
            marks += Layer(0, 0, (face,), Shape(-width / 2 - self.bleed, top, width + 2 * self.bleed, height)), trim
        return tuple(marks)


def deck_cutouts(game: Game, deck: Deck, copies: list[tuple[Card, int]] | None = None) -> list[Cutout]:
    """One for each copy. A tile has a back only if one is given; a card, as the imposition says."""
    settings, cards, face = game.print, printed_cards(deck), faces_of(game).face
    two_sided = deck.shape == "standee" or has_own_backs(game, deck, cards)
    if deck.shape == "card":
        two_sided = settings.imposition == "duplex" or (two_sided and settings.imposition == "fold")
    bleed, cutouts = settings.bleed or TOKEN_BLEED * (deck.shape == "round"), []
    for card, count in [(card, card.count * deck.copies) for card in cards] if copies is None else copies:
        back = face(deck, card, "back", settings.low_ink) if two_sided else None
        front = face(deck, card, "front", settings.low_ink)
        cutouts += [Cutout(card.id, front, back, bleed, settings.gap, settings.imposition == "duplex")] * count
    return cutouts
