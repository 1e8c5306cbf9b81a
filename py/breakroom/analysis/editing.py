"""The position editor. It keeps nothing: the page holds the tags, and sends them back with each change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NotRequired, TypedDict

from breakroom.core.editor import POSITION, Arrangement, Editor
from breakroom.core.errors import Refusal
from breakroom.core.game import Game
from breakroom.core.presenter import History
from breakroom.core.words import say
from breakroom.games import new, parts_of
from breakroom.table.fleets import Fleet, fleet_of

_MOST_CHARACTERS = 1000


class Edit(TypedDict):
    """One change. Its parts are applied in this order."""

    reset: NotRequired[bool]
    clear: NotRequired[bool]
    take: NotRequired[str]
    """A cell to empty. With `put`, its piece goes there."""
    put: NotRequired[str]
    piece: NotRequired[str]
    """What to put. If that piece is on the cell already, it is taken off."""
    mover: NotRequired[str]


class PieceChoice(TypedDict):
    """A piece in the palette."""

    name: str
    label: str
    seat: str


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
    problem: str | None
    """Why the position cannot be played."""
    fleets: list[Fleet]


def edit(game: Game, tags: Mapping[str, str], change: Edit) -> Draft:
    """Return the position in some tags, or else the game's start, after a change."""
    parts = parts_of(game)
    if not parts.editor:
        raise Refusal(say("{game} has no position editor.", game=game.title))
    if len(tags.get(POSITION, "")) > _MOST_CHARACTERS:
        raise Refusal(say("That is too long to be a position."))
    editor = parts.editor()
    arrangement = _changed(editor, editor.read(tags[POSITION]) if POSITION in tags else editor.start, change)
    options = game.settle_options({tag: tags[tag] for tag in editor.kept_options if tag in tags})
    chosen = {tag: options[tag] for tag in editor.kept_options} | editor.tags(arrangement)
    view = parts.presenter.view(History([editor.unchecked_state(arrangement, options)], (), None))
    return {
        "tags": chosen,
        "position": chosen[POSITION],
        "keptOptions": editor.kept_options,
        "view": view,
        "grid": parts.presenter.grid(view),
        "palette": [{"name": each.name, "label": each.label, "seat": each.seat} for each in editor.pieces],
        "pieces": dict(arrangement.pieces),
        "mover": arrangement.mover,
        "problem": _problem(game, chosen),
        "fleets": [fleet_of(game, seat, actions) for seat, actions in editor.fleets(arrangement).items()],
    }


def _problem(game: Game, tags: Mapping[str, str]) -> str | None:
    try:
        new(game.name, **tags)
    except ValueError as error:
        return str(error)
    return None


def _changed(editor: Editor, arrangement: Arrangement, change: Edit) -> Arrangement:
    arrangement = editor.start if change.get("reset") else arrangement
    pieces = {} if change.get("clear") else dict(arrangement.pieces)
    taken = pieces.pop(change.get("take", ""), None)
    name, cell = taken or change.get("piece"), change.get("put", "")
    piece = next((each for each in editor.pieces if each.name == name), None)
    if piece and cell:
        if cell not in piece.cells:
            raise Refusal(say("That piece cannot stand there."))
        if not taken and pieces.get(cell) == piece.name:
            del pieces[cell]
        else:
            pieces = {at: each for at, each in pieces.items() if not (piece.is_unique and each == name)}
            pieces[cell] = piece.name
    return replace(arrangement, pieces=pieces, mover=change.get("mover", arrangement.mover))
