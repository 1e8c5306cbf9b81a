"""The computer's running opinion of the position on the analysis board, as the page shows it."""

from __future__ import annotations

from collections.abc import Generator
from typing import TypedDict

from breakroom.analysis.verdicts import final_verdict, verdict
from breakroom.bots.budget import Budget
from breakroom.bots.player import Proof, Report, ScoredLine
from breakroom.core.errors import Refusal
from breakroom.core.match import Match
from breakroom.core.presenter import Names, Suggestion
from breakroom.core.variations import ROOT, Tree
from breakroom.core.words import say
from breakroom.games import parts_of

LONGEST_SECONDS = 600
"""After this it rests, so that a board which was left open does not drain a battery."""
_NEARLY_WON = 0.99


class Score(TypedDict):
    """Who stands better."""

    score: float
    """The first seat's advantage. Only a proof or a finished game gives -1 or 1."""
    figure: str
    """The score with its sign, or # and the turns of a proven win, with a minus if it is the second seat's."""
    verdict: str


class BestLine(Score):
    """One of the best turns."""

    turn: Suggestion
    caption: str
    continuation: str


class Assessment(Score):
    """What the computer has found so far."""

    depth: int
    lines: list[BestLine]


def assess(
    match: Match, budget: Budget | None = None, names: Names | None = None
) -> Generator[Assessment | None, None, None]:
    """Yield each new opinion of a position, until nothing is left to find."""
    names = names or parts_of(match.game).presenter.names
    if outcome := match.outcome:
        score = 0.0 if not outcome.winner else 1.0 if outcome.winner == match.game.seats[0] else -1.0
        yield {
            "score": score,
            "figure": {1: "1–0", 0: "½–½", -1: "0–1"}[int(score)],
            "verdict": final_verdict(outcome, names),
            "depth": 0,
            "lines": [],
        }
        return
    survey, last = parts_of(match.game).computer().survey, None
    if not survey:
        raise Refusal(say("The computer cannot analyse {game}.", game=match.game.title))
    for report in survey(match.state, budget or Budget(seconds=LONGEST_SECONDS)):
        yield _assessment(match, report, names) if report and report != last else None
        last = report or last


def _assessment(match: Match, report: Report, names: Names) -> Assessment:
    return {
        **_score(match, report.lines[0].advantage, report.proof, names),
        "depth": report.depth,
        "lines": [_line(match, line, names) for line in report.lines],
    }


def _score(match: Match, advantage: float, proof: Proof | None, names: Names) -> Score:
    first = match.game.seats[0]
    if proof:
        score = 1.0 if proof.winner == first else -1.0
        figure = f"#{proof.turns}" if score > 0 else f"#−{proof.turns}"
    else:
        score = max(-_NEARLY_WON, min(_NEARLY_WON, round(advantage if match.to_act == first else -advantage, 2))) + 0.0
        whole, hundredths = (f"{score:+.2f}".replace("-", "−") if score else "0.00").split(".")
        # Translators: a decimal number, such as +0.25.
        figure = say("{whole}.{hundredths}", whole=whole, hundredths=hundredths)
    return {"score": score, "figure": figure, "verdict": verdict(match.game, score, proof, names)}


def _line(match: Match, line: ScoredLine, names: Names) -> BestLine:
    """The rules play the line through, so an illegal one could never be shown."""
    presenter = parts_of(match.game).presenter
    first, *following = Tree(match.state).plan(ROOT, line.actions)
    numbered = (
        say("{turn}. {actions}", turn=turn.states[0].turn, actions=presenter.caption(turn.actions))
        if turn.states[0].turn
        else presenter.caption(turn.actions)
        for turn in following
    )
    return {
        **_score(match, line.advantage, line.proof, names),
        "turn": presenter.suggestion(match.state, first.actions),
        "caption": presenter.caption(first.actions),
        "continuation": " ".join(numbered),
    }
