"""Hints and warnings in words. Each claim is worked out from the rules before it is made."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from breakroom.bots.player import Analysis
from breakroom.core.game import Seat
from breakroom.core.presenter import Names
from breakroom.core.words import phrase, say, say_count
from breakroom.games.breakout.computer.book import shipped_book
from breakroom.games.breakout.computer.deliberation import EXACT_TURNS
from breakroom.games.breakout.rules import KNOT, LABELS, OPPONENT, BreakOut
from breakroom.games.breakout.wall import SIZE, neighbours, push_knot

_ROW_END = {"L": phrase("row {row} from the left"), "R": phrase("row {row} from the right")}
# For one push from each side, and for a list of them.
_WARNS = {
    "L": phrase("{name} threatens to complete a rope by pushing row {row} from the left."),
    "R": phrase("{name} threatens to complete a rope by pushing row {row} from the right."),
    "many": phrase("{name} threatens to complete a rope with any of these pushes: {ends}."),
}
_STOPS = {
    "L": phrase("This stops {name} from completing a rope by pushing row {row} from the left."),
    "R": phrase("This stops {name} from completing a rope by pushing row {row} from the right."),
    "many": phrase("This stops {name} from completing a rope with any of these pushes: {ends}."),
}
_THREATENS = {
    "L": phrase("This threatens to complete your rope by pushing row {row} from the left."),
    "R": phrase("This threatens to complete your rope by pushing row {row} from the right."),
    "many": phrase("This threatens to complete your rope with any of these pushes: {ends}."),
}
_CLOSES = {
    "L": phrase("This drops your own knot back to you, and closes row {row} from the left to {name} for a turn."),
    "R": phrase("This drops your own knot back to you, and closes row {row} from the right to {name} for a turn."),
}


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


def threat(state: BreakOut, names: Names = LABELS) -> str | None:
    """Return a warning if the opponent could complete a rope on the wall as it stands."""
    opponent = OPPONENT[state.mover]
    if not (pushes := finishing_pushes(state, opponent)):
        return None
    return _about(pushes, _WARNS, names[opponent])


def explain(state: BreakOut, analysis: Analysis, names: Names = LABELS) -> str:
    """Return the weightiest true reason for the best action."""
    action = analysis.best[0]
    if state.turn == 0:
        return say(_reason_to_place(state, action), column=action[-1])
    if action == "pass":
        return say("You have no knots left, so you must wait for one to drop.")
    return next(_reasons_to_push(state, action, analysis, names[OPPONENT[state.mover]]))


def _reason_to_place(state: BreakOut, action: str) -> str:
    after = state.play(action)
    starts = [after] if after.turn else [after.play(reply) for reply in after.legal_actions()]
    if all(shipped_book().turns_to_win(start, state.mover) for start in starts):
        if after.turn:
            return phrase("With best play, column {column} is a proven win for you.")
        return phrase("With best play, column {column} is a proven win for you, wherever the other prisoner stands.")
    if action[-1] in "ae":
        return phrase("One push into row 1 puts your knot under a prisoner on column {column}.")
    return phrase("From column {column}, your rope has room to turn either way.")


def _reasons_to_push(state: BreakOut, push: str, analysis: Analysis, name: str) -> Iterator[str]:
    seat, opponent = state.mover, OPPONENT[state.mover]
    after, proof, row = state.play(push), analysis.proof, push[1]
    if after.rope(seat):
        yield say("This completes your rope.")
    if after.outcome and after.outcome.drawn:
        yield say("This draws the game by repetition.")
    if proof and proof.winner == seat:
        yield say("This forces a win within {turns} turns, whatever {name} does.", turns=proof.turns, name=name)
    if proof and proof.turns <= EXACT_TURNS:
        yield say("{name} can force a win, and no push holds out longer than this.", name=name)
    if proof:
        lasting = phrase("{name} can force a win, but this holds out for at least {turns} of their turns.")
        yield say(lasting, name=name, turns=EXACT_TURNS - 1)
    if (entry := shipped_book().entry(state)) and entry.push == push and not state.seen.repeated():
        yield say("This is proven to win within {turns} turns, with best play.", turns=entry.turns)
    if (threats := finishing_pushes(state, opponent)) and not after.outcome and not finishing_pushes(after, opponent):
        yield _about(threats, _STOPS, name)
    if threats := finishing_pushes(after, seat):
        yield _about(threats, _THREATENS, name)
    if _holds_top(after, seat) and not _holds_top(state, seat):
        yield say("This puts your knot right under your prisoner.")
    if _holds_top(state, opponent) and not _holds_top(after, opponent):
        yield say("This pushes {name}'s knot out from under their prisoner.", name=name)
    if (missing := knots_missing(after, opponent)) > knots_missing(state, opponent):
        yield say_count(
            missing,
            "This sets {name}'s rope back: it is now 1 knot short.",
            "This sets {name}'s rope back: it is now {count} knots short.",
            name=name,
        )
    if (missing := knots_missing(after, seat)) < knots_missing(state, seat):
        yield say_count(
            missing,
            "This builds your rope: it is now 1 knot short.",
            "This builds your rope: it is now {count} knots short.",
        )
    if push_knot(state.wall, push, KNOT[seat])[1] == KNOT[opponent]:
        yield say("This drops one of {name}'s knots out of row {row}.", name=name, row=row)
    if KNOT[seat] not in state.wall[(int(row) - 1) * SIZE :][:SIZE]:
        yield say("Your rope must cross row {row}, and this is your first knot there.", row=row)
    if after.closed:
        yield _about([after.closed], _CLOSES, name)
    yield say("This gives you another knot in row {row} for your rope to use.", row=row)


def _holds_top(state: BreakOut, seat: Seat) -> bool:
    column = state.prisoner(seat)
    return column is not None and state.wall[column] == KNOT[seat]


def _about(pushes: list[str], sentences: dict[str, str], name: str) -> str:
    if len(pushes) == 1:
        return say(sentences[pushes[0][0]], name=name, row=pushes[0][1])
    return say(sentences["many"], name=name, ends=", ".join(say(_ROW_END[push[0]], row=push[1]) for push in pushes))
