"""The review that teaches, as a way to play: a few pages, each a moment of a finished game that can be tried again.

It works on its own copy of the game and is never saved.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace

from breakroom.analysis import moments
from breakroom.analysis.moments import BestMoment, Mistake, Moments
from breakroom.analysis.review import as_mistakes
from breakroom.bots.coach import Fault, Turn
from breakroom.bots.player import Thinking
from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, Seat
from breakroom.core.match import Match
from breakroom.core.presenter import Suggestion
from breakroom.core.seating import COMPUTER, NOBODY, PERSON, REMOTE, Seating
from breakroom.core.words import say, say_count
from breakroom.games import parts_of
from breakroom.table.coaching_shapes import CoachingPlace, CoachingStep, Stage
from breakroom.table.play.interface import Play
from breakroom.table.shapes import Ability, Activity, Status
from breakroom.table.status import names_of


def reviewable_seats(match: Match, seating: Seating) -> list[Seat]:
    """Return the seats of the people here, or of a record's players. A loser comes first, having most to learn."""
    seats = seating.seats_of(PERSON) or seating.seats_of(NOBODY, COMPUTER, REMOTE)
    return sorted(seats, key=lambda seat: bool(match.outcome and match.outcome.winner == seat))


class CoachingPlay(Play):
    """The pages are a summary, the mistakes, the best moment, and an end that says what to practise."""

    lists_moves = False

    def __init__(self, game: Match, seating: Seating, seat: Seat | None = None) -> None:
        self._seats = reviewable_seats(game, seating)
        self._seat = seat if seat and seat in self._seats else self._seats[0]
        self._game = replace(game.without_notes(), states=tuple(state.in_the_open() for state in game.states))
        self._played = game
        self._names = names_of(game, seating)
        self.match = self._game
        self.seating = Seating.against(game.game, self._seat, NOBODY)
        self.moments: Moments | None = None
        self._pages: list[Mistake | BestMoment | None] = []
        self._step = 0
        self._stage: Stage = "looking"
        self._coming: list[Turn] = []
        """The turns that are still to be played out."""
        self._fault: Fault | None = None
        """What the words on show are about."""
        self._is_shown = False
        self._solved: set[int] = set()

    @property
    def line_name(self) -> str:  # type: ignore[override]
        """The page and its stage count too, since two of them may show one position."""
        moment = self._moment
        tail = self.match.actions[moment.decision.start :] if moment else ()
        return repr((self._step, self._stage, self._is_shown, tail))

    @property
    def _moment(self) -> Mistake | BestMoment | None:
        return self._pages[self._step] if self._pages else None

    @property
    def _mistake(self) -> Mistake:
        if not isinstance(self._moment, Mistake):
            raise Refusal(say("There is nothing to try here."))
        return self._moment

    @property
    def _tried(self) -> Turn:
        return self.match.actions[self._mistake.decision.start :]

    def look(self) -> Generator[float | None, None, None]:
        """Go through the game, reporting the share that is done. The table stays as it is until `go`."""
        self.moments = self.moments or (yield from moments.find_moments(self._played, self._seat))

    def idea_to_practise(self) -> str | None:
        """Return the idea behind the mistake that mattered most or, after a loss with none, the winner's."""
        if ranked := self.moments and self.moments.by_importance():
            return ranked[0].fault.slip.idea
        return moments.winning_idea(self._played) if self._has_lost else None

    @property
    def _has_lost(self) -> bool:
        outcome = self._played.outcome
        return bool(outcome and outcome.winner not in (None, self._seat))

    def go(self, step: int) -> None:
        """Turn to a page, or to the nearest that there is."""
        if not self.moments:
            raise Refusal(say("The review is not ready yet."))
        middle: list[Mistake | BestMoment] = [*self.moments.worth_trying()]
        if self.moments.best:
            middle.append(self.moments.best)
        self._pages = [None, *middle, None] if middle else [None]
        self._step = max(0, min(step, len(self._pages) - 1))
        match self._moment:
            case Mistake(decision, fault):
                self._play_out("mistake", decision.turn + (fault.sequel or self._real_sequel()), fault)
            case BestMoment(decision):
                self._play_out("best", decision.turn)
            case None:
                self.match, self._coming = self._game, []
                self._stage = "end" if self._step == len(self._pages) - 1 else "summary"

    def _real_sequel(self) -> Turn:
        """Where no loss can be proven, since a hand is hidden, show the next turn if it did win."""
        decision, fault = self._mistake
        ended_next = self._game.state.outcome and self._game.state.turn == decision.state.turn + 2
        return (
            self._game.actions[decision.start + len(decision.turn) :]
            if ended_next and fault.slip.goal == "hold"
            else ()
        )

    def _play_out(self, stage: Stage, actions: Sequence[str], fault: Fault | None = None) -> None:
        start = self._moment.decision.start if self._moment else 0
        self.match, self._stage, self._fault, self._is_shown = self._game.rewound(start), stage, fault, False
        self._coming = [turn for _, turn in moments.split_into_turns(self.match.play_all(actions), start)]

    def advance(self) -> None:
        """Play the next of the turns that are being played out."""
        if self._coming:
            self.match = self.match.play_all(self._coming.pop(0))

    def try_again(self, *, is_shown: bool = False) -> None:
        """Put the board back to before the mistake, with or without an arrow for a better turn."""
        self._play_out("trying", (), self._mistake.fault)
        self._is_shown = is_shown

    def why_nobody_moves(self) -> str | None:
        if self._stage == "trying":
            return None
        can_try = self._stage in ("mistake", "wrong")
        return say("Press “Try again” first.") if can_try else say("Press the button to go on.")

    def act(self, actions: Sequence[str]) -> None:
        self.match = self.match.play_all(actions)
        if moments.is_finished(self._mistake.decision.state, self.match.state):
            self._stage = "judging"

    def judge(self) -> Thinking[None]:
        """Accept the turn that was tried, or say what is wrong with it and begin to show that."""
        if self._stage != "judging":
            return
        asked = self.line_name
        fault = yield from moments.objection(self._played, self._mistake, self._tried)
        if asked != self.line_name:
            return
        self._stage, self._fault = ("wrong" if fault else "right"), fault
        if fault:
            shown = self.match.play_all(fault.sequel)
            self._coming = [turn for _, turn in moments.split_into_turns(shown, len(self.match.actions))]
        else:
            self._solved.add(self._step)

    def status(self, *, may_act: bool) -> Status:
        headline, detail = self._words()
        return {"headline": headline, "detail": detail, "winner": None}

    def _words(self) -> tuple[str, str]:
        name, moment, fault = self._names[self._game.game.opponent(self._seat)], self._moment, self._fault
        match self._stage:
            case "looking":
                return say("Looking at your game…"), ""
            case "summary" | "end":
                return self._summary()
            case "best" if isinstance(moment, BestMoment):
                return say("Your best moment"), say(moment.merit.praise, name=name)
            case "mistake" if fault:
                return self._label(self._step), say(fault.slip.why, name=name)
            case "wrong" if fault:
                return say("Not this way"), say(fault.slip.why, name=name)
            case "right":
                return say("Yes, that works!"), self._praise()
        task = say(self._mistake.fault.slip.task, name=name)
        return (say("Try the marked move") if self._is_shown else say("Your turn")), task

    def _praise(self) -> str:
        match self._mistake.fault.slip.goal:
            case "win":
                return say("That wins the game.")
            case "force":
                return say("Now you win, whatever they do.")
            case "hold":
                return say("That stops the danger for now.")
        return say("That is a sound choice.")

    def _summary(self) -> tuple[str, str]:
        count = sum(isinstance(page, Mistake) for page in self._pages)
        is_shared = len(self._seats) > 1
        headline = say("Review for {name}", name=self._names[self._seat]) if is_shared else say("Your review")
        if not (self.moments and self.moments.decisions):
            return headline, say("This game is too short to review.")
        if not count and self._has_lost:
            return headline, say("No slips found. You can lose a game that you played well.")
        if not count:
            return headline, say("No slips found. Well played!")
        if self._stage == "summary":
            return headline, say_count(count, "{count} moment to learn from.", "{count} moments to learn from.")
        solved = len(self._solved)
        if not solved:
            return headline, say("That is all. Ready for some practice?")
        return headline, say_count(solved, "You put {count} mistake right!", "You put {count} mistakes right!")

    def _label(self, step: int) -> str:
        total = sum(isinstance(page, Mistake) for page in self._pages)
        return say("Mistake {number} of {total}", number=step, total=total)

    def abilities(self) -> set[Ability]:
        return set()

    def activity(self) -> Activity:
        return {"coaching": self.place()}

    def place(self) -> CoachingPlace:
        """Return where the review stands."""
        marked = self._marked()
        is_wrong = self._stage in ("mistake", "wrong")
        other = next((seat for seat in self._seats if seat != self._seat), None)
        return {
            "seat": self._seat,
            "stage": self._stage,
            "step": self._step,
            "steps": [self._step_of(step) for step in range(len(self._pages))],
            "accuracy": self.moments.accuracy if self.moments else None,
            "arrows": as_mistakes(marked["gestures"]) if is_wrong else marked["gestures"],
            "instruction": marked["text"] if self._is_shown else "",
            "isPlaying": bool(self._coming),
            "other": {"seat": other, "label": say("Review for {name}", name=self._names[other])} if other else None,
        }

    def _step_of(self, step: int) -> CoachingStep:
        match self._pages[step]:
            case Mistake():
                return {"kind": "mistake", "label": self._label(step), "isSolved": step in self._solved}
            case BestMoment():
                return {"kind": "best", "label": say("Your best moment"), "isSolved": False}
        if step:
            return {"kind": "end", "label": say("What next"), "isSolved": False}
        return {"kind": "summary", "label": say("Summary"), "isSolved": False}

    def _marked(self) -> Suggestion:
        """Return the turn that is about to be played out, or what is left of the better one."""
        turn = self._coming[0] if self._coming and self.match.to_act != CHANCE else ()
        if self._stage == "trying" and self._is_shown:
            better, tried = self._mistake.fault.better, self._tried
            turn = tuple(action for action in better if action not in tried) if set(tried) <= set(better) else ()
        return parts_of(self.match.game).presenter.suggestion(self.match.state, turn)
