"""A game's tokens and tracks, as pieces to lay on paper. A token is drawn by a layout, as a card is."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.compose.labels import label
from rulepress.compose.stock import TokenKind, TrackPlan, token_kinds, track_plans
from rulepress.model.cards import Card
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.record import FrozenMap
from rulepress.model.sizes import SMALLEST_PIECE, Size
from rulepress.model.values import MM, Color, Icon
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.faces.face import Face
from rulepress.paper.faces.stand_alone import LoneCard, lone_card
from rulepress.paper.kit.layout.boxes import height_of, indented, padded, spaced, stack
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.parts.track import GAP as SPACE_GAP
from rulepress.paper.kit.parts.track import SMALLEST_SPACE, space_count, spaces_across, track_rows, track_title
from rulepress.paper.preflight import face_findings
from rulepress.paper.press.cutouts import TOKEN_BLEED, Cutout
from rulepress.paper.press.piece_pages import fits, piece_area

TRACK_GAP = 3 * MM
TRACK_PAD = 3.5 * MM
TRACK_SPACE = 16 * MM  # where there is no marker to measure
MAX_TOKENS = 5000


def token_title(game: Game) -> str:
    if not track_plans(game):
        return label("titles.tokens")
    return label("titles.tokens_and_tracks" if any(kind.count for kind in token_kinds(game)) else "titles.tracks")


def token_sides(kind: TokenKind) -> list[LoneCard]:
    """Its front, and its back if it has one."""
    sides: list[LoneCard] = []
    size = Size(max(kind.size, MM), max(kind.height, MM))  # `diff` also draws a game that has errors
    for role, face in (("token", kind.front), ("token back", kind.back)):
        if face:
            source = getattr(kind.source, "back", kind.source) if sides else kind.source
            card = Card(
                id=kind.id,
                name=face.name,
                cost=face.value or ("" if face.icon or face.art or len(face.initial) < 2 else face.initial),
                icon=Icon(face.icon) if face.icon and not face.value else None,
                color=Color(face.color),
                art=face.art,
                layout=face.layout,
                at=source.at,
                places=FrozenMap({**source.places, "cost": source.place("value")}),
            )
            sides.append(lone_card(role, card, kind.shape, size))
    return sides


def token_cutout(game: Game, kind: TokenKind) -> Cutout:
    front, *back = (side.face(game, game.print.low_ink) for side in token_sides(kind))
    return Cutout(kind.id, front, next(iter(back), None), TOKEN_BLEED, 0.0, game.print.imposition == "duplex")


def token_cutouts(game: Game) -> list[Cutout]:
    return [each for kind in token_kinds(game) if kind.count for each in [token_cutout(game, kind)] * kind.count]


def track_cutouts(fmt: Formatter, page: Size) -> list[Cutout]:
    return [each for plan in track_plans(fmt.game) for each in [track_cutout(fmt, plan, page)] * plan.track.count]


def track_cutout(fmt: Formatter, plan: TrackPlan, page: Size) -> Cutout:
    """As wide as the page allows. A track and its marker often share an id, so its own ends in `.track`."""
    fmt = fmt.about(plan.track, plan.track.id).colored(plan.color)
    area = piece_area(page).grown(-TRACK_GAP / 2)
    measure = area.width - 2 * TRACK_PAD
    in_one_row = (measure + SPACE_GAP) / space_count(plan) - SPACE_GAP - 0.01
    space = min(max(plan.space or TRACK_SPACE, SMALLEST_SPACE), measure)
    # A marker may overhang its space a little, if that keeps the track to one row.
    if not plan.track.size and in_one_row > space * (0.85 if plan.space else 0.7):
        space = min(space, in_one_row)
    title = track_title(fmt, plan, measure)
    room = area.height - 2 * TRACK_PAD - height_of(title) - 2 * MM
    while True:
        across = spaces_across(plan, measure, space)
        trial = replace(fmt, findings={})
        rows = track_rows(trial, plan, across, min((measure + SPACE_GAP) / across - SPACE_GAP, space * 2), space)
        if height_of(rows) <= room or space <= SMALLEST_SPACE:
            break
        space = max(space * 0.9, SMALLEST_SPACE)
    fmt.report(*trial.findings)
    if height_of(rows) > room:
        fmt.overflow(f"the track {plan.name} does not fit on {page} paper", "give it fewer `spaces`")
    box = padded(stack(indented([*title, *spaced(rows, 2 * MM)], TRACK_PAD)), TRACK_PAD, TRACK_PAD)
    face = Face(Size(area.width, min(box.height, area.height)), box.marks)
    return Cutout(f"{plan.track.id}.track", face, None, 0.0, TRACK_GAP, False)


def token_findings(game: Game, page: Size) -> Iterator[Finding]:
    reported: set[object] = set()
    total = 0
    for kind in (kind for kind in token_kinds(game) if kind.count):
        at, remedy = kind.source.place, f"give it a `size` of {SMALLEST_PIECE / MM:.0f}mm or more that fits the page"
        if (total := total + kind.count) > MAX_TOKENS:
            message = f"with {kind.id} there are more tokens than the limit of {MAX_TOKENS}"
            yield Finding("print-limit", "error", at("count"), message, kind.id, "lower the counts, and print twice")
            return
        if kind.size < SMALLEST_PIECE - 0.01:
            message = f"the token {kind.id} is too small to cut out"
        elif not fits(token_cutout(game, kind), page):
            message = f"the token {kind.id} does not fit on {page} paper"
        else:
            for side in token_sides(kind):
                yield from face_findings(faces_of(game), *side, ["front"], reported)
            continue
        yield Finding("print-token-size", "error", at("size"), message, kind.id, remedy)
