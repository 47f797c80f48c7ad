"""Finds what an export cannot be made of, and what a shop's knife would come too near."""

from collections.abc import Iterable, Iterator

from rulepress.model.cards import Deck
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.layout import SAFE_MARGIN
from rulepress.model.printing import LEFT_OUT
from rulepress.model.values import MM
from rulepress.paper.draw.marks import Lettering
from rulepress.paper.export.cut_lines import papers_too_tight
from rulepress.paper.export.inks import press_profile
from rulepress.paper.export.orders import Order
from rulepress.paper.export.shops import SHOPS, Shop
from rulepress.paper.export.tuckbox import papers_too_small
from rulepress.paper.faces.card_faces import SIDES, faces_of, size_of
from rulepress.paper.files import UnusableFile
from rulepress.paper.geometry import Rect, turned
from rulepress.paper.kit.token_pages import token_cutouts
from rulepress.paper.press.cutouts import deck_cutouts

TOLERANCE = 0.3  # points


def possible(game: Game, preset: str, orders: Iterable[Order]) -> list[Order]:
    return [order for order in orders if not any(_obstacles(game, preset, order.deck))]


def preflight_export(game: Game, preset: str, orders: Iterable[Order]) -> Iterator[Finding]:
    if preset == "cut-lines" and (papers := papers_too_tight(game, token_cutouts(game))):
        message = f"the tokens are left out of {preset}: one does not fit between the marks on {papers[0]} paper"
        yield Finding(LEFT_OUT, "warning", game.place("tokens"), message, "", "use larger paper, such as --paper a3")
    for order in orders:
        obstacles = list(_obstacles(game, preset, order.deck))
        yield from obstacles
        if preset in SHOPS and not obstacles and order.deck.shape == "card":
            yield from _outside_safe_zone(game, preset, order)


def _obstacles(game: Game, preset: str, deck: Deck) -> Iterator[Finding]:
    size, at = size_of(deck), deck.place("size")
    left_out = f"{deck.label} is left out of {preset}"
    if deck.shape == "card" and (shop := SHOPS.get(preset)) and shop.canvas(size) is None:
        yield Finding(
            LEFT_OUT, "warning", at, f"{left_out}: {shop.name} sells no card of {size}", deck.id, _sizes(shop, deck)
        )
    if preset in ("tuckbox", "drivethrucards", "game-crafter") and deck.shape != "card":
        remedy = "print it at home, or with --export cut-lines or single"
        yield Finding(LEFT_OUT, "warning", deck.place("shape"), f"{left_out}, which is for cards", deck.id, remedy)
        return
    if preset == "cut-lines" and (papers := papers_too_tight(game, deck_cutouts(game, deck))):
        message = f"{left_out}: it does not fit between the marks on {' or '.join(papers)} paper"
        yield Finding(LEFT_OUT, "warning", at, message, deck.id, "use larger paper, such as --paper a3")
    if preset == "tuckbox" and (papers := papers_too_small(game, deck)):
        message = f"{left_out}: a box for cards of {size} does not fit on {' or '.join(papers)} paper"
        yield Finding(LEFT_OUT, "warning", at, message, deck.id, "use larger paper, such as --paper a3")
    if preset == "drivethrucards" and (profile := game.print.profile):
        try:
            press_profile(game)
        except UnusableFile as problem:
            message = f"{preset} is left out: the colour profile {profile.path} {problem.reason}"
            yield Finding(LEFT_OUT, "warning", profile.at if profile.at.file else game.at, message, "", problem.help)


def _sizes(shop: Shop, deck: Deck) -> str:
    nearest = shop.nearest(size_of(deck))
    others = ", ".join(product.size for product in shop.products if product is not nearest)
    return f"the nearest size is {nearest.size} ({nearest.trim}); it also sells {others}"


def _outside_safe_zone(game: Game, preset: str, order: Order) -> Iterator[Finding]:
    """Every check holds text to a card's own safe zone. A shop's is smaller if it cuts the card a little smaller."""
    shop, canvas, deck, size = SHOPS[preset], order.canvas(preset), order.deck, size_of(order.deck)
    cut = canvas.trim.turned() if canvas.sideways else canvas.trim
    safe = Rect((size.width - cut.width) / 2, (size.height - cut.height) / 2, *cut).grown(TOLERANCE - shop.margin)
    if max(safe.x, safe.y) <= SAFE_MARGIN:
        return
    boxes = {
        origin.node.slot.box.id: card
        for card, _ in reversed(order.cards)
        for side in SIDES
        for figure, opacity, origin in faces_of(game).proof(deck, card, side).inked
        if isinstance(figure, Lettering) and opacity > 0.5
        if not all(safe.holds(*turned(x, y, origin.turns)) for x, y in figure.rect.corners)
    }
    for box, card in boxes.items():
        near = f"is within {shop.margin / MM:.1f} mm of where {shop.name} cuts, at {cut}"
        remedy = f"make the deck's size {shop.nearest(size).size}, or move the box inwards"
        yield Finding("print-safe-zone", "warning", card.at, f'box "{box}" of {card.label} {near}', card.id, remedy)
