"""The position editor. It keeps nothing: the page holds the tags, and sends them back with each change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NotRequired, TypedDict

from breakroom.core.editor import POSITION, Arrangement, Editor
from breakroom.core.errors import Refusal
from breakroom.core.game import Game
from breakroom.core.match import Match
from breakroom.core.presenter import History
from breakroom.core.words import say
from breakroom.games import new, parts_of
from breakroom.table.fleets import Fleet, fleet_of

_MOST_CHARACTERS = 1000


class Edit(TypedDict):
    """One change. Its parts are applied in this order."""

    text: NotRequired[str]
    """A whole position, as it was typed."""
    reset: NotRequired[bool]
    clear: NotRequired[bool]
    take: NotRequired[str]
    """A cell to empty. With `put`, its piece changes places with whatever is there."""
    put: NotRequired[str]
    piece: NotRequired[str]
    """What to put. If that piece is on the cell already, it is taken off."""
    mover: NotRequired[str]
    restriction: NotRequired[str]


class PieceChoice(TypedDict):
    """A piece in the palette."""

    name: str
    label: str
    seat: str
    isUnique: bool


class Draft(TypedDict):
    """A position that is being set up."""

    tags: dict[str, str]
    """The options that start a game here."""
    position: str
    keptOptions: tuple[str, ...]
    view: object
    grid: list[dict[str, str]]
    palette: list[PieceChoice]
    pieces: dict[str, str]
    mover: str
    restriction: str
    restrictionLabel: str
    restrictions: dict[str, str]
    """The choices besides none, each with its label."""
    problem: str | None
    """Why the position cannot be played."""
    fleets: list[Fleet]


def _editor_of(game: Game) -> Editor:
    if not (load := parts_of(game).editor):
        raise Refusal(say("{game} has no position editor.", game=game.title))
    return load()


def tags_of(match: Match) -> dict[str, str]:
    """Return the tags with which the editor opens on a match's position."""
    editor = _editor_of(match.game)
    return {tag: match.tags[tag] for tag in editor.kept_options} | {POSITION: editor.position_of(match.state)}


def edit(game: Game, tags: Mapping[str, str], change: Edit) -> Draft:
    """Return the position in some tags, or else the game's start, after a change."""
    editor, presenter, problem = _editor_of(game), parts_of(game).presenter, None
    arrangement = _read(editor, tags[POSITION]) if POSITION in tags else editor.start
    try:
        arrangement = _read(editor, change["text"]) if "text" in change else arrangement
    except ValueError as error:
        problem = str(error)
    arrangement = _changed(editor, arrangement, change)
    options = game.settle_options({tag: tags[tag] for tag in editor.kept_options if tag in tags})
    chosen = {tag: options[tag] for tag in editor.kept_options} | editor.tags(arrangement)
    view = presenter.view(History([editor.unchecked_state(arrangement, options)], (), None))
    restrictions = editor.restrictions(arrangement)
    return {
        "tags": chosen,
        "position": chosen[POSITION],
        "keptOptions": editor.kept_options,
        "view": view,
        "grid": presenter.grid(view),
        "palette": [
            {"name": each.name, "label": each.label, "seat": each.seat, "isUnique": each.is_unique}
            for each in editor.pieces()
        ],
        "pieces": dict(arrangement.pieces),
        "mover": arrangement.mover,
        "restriction": arrangement.restriction,
        "restrictionLabel": restrictions.label,
        "restrictions": dict(restrictions.choices),
        "problem": problem or _problem(game, chosen),
        "fleets": [fleet_of(game, seat, actions) for seat, actions in editor.fleets(arrangement).items()],
    }


def _problem(game: Game, tags: Mapping[str, str]) -> str | None:
    try:
        new(game.name, **tags)
    except ValueError as error:
        return str(error)
    return None


def _read(editor: Editor, text: str) -> Arrangement:
    if len(text) > _MOST_CHARACTERS:
        raise Refusal(say("That is too long to be a position."))
    return editor.read(text)


def _changed(editor: Editor, before: Arrangement, change: Edit) -> Arrangement:
    start = editor.start if change.get("reset") else before
    after = Arrangement(
        _moved(editor, {} if change.get("clear") else dict(start.pieces), change),
        change.get("mover", start.mover),
        change.get("restriction", start.restriction),
    )
    # A restriction goes with the pieces that caused it. One that was typed wrongly stays, to be explained.
    is_gone = after != before and after.restriction not in editor.restrictions(after).choices
    return replace(after, restriction="") if is_gone else after


def _moved(editor: Editor, pieces: dict[str, str], change: Edit) -> dict[str, str]:
    origin, cell = change.get("take", ""), change.get("put", "")
    taken = pieces.pop(origin, None)
    piece = next((each for each in editor.pieces() if each.name == (taken or change.get("piece"))), None)
    if not (piece and cell):
        return pieces
    if cell not in piece.cells:
        raise Refusal(say("That piece cannot stand there."))
    displaced = pieces.pop(cell, None)
    if taken and displaced:
        pieces[origin] = displaced
    elif displaced == piece.name:
        return pieces
    return {at: name for at, name in pieces.items() if not (piece.is_unique and name == piece.name)} | {
        cell: piece.name
    }
