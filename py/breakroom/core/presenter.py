"""What each game tells the page: pictures as data, what a tap means, and words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypedDict, TypeVar

from breakroom.core.game import Outcome, Seat, State

S = TypeVar("S", bound=State)
V = TypeVar("V")

Names: TypeAlias = Mapping[Seat, str]
"""What sentences call each seat: its label, or its player's name."""


class Gesture(TypedDict):
    """An action as cells of the board, so that the page never reads or writes notation."""

    action: str
    """The page only compares this text and hands it back."""
    origin: str | None
    """The cell whose piece is picked up first, if there is one."""
    target: str
    """The cell that is tapped to play the action."""
    kind: str
    """The game's own word for this sort of action, by which its painter picks a mark."""


class Suggestion(TypedDict):
    """Actions that are recommended one after another."""

    actions: list[str]
    gestures: list[Gesture]
    text: str
    """The actions as instructions in a player's words."""


class Danger(TypedDict):
    """Something that a seat could do in one turn, and that a beginner may not see."""

    kind: str
    """The game's own word for it, by which its painter picks a mark."""
    seat: Seat
    """Who would gain by it."""
    wins: bool
    """Whether that seat could end the game by it."""
    cells: list[str]
    text: str


class CheatSheetTable(TypedDict):
    """One table of a game's reference card."""

    title: str
    head: list[str]
    rows: list[list[str]]
    emblems: list[str]
    """For each row, the name of a picture that the game's painter can draw. Empty if the rows have none."""


@dataclass(frozen=True, slots=True)
class History(Generic[S]):
    """A game up to the position on show, and who is looking."""

    states: Sequence[S]
    actions: Sequence[str]
    seat: Seat | None
    """None for an onlooker, who sees only what is public."""
    revealed: bool = False
    """The game is over, so nothing is secret."""
    forgotten: int = 0
    """How many of the first actions are no longer on show. Stepping back does not bring them back."""
    ending: Outcome | None = None
    """How the game ended, even from outside the rules, if this is its last position."""
    near: Seat | None = None
    """The seat at the lower edge of the screen, for a view that is neither seat's own."""

    @property
    def state(self) -> S:
        """The position on show."""
        return self.states[-1]

    def start_of_last_turn(self) -> int:
        """Return how many actions come before the turn that the last action belongs to."""
        count = len(self.actions)
        while count and self.states[count - 1].turn == self.states[-2].turn:
            count -= 1
        return count


@dataclass(frozen=True, slots=True)
class Field:
    """An option on the new-game sheet."""

    tag: str
    label: str
    choices: Mapping[str, str]
    """Each value, with its label."""
    help: str = ""
    against_computer: str | None = None
    """The default in a game against the computer, where it differs."""
    pictured: bool = False
    """Whether each choice is shown as a picture of its start, with the presenter's `balance`."""
    one_device: tuple[str, ...] = ()
    """The values that cannot be played on two devices."""
    one_device_help: str = ""
    """In place of `help` where the values of `one_device` are offered."""


@dataclass(frozen=True, slots=True)
class Balance:
    """How a start favours one side."""

    easier: Seat | None
    """The seat with the easier task, or None if neither is known to have one."""
    text: str
    sample: tuple[str, ...] = ()
    """Actions of the set-up that the start's picture needs to look like itself."""


@dataclass(frozen=True, slots=True)
class Button:
    """A button that plays one or more actions."""

    label: str
    actions: tuple[str, ...]


class Presenter(ABC, Generic[S, V]):
    """Turns a game's states, `S`, into views, `V`, and words.

    A view is a TypedDict that lists what a seat may know, so a new field of a state is secret by default.
    """

    blurb: ClassVar[str]
    length: ClassVar[str]
    fields: ClassVar[tuple[Field, ...]]
    has_secrets: ClassVar[bool] = False
    first_game: ClassVar[Mapping[str, str]] = {}
    """The options that suit a newcomer, where they are not the defaults."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def naming(self, names: Names) -> Self:
        """Return a presenter whose sentences call some seats by other names."""
        return type(self)({**self.names, **names})

    @abstractmethod
    def view(self, history: History[S]) -> V:
        """Return what the game's painter draws."""

    @abstractmethod
    def grid(self, view: V) -> list[dict[str, str]]:
        """Return the view as rows for a screen reader: each cell's name, and what is there in words."""

    @abstractmethod
    def describe(self, view: V) -> str:
        """Return the whole view in words."""

    @abstractmethod
    def gestures(self, state: S, actions: Sequence[str]) -> list[Gesture]:
        """Return every way to play these legal actions on the board. An action that only a button plays has none."""

    @abstractmethod
    def explain_tap(self, state: S, origin: str | None, target: str) -> str:
        """Answer a tap that fits no gesture: return a tip, or raise `IllegalAction` if the rules forbid its aim."""

    @abstractmethod
    def instruction(self, state: S, action: str) -> str:
        """Return a sentence that tells the seat to act how to play a legal action."""

    @abstractmethod
    def narrate(self, before: S, action: str, after: S) -> list[str]:
        """Return sentences, fit for both seats to hear, about an action."""

    def narrate_privately(self, before: S, action: str, seat: Seat | None) -> list[str]:
        """Return sentences about an action that only one seat may hear."""
        return []

    @abstractmethod
    def prompt(self, state: S) -> str:
        """Return what the seat to act should do now."""

    @abstractmethod
    def ending(self, state: S, outcome: Outcome) -> str:
        """Return why the rules ended the game."""

    def suggestion(self, state: S, actions: Sequence[str]) -> Suggestion:
        """Return actions that follow one another as marks for the board and as words."""
        gestures, sentences = [], []
        for action in actions:
            gestures += self.gestures(state, [action])[:1]
            sentences.append(self.instruction(state, action))
            state = state.play(action)
        return {"actions": list(actions), "gestures": gestures, "text": " ".join(dict.fromkeys(sentences))}

    def balance(self, options: Mapping[str, str]) -> Balance | None:
        """Return how the start with these options favours one side, if the game has a `pictured` field."""
        return None

    def buttons(self, state: S) -> list[Button]:
        """Return the buttons for the seat to act."""
        return []

    def caption(self, actions: Sequence[str]) -> str:
        """Return a short label for a turn, or for a seat's share of the set-up. Its secrets are already masked."""
        return " ".join(actions)

    def tally(self, history: History[S], seat: Seat) -> str:
        """Return a few public words for a seat's bar, such as how many pieces it has taken."""
        return ""

    def cautions(self, state: S) -> dict[str, str]:
        """Return the legal actions that a player should be warned of first, each with its warning."""
        return {}

    def dangers(self, history: History[S]) -> list[Danger]:
        """Return what either seat could do in one turn, as far as the one who is looking may know, the worst first."""
        return []

    def blunders(self, state: S) -> dict[str, str]:
        """Return the legal actions that would lose the game there and then, each with its warning."""
        return {}

    def why_no_warnings(self, state: S) -> str | None:
        """Return why threats cannot be pointed out in this game, or None if they can."""
        return None

    def unusual_rules(self, state: S) -> str | None:
        """Return what a player who is dropped into this game, as in a puzzle, must know about its options."""
        return None

    def news_start(self, history: History[S]) -> int:
        """Return how many actions come before those that are told beside the board."""
        return history.start_of_last_turn()

    def news(self, history: History[S]) -> list[str]:
        """Return what is told beside the board, in the order in which it happened."""
        states, actions = history.states, history.actions
        told = range(self.news_start(history), len(actions))
        return [sentence for at in told for sentence in self.narrate(states[at], actions[at], states[at + 1])]

    def story_start(self, history: History[S]) -> int | None:
        """Return how many actions come before those that a player may ask to see again, or None if there are none."""
        return None

    def is_passing(self, state: S) -> bool:
        """Tell whether a state needs no frame of its own on the way to a later one."""
        return False

    def hides_cards(self, state: S) -> bool:
        """Tell whether, with this game's options, each player must look at the screen alone."""
        return self.has_secrets

    def forgotten(self, history: History[S]) -> int:
        """Return how many of the first actions are no longer on show."""
        return 0

    def earliest_shown(self, history: History[S]) -> int:
        """Return how far back the one who is looking may step."""
        return 0

    def cheat_sheet(self, state: S) -> list[CheatSheetTable]:
        """Return the tables of the game's reference card, if it has one."""
        return []


AnyPresenter: TypeAlias = Presenter[Any, Any]
"""A presenter as shared code holds it, which hands it only the states and views of its own game."""
