"""Commands of the analysis board. A move on it is an ordinary `act`."""

from __future__ import annotations

from collections.abc import Callable, Generator

from breakroom.analysis import editing
from breakroom.analysis import review as reviews
from breakroom.analysis.assessment import Assessment, assess
from breakroom.analysis.notes import Note, NoteSheet
from breakroom.analysis.study import StudyPlay, as_study
from breakroom.bridge.jobs import in_background
from breakroom.bridge.tables import change, keep_open, table_named
from breakroom.core.errors import Refusal
from breakroom.core.seating import levels_of, with_computers
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.games import new
from breakroom.table.shapes import Update
from breakroom.table.table import Table


def study_new(game: str, options: dict[str, str]) -> saves.Save:
    """Make a study of a game's start, for `study_open`. The page does not store it until it is changed."""
    return as_study(new(game, **options))


def study_of(table: str) -> saves.Save:
    """Make a study of a table's game."""
    at = table_named(table)
    puzzle = at.play.activity().get("puzzle")
    if "review" not in at.abilities() and not (puzzle and puzzle["result"]):
        raise Refusal(say("This game can be reviewed once it is over."))
    match = at.play.record if isinstance(at.play, StudyPlay) else at.match
    return as_study(with_computers(match, levels_of(match, at.seating)))


def study_open(saved: saves.Save, entry: int | None = None, count: int | None = None, begun: str = "") -> Update:
    """Set a table for a study: at an entry, after so many actions of its main line, or else at the end of that."""
    play = StudyPlay(saves.read_entry(saved)[0])
    if entry is not None:
        play.go(entry, begun)
    elif count is not None:
        play.go_in_game(count)
    return keep_open(Table(play))


def _study(table: Table) -> StudyPlay:
    if not isinstance(table.play, StudyPlay):
        raise Refusal(say("That needs the analysis board."))
    return table.play


def _change(table: str, position: str | None, apply: Callable[[StudyPlay], None]) -> Update:
    """Only a step forward is shown and told as a move. Any other position appears at once."""
    before = table_named(table).match
    update = change(table, 0, lambda at: apply(_study(at)), position)
    after = table_named(table).match
    count = len(before.actions)
    is_next = after.state.turn <= before.state.turn + 1 and after.states[count : count + 1] == before.states[-1:]
    if (snapshot := update["snapshot"]) and not is_next:
        snapshot["frames"], snapshot["spoken"] = [], snapshot["news"]
    return update


def study_play(table: str, position: str, actions: list[str]) -> Update:
    """Play a whole turn at once, such as one that the computer suggests."""
    return _change(table, position, lambda play: play.act(actions))


def study_go(table: str, position: str, entry: int) -> Update:
    """Show an entry of the move list."""
    return _change(table, position, lambda play: play.go(entry))


def study_return(table: str, turn: str, entry: int, begun: str) -> Update:
    """Show a `StudyPlace` again, after another tab has changed the study."""
    return _change(table, None, lambda play: play.return_to(turn, entry, begun))


def study_go_in_game(table: str, position: str, count: int) -> Update:
    """Show the reviewed game after so many actions."""
    return _change(table, position, lambda play: play.go_in_game(count))


def study_step(table: str, position: str, turns: int) -> Update:
    """Go forward or back along the line on show."""
    return _change(table, position, lambda play: play.step(turns))


def study_switch(table: str, position: str, offset: int) -> Update:
    """Go to the next or the previous variation of the turn on show."""
    return _change(table, position, lambda play: play.switch(offset))


def study_notes(table: str) -> NoteSheet:
    """Give the notes of the turn on show."""
    return _study(table_named(table)).note_sheet()


def study_annotate(table: str, was: Note, comment: str, mark: str) -> Update:
    """Change the notes that `study_notes` gave. It names its turn, so it is never too late."""
    return _change(table, None, lambda play: play.annotate(was, comment, mark))


def study_promote(table: str, turn: str, to_main_line: bool) -> Update:
    """Promote a turn's variation."""
    return _change(table, None, lambda play: play.promote(turn, to_main_line=to_main_line))


def study_delete(table: str, turn: str) -> Update:
    """Delete a turn, with all that follows it."""
    return _change(table, None, lambda play: play.delete(turn))


def study_position(table: str) -> dict[str, str]:
    """Give the tags with which the position editor opens on the position on show."""
    return editing.tags_of(table_named(table).match)


@in_background
def study_think(table: str, position: str) -> Generator[Assessment | None, None, None]:
    """Think about the position on show, reporting each new opinion as progress."""
    at = table_named(table, position)
    return assess(_study(at).match, names=at.presenter.names)


@in_background
def study_review(table: str) -> Generator[reviews.ReviewPoint | None, None, None]:
    """Judge every turn of the main line as it is now."""
    at = table_named(table)
    return reviews.review(_study(at).begin_review(), names=at.presenter.names)


COMMANDS = (
    study_new,
    study_of,
    study_open,
    study_play,
    study_go,
    study_return,
    study_go_in_game,
    study_step,
    study_switch,
    study_notes,
    study_annotate,
    study_promote,
    study_delete,
    study_position,
    study_think,
    study_review,
)
