"""The computer's levels as characters: the mood that each is in, and the little that it says."""

from __future__ import annotations

from typing import Literal, TypeAlias

from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.words import phrase, say
from breakroom.games import parts_of
from breakroom.table.shapes import Character, Mood

Occasion: TypeAlias = Mood | Literal["greeting"]

_ROUNDS_BETWEEN_LINES = 3
_LINES: tuple[dict[Occasion, str], ...] = (
    {
        "greeting": phrase("I am new at this. Shall we play?"),
        "surprised": phrase("Oh! Can you do that?"),
        "worried": phrase("My ears are all wobbly."),
        "won": phrase("I did it? Play again with me!"),
        "lost": phrase("You did it! That was fun."),
    },
    {
        "greeting": phrase("Cheep! Ready when you are."),
        "surprised": phrase("Eep! My feathers!"),
        "worried": phrase("Can I go back in my egg?"),
        "won": phrase("Cheep cheep! Good game!"),
        "lost": phrase("Wow! Teach me that one."),
    },
    {
        "greeting": phrase("A game! I love games!"),
        "surprised": phrase("Woof! I was using that!"),
        "worried": phrase("My tail has stopped wagging."),
        "won": phrase("That was the best! Again?"),
        "lost": phrase("You won! I am happy anyway!"),
    },
    {
        "greeting": phrase("I suppose my nap can wait."),
        "surprised": phrase("I meant that to happen."),
        "worried": phrase("My whiskers do not like this."),
        "won": phrase("That was worth waking up for."),
        "lost": phrase("Nicely done. You may stroke me."),
    },
    {
        "greeting": phrase("Keep an eye on me, friend."),
        "surprised": phrase("Oho! That was sly."),
        "worried": phrase("I smell a trap."),
        "won": phrase("You kept me on my toes."),
        "lost": phrase("Outfoxed! Well played."),
    },
    {
        "greeting": phrase("Welcome. Let us think together."),
        "surprised": phrase("Hoo! How interesting."),
        "worried": phrase("This needs some thought."),
        "won": phrase("Thank you for a fine game."),
        "lost": phrase("Today you are the teacher."),
    },
)
"""By level."""


def character(match: Match, seat: Seat, level: int) -> Character:
    """Return how the computer in a seat looks now, and what it says, which is mostly nothing."""
    mood, turn = mood_of(match, seat), match.state.turn
    occasion: Occasion | None = None
    if match.outcome or (turn > 2 and (turn // 2) % _ROUNDS_BETWEEN_LINES == 0):
        occasion = mood
    elif turn <= 2:
        occasion = "greeting"
    line = _LINES[level].get(occasion) if occasion else None
    return {"seat": seat, "level": level, "mood": mood, "says": say(line) if line else None}


def mood_of(match: Match, seat: Seat) -> Mood:
    """Return a mood that rests only on what the seat's opponent can see."""
    state, fortunes = match.state, parts_of(match.game).fortunes()
    if outcome := match.outcome:
        return "calm" if outcome.drawn else "won" if outcome.winner == seat else "lost"
    is_to_act = match.to_act == seat
    if state.turn:
        # A surprise lasts through its own reply, which comes too soon for anybody to have seen its face.
        start, since = len(match.actions), max(state.turn - (1 if is_to_act else 2), 1)
        while start and match.states[start - 1].turn >= since:
            start -= 1
        if fortunes.is_set_back(match.states[start:], seat):
            return "surprised"
        if not is_to_act and fortunes.is_hard_pressed(state, seat):
            return "worried"
    return "thinking" if is_to_act else "calm"
