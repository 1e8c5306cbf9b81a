"""What the game screen draws, as plain data. Taking a snapshot changes nothing."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, get_args

from breakroom.core.game import Seat, State
from breakroom.core.presenter import AnyPresenter, History
from breakroom.core.seating import COMPUTER, near_seat
from breakroom.core.takeback import retractable
from breakroom.core.words import say
from breakroom.table import handicaps, hints, series, status
from breakroom.table.play.local import LocalPlay
from breakroom.table.shapes import Ability, CoverWords, Display, Move, Player, Snapshot, Status
from breakroom.table.table import Table

# More new actions than this (a whole fleet, say) appear at once instead of one by one.
_MOST_FRAMES = 10
_MOST_SPOKEN = 16


@dataclass(frozen=True, slots=True)
class Sent:
    """What the page was last sent, so that the next snapshot can hold only what is new."""

    key: str | None
    position: str
    status: Status
    abilities: set[Ability]
    actions: tuple[str, ...]
    covered: bool
    secrecy: tuple[Seat | None, bool, bool]
    """All that decides how much of each action the move list shows."""
    hinted: Seat | None

    @classmethod
    def of(cls, table: Table) -> Sent:
        """Note how a table stands now."""
        match, play = table.match, table.play
        secrecy = (table.viewer, table.hidden, table.presenter.has_secrets and bool(match.outcome))
        status, abilities = play.status(may_act=False), play.abilities()
        hinted = hints.agreed_seat(match, table.seating)
        return cls(table.key, table.position, status, abilities, match.actions, table.cover.is_down, secrecy, hinted)


def snapshot(table: Table, since: Sent | None = None, remark: str | None = None) -> Snapshot:
    """Return the present position, with a frame and a sentence for each action that the viewer has not seen yet."""
    match, play, presenter, history = table.match, table.play, table.presenter, table.history()
    since = since if since and since.key == table.key else None
    count, actor, abilities = len(match.actions), table.actor, table.abilities()
    earliest = count if table.hidden else presenter.earliest_shown(history)
    seen = _count_seen(table, since)
    has_just_ended = since and match.outcome and since.secrecy != Sent.of(table).secrecy
    moves_from = _moves_from(table, history, since) if play.lists_moves else 0
    legal, unfinished = (match.legal_actions(), retractable(match)) if actor else ([], ())
    present = display(table, None)
    return {
        **present,
        "position": table.position,
        "game": match.game.name,
        "count": count,
        "earliest": earliest,
        "frames": frames(table, min(seen, count - 1) if has_just_ended else seen, present["view"]),
        "spoken": _speech(presenter, history, max(seen, history.forgotten, count - _MOST_SPOKEN)),
        "near": near_seat(match, table.seating),
        "asker": table.asker,
        "level": table.seating.level,
        "character": table.character(),
        "status": play.status(may_act=bool(actor)),
        "legal": legal,
        "gestures": presenter.gestures(match.state, legal),
        "retractable": [
            gesture
            for at in range(count - len(unfinished), count)
            for gesture in presenter.gestures(match.states[at], [match.actions[at]])
        ],
        "cautions": table.cautions(),
        "buttons": [{"label": button.label, "actions": list(button.actions)} for button in table.buttons()],
        "movesFrom": moves_from,
        "moves": _moves(presenter, history, max(moves_from, history.forgotten)) if play.lists_moves else [],
        "forgotten": match.states[history.forgotten].turn > 1,
        "cover": _cover_words(table) if table.hidden else None,
        "hidesCards": table.hides_cards,
        "handingOver": table.handing_over,
        "awaitsComputer": table.awaits_computer,
        "hinted": hints.agreed_seat(match, table.seating),
        "can": {ability: ability in abilities for ability in get_args(Ability)},
        "remark": remark,
        **play.activity(),
    }


def display(table: Table, count: int | None) -> Display:
    """Return the position after so many actions, or the present one."""
    match, presenter, history = table.match, table.presenter, table.history(count)
    view = presenter.view(history)
    public = History(match.states, match.actions, None) if table.hidden else history  # The bars are never covered.
    return {
        "shown": len(table.match.actions) if count is None else count,
        "view": view,
        "grid": [] if table.hidden else presenter.grid(view),
        "description": say("The board is covered.") if table.hidden else presenter.describe(view),
        "news": presenter.news(history),
        "dangers": table.dangers(history),
        "players": [_player(table, public, seat) for seat in match.game.seats],
    }


def frames(table: Table, seen: int, present: object = None) -> list[object]:
    """Return a view for each action after the first `seen`, as far as they are still on show.

    `present` is the last one, if the caller has already built it.
    """
    presenter, history = table.presenter, table.history()
    count = len(history.actions)
    counts = range(max(seen + 1, presenter.earliest_shown(history)), count + 1)
    shown = [at for at in counts if at == count or not presenter.is_passing(history.states[at])]
    if len(shown) > _MOST_FRAMES:
        return []
    return [present if present and at == count else presenter.view(table.history(at)) for at in shown]


def story(table: Table) -> list[object]:
    """Return the frames that a player may ask to see again."""
    start = table.presenter.story_start(table.history())
    return [] if start is None else frames(table, start)


def _count_seen(table: Table, since: Sent | None) -> int:
    count = len(table.match.actions)
    if since is None or table.hidden:
        return count
    return min(table.cover.seen.get(table.viewer, count) if since.covered else len(since.actions), count)


def _narration(presenter: AnyPresenter, history: History[Any], start: int) -> list[str]:
    states, actions = history.states, history.actions
    told = (presenter.narrate(states[at], actions[at], states[at + 1]) for at in range(start, len(actions)))
    return [sentence for sentences in told for sentence in sentences]


def _speech(presenter: AnyPresenter, history: History[Any], start: int) -> list[str]:
    """Return the narration, and then what the board shows to the viewer alone."""
    steps = zip(history.states[start:], history.actions[start:], strict=False)
    private = (presenter.narrate_privately(state, action, history.seat) for state, action in steps)
    return _narration(presenter, history, start) + [sentence for sentences in private for sentence in sentences]


def _starts_entry(history: History[Any], at: int) -> bool:
    before: State = history.states[at - 1]
    after: State = history.states[at]
    return (before.turn or before.to_act) != (after.turn or after.to_act)


def _moves_from(table: Table, history: History[Any], since: Sent | None) -> int:
    """Return the count of actions up to which the page's move list still holds."""
    if since is None or history.forgotten or since.secrecy != Sent.of(table).secrecy:
        return 0
    at = min(len(since.actions), len(history.actions))
    if since.actions[:at] != history.actions[:at]:
        return 0
    while at and not _starts_entry(history, at):
        at -= 1
    return at


def _moves(presenter: AnyPresenter, history: History[Any], start: int) -> list[Move]:
    """Return an entry for each turn from a count of actions on, and for each seat's share of the set-up."""
    states, count = history.states, len(history.actions)

    def as_seen(at: int) -> str:
        return history.actions[at] if history.revealed else states[at].seen_as(history.actions[at], history.seat)

    starts = [at for at in range(start, count) if at == start or _starts_entry(history, at)]
    return [
        {
            "turn": states[at].turn,
            "seat": states[at].to_act,
            "text": presenter.caption([as_seen(each) for each in range(at, end)]),
            "end": end,
        }
        for at, end in pairwise([*starts, count])
    ]


def _player(table: Table, history: History[Any], seat: Seat) -> Player:
    match, seating = table.match, table.seating
    is_nameless = seating.sitters[seat] == COMPUTER and not table.key  # It only answers in a lesson or a puzzle.
    level = None if is_nameless else status.level_in(match, seating, seat)
    name = "" if is_nameless else status.player_name(match, seating, seat)
    name = name or (say("You") if seat == seating.lone_person else "")
    details = [
        "" if level is None else say("Level {level}", level=level),
        match.game.label(seat) if name else "",
        handicaps.badge(match, seat),
        table.presenter.tally(history, seat),
    ]
    return {
        "seat": seat,
        "label": match.game.label(seat),
        "name": name,
        "details": [each for each in details if each],
        "level": level,
        "wins": series.wins(match)[seat],
        "sitter": seating.sitters[seat],
        "toAct": not history.ending and seat == history.state.to_act,
    }


def _cover_words(table: Table) -> CoverWords:
    match, seating = table.match, table.seating
    is_unstarted = isinstance(table.play, LocalPlay) and table.play.is_unstarted
    seat = seating.lone_person or match.to_act or ""
    if not table.cover.is_down:
        title, button = (say("Ready to start"), say("Start")) if is_unstarted else (say("Paused"), say("Resume"))
        return {"title": title, "button": button}
    button = say("I am {player}: show my cards", player=table.presenter.names[seat])
    if table.paused and not is_unstarted:
        return {"title": say("Paused"), "button": say("Resume") if seating.lone_person else button}
    if seating.lone_person:
        return {"title": say("Your cards are covered"), "button": button}
    return {"title": say("Pass the device to {player}", player=status.who(match, seating, seat)), "button": button}
