"""The constants that the C trainer shares with the engine. Its header is written from them at each compilation."""

from breakroom.games.breakthru import sea
from breakroom.games.breakthru.computer import deliberation, evaluation, forcing, learnt, pairs, search, slides, zones
from breakroom.games.breakthru.computer.levels import STYLES

LONGEST_GAME = 200
"""The most turns of one game of self-play, for which the caller makes room."""

SHARED: dict[str, int | tuple[int, ...]] = {
    "SIZE": sea.SIZE,
    "HOME": sea.HOME,
    "FARTHEST": zones.FARTHEST,
    "BEARINGS": len(zones.BEARINGS),
    "UNITS": learnt.UNITS,
    "MAPS": learnt.MAPS,
    "MARKS": learnt.MARKS,
    "POINTS_PER_LOGIT": learnt.POINTS_PER_LOGIT,
    "STEPS_PER_POINT": learnt.STEPS_PER_POINT,
    "POINTS_PER_SLIDE_LOGIT": learnt.POINTS_PER_SLIDE_LOGIT,
    "PLANES": evaluation.PLANES,
    "FLEETS": evaluation.FLEETS,
    "LANDMARKS": slides.FIRST_BEARING,  # The trainer counts the two edges as landmarks.
    "SLOPE": slides.VALUE,
    "ROOM_TO_RUN": forcing.ROOM_TO_RUN,
    "SUPPORT_BONUS": pairs.SUPPORT_BONUS,
    "BACKED_ATTACK_BONUS": pairs.BACKED_ATTACK_BONUS,
    "WIN": search.WIN,
    "DECISIVE": search.DECISIVE,
    "CONTEMPT": search.CONTEMPT,
    "FLAGSHIP_SLIDES": search.FLAGSHIP_SLIDES,
    "SETTLING_PLIES": search.SETTLING_PLIES,
    "SETTLING_SLIDES": search.SETTLING_SLIDES,
    "WINNING_PAIR_PLIES": search.WINNING_PAIR_PLIES,
    "PAIRS_BY_DEPTH": search.PAIRS_BY_DEPTH,
    "MARGIN_BY_DEPTH": search.MARGIN_BY_DEPTH,
    "QUIET_GAIN_BY_DEPTH": search.QUIET_GAIN_BY_DEPTH,
    "TURNS_BEFORE_REDUCING": search.TURNS_BEFORE_REDUCING,
    "CANDIDATES_BEFORE_REDUCING": deliberation.CANDIDATES_BEFORE_REDUCING,
    "FIRST_PASS_WINDOW": deliberation.FIRST_PASS_WINDOW,
    "REFINING_DEPTH": deliberation.REFINING_DEPTH,
    "REFINEMENTS": deliberation.REFINEMENTS,
    "WIDE_PAIRS": STYLES[5].pairs,
    "LONGEST_GAME": LONGEST_GAME,
}


def header() -> str:
    """Return the text of `constants.h`."""
    lines = (
        f"enum {{ {name} = {value} }};"
        if isinstance(value, int)
        else f"static const int {name}[] = {{{', '.join(map(str, value))}}};"
        for name, value in SHARED.items()
    )
    return "\n".join(["#pragma once", *lines, ""])


if __name__ == "__main__":
    print(header(), end="")
