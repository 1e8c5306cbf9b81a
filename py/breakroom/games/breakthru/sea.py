"""The board of Breakthru: its squares, the suggested set-ups and the `Position` tag.

A sea is 121 characters from a1, b1 ... to k11: `F` flagship, `G` escort, `S` destroyer, `.` open water.
"""

from breakroom.core.game import Seat
from breakroom.core.words import Labels, phrase, say

GOLD, SILVER = SEATS = ("gold", "silver")
LABELS = Labels({GOLD: phrase("Gold"), SILVER: phrase("Silver")})
FLAGSHIP, ESCORT, DESTROYER, WATER = "F", "G", "S", "."
OWNER = {FLAGSHIP: GOLD, ESCORT: GOLD, DESTROYER: SILVER}
SHIP_NAME = {FLAGSHIP: "flagship", ESCORT: "escort", DESTROYER: "destroyer"}
SMALL_SHIP = {GOLD: ESCORT, SILVER: DESTROYER}
FLEET_SIZE = {GOLD: 12, SILVER: 20}

SIZE = 11
NAMES = tuple(f"{file}{rank}" for rank in range(1, SIZE + 1) for file in "abcdefghijk")
SQUARES = {name: square for square, name in enumerate(NAMES)}
HOME = SQUARES["f6"]


def _rings_out(square: int) -> int:
    rank, file = divmod(square, SIZE)
    return max(abs(rank - SIZE // 2), abs(file - SIZE // 2))


def _ray(square: int, up: int, across: int) -> tuple[int, ...]:
    rank, file = divmod(square, SIZE)
    steps = ((rank + up * distance, file + across * distance) for distance in range(1, SIZE))
    return tuple(rank * SIZE + file for rank, file in steps if 0 <= rank < SIZE and 0 <= file < SIZE)


CENTRE = frozenset(square for square in SQUARES.values() if _rings_out(square) <= 2)
EDGE = frozenset(square for square in SQUARES.values() if _rings_out(square) == SIZE // 2)
RAYS = tuple(tuple(_ray(square, *way) for way in ((1, 0), (0, 1), (-1, 0), (0, -1))) for square in SQUARES.values())
DIAGONALS = tuple(
    tuple(target for way in ((1, 1), (-1, 1), (-1, -1), (1, -1)) for target in _ray(square, *way)[:1])
    for square in SQUARES.values()
)

# A quarter of each fleet: the rest follows by turning it about f6.
SETUPS = {
    "standard": {GOLD: "e8 f8 g8", SILVER: "d10 e10 f10 g10 h10"},
    "diamond": {GOLD: "f8 f7 g7", SILVER: "d9 e10 f11 g10 h9"},
    "corners": {GOLD: "d8 e8 g8", SILVER: "d10 e10 f11 g10 h10"},
    "block": {GOLD: "d8 e7 f7", SILVER: "d9 e10 f10 g10 h9"},
}
EVEN = "even"
"""Our own set-up, in which equal players score about half. It is not a whole fleet, so it is not among `SETUPS`."""
_CHANGED_IN_EVEN = {"b6": WATER, "j6": WATER, "f2": WATER, "f1": DESTROYER}


def put(sea: str, square: int, ship: str) -> str:
    """Return the sea with one square changed."""
    return sea[:square] + ship + sea[square + 1 :]


OPEN_SEA = put(WATER * SIZE * SIZE, HOME, FLAGSHIP)


def slides(sea: str, square: int) -> list[int]:
    """Return the squares that the ship on a square can slide to."""
    targets = []
    for ray in RAYS[square]:
        for target in ray:
            if sea[target] != WATER:
                break
            targets.append(target)
    return targets


def fleet(setup: str, seat: Seat) -> list[int]:
    """Return the squares of a seat's small ships in a suggested set-up."""
    squares = [SQUARES[name] for name in SETUPS[setup][seat].split()]
    for index in range(len(squares) * 3):
        rank, file = divmod(squares[index], SIZE)
        squares.append((SIZE - 1 - file) * SIZE + rank)
    return squares


def suggested_sea(setup: str) -> str:
    """Return the sea of a suggested set-up, or of the even one."""
    if setup == EVEN:
        standard = zip(NAMES, suggested_sea("standard"), strict=True)
        return "".join(_CHANGED_IN_EVEN.get(name, ship) for name, ship in standard)
    sea = OPEN_SEA
    for seat in SEATS:
        for square in fleet(setup, seat):
            sea = put(sea, square, SMALL_SHIP[seat])
    return sea


def can_follow(sea: str, mover: Seat, slid: int) -> bool:
    """Tell whether one of the mover's small ships stands on a square, and another can slide after it."""
    ships = [square for square, ship in enumerate(sea) if ship == SMALL_SHIP[mover]]
    return slid in ships and any(slides(sea, square) for square in ships if square != slid)


def write_position(sea: str, mover: Seat, slid: int | None = None) -> str:
    """Return the value of a `Position` tag."""
    ranks = "/".join(sea[start : start + SIZE] for start in reversed(range(0, len(sea), SIZE)))
    return f"{ranks} {mover}" if slid is None else f"{ranks} {mover} {NAMES[slid]}"


def read_arrangement(position: str) -> tuple[str, Seat, int | None]:
    """Return the sea, the seat to move and any ship that has slid, playable or not, or raise `ValueError`."""
    words = position.replace("…", "...").lower().split()  # Editors turn three dots into an ellipsis.
    slid = SQUARES[words.pop()] if words and words[-1] in SQUARES else None
    *parts, mover = words or [""]
    ranks = "".join(parts).upper().split("/")
    sea = "".join(reversed(ranks))
    if mover not in SEATS:
        raise ValueError(say("Position must end with a space and the seat to move, gold or silver."))
    if len(ranks) != SIZE or any(len(rank) != SIZE for rank in ranks) or not set(sea) <= {WATER, *OWNER}:
        raise ValueError(say("Position needs 11 ranks joined by /, each with 11 of the characters . F G S."))
    return sea, mover, slid


def read_position(position: str) -> tuple[str, Seat, int | None]:
    """Return the same of a position that can be played, or raise `ValueError`."""
    sea, mover, slid = read_arrangement(position)
    if sea.count(FLAGSHIP) != 1 or sea.index(FLAGSHIP) in EDGE:
        raise ValueError(say("Position needs exactly one flagship, off the edge."))
    if sea.count(ESCORT) > FLEET_SIZE[GOLD]:
        raise ValueError(say("Position has more than {limit} escorts.", limit=FLEET_SIZE[GOLD]))
    if sea.count(DESTROYER) > FLEET_SIZE[SILVER]:
        raise ValueError(say("Position has more than {limit} destroyers.", limit=FLEET_SIZE[SILVER]))
    if slid is not None and not can_follow(sea, mover, slid):
        raise ValueError(
            say("Position says that a ship has slid to {square}, but no turn begins so.", square=NAMES[slid])
        )
    return sea, mover, slid


def normalise_position(position: str) -> str:
    """Return a `Position` value as it is written in a record."""
    return write_position(*read_position(position))
