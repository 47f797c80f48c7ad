"""A balance run from start to finish: the games of one version or two, and the two files."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.compose.balance.report import BalanceReport, EditReport, balance_report
from rulepress.model.finding import RulepressError
from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.model.values import inert
from rulepress.playtest.balance.figures import BalanceFigures, figures_of
from rulepress.playtest.balance.run import gather, usual_games
from rulepress.playtest.balance.shifts import shifts_between
from rulepress.playtest.bots.lineup import LEARNER, line_up
from rulepress.playtest.simulate import ready_lineup
from rulepress.publish.marked import page_mark, require_ours, write_marked
from rulepress.site.balance import balance_page

PAGE, ROWS = "balance.html", "games.csv"
_COLUMNS = ("game", "version", "players", "bots", "winning_seats", "winning_bots", "ending", "rounds", "actions")
_MARKS = {PAGE: page_mark("balance"), ROWS: ",".join(_COLUMNS).encode()}


@dataclass(frozen=True)
class BalancePlan:
    """What is left out is chosen to suit the game."""

    bots: Sequence[str]
    players: int | None
    games: int | None
    seed: str
    given: Mapping[str, str]


@dataclass(frozen=True)
class Balanced:
    figures: BalanceFigures
    edit: EditReport | None
    report: BalanceReport


def balance(game: Game, plan: BalancePlan) -> Balanced:
    lineup = ready_lineup(line_up(game, plan.bots, plan.players), plan.seed, plan.given)
    games = plan.games or usual_games(lineup, plan.seed, plan.given)
    figures = figures_of(gather(lineup, games, plan.seed, plan.given))
    return Balanced(figures, None, balance_report(figures))


def balance_edit(old: Game, new: Game, name: str, plan: BalancePlan) -> Balanced:
    """Both versions get the bots and the tables that they have in common."""
    usual = list(dict.fromkeys([*(id for id in new.strategies if id in old.strategies), LEARNER]))
    lineups = [line_up(game, plan.bots, plan.players, usual) for game in (old, new)]
    if not (common := [size for size in lineups[1].sizes if size in lineups[0].sizes]):
        raise RulepressError("the two versions seat no number of players in common, so their games cannot be compared")
    lineups = [ready_lineup(replace(lineup, sizes=common), plan.seed, plan.given) for lineup in lineups]
    games = plan.games or usual_games(lineups[1], plan.seed, plan.given)
    before, after = (figures_of(gather(lineup, games, plan.seed, plan.given)) for lineup in lineups)
    edit = EditReport(name, before, shifts_between(before, after))
    return Balanced(after, edit, balance_report(after, edit))


def check_out(out: Path) -> None:
    """So that a long run does not end in a refusal."""
    if out.exists() and not out.is_dir():
        raise RulepressError(f"{out} is a file; --out must name a folder")
    for name, mark in _MARKS.items():
        require_ours(out / name, mark, "balance")


def write_balance(balanced: Balanced, out: Path) -> None:
    page = Output(PAGE, "page", balance_page(balanced.report).encode("utf-8", "replace"))
    page = replace(page, data=page.data + b"\n" + _MARKS[PAGE] + b"\n")
    rows = Output(ROWS, "table", _rows(balanced).encode("utf-8-sig", "replace"))
    write_marked(out, "balance", [(file, _MARKS[file.path]) for file in (page, rows)])


def _rows(balanced: Balanced) -> str:
    edit, text = balanced.edit, io.StringIO()
    versions = {"before": edit.before, "after": balanced.figures} if edit else {"": balanced.figures}
    sheet = csv.writer(text)
    sheet.writerow(_COLUMNS)
    for version, figures in versions.items():
        for result in (row.result for row in figures.evidence.rows):
            seats = " ".join(str(seat + 1) for seat in result.winners)
            words = (
                " ".join(result.bots),
                seats,
                " ".join(result.bots[seat] for seat in result.winners),
                result.ending,
            )
            version_name = version or figures.evidence.game.version
            numbers = (result.rounds, result.actions)
            sheet.writerow((result.number, inert(version_name), len(result.bots), *map(inert, words), *numbers))
    return text.getvalue()
