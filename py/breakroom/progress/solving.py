"""What a try at a puzzle adds to a player's progress. A puzzle is rated once, by the first try that is decided."""

from breakroom.bots.player import Thinking
from breakroom.core.words import say, say_count
from breakroom.progress import puzzle_rating
from breakroom.progress.player import Player, PuzzleHistory, Try, after
from breakroom.table.play.puzzle import PuzzlePlay, puzzle_of_the_day, puzzles


def history_of(player: Player, game: str) -> PuzzleHistory:
    """Return what a player has done with a game's puzzles."""
    return player.puzzles.get(game, PuzzleHistory())


def news(player: Player, play: PuzzlePlay, table: str, now: int, day: int, *, is_helped: bool) -> Thinking[Player]:
    """Help or a wrong turn decides the try at once, so that leaving or reloading cannot take it back."""
    game, name, is_solved = play.match.game.name, play.puzzle()["id"], play.result == "solved"
    history, tries = history_of(player, game), {}
    if name not in history.tries and name not in history.solved:
        is_lost = is_helped or play.took_hint or (yield from play.has_gone_wrong())
        if is_lost or is_solved:
            last = max(history.tries.values(), key=lambda each: each.at, default=None)
            tries[name] = Try(after(now, last), not is_lost, table)
    if not (tries or is_solved):
        return Player()
    days = (day,) if is_solved and name == puzzle_of_the_day(game, day) else ()
    return Player(puzzles={game: PuzzleHistory(tries, (name,) if is_solved else (), days)})


def remarks(player: Player, play: PuzzlePlay, table: str, day: int) -> list[str]:
    """Say what a try that has ended did to the rating and to the run of days."""
    if not play.result:
        return []
    game, name = play.match.game.name, play.puzzle()["id"]
    history = history_of(player, game)
    said = [say("Only your first try at a puzzle changes your rating.")]
    if name in history.tries and history.tries[name].table == table:
        before, rating = puzzle_rating.ratings(history, puzzles(game))[name]
        moved = "Your rating goes from {before} to {after}." if before != rating else "Your rating stays at {after}."
        said = [say(moved, before=before, after=rating)]
        if play.took_hint:
            said.insert(0, say("You had a hint."))
    if play.result == "solved" and name == puzzle_of_the_day(game, day):
        said.append(streak_in_words(history, day))
    return said


def streak_in_words(history: PuzzleHistory, day: int) -> str:
    """Say for how many days running the puzzle of the day was solved, or "" if for none."""
    days = puzzle_rating.streak(set(history.days), day)
    return say_count(days, "Daily streak: {count} day.", "Daily streak: {count} days running.") if days else ""
