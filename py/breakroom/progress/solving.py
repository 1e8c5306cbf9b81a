"""What a try at a puzzle adds to a player's progress. A puzzle is rated once, by the first try that is decided."""

from breakroom.bots.player import Thinking
from breakroom.core.words import say, say_count
from breakroom.progress import puzzle_rating
from breakroom.progress.player import Player, PuzzleHistory, Try, after
from breakroom.table.play.puzzle import PuzzlePlay, puzzles


def history_of(player: Player, game: str) -> PuzzleHistory:
    """Return what a player has done with a game's puzzles."""
    return player.puzzles.get(game, PuzzleHistory())


def daily(history: PuzzleHistory, game: str, day: int) -> str:
    """Return the id of a player's puzzle of the day."""
    return puzzle_rating.puzzle_of_the_day(history, puzzles(game), day)


def news(player: Player, play: PuzzlePlay, table: str, now: int, day: int, *, is_helped: bool) -> Thinking[Player]:
    """Help or a wrong turn decides the try at once, so that leaving or reloading cannot take it back."""
    game, name, is_solved = play.match.game.name, play.puzzle()["id"], play.result == "solved"
    history, tries = history_of(player, game), {}
    if name not in history.tries and name not in history.solved:
        is_lost = is_helped or play.took_hint or play.shows_solution or (yield from play.has_gone_wrong())
        if is_lost or is_solved:
            last = max(history.tries.values(), key=lambda each: each.at, default=None)
            tries[name] = Try(after(now, last), not is_lost, table, day)
    if not (tries or is_solved):
        return Player()
    days = (day,) if is_solved and name == daily(history, game, day) else ()
    return Player(puzzles={game: PuzzleHistory(tries, (name,) if is_solved else (), days)})


def remarks(player: Player, play: PuzzlePlay, table: str, day: int) -> list[str]:
    """Say what a try that has ended did to the rating and to the count of days."""
    if play.result in (None, "shown"):
        return []
    game, name = play.match.game.name, play.puzzle()["id"]
    history = history_of(player, game)
    said = [say("Only your first try at a puzzle changes your rating.")]
    if name in history.tries and history.tries[name].table == table:
        before, rating = puzzle_rating.ratings(history, puzzles(game))[name]
        moved = say("Your rating goes from {before} to {after}.", before=before, after=rating)
        said = [moved if before != rating else say("Your rating stays at {after}.", after=rating)]
        if play.took_hint:
            said.insert(0, say("You had a hint."))
    if play.result == "solved" and name == daily(history, game, day):
        said.append(days_in_words(history))
    return said


def days_in_words(history: PuzzleHistory) -> str:
    """Say on how many days the puzzle of the day was solved, or "" if on none. A day off takes nothing away."""
    days = len(history.days)
    return (
        say_count(days, "You have solved {count} daily puzzle.", "You have solved {count} daily puzzles.")
        if days
        else ""
    )
