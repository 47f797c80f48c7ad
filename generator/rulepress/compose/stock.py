"""The tokens, tracks and dice that a game needs, with everything that it left unsaid filled in."""

from dataclasses import dataclass, field

from rulepress.compose.stand_ins import stand_in_icon
from rulepress.model.builtins import arguments
from rulepress.model.colors import over, term_color
from rulepress.model.game import Game
from rulepress.model.kit import Token, TokenSide, Track
from rulepress.model.record import walk
from rulepress.model.rules import Condition, Named, Resource
from rulepress.model.script import Call, Script
from rulepress.model.sizes import HEX_HEIGHT, STANDEE_HEIGHT, PieceShape
from rulepress.model.table_size import members_of
from rulepress.model.tables import parse_dice
from rulepress.model.values import MM, Asset, Range

TOKEN_SIZE = 25 * MM
MOST_UNASKED = 60  # tokens of one kind, where no count is given
USUAL_POOL = 10  # dice, where a script works out how many to roll
OPEN_TRACK = 10  # the last number of a track whose resource has no maximum


@dataclass(frozen=True)
class TokenFace:
    name: str
    value: str
    icon: str | None
    color: str
    initial: str  # stands in where there is neither an icon nor a value
    art: Asset | None = None
    layout: str = ""


@dataclass(frozen=True)
class TokenKind:
    id: str
    shape: PieceShape
    size: float
    count: int
    front: TokenFace
    back: TokenFace | None
    source: Token | Condition = field(compare=False, repr=False)

    @property
    def height(self) -> float:
        return self.size * {"hex": HEX_HEIGHT, "flat-hex": 1 / HEX_HEIGHT, "standee": STANDEE_HEIGHT}.get(self.shape, 1)


@dataclass(frozen=True)
class TrackPlan:
    track: Track
    name: str
    icon: str | None
    color: str
    spaces: Range
    blanks: int
    start: int | None
    space: float | None  # the width that its marker needs


def readable_id(id: str) -> str:
    return Named(id=id).label


def token_kinds(game: Game) -> list[TokenKind]:
    """Named conditions that no token stands for, then the tokens that the game lists. Some have a count of 0."""
    return [_kind(game, source) for source in _sources(game)]


def token_for(game: Game, ref: str) -> TokenKind | None:
    """The token with this id, or else one that shows it."""
    sources = _sources(game)
    showing = (token for token in game.tokens.values() if ref and token.shows == ref)
    source = next((source for source in sources if source.id == ref), None) or next(showing, None)
    return _kind(game, source) if source else None


def has_tokens(game: Game) -> bool:
    """Whether there is any token or track to print."""
    return any(kind.count for kind in token_kinds(game)) or bool(track_plans(game))


def dice_rolled(game: Game) -> dict[int, int]:
    """By their sides, the most dice that a script or table rolls at once."""
    rolls = [(dice.sides, dice.count) for table in game.tables.values() if (dice := parse_dice(table.dice))]
    for part in (part for script in walk(game, Script) for part in script.parts()):
        if isinstance(part, Call) and part.name == "roll":
            given = arguments(part, ("n", "sides"))
            count, sides = (getattr(given.get(name), "value", None) for name in ("n", "sides"))
            if isinstance(sides, int):
                rolls.append((sides, count if isinstance(count, int) else USUAL_POOL))
    return dict(sorted(rolls))


def track_plans(game: Game) -> list[TrackPlan]:
    """The tracks that are printed by themselves. One that is on a board is so only if it has a `count`."""
    placed = {id for board in game.boards.values() for id in board.track_places}
    wanted = (track for track in game.tracks.values() if track.id not in placed or "count" in track.places)
    return [track_plan(game, track) for track in wanted if track.count]


def track_plan(game: Game, track: Track) -> TrackPlan:
    ref = track.shows or track.id
    named = _named(game, ref)
    low, high, start = 0, None, None
    if isinstance(named, Resource):
        low = named.min
        high = named.max if isinstance(named.max, int | None) else max(named.max.values(), default=None)
        start = named.start if isinstance(named.start, int) else None
    open_ended = track.spaces is None and high is None
    marker = token_for(game, ref)
    return TrackPlan(
        track,
        track.name or (named.label if named else readable_id(track.id)),
        track.icon or (named.icon if named else None),
        track.color or term_color(game, ref) or game.theme.accent,
        track.spaces or Range(low, max(low + OPEN_TRACK, start or 0) if high is None else high),
        max(track.blanks, int(open_ended)),
        start,
        track.size or (marker.size + MM if marker and marker.count and not marker.front.value else None),
    )


def _sources(game: Game) -> list[Token | Condition]:
    listed = game.tokens.values()
    shown = {ref for token in listed for ref in (token.id, token.shows, token.back.shows if token.back else "")}
    return [*(condition for id, condition in game.conditions.items() if condition.name and id not in shown), *listed]


def _kind(game: Game, source: Token | Condition) -> TokenKind:
    token = source if isinstance(source, Token) else Token(id=source.id)
    ref = token.shows or token.id
    front = _face(game, token, ref, None)
    back = _face(game, token.back, token.back.shows, front) if token.back else None
    count = _holders(game, ref) if token.count is None else token.count
    size = TOKEN_SIZE if token.size is None else token.size
    size *= HEX_HEIGHT if token.shape == "flat-hex" else 1
    return TokenKind(token.id, token.shape, size, count, front, back, source)


def _face(game: Game, side: TokenSide, ref: str, front: TokenFace | None) -> TokenFace:
    """A back that shows nothing of its own takes what it lacks from the `front`."""
    icon: str | None
    if named := _named(game, ref):
        name, icon, color = named.label, named.icon, named.color or term_color(game, ref)
    elif front:
        name, icon, color = front.name, front.icon, front.color
    else:
        name, icon, color = "" if side.value or side.art else readable_id(ref), None, None
    name = side.name or name
    rivals = (other for other in game.conditions.values() if not other.icon and other.name != name)
    initial = name[: 2 if any(other.name[:1] == name[:1] for other in rivals) else 1].capitalize()
    icon = side.icon if side.art else side.icon or icon or (None if side.value else stand_in_icon(game, name))
    layout = side.layout or (front.layout if front else "")
    return TokenFace(name, side.value, icon, over(side.color or color or game.theme.accent), initial, side.art, layout)


def _named(game: Game, ref: str) -> Named | None:
    found = game.find(ref) if ref else None
    return found if isinstance(found, Named) else None


def _holders(game: Game, ref: str) -> int:
    """How many members of the largest table could hold it at once."""
    named = game.find(ref)
    if not isinstance(named, Condition | Resource):
        return 1
    return min(sum(members_of(game, role) for role in named.of if role in game.roles), MOST_UNASKED)
