"""Browsers and their pages, which use the engine as the real page does: by commands, storing what they are told."""

import json
from itertools import count

from breakroom.bridge import handle
from breakroom.migrations.saves import upgraded
from breakroom.table.remote.entries import side_in

NOW = 1_800_000_000_000
_TIMES = count(NOW, 10)


class Refused(Exception):
    pass


def call(command, **arguments):
    reply = json.loads(handle(json.dumps({"command": command, **arguments})))
    while "job" in reply:
        reply = json.loads(handle(json.dumps({"command": "step", "job": reply["job"]})))
    if "error" in reply:
        raise Refused("{kind}: {message}".format(**reply["error"]))
    return reply["result"]


class Page:
    """An open table."""

    def __init__(self, update, store=None):
        self.table, self.store, self.outbox, self.shown = update["table"], {} if store is None else store, [], []
        self.now = lambda: NOW
        self.take(update)

    def take(self, update):
        self.store |= {entry["id"]: entry for entry in update["save"]}
        self.outbox += filter(None, [update["send"]])
        self.id, self.panel, self.clock = update["id"], update["panel"], update["clock"]
        self.snapshot = update["snapshot"] or self.snapshot
        self.shown.append(json.dumps([update["snapshot"], update["panel"]]))

    def peer(self, command, **arguments):
        self.take(call(f"peer_{command}", table=self.table, now=self.now(), **arguments))

    def play(self, command, **arguments):
        self.take(call(command, table=self.table, position=self.snapshot["position"], now=self.now(), **arguments))


class Browser:
    """One person's saved games, with the table or the question that is on the screen."""

    def __init__(self, name="", player=None, store=None):
        self.name, self.store = name, dict(store or {})
        self.player = name.encode().hex() if player is None else player
        self.page = self.question = self.reception = self._text = None

    def _show(self, update):
        if self.page:
            call("close", table=self.page.table)
        self.page = update and Page(update, self.store)
        if self.page:
            self.page.now = lambda: next(_TIMES)
        return self

    def _with_prefixes(self, prefixes):
        return {key: game for key, game in self.store.items() if key.startswith(tuple(prefixes))}

    def _follow(self, reception):
        self.reception, self.question = reception, reception["question"]
        self.store |= {game["id"]: game for game in reception["games"]}
        for key in reception["removed"]:
            del self.store[key]
        if (reception["address"] or "").startswith("#/game/"):
            return self.resume(reception["address"].removeprefix("#/game/").partition("?")[0])
        return self._show(reception["table"])

    def start(self, game, **arguments):
        return self._show(call("peer_host_by_link", game=game, name=self.name, player=self.player, **arguments))

    def resume(self, key):
        return self._show(call("open", saved=self.store[key], covered=False))

    def open(self, text, choice=None):
        self._text, source = text, {"text": text, "choice": choice}
        saved = self._with_prefixes(call("library_read", source=source)["prefixes"])
        facts = {"now": next(_TIMES), "name": self.name, "player": self.player}
        return self._follow(call("library_receive", source=source, saved=saved, **facts))

    def answer(self, label=None):
        """Press the question's first button, or the one whose label starts so."""
        chosen = next(each for each in self.question["answers"] if each["label"].startswith(label or ""))
        if chosen["choice"]:
            return self.open(self._text, chosen["choice"])
        return self._follow({**self.reception, "games": [], "question": None, "address": chosen["address"]})

    def next_game(self, **chosen):
        self.page.peer("commit")
        saved = self._with_prefixes(self.link["prefixes"])
        return self._follow(call("peer_next_by_link", table=self.page.table, now=next(_TIMES), saved=saved, **chosen))

    def send(self):
        """Make the link, pass it on, and return its address."""
        self.page.peer("commit")
        self.page.peer("link_sent", address=self.link["address"])
        return self.link["address"]

    def play_turn(self, choose=lambda legal: legal[0]):
        while self.legal:
            self.page.play("act", actions=[choose(self.legal)])
        return self

    def backup(self):
        return call("library_back_up", games=list(self.store.values()), preferences={})[0]

    @property
    def link(self):
        return self.page.panel["byLink"]

    @property
    def legal(self):
        return self.page.snapshot["legal"]

    @property
    def count(self):
        return self.page.snapshot["count"]

    @property
    def side(self):
        return side_in(upgraded(self.store[self.page.id]))

    @property
    def waits_for(self):
        return self.store[self.page.id]["summary"].get("waitsFor")


def under_way(game, **arguments):
    """Return the browser that is to move, and the other. Each has heard from the other."""
    one, other = Browser("Ann").start(game, **arguments), Browser("Bob")
    for links_sent in count(1):
        other.open(one.play_turn().send())
        if links_sent > 1 and other.legal:
            return other, one
        one, other = other, one
    raise AssertionError
