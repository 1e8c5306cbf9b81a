"""What a table sends to the page. The page's declarations are generated from these."""

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict

from breakroom.core.presenter import Danger, Gesture
from breakroom.formats.saves import Save
from breakroom.table.coaching_shapes import CoachingPlace
from breakroom.table.exercise_shapes import LessonProgress, PuzzleProgress
from breakroom.table.remote.shapes import Panel
from breakroom.table.study_shapes import StudyPlace

Ability: TypeAlias = Literal[
    "undo",
    "resign",
    "rematch",
    "hint",
    "pause",
    "review",
    "share",
    "cheatSheet",
    "fleets",
    "replay",
    "giveHints",
    "start",
]
Mood: TypeAlias = Literal["calm", "thinking", "worried", "surprised", "won", "lost"]


class Character(TypedDict):
    """How the computer looks at a person who is playing it."""

    seat: str
    level: int
    mood: Mood
    says: str | None


class Player(TypedDict):
    """Who sits in a seat."""

    seat: str
    label: str
    name: str
    """What to call the player here, or "" if the seat's label is all there is."""
    details: list[str]
    """Short facts to go under the name, such as the pieces taken."""
    level: int | None
    wins: int
    """In this game and the ones that it is a rematch of."""
    sitter: str
    toAct: bool


class Display(TypedDict):
    """One position on the board: the part of a snapshot that changes when the player steps through the game."""

    shown: int
    """How many actions lead to it."""
    view: object
    """For the game's painter."""
    grid: list[dict[str, str]]
    description: str
    news: list[str]
    dangers: list[Danger]
    """Empty unless the player's guides show them."""
    players: list[Player]


class Status(TypedDict):
    """Whose turn it is and what to do, or who won and why."""

    headline: str
    detail: str
    winner: str | None
    """Once the game is over, a seat or "none"."""


class Move(TypedDict):
    """An entry of the move list: a turn, or a seat's share of the set-up."""

    turn: int
    seat: str | None
    text: str
    end: int


class ActionButton(TypedDict):
    """A button that plays actions."""

    label: str
    actions: list[str]


class CoverWords(TypedDict):
    """What the cover says."""

    title: str
    button: str


class Activity(TypedDict):
    """What a lesson, a puzzle or a study adds to its snapshots. A game adds nothing."""

    lesson: NotRequired[LessonProgress]
    puzzle: NotRequired[PuzzleProgress]
    study: NotRequired[StudyPlace]
    coaching: NotRequired[CoachingPlace]


class Snapshot(Display, Activity):
    """All that the game screen draws."""

    position: str
    """Names what is on the table now, so that a request for anything else can be dropped."""
    game: str
    count: int
    earliest: int
    frames: list[object]
    """A view for each action that the viewer has not seen yet."""
    spoken: list[str]
    near: str
    """The seat at the lower edge of the screen."""
    asker: str
    """The seat on whose behalf the buttons are pressed."""
    level: int | None
    character: Character | None
    status: Status
    legal: list[str]
    gestures: list[Gesture]
    retractable: list[Gesture]
    cautions: dict[str, str]
    buttons: list[ActionButton]
    movesFrom: int
    """The page keeps the entries of its move list that end by this count. `moves` are those that follow."""
    moves: list[Move]
    forgotten: bool
    cover: CoverWords | None
    hidesCards: bool
    """Whether each player must look at the screen alone."""
    handingOver: bool
    awaitsComputer: bool
    hinted: str | None
    """The seat that two friends have given hints to."""
    can: dict[Ability, bool]
    remark: str | None


class ClockFace(TypedDict):
    """One seat's time, or with no seat the shared timer."""

    seat: str | None
    left: int
    low: bool
    running: bool


class ClockReading(TypedDict):
    """The clock, in milliseconds."""

    elapsed: int
    running: bool
    faces: list[ClockFace]


class Update(TypedDict):
    """The reply to every command that opens or changes a table. The page saves, then sends, then shows."""

    table: str
    id: str | None
    """The key that the game is saved under. Lessons and puzzles have none."""
    save: list[Save]
    send: str | None
    snapshot: Snapshot | None
    """None if the screen has not changed."""
    clock: ClockReading | None
    panel: Panel | None


class ComputerTurn(TypedDict):
    """What the computer has decided to play."""

    actions: list[str]
    says: str | None
    offer: NotRequired[str]
    """An offer to take the person's turn back. The actions wait a little for the answer."""
