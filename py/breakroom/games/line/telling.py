"""The steps of a story in words: a sentence for each, and a title and a caption for its picture."""

from __future__ import annotations

from breakroom.core.presenter import Names
from breakroom.core.words import say, say_count
from breakroom.games.line.modes import HAZARDS, Mode
from breakroom.games.line.story import Step

SHORT_NAMES = HAZARDS | {"swap-v": "Swap Paths", "swap-h": "Swap Paths", "bottom": "Bottom Card"}
# For each thing that can happen: its sentence, and the caption of its picture.
_WORDS = {
    "first": ("{player} won the toss.", "starts"),
    "passed": ("{player} could not play or draw, and passed.", "passed"),
    "skipped": ("{player} missed a turn.", "missed a turn"),
    "shuffled": ("The deck that {player} draws from was shuffled.", "shuffled"),
    "placed": ("{player} played {card} on {cell}.", "on {cell}"),
}
_HAZARD_WORDS = {
    "waiting": ("{player} flipped {hazard} on {cell}!", "on {cell}"),
    "lose-turn": ("Lose a Turn! {player} flipped it on {cell}, and misses a turn.", "for {player}"),
    "fizzled": ("{player} flipped {hazard} on {cell}, but it could do nothing.", "did nothing"),
    "walled": ("Insta-Wall! {player} lost the {card}, and has a wall on {cell}.", "{player} lost {card}"),
    "moved": ("Swap Paths! {player} had to move the {card} from {cell} to {to}.", "{card} to {to}"),
    "exchanged": (
        "Swap Paths! {player} had to move the {card} to {to}, and the {other} to {cell}.",
        "{card} to {to}",
    ),
    "replaced": (
        "Replace! {player} took back the {other} on {cell}, and put {card} there.",
        "{card} for {other}",
    ),
    "bottom": ("Play Bottom Card gave {player} an extra {card} to play.", "an extra {card}"),
    "shuffled": ("ReShuffle! {player} flipped it on {cell}, and shuffled their deck.", "for {player}"),
    "swapped": ("Swap Boards! {player} flipped it on {cell}, so you have changed boards.", "by {player}"),
}
# By where the pieces met, and whether one player lost both.
_CLASHES = {
    ("column", False): "Clash in column {line}! {card} matches {other}, "
    "so {victim} lost the {other} on {at} and {player} the {card} on {cell}.",
    ("row", False): "Clash in row {line}! {card} matches {other}, "
    "so {victim} lost the {other} on {at} and {player} the {card} on {cell}.",
    ("cell", False): "Clash on {line}! {card} matches {other}, so {victim} lost the {other} and {player} the {card}.",
    ("column", True): "Clash in column {line}! {player} lost both the {card} on {cell} and the {other} on {at}.",
    ("row", True): "Clash in row {line}! {player} lost both the {card} on {cell} and the {other} on {at}.",
}
_LINES = {"column": "column {line}", "row": "row {line}", "cell": "on {line}"}


def sentence(step: Step, mode: Mode, names: Names) -> str:
    """Return a step as a sentence that can stand by itself."""
    return _words(step, mode, names)[0]


def caption(step: Step, mode: Mode, names: Names) -> str:
    """Return the few words under a step's picture."""
    return _words(step, mode, names)[1]


def title(step: Step, names: Names) -> str:
    """Return the heading of a step's picture."""
    if step.kind == "clash":
        return say("Clash!")
    if step.kind == "placed":
        return say("{player} played", player=names[step.event.seat])
    return say(SHORT_NAMES[step.event.hazard]) if step.kind == "hazard" else names[step.event.seat]


def _words(step: Step, mode: Mode, names: Names) -> tuple[str, ...]:
    event, other, cells = step.event, step.other, mode.names
    parts = {"player": names[event.seat], "cell": cells[event.cell], "card": event.card}
    if step.kind == "drew":
        one, more = "{player} drew 1 card.", "{player} drew {count} cards."
        if step.forced:
            one, more = "{player} had to draw 1 card.", "{player} had to draw {count} cards."
        return say_count(event.count, one, more, **parts), say("drew {count}", count=event.count)
    if step.kind == "clash" and other:
        where, line = _meeting(cells[event.cell], cells[other.cell])
        templates = (_CLASHES[where, event.seat == other.seat], _LINES[where])
        parts |= {"victim": names[other.seat], "other": other.card, "at": cells[other.cell], "line": line}
    elif step.kind == "hazard":
        templates = _HAZARD_WORDS[_result(step)]
        parts |= {"hazard": say(HAZARDS[event.hazard])}
        if other:
            parts |= {"card": other.card, "other": other.other_card, "to": cells[other.other_cell]}
    else:
        templates = _WORDS[step.kind]
    return tuple(say(template, **parts) for template in templates)


def _result(step: Step) -> str:
    if not step.other:
        return "lose-turn" if step.event.hazard == "lose-turn" else "waiting"
    return "exchanged" if step.other.kind == "moved" and step.other.other_card else step.other.kind


def _meeting(cell: str, other: str) -> tuple[str, str]:
    if cell == other:
        return "cell", cell
    return ("column", cell[0]) if cell[0] == other[0] else ("row", cell[1:])
