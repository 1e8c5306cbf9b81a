"""How many links a game of Don't Break the Line takes, and how long they are."""

from statistics import mean

import breakroom
from breakroom.peer import by_link, intents
from tests.engine.peer.twins import PairByLink

GAMES = 120
# What version 2 of the protocol takes, measured in the same way.
GOALS = {"easy": 22.7, "normal": 28.8, "hard": 35.9}


def _links_of_a_game(mode, seed):
    """Return every link that the page asks for, from the invitation to the last check of the cards."""
    pair, sent = PairByLink("line", seed, settle=False, Mode=mode), []
    sender = pair.host
    while True:
        while sender.may_act:
            for action in breakroom.choose(sender.match, level=3, nodes=100, seed=pair.rng.getrandbits(32)):
                sender.do(intents.act, action)
        if by_link.is_sent(sender.side) or not by_link.is_due(sender.side):
            if not sender.side.is_over:
                raise AssertionError("The game is stuck.")
            return sent
        sent.append(sender.link())
        sender.do(by_link.mark_sent)
        sender = sender.other
        sender.receive(sent[-1])


def links(bench):
    """Links in 120 games a mode between two players of level 3."""
    for mode, goal in GOALS.items():
        games = [_links_of_a_game(mode, seed) for seed in range(GAMES)]
        bench.report(f"{mode}: links a game", mean(map(len, games)), at_most=goal)
        longest = max(len(link) for game in games for link in game)
        bench.report(f"{mode}: the longest link, beyond the site's address", longest, "letters", at_most=999)
