"""Break Out as the page shows it and says it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from breakroom.core.game import Outcome
from breakroom.core.presenter import Balance, Button, Danger, Field, Gesture, History, Presenter
from breakroom.core.voice import Reader
from breakroom.core.words import Labels, phrase, say, say_count
from breakroom.games.breakout.rules import BLUE, LABELS, OPPONENT, PLACINGS, RED, BreakOut
from breakroom.games.breakout.view import OWNER, BreakOutView, effect_of, view_of
from breakroom.games.breakout.wall import COLUMNS, GAP, PUSHES, SIZE

_EVEN_START = ("prisoner=c", "prisoner=b")

# Words by seat, with None for nobody, and by the side of a push.
_KNOT = {RED: phrase("red"), BLUE: phrase("blue"), None: phrase("gap")}
_CELL = {RED: phrase("{cell}, red"), BLUE: phrase("{cell}, blue"), None: phrase("{cell}, gap")}
_TOP = {
    RED: phrase("Top of {column}, red prisoner"),
    BLUE: phrase("Top of {column}, blue prisoner"),
    None: phrase("Top of {column}, empty"),
}
_PRISONER = {
    RED: phrase("The red prisoner is on column {column}."),
    BLUE: phrase("The blue prisoner is on column {column}."),
}
_ROPE = {
    RED: phrase("The red rope runs from the ground to the top."),
    BLUE: phrase("The blue rope runs from the ground to the top."),
}
_ARROW = {"L": phrase("Push row {row} from the left"), "R": phrase("Push row {row} from the right")}
_CLOSED_ARROW = {
    "L": phrase("Push row {row} from the left, closed"),
    "R": phrase("Push row {row} from the right, closed"),
}
_CLOSED = {"L": phrase("The left end of row {row} is closed."), "R": phrase("The right end of row {row} is closed.")}
_PUSH = {"L": phrase("Push row {row} from the left."), "R": phrase("Push row {row} from the right.")}
_PUSHED = {
    ("L", None): phrase("{player} pushed row {row} from the left."),
    ("L", RED): phrase("{player} pushed row {row} from the left, and a red knot dropped."),
    ("L", BLUE): phrase("{player} pushed row {row} from the left, and a blue knot dropped."),
    ("R", None): phrase("{player} pushed row {row} from the right."),
    ("R", RED): phrase("{player} pushed row {row} from the right, and a red knot dropped."),
    ("R", BLUE): phrase("{player} pushed row {row} from the right, and a blue knot dropped."),
}
_YOU_PUSHED = {
    ("L", None): phrase("You pushed row {row} from the left."),
    ("L", RED): phrase("You pushed row {row} from the left, and a red knot dropped."),
    ("L", BLUE): phrase("You pushed row {row} from the left, and a blue knot dropped."),
    ("R", None): phrase("You pushed row {row} from the right."),
    ("R", RED): phrase("You pushed row {row} from the right, and a red knot dropped."),
    ("R", BLUE): phrase("You pushed row {row} from the right, and a blue knot dropped."),
}


def _top(column: str) -> str:
    return f"top-{column}"


def _own_action(before: BreakOut, action: str) -> str:
    if action in PLACINGS:
        return say("You put your prisoner on column {column}.", column=action[-1])
    if action == "pass":
        return say("You had no knots, and waited.")
    return say(_YOU_PUSHED[action[0], effect_of(before, action)["dropped"]], row=action[1])


def _rows(view: BreakOutView) -> dict[int, str]:
    return {row + 1: view["wall"][row * SIZE : (row + 1) * SIZE] for row in range(SIZE)}


class BreakOutPresenter(Presenter[BreakOut, BreakOutView]):
    """The cells are the wall's, such as `c3`, the top of each column, and an arrow named after each push."""

    blurb = phrase("Push knots into the wall until your rope reaches your prisoner.")
    length = phrase("5 minutes")
    fields = (
        Field("First", phrase("Who starts"), LABELS, phrase("By custom, the youngest player goes first.")),
        Field(
            "Variant",
            phrase("Game"),
            Labels({"prisoners": phrase("With prisoners"), "easy": phrase("Easier game")}),
            phrase("In the easier game a rope may reach the top anywhere."),
            pictured=True,
        ),
        Field(
            "Joins",
            phrase("Knots join"),
            Labels({"diagonal": phrase("Sides and corners"), "straight": phrase("Sides only")}),
            phrase("With sides only, games are longer and more often drawn."),
        ),
    )

    def view(self, history: History[BreakOut]) -> BreakOutView:
        """List the wall, and what each push has done or would do."""
        return view_of(history)

    def grid(self, view: BreakOutView) -> list[dict[str, str]]:
        """Put the battlement on top, and a push at each end of each row."""

        def arrow(side: str, row: int) -> dict[str, str]:
            name = f"{side}{row}"
            return {name: say((_CLOSED_ARROW if name == view["closed"] else _ARROW)[side], row=row)}

        standing = {column: seat for seat, column in view["prisoners"].items()}
        rows = [{_top(name): say(_TOP[standing.get(at)], column=name) for at, name in enumerate(COLUMNS)}]
        for row, knots in _rows(view).items():
            cells = {f"{column}{row}": OWNER.get(knot) for column, knot in zip(COLUMNS, knots, strict=True)}
            labels = {cell: say(_CELL[owner], cell=cell) for cell, owner in cells.items()}
            rows.append(arrow("L", row) | labels | arrow("R", row))
        return rows

    def describe(self, view: BreakOutView) -> str:
        """Read the wall row by row."""
        said = [say(_PRISONER[seat], column=COLUMNS[at]) for seat, at in view["prisoners"].items() if at is not None]
        for row, knots in _rows(view).items():
            template = phrase("Row {row}: empty.") if set(knots) == {GAP} else phrase("Row {row}: {knots}.")
            said.append(say(template, row=row, knots=", ".join(say(_KNOT[OWNER.get(knot)]) for knot in knots)))
        said += [
            say_count(count, "{player} has 1 knot left.", "{player} has {count} knots left.", player=self.names[seat])
            for seat, count in view["supply"].items()
        ]
        if closed := view["closed"]:
            said.append(say(_CLOSED[closed[0]], row=closed[1]))
        return " ".join(said)

    def dangers(self, history: History[BreakOut]) -> list[Danger]:
        """Point out the ropes that are one push from the top."""
        from breakroom.games.breakout import danger

        return danger.dangers(history.state, self.names)

    def blunders(self, state: BreakOut) -> dict[str, str]:
        """Warn of the pushes that finish the other rope."""
        from breakroom.games.breakout import danger

        return danger.blunders(state)

    def gestures(self, state: BreakOut, actions: Sequence[str]) -> list[Gesture]:
        """Push with a tap on an arrow, and place a prisoner with a tap on the top of a column."""
        return [
            {"action": action, "origin": None, "target": action, "kind": "push"}
            if action in PUSHES
            else {"action": action, "origin": None, "target": _top(action[-1]), "kind": "place"}
            for action in actions
            if action != "pass"
        ]

    def explain_tap(self, state: BreakOut, origin: str | None, target: str) -> str:
        """Let the rules refuse a taken column or a closed arrow, and otherwise say where to tap."""
        if state.turn:
            if target in PUSHES:
                state.play(target)
            return say("Knots go in from the sides: tap an arrow.")
        for placing in PLACINGS:
            if target == _top(placing[-1]):
                state.play(placing)
        return say("First tap a column for the prisoner.")

    def instruction(self, state: BreakOut, action: str) -> str:
        """Name the column, or the row and its side."""
        if action in PLACINGS:
            return say("Put your prisoner on column {column}.", column=action[-1])
        return say("Wait for a knot.") if action == "pass" else say(_PUSH[action[0]], row=action[1])

    def narrate(self, before: BreakOut, action: str, after: BreakOut) -> list[str]:
        """Tell of a placing, a wait, or a push and its drop."""
        player = self.names[before.mover]
        if isinstance(player, Reader):
            return [_own_action(before, action)]
        if action in PLACINGS:
            return [say("{player} put the prisoner on column {column}.", player=player, column=action[-1])]
        if action == "pass":
            return [say("{player} had no knots, and waited.", player=player)]
        return [say(_PUSHED[action[0], effect_of(before, action)["dropped"]], player=player, row=action[1])]

    def caption(self, actions: Sequence[str]) -> str:
        """Name a prisoner's column."""
        return say("column {column}", column=actions[0][-1]) if actions[0] in PLACINGS else super().caption(actions)

    def tally(self, history: History[BreakOut], seat: str) -> str:
        """Count the knots in hand."""
        return say_count(history.state.supply(seat), "{count} knot left", "{count} knots left")

    def prompt(self, state: BreakOut) -> str:
        """Ask for a column, a push or a wait."""
        if state.turn == 0:
            return say("Tap a column for your prisoner.")
        if state.supply(state.mover):
            return say("Tap an arrow to push a knot in.")
        return say("You have no knots left, so you wait.")

    def ending(self, state: BreakOut, outcome: Outcome) -> str:
        """Tell of the rope, and whether the loser made it."""
        if not outcome.winner:
            return say("The same position came up three times.")
        if outcome.winner == state.mover:
            winner, loser = self.names[outcome.winner], self.names[OPPONENT[outcome.winner]]
            if isinstance(loser, Reader):
                return say("Your push finished the other rope.")
            return say("{loser} pushed last, and that completed {winner}'s rope.", winner=winner, loser=loser)
        return say(_ROPE[outcome.winner])

    def unusual_rules(self, state: BreakOut) -> str | None:
        """Explain the empty battlement of the easier game."""
        if state.turn and None in state.prisoners:
            return say("There are no prisoners here: a rope may reach the top anywhere.")
        return None

    def balance(self, options: Mapping[str, str]) -> Balance:
        """Follow the proofs, which are for diagonal joins: the starter wins the easier game, and from column a."""
        starter, sample = options["First"], () if options["Variant"] == "easy" else _EVEN_START
        if options["Joins"] == "straight":
            return Balance(None, say("Neither side is known to have the easier task."), sample)
        if not sample:
            return Balance(starter, say("{seat} starts, and has the easier task.", seat=LABELS[starter]))
        picks = phrase("{seat} picks a column first, and has the easier task.")
        return Balance(starter, say(picks, seat=LABELS[starter]), sample)

    def buttons(self, state: BreakOut) -> list[Button]:
        """Offer the even start, and waiting."""
        if state.turn == 0 and not state.is_set_up and state.prisoners == (None, None):
            return [Button(say("Even start (c and b)"), _EVEN_START)]
        if state.turn == 0 and not state.is_set_up and COLUMNS.index("c") in state.prisoners:
            return [Button(say("Even start (b)"), _EVEN_START[1:])]
        return [Button(say("Wait for a knot"), ("pass",))] if state.legal_actions() == ("pass",) else []


PRESENTER = BreakOutPresenter(LABELS)
