"""Commands of the analysis board. A move on it is an ordinary `act`."""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import replace

from breakroom.analysis import review as reviews
from breakroom.analysis.assessment import Assessment, assess
from breakroom.analysis.study import StudyPlay
from breakroom.bridge.jobs import in_background
from breakroom.bridge.tables import change, keep_open, table_named
from breakroom.core.clock import TIME_USED
from breakroom.core.editor import POSITION
from breakroom.core.errors import Refusal
from breakroom.core.match import Match
from breakroom.core.seating import PERSON, Seating, new_id
from breakroom.core.time_control import TIME_CONTROL
from breakroom.core.variations import Tree
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.games import new, parts_of
from breakroom.table.series import WINS_BEFORE
from breakroom.table.shapes import Update
from breakroom.table.starts import BORROWED
from breakroom.table.table import Table


def _as_study(match: Match) -> saves.Save:
    if parts_of(match.game).presenter.has_secrets:
        raise Refusal(say("{game} has hidden cards, so it has no analysis board.", game=match.game.title))
    copy = match.with_tags(Id=new_id(), **dict.fromkeys((TIME_CONTROL, TIME_USED, BORROWED, WINS_BEFORE)))
    seating = Seating(dict.fromkeys(match.game.seats, PERSON))
    return saves.entry(replace(copy, tree=Tree.of(match.states[0], match.actions)), seating)


def study_new(game: str, options: dict[str, str]) -> saves.Save:
    """Make a study of a game's start, for `study_open`. The page does not store it until it is changed."""
    return _as_study(new(game, **options))


def study_of(table: str) -> saves.Save:
    """Make a study of a table's game. It has an id of its own, so the game itself can never be changed by it."""
    at = table_named(table)
    puzzle = at.play.activity().get("puzzle")
    if "review" not in at.abilities() and not (puzzle and puzzle["result"]):
        raise Refusal(say("This game can be reviewed once it is over."))
    return _as_study(at.match)


def study_open(saved: saves.Save, entry: int | None = None, count: int | None = None) -> Update:
    """Set a table for a study: at an entry, after so many actions of its main line, or else at the end of that."""
    play = StudyPlay(saves.read_entry(saved)[0])
    if entry is not None:
        play.go(entry)
    elif count is not None:
        play.go_in_game(count)
    return keep_open(Table(play))


def _study(table: Table) -> StudyPlay:
    if not isinstance(table.play, StudyPlay):
        raise Refusal(say("That needs the analysis board."))
    return table.play


def _change(table: str, position: str, apply: Callable[[StudyPlay], None]) -> Update:
    """Only a step forward is shown and told as a move. Any other position appears at once."""
    before = table_named(table).match
    update = change(table, 0, lambda at: apply(_study(at)), position)
    after = table_named(table).match
    is_next = after.actions[: len(before.actions)] == before.actions and after.state.turn <= before.state.turn + 1
    if (snapshot := update["snapshot"]) and not is_next:
        snapshot["frames"], snapshot["spoken"] = [], snapshot["news"]
    return update


def study_play(table: str, position: str, actions: list[str]) -> Update:
    """Play a whole turn at once, such as one that the computer suggests."""
    return _change(table, position, lambda play: play.act(actions))


def study_go(table: str, position: str, entry: int) -> Update:
    """Show an entry of the move list."""
    return _change(table, position, lambda play: play.go(entry))


def study_go_in_game(table: str, position: str, count: int) -> Update:
    """Show the reviewed game after so many actions."""
    return _change(table, position, lambda play: play.go_in_game(count))


def study_step(table: str, position: str, turns: int) -> Update:
    """Go forward or back along the line on show."""
    return _change(table, position, lambda play: play.step(turns))


def study_switch(table: str, position: str, offset: int) -> Update:
    """Go to the next or the previous variation of the turn on show."""
    return _change(table, position, lambda play: play.switch(offset))


def study_annotate(table: str, position: str, comment: str, mark: str) -> Update:
    """Set the comment and the mark of the turn on show."""
    return _change(table, position, lambda play: play.annotate(comment, mark))


def study_promote(table: str, position: str, to_main_line: bool) -> Update:
    """Promote the variation on show."""
    return _change(table, position, lambda play: play.promote(to_main_line=to_main_line))


def study_delete(table: str, position: str) -> Update:
    """Delete the turn on show, with all that follows it."""
    return _change(table, position, StudyPlay.delete)


def study_position(table: str) -> dict[str, str]:
    """Give the tags with which the position editor opens on the position on show."""
    match = table_named(table).match
    if not (load_editor := parts_of(match.game).editor):
        raise Refusal(say("{game} has no position editor.", game=match.game.title))
    editor = load_editor()
    return {tag: match.tags[tag] for tag in editor.kept_options} | {POSITION: editor.position_of(match.state)}


@in_background
def study_think(table: str, position: str) -> Generator[Assessment | None, None, None]:
    """Think about the position on show, reporting each new opinion as progress."""
    at = table_named(table, position)
    return assess(_study(at).match, names=at.presenter.names)


@in_background
def study_review(table: str) -> Generator[reviews.ReviewPoint | None, None, None]:
    """Judge every turn of the main line as it is now."""
    at = table_named(table)
    play = _study(at)
    play.reviewed = play.record
    return reviews.review(play.reviewed, names=at.presenter.names)


COMMANDS = (
    study_new,
    study_of,
    study_open,
    study_play,
    study_go,
    study_go_in_game,
    study_step,
    study_switch,
    study_annotate,
    study_promote,
    study_delete,
    study_position,
    study_think,
    study_review,
)
