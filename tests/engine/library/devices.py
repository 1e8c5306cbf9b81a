"""A device's saved games, kept as the page keeps them."""

import os

from breakroom.bots.player import finish
from breakroom.bridge import library
from breakroom.formats import backups, saves
from breakroom.library import restoring, turn_links
from breakroom.peer.audit import audit
from breakroom.peer.dealing import Secrets
from breakroom.peer.side import Side
from breakroom.peer.terms import ID_LENGTH, Terms
from breakroom.table.remote.play import entry_of
from breakroom.table.starts import local_table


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

    def _among(self, families):
        return {key: game for key, game in self.saved.items() if key.startswith(tuple(families))}

    def receive(self, text, seat=None):
        found = library.library_read(text=text)
        self.received = library.library_receive(found["record"], self._among(found["families"]), seat)
        if self.received["isNew"]:
            self.store(self.received["save"])
        return self.received["save"]["id"]

    def open(self, text, seat=None):
        return self.keep(self.table(self.receive(text, seat)))

    def backup(self):
        return backups.write(list(self.saved.values()), {})[0]

    def restore(self, backup):
        games, _ = backups.read(backup.encode() if isinstance(backup, str) else backup)
        result = finish(library.library_restore(games, self._among(restoring.families_in(games))))
        for game in result["games"]:
            self.saved[game["id"]] = game
        return result


def turn_link(table):
    return f"#/open/{turn_links.write(table)}"


def two_device_game():
    """As the host stores it, before the devices have met."""
    side = Side.fresh(Terms.of("breakout", {}, None, os.urandom(ID_LENGTH // 2).hex()), "", Secrets.fresh(), host=True)
    return entry_of(side, audit(side))
