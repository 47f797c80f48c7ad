"""Checks what boards, tiles and counts say, as far as that needs no measuring."""

from collections.abc import Iterator, Sequence

from rulepress.load.shapes import keys_of
from rulepress.model.board_points import parse_cells, parse_point
from rulepress.model.boards import Board
from rulepress.model.finding import Findings, did_you_mean
from rulepress.model.game import Game
from rulepress.model.record import Record
from rulepress.model.sizes import LARGEST_CARD_SIDE, SMALLEST_PIECE, Size, board_size, piece_size
from rulepress.model.source import Position
from rulepress.model.table_size import COUNTED_SECTIONS
from rulepress.model.values import MM

LARGEST_BOARD_SIDE = 1500 * MM
MOST_BOARDS = 50
MOST_SPACES = 500  # on one board
_POINT = "write how far it is from the left and the top, such as [40mm, 50%]"

Fault = tuple[str, Position, str, str]  # code, place, message and remedy


def check_kit(game: Game, findings: Findings) -> None:
    faults = [("", fault) for fault in _game_faults(game)]
    faults += [(board.id, fault) for board in game.boards.values() for fault in _board_faults(game, board)]
    for deck in game.decks.values():
        if deck.shape != "card":
            size = piece_size(deck.shape, deck.size)
            faults += [(deck.id, fault) for fault in _size_faults(deck, size, LARGEST_CARD_SIDE, _example(deck.shape))]
    for id, (code, at, message, remedy) in faults:
        findings.error(code, at, message, help=remedy, id=id)


def _game_faults(game: Game) -> Iterator[Fault]:
    if len(game.boards) > MOST_BOARDS:
        yield "data-limit", game.place("boards"), f"the limit is {MOST_BOARDS} boards", "use `count` for copies"
    for record in (record for name in COUNTED_SECTIONS for record in getattr(game, name).values()):
        if (record.count or 0) > (most := keys_of(type(record))["count"].most or 0):
            message = f'"count" comes to {record.count:,}, past the limit of {most:,}'
            yield "data-limit", record.place("count"), message, "lower it, and print the file twice"
    if (asked := game.print.players) and game.players and not game.players.low <= asked <= game.players.high:
        message = f"the game is for {game.players} players, not {asked}"
        yield "data-value", game.print.place("players"), message, "change one of the two"


def _board_faults(game: Game, board: Board) -> Iterator[Fault]:
    yield from _size_faults(board, board_size(board.size), LARGEST_BOARD_SIDE, "457x457mm, 18x12in or a3 landscape")
    if len(board.spaces) > MOST_SPACES:
        yield "data-limit", board.place("spaces"), f"the limit is {MOST_SPACES} spaces", "draw some as art"
    if grid := board.grid:
        yield from _point_faults(grid, "center", grid.center)
        if grid.without and not parse_cells(grid.without):
            yield "data-value", grid.place("without"), '"without" takes names of cells', "write them as [A1, H8]"
        if grid.cell is not None and grid.cell < 3 * MM:
            yield "data-value", grid.place("cell"), "the cells are too small", "write 3mm or more"
    for space in board.spaces.values():
        if not (board.grid and parse_cells(space.center)):
            yield from _point_faults(space, "center", space.center, "; a cell such as C3 needs a `grid`")
        yield from _size_faults(space, piece_size(space.shape, space.size), LARGEST_BOARD_SIDE, _example(space.shape))
        for other in space.to:
            if other not in board.spaces:
                message = f'{board.label} has no space "{other}"'
                yield "data-unknown-name", space.place("to"), message, did_you_mean(other, board.spaces)
    for id, track in board.track_places.items():
        if not track.spaces and id not in (known := [*game.tracks, *game.resources]):
            remedy = did_you_mean(id, known, "give it `spaces`, such as 0-20")
            yield "data-unknown-name", track.at, f'there is no track or resource "{id}"', remedy
        if track.path and (len(track.path) < 2 or track.around or not all(map(parse_point, track.path))):
            message = '"path" takes two points or more, and cannot go with "around"'
            yield "data-value", track.place("path"), message, "write it as [[10%, 90%], [90%, 90%]]"
        if track.size is not None and track.size < SMALLEST_PIECE - 0.01:
            yield "data-value", track.place("size"), "the spaces are too small", "write 8mm or more"
    for id, place in board.pile_places.items():
        if id not in (known := [*game.piles, *game.decks]):
            remedy = did_you_mean(id, known, "list any other place under `spaces`")
            yield "data-unknown-name", place.at, f'there is no pile or deck "{id}"', remedy
        yield from _point_faults(place, "center", place.center)
        yield from _size_faults(place, piece_size("rect", place.size), LARGEST_BOARD_SIDE, "poker or 70x120mm")


def _point_faults(record: Record, field: str, written: Sequence[str], hint: str = "") -> Iterator[Fault]:
    if written and not parse_point(written):
        yield "data-value", record.place(field), f'"{", ".join(written)}" is not a point', _POINT + hint


def _size_faults(record: Record, size: Size | None, largest: float, example: str) -> Iterator[Fault]:
    at, limits = record.place("size"), f"{SMALLEST_PIECE / MM:.0f} to {largest / MM:,.0f} mm"
    if size is None:
        yield "data-value", at, f'"size" cannot be "{getattr(record, "size", "")}"', f"write it as {example}"
    elif max(size) > largest + 0.01:
        remedy = "check the unit; split anything larger into several"
        yield "data-limit", at, f"{size} is past the limit: each side must be {limits}", remedy
    elif min(size) < SMALLEST_PIECE - 0.01:
        yield "data-value", at, f"{size} is too small: each side must be {limits}", "check the unit"


def _example(shape: str) -> str:
    return "one width between flat sides, such as 40mm" if "hex" in shape else "30mm or 25x40mm"
