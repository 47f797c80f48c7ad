"""Other versions of a game: the two sides of a comparison, and the one that players own."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rulepress.compose.labels import label
from rulepress.load.game import AS_WRITTEN, SheetOptions, load_game, only_game
from rulepress.load.revision import check_out
from rulepress.load.translations.languages import NoSuchEdition
from rulepress.model.finding import Finding, Findings, RulepressError, UsageError
from rulepress.model.game import Game
from rulepress.model.language import is_asked
from rulepress.words.write import write_missing_text


@dataclass(frozen=True)
class Side:
    label: str
    path: Path
    game: Game

    @property
    def name(self) -> str:
        """How players know it."""
        return label("errata.version", version=self.game.version) if self.game.version else self.label


@contextmanager
def open_side(written: str, beside: Path, reading: SheetOptions = AS_WRITTEN) -> Iterator[Side]:
    """A path, `REVISION:PATH`, or a revision of the game at `beside`. Its files last as long as the context."""
    if Path(written).exists():
        yield _load(Path(written), Path(written).resolve().name, reading)
        return
    revision, _, path = written.partition(":")
    with open_revision(revision, Path(path) if path else beside, reading) as side:
        yield side


@contextmanager
def open_revision(revision: str, path: Path, reading: SheetOptions = AS_WRITTEN) -> Iterator[Side]:
    with TemporaryDirectory(prefix="rulepress-") as scratch:
        copy = check_out(revision, path, Path(scratch))
        try:
            side = _load(copy, revision, reading)
        except NoSuchEdition as error:
            raise NoSuchEdition(f"at {revision}, {error}") from None
        except UsageError:
            raise UsageError(f"{path} is not one game at {revision}; name its folder, as in {revision}:PATH") from None
        yield side


def _load(path: Path, label: str, reading: SheetOptions) -> Side:
    """Only loading must succeed: a version whose wording or examples were wrong can still be compared."""
    game, findings = load_game(path := only_game(path), reading)
    errors = [finding for finding in findings if finding.severity == "error"]
    if game is None or errors:
        lines = (f"\n  {error.at}: error {error.code}: {error.message}; {error.help}" for error in errors[:10])
        raise RulepressError(f"{label} cannot be read:{''.join(lines)}")
    game = write_missing_text(game)
    return Side(label, path, _edition(game, label, reading) if reading.languages else game)


def _edition(game: Game, label: str, reading: SheetOptions) -> Game:
    from rulepress.load.translations.edition import translation_of

    language = next((tag for tag in game.languages if is_asked(tag, reading.languages)), None)
    translation = translation_of(game, language, findings := Findings()) if language else None
    if language and not translation:
        raise RulepressError(f"{label} cannot be read: {findings[0].at}: {findings[0].message}")
    return translation.game if translation else game


def check_released(game: Game) -> Iterator[Finding]:
    """A copy without its history still builds, but its site has no errata."""
    try:
        with open_revision(game.released, game.folder):
            pass
    except RulepressError as error:
        remedy = "name a tag or commit of the game's repository, and clone with full history (fetch-depth: 0)"
        message = f"the site will have no errata, as the released version cannot be read: {error}"
        yield Finding("data-revision", "warning", game.place("released"), message, help=remedy)
