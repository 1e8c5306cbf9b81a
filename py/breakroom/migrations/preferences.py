"""Preferences of version 1 held the progress too, in tables of strings whose parts were joined by spaces.

They become preferences of version 2, which are the settings alone, and progress of version 1 for the first player.
"""

import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any
from urllib.parse import parse_qsl

_TABLES = ("lessons", "levels", "finished", "fleets", "tries", "days", "puzzles", "results", "friends", "scores")
_NUMBER, _WORD, _ENDING = r"([0-9]{1,15})", r"(\S+)", "(won|lost|drawn)"


def migrate(preferences: Mapping[str, object], now: int, *, is_own: bool) -> tuple[dict[str, object], object]:
    """Return the settings, and any progress as JSON. `is_own` is False for a backup's, which yield to the device's."""
    if preferences.get("version") != 1:
        return dict(preferences), None
    old = {name: _strings(preferences.get(name)) for name in (*_TABLES, "sheet")}
    # Few entries had a time. These two stand before every real one, so that any later change or deletion holds.
    long_ago = int(is_own)
    own_name = old["sheet"].pop("own", "")
    friends = dict(_friends(old["friends"]))
    player = {
        "name": {"at": long_ago, "text": own_name} if own_name else None,
        "results": {
            key: {"at": now, "game": game, "level": int(level), "ending": ending}
            for key, game, level, ending in _entries(old["results"], "(.+)", f"{_WORD} {_NUMBER} {_ENDING}")
        },
        "help": {},
        "bouts": {},
        "ids": [],
        "guides": {},
        "games": [],
        "stars": {},
        "lessons": sorted(old["lessons"]),
        "last_played": {game: {"at": long_ago, "options": {}} for game in old["finished"]},
        "puzzles": _puzzles(old),
        "fleets": {
            _key(game, name): {"at": long_ago, "game": game, "name": name if actions else "", "actions": actions}
            for game, name, actions in _entries(old["fleets"], f"{_WORD} (.*)", "(.*)")
        },
        "friends": friends,
        "friend_results": {
            key: {"at": long_ago, "friend": _key(_bare(name)), "ending": ending}
            for key, ending, name in _entries(old["scores"], "(.+)", f"{_ENDING} (.+)")
        },
    }
    settings = {name: value for name, value in preferences.items() if name not in _TABLES}
    progress = {"version": 1, "players": {"first": player}, "removed": []}
    return settings | {"sheet": old["sheet"], "version": 2}, progress


def _strings(table: object) -> dict[str, str]:
    return {key: value for key, value in table.items() if isinstance(value, str)} if isinstance(table, dict) else {}


def _entries(table: Mapping[str, str], key_pattern: str, value_pattern: str) -> Iterator[tuple[str, ...]]:
    """Yield the parts of each key and value. An entry of another shape meant nothing to version 1 either."""
    for key, value in table.items():
        if (in_key := re.fullmatch(key_pattern, key)) and (in_value := re.fullmatch(value_pattern, value)):
            yield *in_key.groups(), *in_value.groups()


def _key(*facts: str) -> str:
    return sha256("\n".join(facts).encode(errors="replace")).hexdigest()[:16]


def _bare(name: str) -> str:
    """A name in a right-to-left script was stored between the marks that set it apart in a sentence."""
    return name.removeprefix("\u2068").removesuffix("\u2069")


def _friends(table: Mapping[str, str]) -> Iterator[tuple[str, object]]:
    for name, at, game, query in _entries(table, "(.+)", rf"{_NUMBER} {_WORD} (\S*)"):
        again = dict(parse_qsl(query, keep_blank_values=True))
        by_link = again.pop("link", None) is not None
        friend = {"at": int(at), "name": _bare(name), "game": game, "again": again, "by_link": by_link, "id": ""}
        yield _key(_bare(name)), friend


def _puzzles(old: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
    games: dict[str, Any] = {}

    def history(game: str) -> Any:
        return games.setdefault(game, {"tries": {}, "solved": [], "days": []})

    for game, name, at, ending in _entries(old["tries"], f"{_WORD} {_WORD}", f"{_NUMBER} {_ENDING}"):
        history(game)["tries"][name] = {"at": int(at), "won": ending == "won", "table": "", "day": 0}
    for game, name in sorted(_entries(old["puzzles"], f"{_WORD} {_WORD}", ".*")):
        history(game)["solved"].append(name)
    for game, day in sorted(_entries(old["days"], f"{_WORD} {_NUMBER}", ".*")):
        history(game)["days"].append(int(day))
    return games
