"""Finds what would print badly in a game's tokens, sheets and rulebook."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulepress.compose.stock import has_tokens
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.sizes import Size, paper_size
from rulepress.paper.boards.preflight import preflight_boards
from rulepress.paper.faces.card_faces import printed_decks
from rulepress.paper.kit.booklet import half_of
from rulepress.paper.kit.everything import has_kit
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.reference import fit_reference, game_sheets, is_composed
from rulepress.paper.kit.rulebook import Rulebook, has_rulebook
from rulepress.paper.kit.sheets import Fitter
from rulepress.paper.kit.token_pages import token_findings, track_cutouts

FIT_CODES = ("print-overflow", "print-reference-abridged", "print-token-size", "print-limit")


def preflight_kit(game: Game) -> list[Finding]:
    """A fault that shows on several papers, or in several places, is reported once."""
    papers = [size for name in game.print.paper if (size := paper_size(name))]
    if game.bare or not papers:
        return []
    found: dict[object, Finding] = {}
    for finding in _findings(game, papers):
        whole_piece = finding.code in FIT_CODES
        same = (finding.code, finding.at, finding.id if whole_piece else finding.message)
        if same not in found or (finding.severity == "error" != found[same].severity):
            found[same] = finding
    return list(found.values())


def _findings(game: Game, papers: list[Size]) -> Iterator[Finding]:
    yield from preflight_boards(game)
    fmt = Formatter.of(game)
    for paper in papers:
        for sheet in game_sheets(game):
            if is_composed(sheet):
                fitter, notes = fit_reference(fmt, sheet, paper)
                yield from (*notes, *_softened(fitter.findings()))
            else:
                yield from Fitter(fmt, sheet, paper).findings()
    # These run on to as many pages as they need, so only the tightest paper can fault them.
    tightest = Size(min(map(min, papers)), min(map(max, papers)))
    if has_tokens(game):
        fmt.proofread(f"{game.title} {game.version}")
        track_cutouts(fmt, tightest)
    for finding in (*token_findings(game, tightest), *fmt.findings):
        unasked = finding.id in game.conditions and finding.id not in game.tokens and finding.code in FIT_CODES
        yield from _softened([finding]) if unasked else [finding]
    fmt = Formatter.of(game)
    if has_rulebook(game):
        Rulebook(fmt, tightest).proofread()
        if game.print.booklet:
            Rulebook(fmt, half_of(tightest), folded=True).proofread()
    if has_kit(game):
        _proofread_cover(fmt)
    yield from fmt.findings


def _proofread_cover(fmt: Formatter) -> None:
    """What only the print-everything cover may show."""
    game = fmt.game
    for need in game.needs:
        replace(fmt, at=game.place("needs")).proofread(need)
    for deck in printed_decks(game):
        fmt.about(deck, deck.id).proofread(deck.label)
    if game.theme.logo:
        fmt.report(*fmt.setter.art.findings(game.theme.logo))


def _softened(findings: Iterable[Finding]) -> Iterator[Finding]:
    """A part that the designer never asked for must not stop their build."""
    return (replace(finding, severity="warning") if finding.severity == "error" else finding for finding in findings)
