"""A record's ending from outside the rules, as we write it and as chess programs do."""

from __future__ import annotations

import re

from breakroom.core.game import CHANCE, RecordError, Seat, quote
from breakroom.core.match import ENDINGS, Match
from breakroom.core.words import say
from breakroom.formats.record_reader import Entry

_UNFINISHED = ("unterminated", "", "?", "-", "*")
_PGN = ("normal", "time forfeit", "abandoned", "adjudication", "death", "emergency", "rules infraction", *_UNFINISHED)
_DRAWS = ("1/2-1/2", "½-½")
_WINS = ("0-1", "1-0")
"""In the order of the seats that they make the loser."""


def ended(match: Match, tags: dict[str, Entry], closing: Entry | None) -> Match:
    """Return a replayed match with the ending that its tags and its closing result give, or raise `RecordError`."""
    termination, result = tags.get("termination"), tags.get("result", closing)
    loser = _word(tags["loser"]) if "loser" in tags else None
    if not termination:
        if loser is not None:
            raise RecordError(say("Line {line}: a Loser tag needs a Termination tag.", line=tags["loser"].line))
        return match
    try:
        if _word(termination) in ENDINGS:
            return match.end(_word(termination), loser)
        return _ended_as_in_pgn(match, termination, loser, _word(result).replace("–", "-") if result else "*", tags)
    except ValueError as error:
        raise RecordError(say("Line {line}, Termination: {cause}", line=termination.line, cause=error)) from None


def _ended_as_in_pgn(
    match: Match, termination: Entry, loser: Seat | None, result: str, tags: dict[str, Entry]
) -> Match:
    """There, Termination only describes the ending. The game is over if the rules say so, or if a result is given."""
    how, outcome = _word(termination), match.outcome
    if loser is not None and (how in _UNFINISHED or (outcome and outcome.winner == loser)):
        raise ValueError(say("The Loser tag names {text}, who has not lost this game.", text=quote(loser)))
    if outcome or how in _UNFINISHED or (how in _PGN and loser is None and result not in _WINS + _DRAWS):
        return match.with_tags(Termination=termination.text)
    if loser is None and result in _WINS:
        loser = _loser_by(match, result)
    if loser is None and result not in _DRAWS:
        return match.end(how)  # It names the endings that there are.
    reason = "agreement" if loser is None else "time" if re.search(r"^time\b|\bon time\b", how) else "resignation"
    match = match.end(reason, loser)
    return match if "terminationdetails" in tags else match.with_tags(TerminationDetails=termination.text)


def _loser_by(match: Match, result: str) -> Seat:
    """In chess the first-listed side also moves first. Where ours does not, 1-0 could mean either."""
    first = next((state.to_act for state in match.states if state.turn and state.to_act != CHANCE), None)
    if first not in (None, match.game.seats[0]):
        raise ValueError(
            say("The result {result} could mean either seat in this game, so add a Loser tag.", result=result)
        )
    return match.game.seats[_WINS.index(result)]


def _word(tag: Entry) -> str:
    return tag.text.strip().lower()
