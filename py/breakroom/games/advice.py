"""What the computer says to a player, for any game. It sees only what the seat to act knows."""

from __future__ import annotations

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking
from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.presenter import Names, Suggestion
from breakroom.core.words import say
from breakroom.games import parts_of
from breakroom.games.choice import known_to_mover


class Hint(Suggestion):
    """Good actions for the seat to act."""

    reason: str
    """Empty if the game's computer gives no reasons."""
    aloud: str
    """To be read aloud in its place, where it could tell of a hidden card. Otherwise it is empty."""


def hint(match: Match, budget: Budget, names: Names | None = None) -> Thinking[Hint]:
    """Find good actions for the seat to act."""
    parts, state = parts_of(match.game), known_to_mover(match).state
    computer, presenter = parts.computer(), parts.presenter.naming(names or {})
    analysis = yield from computer.analyse(state, budget)
    reason = computer.explain(state, analysis, presenter.names) if computer.explain else ""
    aloud = say("Try the move that is marked.") if presenter.has_secrets else ""
    return {**presenter.suggestion(state, analysis.best), "reason": reason, "aloud": aloud}


def warning(match: Match, names: Names | None = None) -> str | None:
    """Warn the seat to act if the opponent threatens to win next turn, or say why this game gives no warnings."""
    parts = parts_of(match.game)
    if why_not := parts.presenter.why_no_warnings(match.state):
        return why_not
    threat = parts.computer().threat
    return threat(known_to_mover(match).state, parts.presenter.naming(names or {}).names) if threat else None


def boast(match: Match, seat: Seat) -> str | None:
    """Return what the top level says in a seat when the start of the game is a proven win for it."""
    proven_win = parts_of(match.game).computer().proven_win
    if not proven_win or not (turns := proven_win(match.state, seat)):
        return None
    return say("This start is a proven win for {seat}, within {turns} turns.", seat=match.game.label(seat), turns=turns)
