"""The operations whose view of dice and cards is known exactly. Each tells the watch, and runs the engine's own."""

from collections.abc import Callable, Hashable

from rulepress.engine.frame import Frame
from rulepress.engine.operators import is_among, occurrences
from rulepress.engine.values import CardCopy, Member, PileCards, Symbol, Value, whole
from rulepress.playtest.lumping.grain import Detail, frozen
from rulepress.playtest.lumping.watch import Watch, holds_any

Function = Callable[..., Value]
Operation = Callable[..., Value]  # takes the watch and the engine's function, then the frame and the operands


def totalling(keep: int, name: str, number: Callable[[Value], int]) -> Operation:
    def operation(watch: Watch, run: Function, frame: Frame, items: Value, *default: Value) -> Value:
        watch.totalled(items, keep, name, number)
        watch.expose(list(default))
        return run(frame, items, *default)

    return operation


def counting(keep: int) -> Operation:
    """Of `count`, or with `keep` 1, of `in`."""

    def operation(watch: Watch, run: Function, frame: Frame, items: Value, value: Value) -> Value:
        if isinstance(value, list):
            watch.expose([items, value])
        elif watch.sources(value):
            watch.spill(watch.sources(items), Detail.SET)
            for item in items if isinstance(items, list) else [items]:
                if type(item) is Symbol:
                    _told_apart_by(watch, item)
        elif isinstance(items, list):
            watch.totalled(items, keep, ("is", frozen(value)), lambda item: occurrences(frame, [item], value))
        else:
            _told_apart_by(watch, value)
        return run(frame, items, value)

    return operation


def membership(watch: Watch, run: Function, frame: Frame, value: Value, items: Value) -> Value:
    return _is_in(watch, lambda frame, items, value: run(frame, value, items), frame, items, value)


_is_in = counting(1)


def equality(watch: Watch, run: Function, frame: Frame, left: Value, right: Value) -> Value:
    if isinstance(left, list) and isinstance(right, list) and not type(left) is type(right) is PileCards:
        watch.expose([left, right])
    elif {type(left), type(right)} == {CardCopy, Symbol}:
        _told_apart_by(watch, left if type(left) is Symbol else right)
    return run(frame, left, right)


def _told_apart_by(watch: Watch, wanted: Value) -> None:
    """Cards are tested for being of this card or type."""
    if type(wanted) is Symbol or isinstance(wanted, str):
        watch.grain.split_by(frozen(wanted), lambda copy: is_among(copy, wanted))


def tested(watch: Watch, value: Value) -> None:
    if isinstance(value, list):
        watch.totalled(value, 1, "one", lambda item: 1)


def in_order(watch: Watch, value: Value) -> None:
    if isinstance(value, list):
        watch.spill(watch.sources(value), Detail.ORDER)


def matched(watch: Watch, wanted: Value) -> None:
    """The fields of events are held against this."""
    items = wanted if isinstance(wanted, list) else [wanted]
    if items and all(type(item) is Member or (type(item) is Symbol and not item.stats) for item in items):
        return
    if isinstance(wanted, list):
        watch.every_hand(Detail.ORDER)
        watch.spill(watch.sources(wanted), Detail.ORDER)
        if type(wanted) is not PileCards:
            watch.every_throw()
    for item in items:
        if isinstance(item, list):
            matched(watch, item)
        _told_apart_by(watch, item)


def joining(watch: Watch, run: Function, frame: Frame, left: Value, right: Value) -> Value:
    if type(left) is int:
        return run(frame, left, right)
    return watch.tag(run(frame, left, right), [*watch.sources(left), *watch.sources(right)])


def indexing(watch: Watch, run: Function, frame: Frame, items: Value, index: Value) -> Value:
    sources = watch.sources(items)
    if type(index) is int and is_whole_throw(watch, items):
        watch.totalled(items, -index - 1 if index >= 0 else -index, "whole", whole)
    else:
        watch.spill(sources, Detail.ORDER)
    return run(frame, items, index)


def is_whole_throw(watch: Watch, items: Value) -> bool:
    """Such a list is ascending, so an item at a known place is one of the highest or the lowest few."""
    sources = watch.sources(items)
    return (
        len(sources) == 1 and (deal := sources[0][0]).is_dice and (sources[0][1], len(items)) == (deal.view, deal.size)
    )


def sorting(watch: Watch, run: Function, frame: Frame, items: Value) -> Value:
    if is_whole_throw(watch, items):
        return watch.tag(run(frame, items), watch.sources(items))
    watch.spill(watch.sources(items), Detail.SET)
    return run(frame, items)


def lasting_changes(frame: Frame) -> Hashable:
    """Those that bear on a card for what it is. A copy with one of its own has been exposed."""
    machine = frame.machine
    if not machine.program.modified:
        return ()
    modifiers = (*machine.world.modifiers, *machine.continuous(frame))
    return tuple(
        (frozen(each.whom), id(each.stat) if not isinstance(each.stat, str) else each.stat, each.n)
        for each in modifiers
        if type(each.whom) is not CardCopy
    )


def item_by_item(name: str) -> Operation:
    """Of `only`, `has`, and the reading of a field."""

    def operation(watch: Watch, run: Function, frame: Frame, items: Value, *wanted: Value) -> Value:
        if wanted and (holds_any(list(wanted), watch.cards) or watch.sources(wanted[0])):
            sources = watch.sources(items)
            watch.grain.split_all()
            watch.spill([*sources, *watch.sources(wanted[0])], Detail.SET)
            if name == "only":
                return watch.tag(run(frame, items, *wanted), [(deal, None) for deal, _ in sources])
            watch.expose(items)
        if not (sources := watch.sources(items)):
            return run(frame, items, *wanted)
        if name == ".holder":
            watch.spill(sources, Detail.SET)
            return watch.tag(run(frame, items), [(deal, None) for deal, _ in sources])
        key = name, frozen(list(wanted)), lasting_changes(frame)
        made = watch.mapped(sources, key, lambda item: list(run(frame, [item], *wanted)))
        if made is None or (name == "has" and isinstance(items, list)):
            watch.expose(items)
        elif isinstance(items, list):
            return watch.tag(run(frame, items, *wanted), made)
        else:
            watch.spill(made, Detail.SET)
        return run(frame, items, *wanted)

    return operation


def taking(watch: Watch, cards: Value) -> None:
    """After `top`, `bottom` or `draw`: a deal's order tells if only some of it was taken, or it was shared out."""
    for deal, _ in watch.sources(cards) if isinstance(cards, list) else ():
        taken = [copy for copy in cards if type(copy) is CardCopy and watch.cards.get(copy) is deal]
        if len(taken) != deal.size or len({copy.pile for copy in taken}) > 1:
            watch.need(deal, Detail.ORDER)


def singling_out(watch: Watch, chosen: Value) -> None:
    """A loose card that is chosen is no longer like its fellows."""
    for copy in chosen if isinstance(chosen, list) else [chosen]:
        if type(copy) is CardCopy and watch.cards.get(copy) is watch.undealt:
            watch.pinned.add(copy)


CALLS: dict[str, Operation] = {
    "len": totalling(0, "one", lambda item: 1),
    "sum": totalling(0, "whole", whole),
    "max": totalling(1, "whole", whole),
    "min": totalling(-1, "whole", whole),
    "any": totalling(1, "truth", bool),
    "all": totalling(-1, "truth", bool),
    "count": counting(0),
    "sorted": sorting,
    "only": item_by_item("only"),
    "has": item_by_item("has"),
}
COMPARISONS: dict[str, Operation] = {"==": equality, "!=": equality, "in": membership, "not in": membership}
