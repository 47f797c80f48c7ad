"""Which members of a game are its players, and a cast with so many of them."""

from collections.abc import Mapping, Sequence
from random import Random

from rulepress.engine.values import Member
from rulepress.model.counting import counted
from rulepress.model.finding import UsageError
from rulepress.model.game import Game
from rulepress.model.rules import Role
from rulepress.playtest.seating import cast_for

_MOST_SIZES = 13


def player_roles(game: Game) -> list[Role]:
    """Those with a member for each player; or else one whose `count` fits `players`; or else the lone ones."""
    roles = list(game.roles.values())
    lone, several = [role for role in roles if role.single], [role for role in roles if not role.single]
    fitting = [role for role in several if _fits(role, game) or not lone]
    if found := [role for role in several if role.count is None] or fitting[:1]:
        return found
    acting = {id for card in game.playable.values() for id in card.by}
    kept = sorted(lone, key=lambda role: role.id not in acting)[: game.players.high if game.players else None]
    return [role for role in roles if role in kept]


def _fits(role: Role, game: Game) -> bool:
    count, players = role.count, game.players
    return bool(count and count.low and (players is None or count.high == players.high))


def seats_of(game: Game, members: Sequence[Member]) -> list[list[Member]]:
    """The members that each player plays."""
    roles = player_roles(game)
    by_role = [[who for who in members if who.role is role] for role in roles]
    if not game.simulation.cast and roles and roles[0].count is None:
        return [list(own) for own in zip(*by_role, strict=True)]
    return [[who] for who in members if any(who.role is role for role in roles)]


def table_sizes(game: Game) -> range:
    """The numbers of players that `simulate` seats when it is left to itself."""
    roles = player_roles(game)
    if game.simulation.cast or not roles or roles[0].single:
        ids = [role.id for role in roles]
        cast = sum(id in ids for id in game.simulation.cast.values())
        count = (
            len(roles) if roles and roles[0].single else cast or (roles[0].count.low if roles and roles[0].count else 0)
        )
        return range(count, count + 1)
    allowed = roles[0].count or game.players
    return range(max(allowed.low, 1), allowed.high + 1)[:_MOST_SIZES] if allowed else range(2, 3)


def check_players(game: Game, players: int) -> None:
    roles, sizes = player_roles(game), table_sizes(game)
    if players in sizes:
        return
    if not roles or roles[0].single or (game.simulation.cast and len(roles) > 1):
        raise UsageError(f"{game.title} always seats {counted(sizes[0], 'player')}, and not {players}")
    allowed, key = (roles[0].count, f"the `count` of {roles[0].id}") if roles[0].count else (game.players, "`players`")
    if allowed and not allowed.low <= players <= allowed.high:
        raise UsageError(f"{game.title} is for {allowed} players, and not {players}; seat that many, or change {key}")


def cast_of(game: Game, random: Random, players: int | None) -> Mapping[str, str]:
    """The players of a fixed cast keep their names, as far as they go."""
    cast, roles = cast_for(game, random), [role.id for role in player_roles(game) if not role.single]
    if players is None or (game.simulation.cast and players in table_sizes(game)):
        return cast
    seated: dict[str, str] = {}
    for role in dict.fromkeys([*cast.values(), *roles]):
        names = [name for name, id in cast.items() if id == role]
        if role in roles:
            names = [*dict.fromkeys([*names, *(f"{role}{seat + 1}" for seat in range(players))])][:players]
        seated |= dict.fromkeys(names, role)
    return seated
