"""The ideas that win Don't Break the Line. They look at both boards and at the mover's own hand, and at no more."""

from __future__ import annotations

from itertools import product

from breakroom.core.ideas import Idea, by_key
from breakroom.core.words import phrase
from breakroom.games.line.board import EMPTY, Board, clashes
from breakroom.games.line.cards import UNKNOWN
from breakroom.games.line.rules import OPPONENT, Line

Boards = tuple[Board, Board]
"""The mover's board and the other one."""


def _boards(state: Line, mover: str) -> Boards:
    return state.board_of(mover), state.board_of(OPPONENT[mover])


def _played(boards: Boards, card: str, cell: int) -> Boards:
    """Return the boards after a card has been put down and has clashed."""
    placed = boards[0].put(cell, card), boards[1]
    left = list(placed)
    for index, clashing in clashes(placed):
        left[index] = left[index].put(clashing, EMPTY)
    return left[0], left[1]


def _plain_cells(board: Board) -> list[int]:
    return [cell for cell in board.open_cells() if cell not in board.face_down]


def _plain_play(before: Line, after: Line) -> tuple[str, int] | None:
    """Return the card and the cell of a turn that met no hazard, and so owed nothing to luck."""
    first = after.events[0] if after.events else None
    if first and first.kind == "placed" and first.cell in _plain_cells(before.own_board):
        is_whole_turn = all(before.board_of(seat).face_down == after.board_of(seat).face_down for seat in OPPONENT)
        return (first.card, first.cell) if is_whole_turn else None
    return None


def _built(before: Line, after: Line) -> tuple[str, int] | None:
    """Return the same of a play that brought the line nearer."""
    is_nearer = after.board_of(before.mover).distance() < before.own_board.distance()
    return _plain_play(before, after) if is_nearer else None


def _hand(state: Line, seat: str) -> set[str]:
    return set(state.cards_of(seat).hand) - {UNKNOWN}


def _finishes(before: Line, after: Line) -> bool:
    return bool(after.outcome and after.outcome.winner == before.mover)


def _dodges_the_clash(before: Line, after: Line) -> bool:
    if not (play := _built(before, after)):
        return False
    own, other = _boards(before, before.mover)
    return any(clashes((own.put(play[1], card), other)) for card in _hand(before, before.mover))


def _goes_round_the_hazard(before: Line, after: Line) -> bool:
    own = before.own_board
    if not (play := _built(before, after)):
        return False
    return any(own.put(cell, play[0]).distance() < own.distance() for cell in own.face_down & {*own.open_cells()})


def _has_two_ways_home(before: Line, after: Line) -> bool:
    if after.outcome or not (play := _built(before, after)):
        return False
    own = after.board_of(before.mover)
    return sum(own.put(cell, play[0]).has_line() for cell in own.open_cells()) > 1


def _breaks_their_line(before: Line, after: Line) -> bool:
    enemy = OPPONENT[before.mover]
    return bool(_plain_play(before, after)) and after.board_of(enemy).distance() > before.board_of(enemy).distance()


def _takes_two_for_one(before: Line, after: Line) -> bool:
    losers = [event.seat for event in after.events if event.kind == "clashed"]
    return bool(_plain_play(before, after)) and losers.count(before.mover) == 1 and len(losers) > 2


def _is_needed(boards: Boards, card: str) -> bool:
    """The card can finish the mover's line, or break one that is a card from home."""
    results = [_played(boards, card, cell) for cell in _plain_cells(boards[0])]
    is_urgent = boards[1].distance() == 1
    return any(own.has_line() or (is_urgent and other.distance() > 1) for own, other in results)


def _keeps_a_card(before: Line, after: Line) -> bool:
    """The hand still holds a card for next turn's job, where another way to build would have spent the only one."""
    if after.outcome or not _built(before, after):
        return False
    if not any(_is_needed(_boards(after, before.mover), card) for card in _hand(after, before.mover)):
        return False
    own, other = _boards(before, before.mover)
    for card, cell in product(_hand(before, before.mover), _plain_cells(own)):
        built = own.put(cell, card), other
        if not clashes(built) and built[0].distance() < own.distance() and _is_needed(built, card):
            left = set(before.own_cards.take_from_hand(card).hand) - {UNKNOWN}
            if not any(_is_needed(built, each) for each in left):
                return True
    return False


IDEAS = by_key(
    Idea(
        "two-for-one",
        phrase("Two for one"),
        phrase("One card can clash with two of theirs at once."),
        _takes_two_for_one,
        is_defence=True,
    ),
    Idea(
        "break-their-line",
        phrase("Break their line"),
        phrase("Match a card of their line in its row or column, and both cards go."),
        _breaks_their_line,
        is_defence=True,
    ),
    Idea(
        "keep-a-card",
        phrase("Keep a card"),
        phrase("Look one turn ahead, and keep the card that you will need then."),
        _keeps_a_card,
    ),
    Idea(
        "two-ways-home",
        phrase("Two ways home"),
        phrase("Build so that either of two cells would finish your line."),
        _has_two_ways_home,
    ),
    Idea(
        "go-round-the-hazard",
        phrase("Go round the hazard"),
        phrase("When a plain cell is just as quick, leave the hazard alone."),
        _goes_round_the_hazard,
    ),
    Idea(
        "dodge-the-clash",
        phrase("Dodge the clash"),
        phrase("Build with a card that has no match in its row or column, on either board."),
        _dodges_the_clash,
    ),
    Idea("finish-the-line", phrase("Finish the line"), phrase("Fill the last gap on the way to the bomb."), _finishes),
)
