"""What a table sends to the page. The page's declarations are generated from these."""

from __future__ import annotations

from typing import Literal, TypeAlias, TypedDict

from breakroom.core.presenter import Gesture, Suggestion
from breakroom.formats.saves import Save

Ability: TypeAlias = Literal[
    "undo", "resign", "rematch", "hint", "pause", "review", "share", "cheatSheet", "fleets", "replay", "giveHints"
]


class Display(TypedDict):
    """One position on the board: the part of a snapshot that changes when the player steps through the game."""

    shown: int
    """How many actions lead to it."""
    view: object
    """For the game's painter."""
    grid: list[dict[str, str]]
    description: str
    news: list[str]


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


class LessonProgress(TypedDict):
    """Where a lesson stands."""

    step: int
    steps: int
    done: bool
    example: Suggestion


class PuzzleProgress(TypedDict):
    """Where a try at a puzzle stands."""

    id: str
    grade: int
    result: Literal["solved", "failed"] | None
    unaided: bool


class StudyEntry(TypedDict):
    """A turn in the move list of the analysis board."""

    turn: int
    seat: str | None
    text: str
    mark: str
    comment: str
    depth: int
    """How many variations it stands in."""
    opens: bool
    """It is the first turn of its variation."""


class StudyPlace(TypedDict):
    """A study, and where the board stands in it."""

    revision: str
    entries: list[StudyEntry]
    entry: int
    """The last turn played, counted from 1 in `entries`, or 0 at the start."""
    comment: str
    mark: str
    marks: list[str]
    """Those that this entry can be given."""
    depth: int
    line: str
    """Names the actions that lead here. Unlike the position, it outlasts a change to the study."""
    isFirst: bool
    isLast: bool
    isInGame: bool
    """The position is one of the game under review."""
    isFresh: bool
    """The table has only just been set, and nobody chose this place."""


class Snapshot(Display):
    """All that the game screen draws."""

    position: str
    """Names what is on the table now, so that a request for anything else can be dropped."""
    game: str
    count: int
    earliest: int
    frames: list[object]
    """A view for each action that the viewer has not seen yet."""
    spoken: list[str]
    players: list[Player]
    near: str
    """The seat at the lower edge of the screen."""
    asker: str
    """The seat on whose behalf the buttons are pressed."""
    level: int | None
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
    awaitsLink: bool
    hinted: str | None
    """The seat that two friends have given hints to."""
    can: dict[Ability, bool]
    remark: str | None
    lesson: LessonProgress | None
    puzzle: PuzzleProgress | None
    study: StudyPlace | None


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


class ChosenOption(TypedDict):
    """An option of a game, in words."""

    label: str
    value: str


class About(TypedDict):
    """What two devices are to play, in words."""

    game: str
    title: str
    seat: str
    options: list[ChosenOption]


class InvitationTerms(TypedDict):
    """What an invitation says of the game and of its sender."""

    terms: str
    name: str
    host: bool
    resumes: bool


class Finding(TypedDict):
    """The audit's verdict."""

    result: Literal["fair", "by-link", "unfair", "unverified"]
    text: str


class ChatLine(TypedDict):
    """A line of chat."""

    mine: bool
    stamp: int
    text: str


class ByLink(TypedDict):
    """The link of a game that goes on by link."""

    data: str
    due: bool
    """The friend needs it."""
    sent: bool
    title: str
    advice: str
    clock: str | None
    """What has become of the clock, in a timed game."""
    rematch: str
    """The key that the rematch is saved under, once either player has started it."""


class Panel(TypedDict):
    """What stands beside a game on two devices. Names and chat in it are outside text."""

    friend: str
    """The friend's name, or "" if they gave none."""
    begun: bool
    over: bool
    yourTurn: bool
    invitation: InvitationTerms
    about: About
    asked: str | None
    """The friend's offer."""
    askedNumber: int | None
    offered: str | None
    """This player's offer."""
    notice: str | None
    refusal: str | None
    flooded: bool
    verdict: Finding | None
    chat: list[ChatLine]
    byLink: ByLink | None
    result: Literal["won", "lost", "drawn"] | None
    again: dict[str, str]
    """The side and the options with which to play this friend again."""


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
