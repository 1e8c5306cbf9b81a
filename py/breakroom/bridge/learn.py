"""Commands for finding and learning a game: the catalogue, lessons and puzzles."""

from __future__ import annotations

from breakroom.bridge.registry import command, seat
from breakroom.core.game import Game, Json
from breakroom.games import GAMES, parts_of
from breakroom.table.lessons import LessonTable, lesson
from breakroom.table.puzzles import PuzzleTable, puzzle_of_the_day, puzzles


@command
def catalogue() -> list[Json]:
    """Describe every game. The build saves this, so that the home screen and the rules need no Python."""
    return [_listing(each.game) for each in GAMES.values()]


def _listing(game: Game) -> Json:
    presenter = parts_of(game).presenter
    return {
        "name": game.name,
        "title": game.title,
        "seats": game.seats,
        "blurb": presenter.blurb,
        "length": presenter.length,
        "hasSecrets": presenter.has_secrets,
        "hasPuzzles": bool(parts_of(game).referee),
        "fields": [
            {
                "tag": field.tag,
                "label": field.label,
                "help": field.help,
                "choices": field.choices,
                "initial": game.options[field.tag][0],
                "againstComputer": field.against_computer,
            }
            for field in presenter.fields
        ],
        "scenes": {step.id: _scene(game, number) for number, step in enumerate(lesson(game.name))},
    }


def _scene(game: Game, number: int) -> Json:
    """Return a lesson step before and after its example, as illustrations."""
    table = LessonTable(game.name, number)
    before = table.presenter.view(table.history())
    example = table.step.example.split()
    for action in example:
        table.act([action])
    return {"before": before, "example": example, "after": table.presenter.view(table.history())}


@command
def open_lesson(game: str, step: int) -> Json:
    """Set a table for one step of a lesson."""
    return seat(LessonTable(game, step))


@command
def list_puzzles(game: str, day: int) -> Json:
    """List a game's puzzles, and name the one for a day, counted from 1970."""
    listed = [{"id": puzzle.id, "grade": puzzle.grade, "turns": puzzle.turns} for puzzle in puzzles(game).values()]
    return {"puzzles": listed, "daily": puzzle_of_the_day(game, day) if listed else None}


@command
def open_puzzle(game: str, puzzle: str) -> Json:
    """Set a table for a try at a puzzle."""
    return seat(PuzzleTable(game, puzzle))
