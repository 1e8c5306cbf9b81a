"""Two honest but untidy friends, who play by link through the page's own commands.

They use two browsers each, open old links, restore old backups, start rematches and act at the same time. In the end
each opens the friend's last links and does what the page asks, and both must then have the same games and results.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from breakroom.peer.dealing import Secrets
from breakroom.table.remote.entries import side_in
from tests.engine.peer.browsers import Browser, Refused

GAMES = [("breakout", {"Variant": "easy"}), ("breakthru", {}), ("line", {"Mode": "easy"})]
LONGEST = 16  # Actions, after which somebody may resign.


class Friend:
    def __init__(self, name):
        self.browsers = [Browser(name), Browser(name)]
        self.browser = self.browsers[0]
        self.inbox, self.backups, self.other = [], [], None


class Simulation:
    def __init__(self, game, options, seed):
        self.rng, self.seen = Random(seed), Counter()
        self.friends = ann, bob = Friend("Ann"), Friend("Bob")
        ann.other, bob.other = bob, ann
        ann.browser.start(game, options=options, side="toss" if seed % 2 else None)

    def run(self, steps):
        doings = {self.play: 10, self.send: 8, self.read: 8, self.meddle: 2, self.rematch: 3, self.move_house: 1.5}
        for _ in range(steps):
            with suppress(Refused):  # The page says why not.
                self.rng.choices(list(doings), list(doings.values()))[0](self.rng.choice(self.friends))
        return self.settle()

    def play(self, friend):
        browser = friend.browser
        if browser.page and browser.count > LONGEST and self.rng.random() < 0.4:
            browser.page.play("resign")
        elif browser.page:
            browser.play_turn(self.rng.choice)

    def send(self, friend):
        browser = friend.browser
        if browser.page and (browser.link["due"] or self.rng.random() < 0.1):
            link = browser.send()
            assert len(link) < 1000
            friend.other.inbox.append(link)

    def read(self, friend):
        if friend.inbox:
            self.open(friend, friend.inbox[-1] if self.rng.random() < 0.8 else self.rng.choice(friend.inbox))

    def open(self, friend, link):
        """Follow the page's first advice. Where that is to use another browser, bring its games over."""
        browser = friend.browser.open(link)
        for _ in range(3):
            if not (question := browser.question):
                break
            assert question["answers"]
            self.seen[question["title"]] += 1
            if question["answers"][0]["label"].startswith("Start a new"):
                for other in friend.browsers:
                    browser.open(other.backup())
                if browser.open(link).question and browser.question["answers"][0]["label"].startswith("Start a new"):
                    return  # It answers a copy that the friend was told to give up.
            else:
                browser.answer()
        assert browser.page
        if (offer := browser.reception["offer"]) and self.rng.random() < 0.8:
            browser.resume(offer["address"].rpartition("/")[2])

    def meddle(self, friend):
        if page := friend.browser.page:
            if page.panel["asked"]:
                page.peer("answer", number=page.panel["askedNumber"], agreed=self.rng.random() < 0.5)
            else:
                undo, draw = lambda: page.play("undo"), lambda: page.peer("offer_draw")
                self.rng.choice([undo, undo, draw, lambda: page.peer("say", text="Hi")])()

    def rematch(self, friend):
        if friend.browser.page and friend.browser.page.panel["over"]:
            friend.browser.next_game()
            self.seen["rematch"] += 1

    def move_house(self, friend):
        friend.backups.append(friend.browser.backup())
        friend.browser = self.rng.choice(friend.browsers)
        if self.rng.random() < 0.5:
            friend.browser.open(self.rng.choice(friend.backups))
        if keys := keys_in(friend.browser):
            friend.browser.resume(self.rng.choice(keys[-2:]))

    def settle(self):
        """Each gathers their games in one browser, and sends every game's link until the page asks for no more."""
        for friend in self.friends:
            for other in friend.browsers:
                friend.browser.open(other.backup())
        for round_number in range(10):
            is_quiet = True
            for friend in self.friends:
                for key in keys_in(friend.browser):
                    if key in keys_in(friend.browser) and (
                        not round_number or friend.browser.resume(key).waits_for == "link"
                    ):
                        self.open(friend.other, friend.browser.resume(key).send())
                        is_quiet = False
            if is_quiet:
                return [games_of(friend.browser) for friend in self.friends]
        raise AssertionError("The page never stops asking for links.")


def keys_in(browser):
    return [key for key, game in browser.store.items() if "peer" in game]


def games_of(browser):
    sides = [side_in(game) for game in browser.store.values() if "peer" in game]
    games = {side.notes.terms.id: side for side in sides}
    assert len(games) == len(sides), "A game is doubled."
    return games


def simulate(game, options, seed, monkeypatch):
    entropy = Random(f"secrets {seed}")
    monkeypatch.setattr(Secrets, "fresh", lambda *_: Secrets(entropy.randbytes(32).hex(), entropy.randbytes(32).hex()))
    monkeypatch.setattr("breakroom.bridge.peer.SystemRandom", lambda: entropy)
    simulation = Simulation(game, options, seed)
    anns, bobs = simulation.run(250)
    assert anns.keys() == bobs.keys()
    for ann, bob in zip(anns.values(), map(bobs.get, anns), strict=True):
        assert (ann.is_over, ann.notes.seat) == (bob.is_over, bob.their_seat)
        if ann.is_over:
            assert (ann.public, ann.shown().outcome) == (bob.public, bob.shown().outcome)
        else:
            movers = [side for side in (ann, bob) if side.record.to_act == side.notes.seat and not side.promise]
            assert (len(movers), ann.public[: bob.count]) == (1, bob.public[: ann.count])
    return simulation.seen


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_both_end_with_the_same_games_and_results_and_nobody_is_stuck(game, options, monkeypatch):
    seen = sum((simulate(game, options, seed, monkeypatch) for seed in range(6)), Counter())
    assert {"rematch", "This game is somewhere else", "This link does not fit your game"} <= set(seen)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6, 66))
@pytest.mark.parametrize(("game", "options"), GAMES)
def test_many_more_seeds(game, options, seed, monkeypatch):
    simulate(game, options, seed, monkeypatch)
