"""The errata that a game's own site carries."""

from rulepress.check.versions import Side, open_revision
from rulepress.compose.labels import label
from rulepress.load.game import SheetOptions
from rulepress.load.translations.languages import NoSuchEdition
from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.paper.press.grid import paper_names
from rulepress.publish.changes.compare import compare
from rulepress.publish.errata.entries import errata_of
from rulepress.publish.errata.reprint import reprint_pdf
from rulepress.site.errata_inputs import Errata


def released_errata(game: Game) -> tuple[Errata | None, list[Output]]:
    """What has changed since the released revision, and the PDFs to which that page links."""
    reading = SheetOptions(languages=(game.language,) if game.source_language else ())
    try:
        with open_revision(game.released, game.folder, reading) as old:
            comparison = compare(old, Side(label("errata.today"), game.folder, game))
            papers = paper_names(game.print) if comparison.reprint or comparison.pull else ()
            pdfs = [reprint_pdf(comparison, paper, f"errata/reprint-{paper}.pdf") for paper in papers]
            return errata_of(comparison, pdfs), pdfs
    except NoSuchEdition:  # so nobody owns an earlier one
        return Errata(game.released, ""), []
    except RulepressError:  # `check` has already warned that the revision cannot be read
        return None, []
