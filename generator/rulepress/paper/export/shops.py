"""What each print shop sells, and how a card lies on the canvas that it asks for."""

from typing import NamedTuple

from rulepress.model.sizes import Size, card_size
from rulepress.model.values import INCH, MM
from rulepress.paper.art.bitmap import PRINT_DPI
from rulepress.paper.draw.marks import PaperPage
from rulepress.paper.faces.card_faces import Side
from rulepress.paper.faces.face import Face
from rulepress.paper.geometry import Rect

PIXEL = INCH / PRINT_DPI
NEAR_ENOUGH = 1.0 * MM  # 70x120mm is sold as tarot, which is 69.85 by 120.65


class Product(NamedTuple):
    """An upright card that a shop cuts, and the picture that it cuts it from. `size` is as a game writes it."""

    size: str
    trim: Size
    canvas: Size


class Canvas(NamedTuple):
    """A shop's page for one deck. A `sideways` card is turned to stand upright on it."""

    page: Size
    trim: Size
    sideways: bool = False

    @property
    def cut(self) -> Rect:
        return _in_the_middle(self.trim, self.page)

    def showing(self, face: Face, side: Side) -> PaperPage:
        """At true size. The back turns the other way, so that the two tops lie along the same edge of the card."""
        card = _in_the_middle(face.size, self.page)
        upright = _in_the_middle(face.size.turned(), self.page) if self.sideways else card
        degrees = self.sideways * (90 if side == "front" else -90)
        return PaperPage(self.page, (face.at(card.x, card.y, max(upright.x, upright.y), degrees),))


class Shop(NamedTuple):
    """One without `products` is sent any size, with `bleed` around it. Text keeps `margin` inside the cut."""

    name: str
    bleed: float = INCH / 8
    margin: float = INCH / 8
    upright: bool = True
    products: tuple[Product, ...] = ()

    def nearest(self, size: Size) -> Product:
        return min(self.products, key=lambda product: _apart(product.trim, size))

    def canvas(self, size: Size) -> Canvas | None:
        """None if it sells no such card."""
        sideways = self.upright and size.width > size.height
        if not self.products:
            trim = size.turned() if sideways else size
            return Canvas(trim.grown(self.bleed), trim, sideways)
        product = self.nearest(size)
        return Canvas(product.canvas, product.trim, sideways) if _apart(product.trim, size) <= NEAR_ENOUGH else None


def _in_the_middle(size: Size, page: Size) -> Rect:
    return Rect(round((page.width - size.width) / 2, 4), round((page.height - size.height) / 2, 4), *size)


def _apart(upright: Size, size: Size) -> float:
    return max(abs(upright.width - min(size)), abs(upright.height - max(size)))


def _sold(size: str, width: int, height: int) -> Product:
    trim = card_size(size)
    assert trim
    return Product(size, trim, Size(width * PIXEL, height * PIXEL))


_GAME_CRAFTER = (
    _sold("poker", 825, 1125),
    _sold("euro-poker", 825, 1125),
    _sold("bridge", 750, 1125),
    _sold("tarot", 900, 1500),
    _sold("mini", 600, 825),
    _sold("square", 825, 825),
    _sold("large-square", 1125, 1125),
    _sold("jumbo", 1125, 1725),
    _sold("70x70mm", 900, 900),  # Euro Square
    _sold("1.25x1.75in", 450, 600),  # Micro
    _sold("1.75x3.5in", 600, 1125),  # Domino
    _sold("2x3.5in", 675, 1125),  # Business
    _sold("2.05x3.43in", 750, 1125),  # Mint Tin
    _sold("2.2x3.43in", 750, 1125),  # US Game
    _sold("2.66x4.7in", 900, 1500),  # Card Crafting
)
SHOPS = {
    "drivethrucards": Shop("DriveThruCards"),
    "game-crafter": Shop("The Game Crafter", products=_GAME_CRAFTER),
    "makeplayingcards": Shop("MakePlayingCards", bleed=36 * PIXEL, margin=36 * PIXEL, upright=False),
}
