"""The jobs that print and export a game's cards. Settings come from `game.print`."""

from collections.abc import Callable, Sequence
from functools import partial

from rulepress.model.cards import Deck
from rulepress.model.finding import UsageError, did_you_mean
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.printing import EXPORTS
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.painter import pdf_file
from rulepress.paper.export.orders import Order, orders_of
from rulepress.paper.faces.card_faces import faces_of, printed_decks
from rulepress.paper.jobs import Job
from rulepress.paper.names import deck_names
from rulepress.paper.press.deck import deck_pages
from rulepress.paper.press.grid import paper_names


def card_jobs(game: Game) -> list[Job]:
    """A PDF of each deck on each paper."""
    names, jobs = deck_names(game), []
    for deck in printed_decks(game):
        for paper in paper_names(game.print):
            path = f"print/{names[deck.id]}-{paper}.pdf"
            inputs = (path, deck_pages(game, deck, paper))
            jobs.append(Job(inputs, path, partial(_deck_pdf, game, deck, paper, path)))
    return jobs


def export_jobs(
    game: Game, preset: str, base_url: str = "", orders: Sequence[Order] | None = None, whole: bool = True
) -> list[Job]:
    """`base_url` is the address at which the game's output folder will be published. `orders` are for shops."""
    from rulepress.paper.export import cut_lines, drivethru, images, single, tabletop, tuckbox
    from rulepress.paper.press import calibration

    orders = list(orders_of(game)) if orders is None else orders
    planners: dict[str, Callable[[Game], list[Job]]] = {
        "drivethrucards": partial(drivethru.drivethru_jobs, orders=orders),
        "game-crafter": partial(images.shop_jobs, orders=orders, preset=preset),
        "makeplayingcards": partial(images.shop_jobs, orders=orders, preset=preset),
        "single": partial(single.single_jobs, orders=orders),
        "tuckbox": partial(tuckbox.tuckbox_jobs, orders=orders),
        "tabletop-simulator": partial(tabletop.tabletop_jobs, base_url=base_url, whole=whole),
        "cut-lines": partial(cut_lines.cut_line_jobs, orders=orders),
        "calibration": calibration.calibration_jobs,
    }
    if preset not in planners:
        raise UsageError(f'there is no export "{preset}"; {did_you_mean(preset, EXPORTS)}')
    return planners[preset](game)


def opened_pictures(game: Game) -> list[str]:
    """The paths of the pictures that a checked game's faces use, missing ones too."""
    return faces_of(game).setter.art.paths


def _deck_pdf(game: Game, deck: Deck, paper: str, path: str) -> list[Output]:
    laid = deck_pages(game, deck, paper)
    document = Document(laid.page, laid.title, game.language)
    pages = laid.pages()
    if game.print.imposition == "duplex" and len(pages) > max(laid.sheet_of) + 1:
        document.setViewerPreference("Duplex", f"DuplexFlip{game.print.flip.title()}Edge")
    return pdf_file(document, pages, path, "cards", deck.label, paper, laid.advice)
