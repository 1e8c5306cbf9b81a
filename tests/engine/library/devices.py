"""A device's saved games, kept as the page keeps them."""

import base64
import os

from breakroom.bots.player import finish
from breakroom.bridge import library
from breakroom.formats import backups, saves
from breakroom.peer.dealing import Secrets
from breakroom.peer.side import Person, Side
from breakroom.peer.terms import ID_LENGTH, Terms
from breakroom.table.remote.entries import entry_of
from breakroom.table.starts import local_table


def source_of(offered, choice=None):
    given = {"text": offered} if isinstance(offered, str) else {"file": base64.b64encode(offered).decode()}
    return {**given, "choice": choice}


class Device:
    def __init__(self, *games):
        self.saved = {game["id"]: game for game in games}
        self.received = None

    def store(self, game):
        self.saved[game["id"]] = {**self.saved.get(game["id"], {}), **game}

    def keep(self, table):
        self.store(saves.entry(table.recorded(), table.seating))
        return table

    def table(self, key):
        return local_table(*saves.read_entry(self.saved[key]))

    def play(self, table, actions):
        for action in actions.split():
            table.act([action])
        return self.keep(table)

    def bring(self, offered, choice=None):
        source = source_of(offered, choice)
        prefixes = tuple(library.library_read(source)["prefixes"])
        near = {key: game for key, game in self.saved.items() if key.startswith(prefixes)}
        self.received = finish(library.library_receive(source, near))
        for game in self.received["games"]:
            self.store(game)
        return self.received

    def receive(self, text, choice=None):
        """Return the key of the game that opens."""
        return self.bring(text, choice)["address"].removeprefix("#/game/").partition("?")[0]

    def open(self, text, choice=None):
        return self.keep(self.table(self.receive(text, choice)))

    def backup(self):
        return backups.write(list(self.saved.values()), {})[0]

    restore = bring


def record_in(offered):
    """Return the record that a new device stores for a text or a file."""
    [game] = Device().bring(offered)["games"]
    return game["record"]


def two_device_game():
    """As the host stores it, before the devices have met."""
    terms = Terms.of("breakout", {}, None, os.urandom(ID_LENGTH // 2).hex())
    return entry_of(Side.fresh(terms, Person(), Secrets.fresh(), host=True))
