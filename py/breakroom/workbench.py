"""The public functions that only programs use. The page never loads them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from breakroom.analysis import review as reviewing
from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.bots.variation import FOLLOWING_TURNS, best_line
from breakroom.core.game import IllegalAction, RecordError, Seat, quote
from breakroom.core.match import Match
from breakroom.core.position import Position
from breakroom.formats import links
from breakroom.formats.encoding import MAX_BYTES
from breakroom.formats.record import pick_game
from breakroom.formats.record_reader import read_action
from breakroom.games import parts_of
from breakroom.games.choice import checked_limits, known_to_mover
from breakroom.library import reading

__all__ = ["Evaluation", "Position", "ReviewedTurn", "evaluate", "link", "load_link", "parse_action", "review"]

LOCAL_SITE = "http://127.0.0.1:8000/"
_FIRST_SHARE = 0.6
"""Of an evaluation's budget, what the position itself gets. The turns of its line share the rest."""


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The computer's opinion of a position."""

    score: float
    """From -1 (lost) to 1 (won) for the first-listed seat, whoever is to act. Only a proof gives exactly -1 or 1."""
    line: tuple[str, ...]
    """The best actions, and the best replies after them."""
    wins_in: int | None = None
    """If a win is proven, the most turns of their own that the winner needs."""


@dataclass(frozen=True, slots=True)
class ReviewedTurn:
    """The computer's opinion of one turn of a game."""

    turn: int
    seat: Seat
    played: tuple[str, ...]
    best: tuple[str, ...]
    """What the computer would have played."""
    score: float
    """As in an `Evaluation`, before the turn."""
    comment: str | None
    """A sentence, if the turn was a mistake or decided the game."""


def evaluate(match: Match, seconds: float | None = None, nodes: int | None = None) -> Evaluation:
    """Judge a position at full strength, from what the seat to act knows. The limits are those of `choose`.

    >>> match = breakroom.load('[Game "breakout"] [Variant "easy"] L5 R5 L4 R4 L3 R3 L2 R2')
    >>> breakroom.evaluate(match, nodes=1000)
    Evaluation(score=1.0, line=('L1',), wins_in=1)
    """
    seconds, nodes = checked_limits(seconds, nodes)
    first = _checked(match).game.seats[0]
    if outcome := match.outcome:
        return Evaluation(0.0 if not outcome.winner else 1.0 if outcome.winner == first else -1.0, ())

    def budget(share: float = (1 - _FIRST_SHARE) / FOLLOWING_TURNS) -> Budget:
        return Budget(seconds=seconds and seconds * share, nodes=nodes and max(1, int(nodes * share)))

    computer, state = parts_of(match.game).computer(), known_to_mover(match).state.in_the_open()
    analysis = finish(computer.analyse(state, budget(_FIRST_SHARE)))
    score = analysis.advantage if match.to_act == first else 0.0 - analysis.advantage
    line = finish(best_line(computer, state, analysis, budget))
    return Evaluation(round(score, 3), line, analysis.proof.turns if analysis.proof else None)


def review(match: Match, nodes: int | None = None) -> list[ReviewedTurn]:
    """Judge each turn that was played, as the page's review does. `nodes` changes the work spent on each.

    >>> match = breakroom.load('[Game "breakout"] [Variant "easy"] L5 R5 L4 R4 L3 R3 L2 R2 R1')
    >>> breakroom.review(match, nodes=1000)[-1].comment
    'Blunder: Red played R1. Better was L1.'
    """
    checked_limits(None, nodes)
    spans = {span.start: span for _, span in _checked(match).turns()}
    points = {point["count"]: point for point in reviewing.review(match.without_notes(), nodes) if point}
    return [
        ReviewedTurn(
            turn=point["turn"],
            seat=point["seat"],
            played=match.actions[spans[count]],
            best=tuple(point["best"]["actions"]),
            score=point["advantage"] + 0.0,  # Adding zero turns -0.0 into 0.0.
            comment=point["mark"]["comment"] if point["mark"] else None,
        )
        for count, point in sorted(points.items())
        if count in spans and point["seat"] and point["best"]
    ]


def parse_action(match: Match, text: str) -> str:
    """Return a legal action in the notation, given as a person types it, or raise `IllegalAction`.

    >>> breakroom.parse_action(breakroom.new("breakthru").play("first=gold"), " E8 – E9 ")
    'e8-e9'
    """
    game = _checked(match).game
    if not isinstance(text, str):
        raise IllegalAction(f"An action is a string, not {type(text).__name__}.")
    return match.play(read_action(game, text)).actions[-1]


def link(match: Match, site: str = LOCAL_SITE) -> str:
    """Return an address that opens a match in the page at `site`. It holds the whole record, hands included.

    >>> breakroom.link(breakroom.new("breakout"), "https://example.org/games/").startswith(
    ...     "https://example.org/games/#/open/"
    ... )
    True
    """
    if not isinstance(site, str) or not site.lower().startswith(("http://", "https://")):
        raise ValueError(f"The site is the page's address, starting with https:// or http://, not {quote(site)}.")
    record = _checked(match).text()
    if len(record.encode()) > MAX_BYTES:
        raise ValueError("This record is over the limit of 1 MB, so no link to it could be opened.")
    return f"{site.partition('#')[0]}#/open/{links.pack(record)}"


def load_link(text: str | bytes, game: int | None = None) -> Match:
    """Return the match in one of the page's links, or in a message that holds a link or a record. See `load`.

    >>> match = breakroom.new("breakout").play("prisoner=c")
    >>> breakroom.load_link(f"Have a look: {breakroom.link(match)}!") == match
    True
    """
    return match_in(pick_game(text, game))


def match_in(text: str) -> Match:
    """Private: return the one match in decoded text, as a game that can be played on."""
    found = reading.read(text)
    if not isinstance(found, Match):
        raise RecordError("This link holds no record. Use Share in the page to get one that does.")
    return replace(found, tree=None, notes=found.tree or found.notes)


def _checked(match: Match) -> Match:
    if not isinstance(match, Match):
        raise ValueError(f"This needs a match, not {type(match).__name__}.")
    return match
