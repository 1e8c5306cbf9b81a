"""What the page shows of a player's progress. It is stored ready-made, so that the home screen needs no Python."""

from typing import TypedDict

from breakroom.core.seating import LEVELS
from breakroom.games import GAMES, game_named, parts_of
from breakroom.progress import fleets, friends, household, ladder, solving
from breakroom.progress.path import PathDigest, path_digest
from breakroom.progress.player import Player, Progress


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
    path: PathDigest
    dailySolvedOn: int | None
    """The last day whose puzzle was solved."""


class FriendDigest(TypedDict):
    """A friend, with the score and how to play again."""

    key: str
    id: str
    name: str
    game: str
    again: dict[str, str]
    byLink: bool
    score: Score


class Guides(TypedDict):
    """The help that a player has on."""

    danger: bool
    takebacks: bool


class Digest(TypedDict):
    """One player."""

    key: str
    id: str
    name: str
    face: str
    guides: Guides
    games: dict[str, GameDigest]
    friends: list[FriendDigest]
    """The most recent first."""
    othersGames: list[str]
    """The ids of the saved games that are not to be listed for this player."""
    nextGame: str
    """The game whose path is the one to go on with."""
    isNew: bool
    """Whether there is nothing yet to back up."""


class DeviceDigest(TypedDict):
    """Every player, so that changing player needs no Python either."""

    players: list[Digest]
    nextFace: str
    """The one to offer a new player."""


def digest(progress: Progress) -> DeviceDigest:
    """Work it out for everybody."""
    faces = household.faces(progress)
    games = {key: household.games_of(player) for key, player in progress.players.items()}
    owned = set[str]().union(*games.values())
    return {
        "players": [
            _player(progress.players[key], key, faces[key], sorted(owned - games[key]))
            for key in household.in_order(progress)
        ],
        "nextFace": household.free_face(faces.values()),
    }


def _player(player: Player, key: str, face: str, others_games: list[str]) -> Digest:
    times = ladder.tally(player)
    games = {game: _game(player, times, game) for game in GAMES}
    return {
        "key": key,
        "id": player.identity.id if player.identity else "",
        "name": player.called,
        "face": face,
        "guides": {"danger": player.wants("danger"), "takebacks": player.wants("takebacks")},
        "games": games,
        "friends": _friends(player),
        "othersGames": others_games,
        "nextGame": _next_game(player, games),
        "isNew": player.is_blank,
    }


def _next_game(player: Player, games: dict[str, GameDigest]) -> str:
    """Of the paths with a stop left, choose that of the game last finished, or else the one followed furthest."""
    last = max(player.results.values(), key=lambda result: result.at, default=None)

    def claim(game: str) -> tuple[bool, bool, int]:
        path = games[game]["path"]
        return path["done"] < path["stops"], last is not None and last.game == game, path["done"]

    return max(games, key=claim)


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
        "path": path_digest(player, times, game),
        "dailySolvedOn": max(solving.history_of(player, game).days, default=None),
    }


def _friends(player: Player) -> list[FriendDigest]:
    times = friends.scores(player)
    return [
        {
            "key": key,
            "id": friend.id,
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
