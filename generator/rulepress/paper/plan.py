"""The jobs that print and export a game's cards. Settings come from `game.print`."""

from collections.abc import Collection
from functools import partial

from rulepress.model.cards import Deck
from rulepress.model.finding import UsageError, did_you_mean
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.printing import EXPORTS
from rulepress.model.sizes import paper_name
from rulepress.paper.draw.document import Document
from rulepress.paper.export.images import SHOP_BLEEDS, image_jobs, picture_jobs, shop_jobs
from rulepress.paper.faces.studio import printed_decks, studio_of
from rulepress.paper.jobs import Job
from rulepress.paper.names import deck_names
from rulepress.paper.press.deck import deck_pages

__all__ = ["card_jobs", "deck_pdf", "export_jobs", "image_jobs", "opened_pictures", "picture_jobs"]


def card_jobs(game: Game) -> list[Job]:
    """A PDF of each deck on each paper."""
    names, jobs = deck_names(game), []
    for deck in printed_decks(game):
        for paper in dict.fromkeys(map(paper_name, game.print.paper)):
            path = f"print/{names[deck.id]}-{paper}.pdf"
            inputs = (path, deck_pages(game, deck, paper))
            jobs.append(Job(inputs, path, partial(_deck_outputs, game, deck, paper, path)))
    return jobs


def export_jobs(game: Game, preset: str, base_url: str = "") -> list[Job]:
    """`base_url` is the address at which the game's output folder will be published."""
    from rulepress.paper.export import single, tabletop, tuckbox
    from rulepress.paper.press import calibration

    planners = {
        **{shop: partial(shop_jobs, preset=shop) for shop in SHOP_BLEEDS},
        "single": partial(single.single_jobs),
        "tabletop-simulator": partial(tabletop.tabletop_jobs, base_url=base_url),
        "tuckbox": partial(tuckbox.tuckbox_jobs),
        "calibration": partial(calibration.calibration_jobs),
    }
    if preset not in planners:
        raise UsageError(f'there is no export "{preset}"; {did_you_mean(preset, EXPORTS)}')
    return planners[preset](game)


def opened_pictures(game: Game) -> list[str]:
    """The paths of the pictures that a checked game's faces use, missing ones too."""
    return studio_of(game).setter.art.paths


def deck_pdf(game: Game, deck: Deck, paper: str, path: str, only: Collection[str] | None = None) -> Output:
    """Every copy of the deck's cards, or of those whose ids are in `only`."""
    pages = deck_pages(game, deck, paper, only)
    document = Document(pages.grid.page, pages.title, game.language)
    if game.print.imposition == "duplex":
        document.setViewerPreference("Duplex", f"DuplexFlip{game.print.flip.title()}Edge")
    pieces = tuple(pages.draw(document))
    return Output(path, "cards", document.finish(), deck.label, paper_name(paper), pages.pages, pieces, pages.advice)


def _deck_outputs(game: Game, deck: Deck, paper: str, path: str) -> list[Output]:
    return [deck_pdf(game, deck, paper, path)]
