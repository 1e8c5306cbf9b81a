"""Don't Break the Line as one seat may see it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from breakroom.core.game import Outcome, Seat
from breakroom.core.presenter import Button, CheatSheetTable, Danger, Field, Gesture, History, Presenter
from breakroom.core.voice import Reader
from breakroom.core.words import phrase, say, say_count
from breakroom.games.line import danger, marks, story, telling, words
from breakroom.games.line.cards import LABELS, UNKNOWN
from breakroom.games.line.memory import is_open, since_swap, start_of_previous_turn, start_of_story
from breakroom.games.line.rules import TURN_LIMIT, Line
from breakroom.games.line.view import LineBoard, LineSide, LineView, view_of

_DECK = "deck"
_BUTTONS = {"pass": phrase("Pass"), "skip": phrase("Skip the turn")}
# By what is on a cell: the cell's label, its label where the other board has a piece, and its entry in a list.
_CELL_WORDS = {
    "empty": (phrase("{cell}, empty"), phrase("{cell}, empty, other board {other}"), ""),
    "start": (phrase("{cell}, start"), phrase("{cell}, start, other board {other}"), phrase("start on {cell}")),
    "bomb": (phrase("{cell}, bomb"), phrase("{cell}, bomb, other board {other}"), phrase("bomb on {cell}")),
    "hazard": (phrase("{cell}, hazard"), phrase("{cell}, hazard, other board {other}"), phrase("hazard on {cell}")),
    "wall": (phrase("{cell}, wall"), phrase("{cell}, wall, other board {other}"), phrase("wall on {cell}")),
    "card": (
        phrase("{cell}, card {card}"),
        phrase("{cell}, card {card}, other board {other}"),
        phrase("card {card} on {cell}"),
    ),
}


def _slots(hand: Sequence[str]) -> dict[str, str]:
    """Return the cell of each card in a hand, with its card."""
    return {f"hand-{at}": card for at, card in enumerate(hand)}


def _contents(view: LineView, board: LineBoard) -> dict[str, str]:
    """Return the kind of thing on each cell of a board that is not empty."""
    contents = {view["rows"][0][0]: "start", view["rows"][-1][-1]: "bomb"}
    contents |= dict.fromkeys(board["faceDown"], "hazard") | dict.fromkeys(board["walls"], "wall")
    return contents | dict.fromkeys(board["pieces"], "card")


class LinePresenter(Presenter[Line, LineView]):
    """The cells are the viewer's own board, such as `X11`, the places in the hand, and the deck."""

    blurb = phrase("Race a line of cards to the bomb, and break the line you cannot see.")
    length = phrase("10 minutes")
    has_secrets = True
    fields = (
        Field("Mode", phrase("Mode"), {"easy": phrase("Easy"), "normal": phrase("Normal"), "hard": phrase("Hard")}),
        Field(
            "Timer",
            phrase("10-minute timer"),
            {"off": phrase("Off"), "on": phrase("On")},
            phrase("If it runs out, both players lose."),
        ),
        Field(
            "Notepad",
            phrase("On show"),
            {"off": phrase("Your board"), "on": phrase("Both boards"), "open": phrase("Open table")},
            phrase("With only your board, you must remember the other one."),
            against_computer="on",
            one_device=("open",),
            one_device_help=phrase(
                "With only your board, you must remember the other one. "
                "Open table is our own variant: both hands are on show too, and there is no cover."
            ),
        ),
    )
    first_game: ClassVar = {"Mode": "easy", "Notepad": "on"}

    def hides_cards(self, state: Line) -> bool:
        """Hide nothing at an open table."""
        return not state.open_table

    def view(self, history: History[Line]) -> LineView:
        """List the near side of the divider, and what may be known of the far side."""
        return view_of(history, self.names)

    def grid(self, view: LineView) -> list[dict[str, str]]:
        """Give the board that can be played on, and under it the hand and the deck."""
        near, far = view["near"], view["far"]
        if view["active"] == far["seat"]:
            near, far = far, near
        contents = _contents(view, near["board"]) if near["board"] else {}
        own = near["board"]["pieces"] if near["board"] else {}
        theirs = far["board"]["pieces"] if far["board"] else view["heard"]

        def label(name: str) -> str:
            alone, shared, _ = _CELL_WORDS[contents.get(name, "empty")]
            return say(shared if name in theirs else alone, cell=name, card=own.get(name), other=theirs.get(name))

        hand = {
            slot: say("Hidden card") if card == UNKNOWN else say("Card {card}", card=card)
            for slot, card in _slots(near["hand"]).items()
        }
        deck = {_DECK: say("Draw from your deck of {count}", count=near["deck"])}
        return [*({name: label(name) for name in row} for row in view["rows"]), hand | deck]

    def describe(self, view: LineView) -> str:
        """Read out each side, as far as it is on show."""
        said = []
        for side in (view["near"], view["far"]):
            said.append(self._describe_cards(side))
            if board := side["board"]:
                kinds = _contents(view, board).items()
                cells = (say(_CELL_WORDS[kind][2], cell=cell, card=board["pieces"].get(cell)) for cell, kind in kinds)
                name, contents = self.names[side["seat"]], ", ".join(cells)
                said += [
                    say("On your board, you have {contents}.", contents=contents)
                    if isinstance(name, Reader)
                    else say("On their board, {player} has {contents}.", player=name, contents=contents),
                    say_count(board["distance"], "It needs {count} more piece.", "It needs {count} more pieces."),
                ]
        return " ".join(said + marks.in_words(view["marks"]))

    def _describe_cards(self, side: LineSide) -> str:
        hand, parts = side["hand"], {"player": self.names[side["seat"]], "deck": side["deck"]}
        if isinstance(parts["player"], Reader) and UNKNOWN not in hand:
            if not hand:
                return say("You hold no cards, with {deck} in the deck.", **parts)
            return say("You hold {cards}, with {deck} in the deck.", cards=", ".join(hand), **parts)
        if hand and UNKNOWN not in hand:
            return say("{player} holds {cards}, with {deck} in the deck.", cards=", ".join(hand), **parts)
        return say_count(
            len(hand),
            "{player} holds {count} card, with {deck} in the deck.",
            "{player} holds {count} cards, with {deck} in the deck.",
            **parts,
        )

    def gestures(self, state: Line, actions: Sequence[str]) -> list[Gesture]:
        """Take a card from the hand to a cell. A draw, a hazard's choice or an only card is one tap."""
        slots = _slots(state.own_cards.hand)
        gestures: list[Gesture] = []
        for action in actions:
            card, at, cell = action.partition("@")
            kind, _, argument = ("play" if at else action).partition("=")
            taps: list[tuple[str | None, str]] = []
            if at and state.held:
                taps = [(None, cell)]
            elif at:
                taps = [(slot, cell) for slot in slots if slots[slot] == card]
                taps += [(None, cell)] if len(taps) == len(slots) else []
            elif kind == "replace":
                taps = [(None, slot) for slot in slots if slots[slot] == argument]
            elif kind in ("swap", "draw"):
                taps = [(None, argument or _DECK)]
            gestures += [{"action": action, "origin": origin, "target": to, "kind": kind} for origin, to in taps]
        return gestures

    def explain_tap(self, state: Line, origin: str | None, target: str) -> str:
        """Let the rules refuse a draw or a cell for a card, and otherwise say what is due."""
        hand = state.own_cards.hand
        card = state.held or (hand[0] if len(set(hand)) == 1 else _slots(hand).get(origin or ""))
        on_board = target in state.mode.names
        if card and on_board:
            state.play(f"{card}@{target}")
        elif state.phase == "turn" and target == _DECK:
            state.play("draw")
        elif on_board and any("@" in action for action in state.legal_actions()):
            return say("Tap a card in your hand first.")
        return self.prompt(state)

    def instruction(self, state: Line, action: str) -> str:
        """Name the card and the cell."""
        return words.instruction(action)

    def narrate(self, before: Line, action: str, after: Line) -> list[str]:
        """Give the announcements."""
        return [telling.sentence(step, after.mode, self.names) for step in story.steps((before, after))]

    def narrate_privately(self, before: Line, action: str, seat: Seat | None) -> list[str]:
        """Name a card that the seat has drawn."""
        card = action.removeprefix("deal=")
        is_own = before.phase == "deal" and before.turn and seat == before.mover and card != UNKNOWN
        return [say("You drew the {card}.", card=card)] if is_own else []

    def caption(self, actions: Sequence[str]) -> str:
        """Give the plays, the hazards and the cards drawn."""
        return words.caption(actions)

    def prompt(self, state: Line) -> str:
        """Ask for a play, a draw or a hazard's choice."""
        return words.prompt(state)

    def ending(self, state: Line, outcome: Outcome) -> str:
        """Tell of the line, and whether it was stolen."""
        if not outcome.winner:
            return say("Nobody reached the bomb in {limit} turns.", limit=TURN_LIMIT)
        player = self.names[outcome.winner]
        if any(event.kind == "swapped" for event in state.events):
            if isinstance(player, Reader):
                return say("Swap Boards handed you a finished line.")
            return say("Swap Boards handed {player} a finished line.", player=player)
        if isinstance(player, Reader):
            return say("You joined the start to the bomb, and defused it.")
        return say("{player} joined the start to the bomb, and defused it.", player=player)

    def buttons(self, state: Line) -> list[Button]:
        """Offer the turns that have no place on the board."""
        return [Button(say(_BUTTONS[action]), (action,)) for action in state.legal_actions() if action in _BUTTONS]

    def cautions(self, state: Line) -> dict[str, str]:
        """Warn of duplicates on the mover's own board."""
        return words.cautions(state)

    def why_no_warnings(self, state: Line) -> str | None:
        """A warning would tell of the other board, which without both boards on show is for the player to remember."""
        return None if state.notepad else say("There are no warnings unless both boards are on show.")

    def news(self, history: History[Line]) -> list[str]:
        """Tell what has happened since the start of the seat's previous turn."""
        steps = story.steps(history.states, start_of_previous_turn(history))
        return telling.news(steps, start_of_story(history), history.state.mode, self.names, history.seat)

    def dangers(self, history: History[Line]) -> list[Danger]:
        """Point out each line on show that is one card from home."""
        return danger.dangers(history, self.names)

    def story_start(self, history: History[Line]) -> int | None:
        """Repeat what the last player to choose anything did."""
        return start_of_story(history) if history.actions and history.states[-2].turn else None

    def is_passing(self, state: Line) -> bool:
        """Show the cards of a draw together."""
        return state.phase == "deal"

    def forgotten(self, history: History[Line]) -> int:
        """Drop all that is older, since remembering it is the skill of the game."""
        return 0 if is_open(history) else start_of_previous_turn(history)

    def earliest_shown(self, history: History[Line]) -> int:
        """Stop at Swap Boards too: the seat's board before it is the other board now."""
        return 0 if is_open(history) else since_swap(history, start_of_previous_turn(history))

    def cheat_sheet(self, state: Line) -> list[CheatSheetTable]:
        """Give the mode's Cheat Sheet."""
        return words.cheat_sheet(state.mode)


PRESENTER = LinePresenter(LABELS)
