"""The people who share a device: their order, names and faces, and whose each saved game is."""

import os
from collections.abc import Collection, Iterable

from breakroom.core.errors import Refusal
from breakroom.core.seating import MAX_NAME_LENGTH, PERSON, name_of
from breakroom.core.words import isolated, say
from breakroom.formats.typed_json import tidied
from breakroom.progress.player import FIRST_PLAYER, Choice, Identity, Player, PlayerName, Progress, after
from breakroom.table.table import Table

FACES = ("sun", "robot", "berry", "ghost", "cactus", "moon", "alien", "cloud", "acorn", "flame", "mushroom", "planet")


def random_key() -> str:
    """Return a key or an id that no other device will think of."""
    return os.urandom(8).hex()


def in_order(progress: Progress) -> list[str]:
    """Return the players' keys, the device's first player first and the others as they came."""

    def place(key: str) -> tuple[bool, int, str]:
        identity = progress.players[key].identity
        return key != FIRST_PLAYER, identity.at if identity else 0, key

    return sorted(progress.players, key=place)


def faces(progress: Progress) -> dict[str, str]:
    """Return each player's face. One who has chosen none gets one that nobody else has."""
    worn = {key: each.face.value for key, each in progress.players.items() if each.face and each.face.value in FACES}
    for key in in_order(progress):
        worn.setdefault(key, free_face(worn.values()))
    return worn


def free_face(worn: Collection[str]) -> str:
    """Return the first of the faces that are worn least."""
    return min(FACES, key=list(worn).count)


def called(progress: Progress, name: str) -> str | None:
    """Return the key of the player who has a name, however it is capitalised."""
    wanted = name.casefold()
    return next((key for key in in_order(progress) if name and progress.players[key].called.casefold() == wanted), None)


def fit_name(typed: str) -> str:
    """Return a name as it is kept."""
    return tidied(typed)[:MAX_NAME_LENGTH].strip()


def describing(progress: Progress, key: str, name: str, face: str, now: int) -> Player:
    """Return what gives a player a name and a face, or raise `Refusal`. A game's record tells players by name."""
    player, name = progress.players.get(key, Player()), fit_name(name)
    if face not in FACES:
        raise Refusal(say("Choose one of the faces."))
    if name != player.called and called(progress, name) not in (None, key):
        raise Refusal(say("{name} plays here already. Choose another name.", name=isolated(name)))
    return Player(
        name=PlayerName(after(now, player.name), name) if name != player.called else None,
        face=Choice(after(now, player.face), face),
    )


def newcomer(progress: Progress, now: int) -> Player:
    """Return a player who has done nothing, and who comes after all the others."""
    identities = [player.identity for player in progress.players.values() if player.identity]
    return Player(identity=Identity(after(now, max(identities, key=lambda each: each.at, default=None)), random_key()))


def games_of(player: Player) -> set[str]:
    """Return the ids of a player's games. Those that an old release stored are known only by their results."""
    return {*player.games, *player.results, *player.friend_results}


def owners_of(progress: Progress, game: str) -> list[str]:
    """Return the keys of the players whose game this is."""
    return [key for key in in_order(progress) if game in games_of(progress.players[key])]


def claiming(progress: Progress, games: Iterable[str]) -> Player:
    """Return what gives a player those of some games that are nobody's yet."""
    owned = set[str]().union(*map(games_of, progress.players.values()))
    return Player(games=tuple(sorted(set(games) - owned)))


def seated_at(progress: Progress, table: Table, opener: str) -> list[str]:
    """Return whose game a table's is. A new one is its opener's, or that of the players whose names two seats bear."""
    if table.key is None or not (seats := table.seating.seats_of(PERSON)):
        return []
    if owners := owners_of(progress, table.key):
        return owners
    named = [called(progress, name_of(table.match, seat)) for seat in seats] if len(seats) > 1 else []
    return [opener, *(key for key in named if key and key != opener)]
