"""Restoring the games of a backup. Of two copies the one that went further stays, and if they parted, both."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Hashable, Sequence

from breakroom.core.game import RecordError, quote
from breakroom.core.words import say, say_count
from breakroom.formats import saves
from breakroom.formats.lineage import continues, family_of
from breakroom.formats.saves import Save
from breakroom.library.arrival import Arrival
from breakroom.library.reading import Backup
from breakroom.library.shelf import SavedGame, Shelf, prefix_of

_PROBLEMS_TOLD = 3
_PROGRESS_STEPS = 100


def prefixes_in(games: Sequence[object]) -> list[str]:
    """Return the prefixes of the saved games that `restore` has to see."""
    ids = (game.get("id") for game in games if isinstance(game, dict))
    return sorted({prefix_of(each) for each in ids if isinstance(each, str) and saves.is_id(each)})


def restore(backup: Backup, shelf: Shelf) -> Generator[float | None, None, Arrival]:
    """Yield the share that is done, and return what to store. A game that cannot be read does not cost the others."""
    restorer, problems, total = _Restorer(shelf), [], len(backup.games)
    for number, stored in enumerate(backup.games, 1):
        fields = stored if isinstance(stored, dict) else {}
        try:
            restorer.place(SavedGame.read(fields))
        except RecordError as error:
            facts = {"number": number, "title": quote(fields.get("title")), "cause": error}
            is_titled = fields.get("title")
            problems.append(
                say("Game {number} ({title}): {cause}", **facts)
                if is_titled
                else say("Game {number}: {cause}", **facts)
            )
        yield number / total if number % (total // _PROGRESS_STEPS + 1) == 0 else None
    counts = restorer.counts
    restored, rest = counts["restored"], _details(counts, problems)
    unsaved = say_count(
        restored,
        "{count} game was read but not saved, because storage is full or blocked. Keep the backup file.",
        "{count} games were read but not saved, because storage is full or blocked. Keep the backup file.",
    )
    return Arrival(
        list(restorer.entries.values()),
        notice=[say_count(restored, "Restored {count} game.", "Restored {count} games."), *rest],
        notice_if_unsaved=[unsaved, *rest],
        preferences=backup.preferences,
    )


def _details(counts: Counter[str], problems: list[str]) -> list[str]:
    further, parted, known, unread = counts["further"], counts["parted"], counts["known"], len(problems)
    sentences = {
        say_count(
            further, "{count} had gone further than the game here.", "{count} had gone further than the games here."
        ): further,
        say_count(
            parted,
            "{count} differs from the game here, so both are kept.",
            "{count} differ from the games here, so both of each are kept.",
        ): parted,
        say_count(
            known, "{count} game already here stayed as before.", "{count} games already here stayed as before."
        ): known,
        say_count(unread, "{count} game could not be read.", "{count} games could not be read."): unread,
    }
    return [*(sentence for sentence, count in sentences.items() if count), *problems[:_PROBLEMS_TOLD]]


class _Restorer:
    """A game is compared with those that were here before, so that all that a backup kept apart stays apart."""

    def __init__(self, shelf: Shelf) -> None:
        self.entries: dict[str, Save] = {}
        self.counts: Counter[str] = Counter()
        self._shelf = shelf
        self._prefixes: set[str] = set()
        self._kin: dict[Hashable, dict[str, SavedGame]] = {}
        """The games that were here, by key, each as far as the backup has now brought it."""
        self._exactly: dict[Hashable, tuple[str, SavedGame]] = {}

    def place(self, game: SavedGame) -> None:
        self._look_near(game.key)
        kin = self._kin.get(_kinship(game), {})
        if found := self._exactly.get(_identity(game)) or _first(kin, game, holds_it=True):
            self._keep(*found, game)
        elif found := _first(kin, game, holds_it=False):
            key, behind = found
            self._store(key, game, behind.title or game.title, is_copy=behind.stored.get("fromBackup") is True)
            kin[key] = game
            self.counts.update(["restored", "further"])
        elif game.side and kin:
            self._choose_between(*next(iter(kin.items())), game)
        else:
            key = self._shelf.claim(game.key, (game.match, game.seating))
            is_copy = key != game.key
            self._store(key, game, game.title, is_copy=is_copy or game.stored.get("fromBackup") is True)
            self.counts.update(restored=1, parted=is_copy)

    def _choose_between(self, key: str, here: SavedGame, game: SavedGame) -> None:
        """A friend can play only one of two lines. The one that they have followed further goes on."""
        if _followed(game) > _followed(here):
            self._store(key, game, here.title or game.title, is_copy=False)
            self._kin[_kinship(game)][key] = game
            game = here
        self.place(game.as_record())

    def _look_near(self, key: str) -> None:
        if prefix_of(key) not in self._prefixes:
            self._prefixes.add(prefix_of(key))
            for here in self._shelf.near(key):
                self._kin.setdefault(_kinship(here), {})[here.key] = here
                self._exactly[_identity(here)] = here.key, here

    def _keep(self, key: str, here: SavedGame, game: SavedGame) -> None:
        """A game that the page only holds in memory is not here yet. One with no name takes the backup's."""
        is_unsaved = here.stored.get("unsaved") is True and key not in self.entries
        if is_unsaved or (game.title and not here.title and key not in self.entries):
            self._store(key, here, here.title or game.title, is_copy=here.stored.get("fromBackup") is True)
        self.counts["restored" if is_unsaved else "known"] += 1

    def _store(self, key: str, game: SavedGame, title: str, *, is_copy: bool) -> None:
        updated = game.stored.get("updated")
        updated = updated if type(updated) is int and 0 <= updated < 10**15 else 0
        self.entries[key] = {**game.entry(key), "title": title, "updated": updated, "fromBackup": is_copy}
        self._exactly[_identity(game)] = key, game


def _kinship(game: SavedGame) -> Hashable:
    """Only games that share this can be copies of one another."""
    if side := game.side:
        return side.notes.terms, side.notes.host, side.deals and side.tag
    return family_of(game.key), tuple(game.seating.sitters.items()), game.seating.level, bool(game.match.tree)


def _followed(game: SavedGame) -> tuple[int, int]:
    notes = game.side.notes if game.side else None
    return (notes.opponent.count if notes.opponent else 0, notes.revision) if notes else (0, 0)


def _identity(game: SavedGame) -> Hashable:
    if side := game.side:
        return _kinship(game), side.public, side.notes
    return _kinship(game), game.match.with_tags(Id=None).text()


def _first(kin: dict[str, SavedGame], game: SavedGame, *, holds_it: bool) -> tuple[str, SavedGame] | None:
    """Return a game that holds this one, or else one that it holds. That under its own key is asked first."""
    candidates = sorted(kin.items(), key=lambda item: item[0] != game.key)
    return next((each for each in candidates if (_holds(each[1], game) if holds_it else _holds(game, each[1]))), None)


def _holds(later: SavedGame, earlier: SavedGame) -> bool:
    if later.side and earlier.side:
        return later.side.holds(earlier.side)
    return continues(later.match, earlier.match)
