"""Every check, in order: loading, wording, staleness, examples, fit on paper, then what is left out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from rulepress.check.labels import check_labels, with_printable_labels
from rulepress.check.severity import apply_severities
from rulepress.check.translations.editions import Translating, only_in, review_languages
from rulepress.compose.labels import speaking
from rulepress.load.game import AS_WRITTEN, SheetOptions, load_game
from rulepress.model.finding import Finding, Findings, has_errors
from rulepress.model.game import Game
from rulepress.model.language import is_asked
from rulepress.model.meaning import ByMeaning
from rulepress.words import verdicts
from rulepress.words.review import review_wording
from rulepress.words.write import write_missing_text

VERDICTS: tuple[str, ...] = get_args(verdicts.Verdict)
_CARDS_WORTH_A_PROCESS = 300

# Is given a game that has no error so far: once it is loaded, and then with True once its rules are checked.
Midway = Callable[[Game, bool], None]


@dataclass(frozen=True, eq=False, repr=False)
class Report(ByMeaning):
    """What `check` found in one game. `game` is None if its files could not be read at all."""

    path: Path
    game: Game | None
    findings: tuple[Finding, ...]
    readings: tuple[verdicts.Reading, ...] = ()
    editions: tuple[Translating, ...] = ()

    @property
    def folder(self) -> Path:
        """The folder that the findings' file names start from."""
        return self.path.parent if self.path.is_file() else self.path

    def games(self, languages: Sequence[str] = ()) -> list[Game]:
        """The source edition and its translations, or only those in these languages."""
        every = [*filter(None, [self.game]), *(edition.game for edition in self.editions)]
        return [game for game in every if is_asked(game.language, languages)]

    @property
    def coverage(self) -> dict[str, int]:
        """How many sentences got each verdict."""
        counts: Counter[str] = Counter(sentence.verdict for text in self.readings for sentence in text.sentences)
        return {verdict: counts[verdict] for verdict in VERDICTS}

    @property
    def ok(self) -> bool:
        """True if there is no error."""
        return not has_errors(self.findings)

    def failed(self, strict: bool = False) -> bool:
        return not self.ok or (strict and any(finding.severity == "warning" for finding in self.findings))


def check_path(
    path: Path,
    *,
    reading: SheetOptions = AS_WRITTEN,
    adjust: Callable[[Game], Game] | None = None,
    paper: bool = True,
    midway: Midway | None = None,
    forking: bool = False,
    drawn_by: Sequence[str] = (),
) -> Report:
    """Load and check one game. `adjust` applies overrides first; `paper=False` leaves out the print checks.

    With `forking`, other processes may read and lay out a large game's cards.
    `drawn_by` names the modules of a build that is to follow.
    """
    game, findings = load_game(path, reading)
    if game is None:
        return Report(path, None, tuple(findings))
    loaded = not has_errors(findings)
    if loaded:
        game = write_missing_text(adjust(game) if adjust else game)
    printed = with_printable_labels(game, findings) if loaded and paper else game
    if midway and loaded:
        midway(printed, False)
    review = review_wording(game, forking and len(game.cards) >= _CARDS_WORTH_A_PROCESS)
    # A rule that did not load whole cannot be fairly compared with its words.
    broken = {finding.id for finding in findings if finding.severity == "error"}
    disputes = [finding for finding in review.findings if finding.id not in broken]
    editions, drift = review_languages(game, reading.languages) if loaded else ((), [])
    disputes += drift
    findings += disputes if game.bare else _check_accepted(game, disputes, review.readings, loaded)
    findings += _check_play(game) if loaded else ()
    if midway and loaded and not has_errors(list(apply_severities(game, findings))):
        midway(printed, True)
    if loaded and paper:
        editions = tuple(each._replace(game=with_printable_labels(each.game, findings)) for each in editions)
        findings += _check_outputs(printed, forking, drawn_by)
        findings += [f for e in editions for f in only_in(e.game, _check_fit(e.game, forking, drawn_by), findings)]
    if any(finding.code == "print-glyph" for finding in findings):
        from rulepress.paper.typeset.missing import each_glyph_once

        findings[:] = each_glyph_once(findings)
    # A text that is on a card and on a sheet is proofread for both.
    distinct: dict[object, Finding] = {}
    for f in apply_severities(game, findings):
        if (same := (f.at, f.code, f.id, f.message)) not in distinct or distinct[same].severity != "error":
            distinct[same] = f
    ordered = sorted(distinct.values(), key=lambda finding: finding.at)
    return Report(path, printed, tuple(ordered), tuple(review.readings), editions)


def _check_accepted(
    game: Game, disputes: list[Finding], readings: Sequence[verdicts.Reading], loaded: bool
) -> Iterator[Finding]:
    """The disputes that no waiver covers, and what has changed since it was accepted."""
    from rulepress.check.lock import read_lock
    from rulepress.check.stale import check_stale
    from rulepress.check.waivers import apply_waivers

    lock = read_lock(game, damage := Findings())
    yield from damage
    if loaded:
        yield from apply_waivers(game, disputes, lock)
        yield from check_stale(game, readings, lock)
    else:
        waived = {(waiver.id, waiver.code) for waiver in game.waivers}
        yield from (finding for finding in disputes if (finding.id, finding.code) not in waived)


def _check_play(game: Game) -> Iterator[Finding]:
    if game.bare:
        return
    from rulepress.playtest.examples import check_examples
    from rulepress.playtest.rows import check_rows

    yield from check_rows(game)
    yield from check_examples(game)


def _check_fit(game: Game, forking: bool, drawn_by: Sequence[str]) -> list[Finding]:
    from rulepress.paper.preflight import preflight

    with speaking(game):
        findings = [*check_labels(game), *preflight(game, forking, drawn_by)]
        if not game.bare:
            from rulepress.paper.kit.preflight import preflight_kit

            findings += preflight_kit(game)
    return findings


def _check_outputs(game: Game, forking: bool, drawn_by: Sequence[str]) -> Iterator[Finding]:
    from rulepress.check.unused.cards import unused_in_decks
    from rulepress.check.unused.sheets import unused_sheets

    yield from _check_fit(game, forking, drawn_by)
    yield from unused_in_decks(game)
    yield from unused_sheets(game)
    if not game.bare:
        from rulepress.check.unused.files import unused_files
        from rulepress.check.unused.texts import unpublished_texts
        from rulepress.paper.faces.card_faces import faces_of
        from rulepress.site.check import check_site

        with speaking(game):
            site = list(check_site(game))
        yield from site
        yield from unused_files(game)
        yield from unpublished_texts(game)
        if game.theme.logo:  # the site shows it, even where nothing printed does
            yield from faces_of(game).setter.art.findings(game.theme.logo)
    if game.released:
        from rulepress.check.versions import check_released

        yield from check_released(game)
