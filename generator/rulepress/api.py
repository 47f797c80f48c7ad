"""The public API, for testing and building a game from Python."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from os import PathLike
from pathlib import Path

from rulepress.check.run import Report, check_path
from rulepress.load.game import load_game, only_game
from rulepress.model.finding import Finding, RulepressError, has_errors
from rulepress.model.game import Game
from rulepress.publish.options import Options
from rulepress.words.write import write_missing_text

StrPath = str | PathLike[str]


class GameError(RulepressError):
    """A game has errors, which `findings` lists."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(finding for finding in findings if finding.severity == "error")
        super().__init__("\n".join(f"{error.at}: {error.code}: {error.message}" for error in self.findings))


def load(path: StrPath) -> Game:
    """The game in a folder or a spreadsheet. Raises `GameError` if it cannot be read whole."""
    game, findings = load_game(_one_game(path))
    if game is None or has_errors(findings):
        raise GameError(findings)
    return write_missing_text(game)


def check(path: StrPath | Game) -> Report:
    """Everything that `rulepress check` finds. A game's problems are in the report, and are never raised."""
    return check_path(_one_game(path))


def build(
    path: StrPath | Game,
    out: StrPath = "output",
    *,
    only: Iterable[str] | None = None,
    paper: Iterable[str] | None = None,
    cache: bool = True,
) -> Path:
    """Check the game and write it, as `rulepress build` does. Gives its folder within `out`.

    Raises `GameError`, and writes nothing, if the check finds an error.
    """
    from rulepress.publish.run import build_games

    # One worker, since more would need the caller's script to guard its top level on Windows and macOS.
    options = Options(only=_names(only), paper=_names(paper) or None, cache=cache, workers=1)
    result = build_games([_one_game(path)], Path(out), options)
    if not result.ok:
        raise GameError(result.reports[0].findings)
    return result.games[0].folder


def odds(
    game: StrPath | Game, action: str, given: Mapping[str, object] | None = None, choose: Iterable[object] = ()
) -> dict[str, Fraction]:
    """The exact chance of each outcome row. `given` and `choose` are as for `rulepress odds`."""
    from rulepress.playtest.odds import work_out

    settings = {path: _typed(value) for path, value in (given or {}).items()}
    loaded = game if isinstance(game, Game) else load(game)
    return dict(work_out(loaded, action, settings, [*map(_typed, choose)]).outcomes)


def _one_game(path: StrPath | Game) -> Path:
    if isinstance(path, Game):
        return path.folder / path.at.file if path.bare else path.folder
    return only_game(Path(path))


def _names(names: Iterable[str] | None) -> tuple[str, ...]:
    return tuple(names.split(",") if isinstance(names, str) else names or ())


def _typed(value: object) -> str:
    """A value as it would be typed on the command line."""
    return str(value).lower() if isinstance(value, bool) else str(value)
