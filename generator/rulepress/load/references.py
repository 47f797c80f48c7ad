"""Checks that need the whole game: names that must exist, and values that must agree."""

from collections.abc import Iterable, Mapping
from itertools import chain

from rulepress.load import limits
from rulepress.load.bind import Binder
from rulepress.load.text.leftovers import check_leftovers
from rulepress.model.chapter import Diagram, Embed, Passage
from rulepress.model.finding import Findings, did_you_mean
from rulepress.model.game import Game
from rulepress.model.icons import DIE_FACES, bundled_icons, find_icon
from rulepress.model.record import walk
from rulepress.model.rules import Resource
from rulepress.model.source import Position


def check_references(game: Game, binder: Binder) -> None:
    findings = binder.findings

    def candidates(names: Iterable[str]) -> Iterable[str]:
        return names if len(findings) < limits.SUGGESTIONS else ()

    def require(id: str, sections: str, at: Position, owner: str) -> None:
        if id in binder.dropped:
            return
        if sections == "anything":
            if not game.find(id):
                remedy = did_you_mean(
                    id, candidates(game.index), "use the id of a rule, action, condition, card or table"
                )
                findings.error("data-unknown-name", at, f'nothing has the id "{id}"', help=remedy, id=owner)
        elif not any(id in getattr(game, section) for section in sections.split()):
            known = [name for section in sections.split() for name in getattr(game, section)]
            kinds = [section for section in sections.split() if section != "decks" or game.piles or sections == section]
            message = f'"{id}" is not one of the {" or ".join(kinds)}'
            findings.error("data-unknown-name", at, message, help=did_you_mean(id, known), id=owner)

    for source, key, owner in binder.references:
        require(source.text, key.refers, source.at, owner)
    for passage in walk(game.chapters, Passage):
        for ref in passage.explains:
            require(ref, "anything", passage.at, passage.id)
    for embed in walk(game.chapters, Embed):
        is_table = isinstance(embed, Diagram) and not embed.ref
        if not (is_table or embed.ref in game.boards or (isinstance(embed, Diagram) and embed.ref in game.tokens)):
            require(embed.ref, "anything", embed.at, "")
    for icon in binder.icons:
        if find_icon(game, name := icon.text.strip()) is None:
            known = candidates(chain(game.icons, DIE_FACES, sorted(bundled_icons())))
            remedy = did_you_mean(name, known, "use a name from game-icons.net, or list your file under `icons`")
            findings.error("data-unknown-icon", icon.at, f'there is no icon "{name}"', help=remedy)
    check_leftovers(game, binder)
    for resource in game.resources.values():
        _check_bounds(resource, findings)
    sizes = [
        (game.players, game.place("players")),
        *((role.count, role.place("count")) for role in game.roles.values()),
    ]
    for size, at in sizes:
        if size and size.high > limits.MEMBERS:
            message = f"{size.high:,} is past the limit of {limits.MEMBERS} members of a role"
            findings.error("data-limit", at, message, help="count a crowd with a resource")


def _check_bounds(resource: Resource, findings: Findings) -> None:
    for name, value in (("start", resource.start), ("max", resource.max)):
        for role in value if isinstance(value, Mapping) else ():
            if role not in resource.of:
                message = f'"{role}" is not a role that has {resource.label}'
                remedy = did_you_mean(role, resource.of)
                findings.error("data-unknown-name", resource.place(name), message, help=remedy, id=resource.id)
    for role in resource.of:
        start = resource.start.get(role) if isinstance(resource.start, Mapping) else resource.start
        most = resource.max.get(role) if isinstance(resource.max, Mapping) else resource.max
        bounds = [number for number in (resource.min, start, most) if number is not None]
        if bounds != sorted(bounds):
            at = resource.place("start" if start is not None else "max")
            message = f"{resource.label} must have min ≤ start ≤ max, but they run {', '.join(map(str, bounds))}"
            findings.error("data-value", at, message, help="change one of them; `min` is 0 unless set", id=resource.id)
