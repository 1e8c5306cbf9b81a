"""Break Out as the page shows it and says it."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Json, Outcome
from breakroom.core.presenter import Button, Field, History, Presenter, counted
from breakroom.games.breakout.rules import KNOT, PLACINGS, SEATS, BreakOut
from breakroom.games.breakout.wall import COLUMNS, GAP, PUSHES, SIZE, neighbours, push_knot

_OWNER = {knot: seat for seat, knot in KNOT.items()}
_SIDE = {"L": "left", "R": "right"}
_EVEN_START = ("prisoner=c", "prisoner=b")


def _cell_name(cell: int) -> str:
    return f"{COLUMNS[cell % SIZE]}{cell // SIZE + 1}"


def _joins(state: BreakOut) -> list[tuple[int, int]]:
    """Return the pairs of knots to draw a strand between. A corner that is joined the long way round needs none."""
    wall = state.wall

    def cuts_a_corner(cell: int, other: int) -> bool:
        across = other % SIZE - cell % SIZE
        return other - cell > 1 and across != 0 and wall[cell] in (wall[cell + across], wall[cell + SIZE])

    return [
        (cell, other)
        for cell, knot in enumerate(wall)
        for other in neighbours(cell, diagonal=state.diagonal)
        if knot != GAP and other > cell and wall[other] == knot and not cuts_a_corner(cell, other)
    ]


def _effect(state: BreakOut, push: str) -> Json:
    """Return the cells where a push leaves the knots that it moves, and the owner of the one that it drops."""
    start = (int(push[1]) - 1) * SIZE
    cells = list(range(start, start + SIZE))[:: 1 if push[0] == "L" else -1]
    gaps = [index for index, cell in enumerate(cells) if state.wall[cell] == GAP]
    wall, dropped = push_knot(state.wall, push, KNOT[state.mover])
    return {
        "push": push,
        "wall": wall,
        "moved": cells[: gaps[0] + 1] if gaps else cells,
        "dropped": _OWNER.get(dropped or ""),
    }


class BreakOutPresenter(Presenter[BreakOut]):
    """Nothing is secret in Break Out, so every seat has the same view."""

    blurb = "Push knots into the wall until your rope reaches your prisoner."
    length = "5 minutes"
    fields = (
        Field("First", "Who starts", {"red": "Red", "blue": "Blue"}, "By custom, the youngest player goes first."),
        Field(
            "Variant",
            "Game",
            {"prisoners": "With prisoners", "easy": "Easier game"},
            "In the easier game a rope may reach the top anywhere.",
        ),
        Field(
            "Joins",
            "Knots join",
            {"diagonal": "Sides and corners", "straight": "Sides only"},
            "With sides only, games are longer and more often drawn.",
        ),
    )

    def view(self, history: History[BreakOut]) -> Json:
        """List the wall, and what each push has done or would do."""
        state = history.state
        winner = state.outcome.winner if state.outcome else None
        pushed = history.actions and history.actions[-1] in PUSHES
        return {
            "wall": state.wall,
            "joins": _joins(state),
            "prisoners": {seat: state.prisoner(seat) for seat in SEATS},
            "supply": {seat: state.supply(seat) for seat in SEATS},
            "mover": state.to_act,
            "placing": state.turn == 0,
            "closed": None if state.outcome else state.closed,
            "previews": {push: _effect(state, push) for push in state.legal_actions() if push in PUSHES},
            "last": _effect(history.states[-2], history.actions[-1]) if pushed else None,
            "winner": winner,
            "rope": state.rope(winner) if winner else (),
        }

    def grid(self, view: Json) -> list[dict[str, str]]:
        """Put the battlement on top, and a push at each end of each row."""
        standing = {column: f"{seat} prisoner" for seat, column in view["prisoners"].items()}
        rows = [{f"top-{name}": f"Top of {name}, {standing.get(at, 'empty')}" for at, name in enumerate(COLUMNS)}]
        for row in range(SIZE):
            cells = range(row * SIZE, (row + 1) * SIZE)
            knots = {_cell_name(cell): f"{_cell_name(cell)}, {_OWNER.get(view['wall'][cell], 'gap')}" for cell in cells}
            left, right = (
                {push: f"Push row {row + 1} from the {_SIDE[push[0]]}{', closed' * (push == view['closed'])}"}
                for push in (f"L{row + 1}", f"R{row + 1}")
            )
            rows.append(left | knots | right)
        return rows

    def describe(self, view: Json) -> str:
        """Read the wall row by row."""
        said = [
            f"The {seat} prisoner is on column {COLUMNS[column]}."
            for seat, column in view["prisoners"].items()
            if column is not None
        ]
        for row in range(SIZE):
            knots = [_OWNER.get(knot, "gap") for knot in view["wall"][row * SIZE : (row + 1) * SIZE]]
            said.append(f"Row {row + 1}: {'empty' if set(knots) == {'gap'} else ', '.join(knots)}.")
        said += [f"{seat.title()} has {counted(count, 'knot')} left." for seat, count in view["supply"].items()]
        if closed := view["closed"]:
            said.append(f"The {_SIDE[closed[0]]} end of row {closed[1]} is closed.")
        return " ".join(said)

    def narrate(self, before: BreakOut, action: str, after: BreakOut) -> list[str]:
        """Tell of a placing, a wait, or a push and its drop."""
        mover = before.mover.title()
        if action in PLACINGS:
            return [f"{mover} put the prisoner on column {action[-1]}."]
        if action == "pass":
            return [f"{mover} had no knots, and waited."]
        said = f"{mover} pushed row {action[1]} from the {_SIDE[action[0]]}"
        dropped = _effect(before, action)["dropped"]
        return [f"{said}, and a {dropped} knot dropped." if dropped else f"{said}."]

    def caption(self, actions: Sequence[str]) -> str:
        """Name a prisoner's column."""
        return f"column {actions[0][-1]}" if actions[0] in PLACINGS else super().caption(actions)

    def prompt(self, state: BreakOut) -> str:
        """Ask for a column, a push or a wait."""
        if state.turn == 0:
            return "Tap a column for your prisoner."
        return (
            "Tap an arrow to push a knot in." if state.supply(state.mover) else "You have no knots left, so you wait."
        )

    def ending(self, state: BreakOut, outcome: Outcome) -> str:
        """Tell of the rope, and whether the loser made it."""
        if not outcome.winner:
            return "The same position came up three times."
        if outcome.winner == state.mover:
            return f"The last push completed the {outcome.winner} rope for the other side."
        return f"The {outcome.winner} rope runs from the ground to the top."

    def buttons(self, state: BreakOut) -> list[Button]:
        """Offer the even start, and waiting."""
        if state.turn == 0 and state.prisoners == (None, None):
            return [Button("Even start (c and b)", _EVEN_START)]
        if state.turn == 0 and COLUMNS.index("c") in state.prisoners:
            return [Button("Even start (b)", _EVEN_START[1:])]
        return [Button("Wait for a knot", ("pass",))] if state.legal_actions() == ("pass",) else []


PRESENTER = BreakOutPresenter()
