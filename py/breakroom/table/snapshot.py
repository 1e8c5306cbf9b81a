"""Everything that the game screen draws, as plain data."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from breakroom.core.game import Json
from breakroom.core.presenter import History, Presenter
from breakroom.core.seating import PERSON, name_of
from breakroom.formats import saves
from breakroom.games import status as words
from breakroom.table.table import Table

# More new actions than this (a whole fleet, say) appear at once instead of one by one.
_MOST_FRAMES = 10


def snapshot(table: Table) -> Json:
    """Return the present position, with a frame and a sentence for each action that the viewer has not yet seen."""
    match, presenter, history = table.match, table.presenter, table.history()
    count, actor, clock = len(match.actions), table.actor, table.clock
    earliest = count if table.hidden else presenter.earliest_shown(history)
    told = table.untold()
    unseen = range(max(told + 1, earliest), count + 1) if count - told <= _MOST_FRAMES else range(0)
    return {
        **look(table, None),
        "table": table.id,
        "position": table.position,
        "game": match.game.name,
        "count": count,
        "earliest": earliest,
        "frames": [presenter.view(table.history(at)) for at in unseen],
        "spoken": _narration(table, history, max(told, history.forgotten, count - _MOST_FRAMES)),
        "players": [
            {"seat": seat, "name": name_of(match, seat), "sitter": sitter, "toAct": seat == match.to_act}
            for seat, sitter in table.seating.sitters.items()
        ],
        "status": words.status(match, table.seating, may_act=bool(actor)),
        "legal": match.legal_actions() if actor else [],
        "cautions": presenter.cautions(match.state) if actor else {},
        "buttons": [{"label": offer.label, "actions": offer.actions} for offer in table.buttons()],
        "moves": _moves(presenter, history),
        "forgotten": match.states[history.forgotten].turn > 1,
        "cover": _cover(table),
        "handingOver": table.handing_over,
        "clock": {"left": clock.left, "running": clock.running} if clock else None,
        "awaitsComputer": table.awaits_computer,
        "awaitsLink": table.awaits_link,
        "can": _abilities(table),
        "save": saves.entry(table.recorded(), table.seating) if table.is_kept else None,
        **table.extras(),
    }


def look(table: Table, count: int | None) -> Json:
    """Return the part of a snapshot that changes when the player steps through the game."""
    presenter, history = table.presenter, table.history(count)
    view = presenter.view(history)
    return {
        "shown": len(table.match.actions) if count is None else count,
        "view": view,
        "grid": [] if table.hidden else presenter.grid(view),
        "description": "The board is covered." if table.hidden else presenter.describe(view),
        "news": _narration(table, history, presenter.news_start(history)),
    }


def _narration(table: Table, history: History[Any], start: int) -> list[str]:
    states, actions = history.states, history.actions
    told = (table.presenter.narrate(states[at], actions[at], states[at + 1]) for at in range(start, len(actions)))
    return [sentence for sentences in told for sentence in sentences]


def _moves(presenter: Presenter[Any], history: History[Any]) -> list[Json]:
    """Return an entry for each turn on show, and for each seat's share of the set-up."""
    states, actions = history.states, history.actions
    if presenter.has_secrets and not history.revealed:
        actions = [state.seen_as(action, history.seat) for state, action in zip(states, actions, strict=False)]
    owners = [state.turn or state.to_act for state in states]
    starts = [
        at for at in range(history.forgotten, len(actions)) if at == history.forgotten or owners[at] != owners[at - 1]
    ]
    return [
        {"turn": states[at].turn, "seat": states[at].to_act, "text": presenter.caption(actions[at:end]), "end": end}
        for at, end in pairwise([*starts, len(actions)])
    ]


def _cover(table: Table) -> Json | None:
    if not table.hidden:
        return None
    seat = table.seating.lone_person or table.match.to_act or ""
    player = words.who(table.match, table.seating, seat)
    shared = not table.seating.lone_person
    return {
        "title": "Paused" if table.paused else f"Pass the device to {player}" if shared else "Your cards are covered",
        "button": "Resume"
        if table.paused and not shared
        else f"I am {name_of(table.match, seat) or seat.title()}: show my cards",
    }


def _abilities(table: Table) -> Json:
    plays, over = bool(table.seating.seats_of(PERSON)), bool(table.match.outcome)
    return {
        "undo": plays and not (over and (table.presenter.has_secrets or not table.seating.is_local)),
        "resign": plays and not over,
        "rematch": plays and over,
        "hint": table.gives_hints and not over,
        "pause": plays and bool(table.clock) and not over,
        "review": table.can_be_reviewed,
        "share": table.is_kept,
        "cheatSheet": bool(table.presenter.cheat_sheet(table.match.state)),
    }
