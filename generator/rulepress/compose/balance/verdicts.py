"""What stands out in a balance run, and what is only noise, in plain words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.compose.balance.plots import Writer, percent, points, signed, span, with_span
from rulepress.model.counting import counted, first_few, listed
from rulepress.model.game import Game
from rulepress.playtest.balance.evidence import PickKey
from rulepress.playtest.balance.figures import BalanceFigures, Judged, TableFigures
from rulepress.playtest.balance.shifts import Shift, most_telling
from rulepress.playtest.balance.statistics import share
from rulepress.playtest.bots.lineup import bot_name
from rulepress.playtest.summary import BROKEN, CUT_OFF, STUCK, scripted_actions

CAUTION = (
    "Bots are not people. They do not bluff, bargain or get bored, and they miss plans that a table would find. "
    "Take what stands out here as a question for your next playtest."
)
_MOST_NAMED = 3
_ENOUGH_OFFERS = 20


class Remark(NamedTuple):
    topic: str
    words: str
    stands_out: bool = True


def site_name(game: Game, pick: PickKey) -> str:
    site = game.playable.get(pick.site) or game.verbs.get(pick.site) or game.conditions.get(pick.site)
    name = site.label if site else pick.site
    return name[:1].upper() + name[1:]


def remarks_on(figures: BalanceFigures) -> list[Remark]:
    parts = (_trouble, _winning, _seats, _bots, _picks, _unused, _lead)
    return [remark for part in parts for remark in part(figures)]


def _trouble(figures: BalanceFigures) -> Iterator[Remark]:
    unfinished = {CUT_OFF: "never ended", STUCK: "were left with no legal move", BROKEN: "broke a rule"}
    for ending in figures.endings:
        if ending.name in unfinished:
            words = f"{with_span(ending.estimate)} of games {unfinished[ending.name]}, and count as won by nobody."
            yield Remark("Endings", words)


def _winning(figures: BalanceFigures) -> Iterator[Remark]:
    summary = figures.evidence.summary
    if summary.no_wins == summary.games:
        words = (
            "No player won any game, so seats, bots and picks cannot be judged. A script names winners with win(...)."
        )
        yield Remark("Wins", words)
    elif not any(table.decided for table in figures.tables):
        won = [f"{with_span(table.shared)} of games {_at(table)}" for table in figures.tables]
        yield Remark("Wins", f"No player ever won alone against others. The players win {listed(won)}.")
    elif (undecided := share(summary.games - summary.seat_wins.total(), summary.games)).low > 0.2:
        yield Remark("Wins", f"{with_span(undecided)} of games have no sole winner.")


def _at(table: TableFigures) -> str:
    return f"with {counted(table.players, 'player')}"


def _best(figures: Sequence[Judged], fair: float) -> Judged | None:
    """The clear one that is furthest above what is fair, or else below it."""
    clear = [figure for figure in figures if figure.clear]
    return max(clear, key=lambda each: (each.estimate.value > fair, abs(each.estimate.value - fair)), default=None)


def _seats(figures: BalanceFigures) -> Iterator[Remark]:
    even = []
    if (first := figures.first_seat) and first.clear:
        verdict = "favoured" if first.estimate.value > 0 else "at a disadvantage"
        edge_told = f"{points(first.estimate.value)} points ({span(first.estimate, points)})"
        yield Remark("Seats", f"Over all table sizes, the first seat is {verdict}: {edge_told} against a fair share.")
    for table in (table for table in figures.tables if table.seats):
        if seat := _best(table.seats, fair := 1 / table.players):
            verdict = "is favoured" if seat.estimate.value > fair else "is at a disadvantage"
            wins = f"it wins {with_span(seat.estimate)} of decided games, where {percent(fair)} is fair"
            yield Remark("Seats", f"{seat.name} {verdict} {_at(table)}: {wins}.")
        else:
            even.append(table)
    if even:
        edge = max(seat.estimate.high - 1 / table.players for table in even for seat in table.seats)
        sizes = listed([str(table.players) for table in even], "or")
        unseen = f"An edge of up to {100 * edge:.0f} points could have been missed."
        alone = ", taken by themselves" * bool(first and first.clear)
        yield Remark("Seats", f"No seat is clearly favoured in games of {sizes} players{alone}. {unseen}", False)


def _bots(figures: BalanceFigures) -> Iterator[Remark]:
    compared = [table for table in figures.tables if table.bots]
    wins: dict[tuple[str, bool], list[str]] = {}
    for table in compared:
        if bot := _best(table.bots, fair := 1 / table.players):
            wins.setdefault((bot.name, bot.estimate.value > fair), []).append(f"{with_span(bot.estimate)} {_at(table)}")
    for (bot_id, better), figures_told in wins.items():
        name = bot_name(figures.evidence.game, bot_id)
        yield Remark("Bots", f"{name} wins {'more' if better else 'less'} than its share: {listed(figures_told)}.")
    if compared and not wins:
        yield Remark("Bots", "No bot is clearly better than the others.", False)


def _picks(figures: BalanceFigures) -> Iterator[Remark]:
    game = figures.evidence.game
    tried = [(pick.key, pick.effect) for pick in figures.picks if pick.effect]
    clear = [(key, effect) for key, effect in tried if effect.clear]
    strong = [(key, effect) for key, effect in clear if effect.estimate.value > 0]
    weak = [(key, effect) for key, effect in reversed(clear) if effect.estimate.value < 0]
    for heading, verb, picks in (("Strongest", "raises", strong), ("Weakest", "lowers", weak)):
        if not picks:
            continue
        (key, effect), *rest = picks[:_MOST_NAMED]
        size = f"{abs(100 * effect.estimate.value):.1f} points ({span(effect.estimate, points)})"
        words = f"Taking {key.label} in {site_name(game, key)} {verb} the chance to win by {size}."
        others = [f"{key.label} in {site_name(game, key)}, {with_span(each.estimate, points)}" for key, each in rest]
        yield Remark(heading, words + f" Next: {'; '.join(others)}." * bool(others))
    unclear, untried = len(tried) - len(clear), len(figures.picks) - len(tried)
    summary = figures.evidence.summary
    if figures.evidence.trials and not any(sums.effect.top_squares for sums in figures.evidence.trials.values()):
        yield Remark("Picks", "Every game came out the same whatever was picked, so picks cannot be judged.", False)
    elif (unclear or untried) and summary.no_wins < summary.games:
        luck = f"For {unclear:,} of the {counted(len(tried), 'pick')} tried, the effect could be luck. " * bool(unclear)
        seldom = f"{counted(untried, 'pick')} came up too seldom to judge. " * bool(untried)
        yield Remark("Picks", f"{luck}{seldom}More --games would tell more.", False)


def never_used(figures: BalanceFigures) -> list[str]:
    """The actions and cards whose scripts never ran, and that nobody was ever offered."""
    seen = {*figures.evidence.summary.uses, *(pick.key.id for pick in figures.picks)}
    return [card.label for id, card in scripted_actions(figures.evidence.game).items() if id not in seen]


def _unused(figures: BalanceFigures) -> Iterator[Remark]:
    cards = (pick for pick in figures.never_taken if pick.key.id in figures.evidence.game.playable)
    offered = (pick.key.label for pick in cards if pick.offers >= _ENOUGH_OFFERS)
    if names := list(dict.fromkeys(offered)):
        yield Remark("Never taken", f"The bots always passed over {first_few(names, 6)}.")
    if names := never_used(figures):
        yield Remark("Never seen", f"No game offered or used {first_few(names, 6)}.")


def _lead(figures: BalanceFigures) -> Iterator[Remark]:
    lead = figures.lead
    for stage, held in lead.stages if lead else ():
        if lead and stage == 0.5 and held.low > 0.85:
            words = f"Games are settled early: whoever has {lead.measure} halfway wins {with_span(held)} of them."
            yield Remark("Lead", words)


def shift_label(game: Game, shift: Shift) -> str:
    name = shift.change.name
    if shift.pick:
        where = f"{name} in {site_name(game, shift.pick)}"
        return f"{where}, times a game" if shift.kind == "taken" else f"{where}, effect on winning"
    return {
        "seat": f"{name}’s wins with {counted(shift.players, 'player')}",
        "bot": f"{bot_name(game, name)}’s wins",
        "length": f"Length in {name}",
        "shared": "Shared wins",
        "unwon": "Games that nobody won",
        "ending": f"Ending “{name}”",
    }[shift.kind]


def shift_writers(shift: Shift) -> tuple[Writer, Writer]:
    """How to write its values, and its change."""
    if shift.kind in ("length", "taken"):
        return "{:,.2f}".format, hundredths
    return points if shift.kind == "effect" else percent, points


def hundredths(value: float) -> str:
    return signed(value, 2)


def remarks_on_shifts(game: Game, shifts: Sequence[Shift]) -> list[Remark]:
    if not shifts:
        return [Remark("No figures", "The two versions have no table in common, so no game can be compared.")]
    if all(shift.before == shift.after for shift in shifts):
        return [Remark("No change", "Every figure is exactly as before. Perhaps no script reads what was changed.")]
    clear = [shift for shift in shifts if shift.change.clear]
    telling = [*most_telling(shifts, "effect")[:_MOST_NAMED], *most_telling(shifts, "taken")[:_MOST_NAMED]]
    remarks = []
    for shift in [*(shift for shift in clear if not shift.pick), *(shift for shift in telling if shift.change.clear)]:
        value, change = shift_writers(shift)
        by = f"{change(shift.change.estimate.value)}{' points' * (change is points)}"
        words = (
            f"{value(shift.before)} → {value(shift.after)}, a change of {by} ({span(shift.change.estimate, change)})"
        )
        remarks.append(Remark("Up" if shift.after > shift.before else "Down", f"{shift_label(game, shift)}: {words}."))
    if rest := len(shifts) - len(clear):
        words = f"{rest:,} of the {counted(len(shifts), 'figure')} compared moved no more than luck would move them."
        remarks.append(Remark("The edit", words, False))
    return remarks
