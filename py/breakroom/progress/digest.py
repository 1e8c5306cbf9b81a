"""What the page shows of a player's progress. It is stored ready-made, so that the home screen needs no Python."""

from typing import TypedDict

from breakroom.core.seating import LEVELS
from breakroom.games import GAMES, game_named, parts_of
from breakroom.progress import fleets, friends, ladder
from breakroom.progress.player import Player


class Score(TypedDict):
    """How often games have ended in each way."""

    won: int
    lost: int
    drawn: int
    bothLost: int


class LevelScore(Score):
    """The score against one of the computer's levels."""

    helped: int
    """Wins with help, which are not among those `won`."""


class GameDigest(TypedDict):
    """A player's progress in one game."""

    level: int
    """The suggested one."""
    scores: dict[str, LevelScore]
    """By level."""
    lessonDone: bool
    options: dict[str, str]
    """Those to offer for the next game, in place of the defaults."""
    fleets: list[fleets.ListedFleet]


class FriendDigest(TypedDict):
    """A friend, with the score and how to play again."""

    key: str
    name: str
    game: str
    again: dict[str, str]
    byLink: bool
    score: Score


class Digest(TypedDict):
    """One player."""

    id: str
    name: str
    games: dict[str, GameDigest]
    friends: list[FriendDigest]
    """The most recent first."""


def digest(player: Player) -> Digest:
    """Work it out, in one pass over the results."""
    times = ladder.tally(player)
    return {
        "id": player.identity.id if player.identity else "",
        "name": player.name.text if player.name else "",
        "games": {game: _game(player, times, game) for game in GAMES},
        "friends": _friends(player),
    }


def _game(player: Player, times: ladder.Tally, game: str) -> GameDigest:
    last = player.last_played.get(game)
    return {
        "level": ladder.suggested_level(times, game),
        "scores": {
            str(level): {
                "won": times[game, level, "won"],
                "lost": times[game, level, "lost"],
                "drawn": times[game, level, "drawn"],
                "bothLost": times[game, level, "both_lost"],
                "helped": times[game, level, ladder.HELPED],
            }
            for level in LEVELS
        },
        "lessonDone": game in player.lessons,
        "options": last.options if last else dict(parts_of(game_named(game)).presenter.first_game),
        "fleets": fleets.listed(player, game),
    }


def _friends(player: Player) -> list[FriendDigest]:
    times = friends.scores(player)
    return [
        {
            "key": key,
            "name": friend.name,
            "game": friend.game,
            "again": friend.again,
            "byLink": friend.by_link,
            "score": {
                "won": times[key, "won"],
                "lost": times[key, "lost"],
                "drawn": times[key, "drawn"],
                "bothLost": times[key, "both_lost"],
            },
        }
        for key, friend in sorted(player.friends.items(), key=lambda item: (-item[1].at, item[0]))
        if friend.name
    ]
