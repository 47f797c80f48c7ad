"""A balance run for programs: what `simulate` gives, and the figures with their intervals."""

from rulepress.cli.simulate import summary_json
from rulepress.playtest.balance.figures import BalanceFigures, Judged, TableFigures
from rulepress.playtest.balance.shifts import Shift
from rulepress.playtest.balance.statistics import Estimate
from rulepress.publish.balance import Balanced

_PLACES = 4


def balance_json(balanced: Balanced) -> dict[str, object]:
    report, edit = balanced.report, balanced.edit
    remarks = [remark._asdict() for remark in (*report.moved, *report.remarks)]
    compared = {"before": _version(edit.before), "changes": list(map(_shift, edit.shifts))} if edit else {}
    return {**_version(balanced.figures), "remarks": remarks, **compared}


def _version(figures: BalanceFigures) -> dict[str, object]:
    evidence, lead = figures.evidence, figures.lead
    picks = [
        {
            "id": key.id,
            "in": key.site,
            **_figure("effect", effect),
            "offers": offers,
            "taken": round(rate.value, _PLACES),
        }
        for key, offers, rate, effect in ((pick.key, pick.offers, pick.rate, pick.effect) for pick in figures.picks)
        if effect
    ]
    stages = [{"stage": stage, **_estimate("wins", held)} for stage, held in lead.stages] if lead else []
    return summary_json(evidence.game, evidence.summary, evidence.bots) | {
        "picks": picks,
        "never_taken": [
            {"id": each.key.id, "in": each.key.site, "offers": each.offers} for each in figures.never_taken
        ],
        "tables": list(map(_table, figures.tables)),
        "lead": {"by": lead.measure, "stages": stages} if lead else None,
    }


def _table(table: TableFigures) -> dict[str, object]:
    return {
        "players": table.players,
        "games": table.games,
        "decided": table.decided,
        "seats": [_figure("share", seat) for seat in table.seats],
        "bots": {bot.name: _figure("share", bot) for bot in table.bots},
    }


def _shift(shift: Shift) -> dict[str, object]:
    about = {"id": shift.pick.id, "in": shift.pick.site} if shift.pick else {"id": shift.change.name}
    table = {"players": shift.players} if shift.players else {}
    values = {"before": round(shift.before, _PLACES), "after": round(shift.after, _PLACES)}
    return {"kind": shift.kind, **about, **table, **values, **_figure("change", shift.change)}


def _figure(name: str, figure: Judged) -> dict[str, object]:
    return {**_estimate(name, figure.estimate), "clear": figure.clear}


def _estimate(name: str, estimate: Estimate) -> dict[str, float]:
    return {key: round(value, _PLACES) for key, value in zip((name, "low", "high"), estimate[:3], strict=True)}
