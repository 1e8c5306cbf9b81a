"""Hints and warnings in words. Each claim is worked out from the rules before it is made."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from breakroom.bots.player import Analysis
from breakroom.core.game import Seat, one_of
from breakroom.games.breakout.computer.book import shipped_book
from breakroom.games.breakout.computer.study import EXACT_TURNS
from breakroom.games.breakout.rules import KNOT, OPPONENT, BreakOut
from breakroom.games.breakout.wall import SIZE, neighbours, push_knot


def finishing_pushes(state: BreakOut, seat: Seat) -> list[str]:
    """Return the pushes that would complete a seat's rope if it were to act on this wall."""
    if state.outcome or state.turn == 0:
        return []
    if seat != state.mover:
        state = replace(state, mover=seat, closed=None)
    return [push for push in state.legal_actions() if state.play(push).rope(seat)]


def knots_missing(state: BreakOut, seat: Seat) -> int:
    """Return the fewest cells that a seat would have to gain to have a rope."""
    costs = [int(knot != KNOT[seat]) for knot in state.wall]
    missing = {cell: costs[cell] for cell in range(SIZE) if state.prisoner(seat) in (None, cell)}
    waiting = list(missing)
    for cell in waiting:
        for neighbour in neighbours(cell, diagonal=state.diagonal):
            if missing[cell] + costs[neighbour] < missing.get(neighbour, len(costs)):
                missing[neighbour] = missing[cell] + costs[neighbour]
                waiting.append(neighbour)
    return min(missing[cell] for cell in range(len(costs) - SIZE, len(costs)))


def threat(state: BreakOut) -> str | None:
    """Return a warning if the opponent could complete a rope on the wall as it stands."""
    opponent = OPPONENT[state.mover]
    pushes = finishing_pushes(state, opponent)
    return f"{opponent.title()} threatens to complete a rope with {one_of(pushes)}." if pushes else None


def explain(state: BreakOut, analysis: Analysis) -> str:
    """Return the weightiest true reason for the best action."""
    action = analysis.best[0]
    if state.turn == 0:
        return _reason_to_place(state, action)
    if action == "pass":
        return "You have no knots left, so you must wait for one to drop."
    return next(_reasons_to_push(state, action, analysis))


def _reason_to_place(state: BreakOut, action: str) -> str:
    after = state.play(action)
    starts = [after] if after.turn else [after.play(reply) for reply in after.legal_actions()]
    if all(shipped_book().turns_to_win(start, state.mover) for start in starts):
        wherever = "" if after.turn else ", wherever the other prisoner stands"
        return f"With best play, column {action[-1]} is a proven win for you{wherever}."
    if action[-1] in "ae":
        return f"One push into row 1 puts your knot under a prisoner on column {action[-1]}."
    return f"From column {action[-1]}, your rope has room to turn either way."


def _reasons_to_push(state: BreakOut, push: str, analysis: Analysis) -> Iterator[str]:
    seat, opponent = state.mover, OPPONENT[state.mover]
    name, after, proof = opponent.title(), state.play(push), analysis.proof
    if after.rope(seat):
        yield "This completes your rope."
    if after.outcome and after.outcome.drawn:
        yield "This draws the game by repetition."
    if proof and proof.winner == seat:
        yield f"This forces a win within {proof.turns} turns, whatever {name} does."
    if proof and proof.turns <= EXACT_TURNS:
        yield f"{name} can force a win, and no push holds out longer than this."
    if proof:
        yield f"{name} can force a win, but this holds out for at least {EXACT_TURNS - 1} of their turns."
    if (entry := shipped_book().entry(state)) and entry.push == push and not state.seen.repeated():
        yield f"This is proven to win within {entry.turns} turns, with best play."
    if (threats := finishing_pushes(state, opponent)) and not after.outcome and not finishing_pushes(after, opponent):
        yield f"This stops {name} from completing a rope with {one_of(threats)}."
    if threats := finishing_pushes(after, seat):
        yield f"This threatens to complete your rope with {one_of(threats)}."
    if _holds_top(after, seat) and not _holds_top(state, seat):
        yield "This puts your knot right under your prisoner."
    if _holds_top(state, opponent) and not _holds_top(after, opponent):
        yield f"This pushes {name}'s knot out from under their prisoner."
    if (missing := knots_missing(after, opponent)) > knots_missing(state, opponent):
        yield f"This sets {name}'s rope back: it is now {_knots(missing)} short."
    if (missing := knots_missing(after, seat)) < knots_missing(state, seat):
        yield f"This builds your rope: it is now {_knots(missing)} short."
    if push_knot(state.wall, push, KNOT[seat])[1] == KNOT[opponent]:
        yield f"This drops one of {name}'s knots out of row {push[1]}."
    if KNOT[seat] not in state.wall[(int(push[1]) - 1) * SIZE :][:SIZE]:
        yield f"Your rope must cross row {push[1]}, and this is your first knot there."
    if after.closed:
        yield f"This drops your own knot back to you, and closes {after.closed} to {name} for a turn."
    yield f"This gives you another knot in row {push[1]} for your rope to use."


def _holds_top(state: BreakOut, seat: Seat) -> bool:
    column = state.prisoner(seat)
    return column is not None and state.wall[column] == KNOT[seat]


def _knots(count: int) -> str:
    return "1 knot" if count == 1 else f"{count} knots"
