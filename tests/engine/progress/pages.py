"""A stand-in for the page, which stores what the engine hands it."""

from breakroom.bots.player import finish
from breakroom.bridge import progress as commands
from breakroom.bridge.tables import TABLES
from breakroom.progress.stored import read_progress


class Page:
    def __init__(self, preferences=None, now=1_000):
        self.stored, self.preferences, self.now = None, preferences or {"version": 2}, now
        self.key = None
        self.call(commands.progress_merge)

    def copies(self):
        self.now += 1
        return {
            "stored": self.stored,
            "others": [],
            "preferences": self.preferences,
            "now": self.now,
            "player": self.key,
        }

    def call(self, command, *arguments):
        return self._keep(command(self.copies(), *arguments))

    def _keep(self, kept):
        self.stored, self.players, self.key = kept["text"], kept["digest"]["players"], kept["player"]
        self.preferences = kept["preferences"] or self.preferences
        return kept

    def report(self, table, **seen):
        seen = {"day": 0, "endedHere": True, "help": None, "undone": []} | seen
        TABLES[table.id] = table
        try:
            return self._keep(finish(commands.progress_report(self.copies(), table.id, seen)))["standing"]
        finally:
            del TABLES[table.id]

    def back_up(self):
        return commands.progress_back_up(self.copies())

    def restore(self, backup):
        return self.call(commands.progress_restore, backup)["problem"]

    @property
    def player(self):
        return read_progress(self.stored).players[self.key]

    @property
    def digest(self):
        return next(each for each in self.players if each["key"] == self.key)

    def add_player(self, name, saved=()):
        return self.call(commands.progress_add_player, name, "robot", list(saved))["player"]

    def names(self):
        return [each["name"] for each in self.players]

    def score(self, game, level):
        return {ending: times for ending, times in self.digest["games"][game]["scores"][str(level)].items() if times}

    def fleets(self):
        return {fleet["label"]: fleet["key"] for fleet in self.digest["games"]["breakthru"]["fleets"]}

    def friends(self):
        return {friend["name"]: friend for friend in self.digest["friends"]}
