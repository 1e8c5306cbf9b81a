"""The steps of a story in words: a sentence for each, and a title and a caption for its picture."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Seat
from breakroom.core.presenter import Names
from breakroom.core.voice import Reader
from breakroom.core.words import phrase, say, say_count
from breakroom.games.line.modes import HAZARDS, Mode
from breakroom.games.line.story import Step

SHORT_NAMES = HAZARDS | {
    "swap-v": phrase("Swap Paths"),
    "swap-h": phrase("Swap Paths"),
    "bottom": phrase("Bottom Card"),
}
# Each pair is what is said about a player, and what is said to the reader.
_SENTENCES = {
    "first": (phrase("{player} won the toss."), phrase("You won the toss.")),
    "passed": (
        phrase("{player} could not play or draw, and passed."),
        phrase("You could not play or draw, and passed."),
    ),
    "skipped": (phrase("{player} missed a turn."), phrase("You missed a turn.")),
    "shuffled": (phrase("The deck that {player} draws from was shuffled."), phrase("Your deck was shuffled.")),
    "placed": (phrase("{player} played {card} on {cell}."), phrase("You played {card} on {cell}.")),
    "waiting": (phrase("{player} flipped {hazard} on {cell}!"), phrase("You flipped {hazard} on {cell}!")),
    "lose-turn": (
        phrase("Lose a Turn! {player} flipped it on {cell}, and misses a turn."),
        phrase("Lose a Turn! You flipped it on {cell}, and miss a turn."),
    ),
    "fizzled": (
        phrase("{player} flipped {hazard} on {cell}, but it could do nothing."),
        phrase("You flipped {hazard} on {cell}, but it could do nothing."),
    ),
    "walled": (
        phrase("Insta-Wall! {player} lost the {card}, and has a wall on {cell}."),
        phrase("Insta-Wall! You lost the {card}, and have a wall on {cell}."),
    ),
    "moved": (
        phrase("Swap Paths! {player} had to move the {card} from {cell} to {to}."),
        phrase("Swap Paths! You had to move the {card} from {cell} to {to}."),
    ),
    "exchanged": (
        phrase("Swap Paths! {player} had to move the {card} to {to}, and the {other} to {cell}."),
        phrase("Swap Paths! You had to move the {card} to {to}, and the {other} to {cell}."),
    ),
    "replaced": (
        phrase("Replace! {player} took back the {other} on {cell}, and put {card} there."),
        phrase("Replace! You took back the {other} on {cell}, and put {card} there."),
    ),
    "bottom": (
        phrase("Play Bottom Card gave {player} an extra {card} to play."),
        phrase("Play Bottom Card gave you an extra {card} to play."),
    ),
    "reshuffled": (
        phrase("ReShuffle! {player} flipped it on {cell}, and shuffled their deck."),
        phrase("ReShuffle! You flipped it on {cell}, and shuffled your deck."),
    ),
    "swapped": (
        phrase("Swap Boards! {player} flipped it on {cell}, and the boards changed places."),
        phrase("Swap Boards! You flipped it on {cell}, and the boards changed places."),
    ),
    "both-lost": (
        phrase("{player} lost both the {card} on {cell} and the {other} on {at}."),
        phrase("You lost both the {card} on {cell} and the {other} on {at}."),
    ),
    "each-lost": (
        phrase("{card} matches {other}, so {rival} lost the {other} on {at} and {player} the {card} on {cell}."),
        phrase("{card} matches {other}, so {rival} lost the {other} on {at} and you the {card} on {cell}."),
    ),
    "each-lost-there": (
        phrase("{card} matches {other}, so {rival} lost the {other} and {player} the {card}."),
        phrase("{card} matches {other}, so {rival} lost the {other} and you the {card}."),
    ),
}
_TITLES = {
    "first": (phrase("{player} starts"), phrase("You start")),
    "passed": (phrase("{player} passed"), phrase("You passed")),
    "skipped": (phrase("{player} waited"), phrase("You waited")),
    "placed": (phrase("{player} played"), phrase("You played")),
    "drew": (phrase("{player} drew"), phrase("You drew")),
}
_CAPTIONS = {
    "first": phrase("coin toss"),
    "passed": phrase("no move"),
    "skipped": phrase("lost turn"),
    "placed": phrase("on {cell}"),
    "waiting": phrase("on {cell}"),
    "fizzled": phrase("did nothing"),
    "walled": phrase("on {cell}"),
    "moved": phrase("{card} to {to}"),
    "exchanged": phrase("{card} to {to}"),
    "replaced": phrase("{card} for {other}"),
    "bottom": phrase("an extra {card}"),
}
# By where two pieces met: the sentence that opens a clash, and the caption of its picture.
_MEETINGS = {
    "column": (phrase("Clash in column {line}!"), phrase("column {line}")),
    "row": (phrase("Clash in row {line}!"), phrase("row {line}")),
    "cell": (phrase("Clash on {line}!"), phrase("on {line}")),
}
# How much a step matters to a player who looks now: when it has just happened, and when it came before that.
_URGENCY = {"swap-boards": (8, 6), "clash": (7, 4), "hazard": (5, 2), "placed": (3, 0)}


def news(steps: Sequence[Step], start: int, mode: Mode, names: Names, viewer: Seat | None) -> list[str]:
    """Return the step that matters most, and then the rest in order. `start` counts the actions of earlier turns.

    The viewer's own earlier plays and draws are no news to them.
    """

    def urgency(step: Step) -> int:
        kind = "swap-boards" if step.event.hazard == "swap-boards" else step.kind
        return _URGENCY.get(kind, (1, 0))[step.end <= start]

    told = [step for step in steps if urgency(step) or step.event.seat != (viewer or step.event.seat)]
    lead = max(reversed(told), key=urgency, default=None)  # Among equals, the newest.
    return [sentence(step, mode, names) for step in sorted(told, key=lambda step: step is not lead)]


def called(name: str) -> str:
    """Return a player's name as it stands alone on a label."""
    return say("You") if isinstance(name, Reader) else name


def sentence(step: Step, mode: Mode, names: Names) -> str:
    """Return a step as a sentence that can stand by itself."""
    if step.kind == "drew":
        return _draw(step, names[step.event.seat])
    if step.kind == "clash":
        return _clash(step, mode, names)
    return _voiced(_SENTENCES[_result(step)], names[step.event.seat], **_parts(step, mode))


def caption(step: Step, mode: Mode, names: Names) -> str:
    """Return the few words under a step's picture."""
    if step.kind == "drew":
        return say_count(step.event.count, "a card", "{count} cards")
    if step.kind == "clash":
        where, line = _meeting(step, mode)
        return say(_MEETINGS[where][1], line=line)
    template = _CAPTIONS.get(_result(step))
    return say(template, **_parts(step, mode)) if template else called(names[step.event.seat])


def title(step: Step, names: Names) -> str:
    """Return the heading of a step's picture."""
    if step.kind == "clash":
        return say("Clash!")
    if step.kind == "hazard":
        return say(SHORT_NAMES[step.event.hazard])
    return _voiced(_TITLES[step.kind], names[step.event.seat])


def _voiced(templates: tuple[str, str], player: str, **parts: str) -> str:
    return say(templates[isinstance(player, Reader)], player=player, **parts)


def _draw(step: Step, player: str) -> str:
    count = step.event.count
    if isinstance(player, Reader):
        if step.forced:
            return say_count(count, "You had to draw a card.", "You had to draw {count} cards.")
        return say_count(count, "You drew a card.", "You drew {count} cards.")
    if step.forced:
        return say_count(count, "{player} had to draw a card.", "{player} had to draw {count} cards.", player=player)
    return say_count(count, "{player} drew a card.", "{player} drew {count} cards.", player=player)


def _clash(step: Step, mode: Mode, names: Names) -> str:
    where, line = _meeting(step, mode)
    one, other = step.event, step.other or step.event
    if one.seat == other.seat:
        losses = "both-lost"
    else:
        losses = "each-lost-there" if where == "cell" else "each-lost"
        if isinstance(names[other.seat], Reader):
            one, other = other, one
    cards = {"card": one.card, "cell": mode.names[one.cell], "other": other.card, "at": mode.names[other.cell]}
    told = _voiced(_SENTENCES[losses], names[one.seat], rival=names[other.seat], **cards)
    return " ".join((say(_MEETINGS[where][0], line=line), told))


def _parts(step: Step, mode: Mode) -> dict[str, str]:
    event, other = step.event, step.other
    parts = {"cell": mode.names[event.cell], "card": event.card}
    if step.kind == "hazard":
        parts["hazard"] = say(HAZARDS[event.hazard])
    if other:
        parts |= {"card": other.card, "other": other.other_card, "to": mode.names[other.other_cell]}
    return parts


def _result(step: Step) -> str:
    if step.kind != "hazard":
        return step.kind
    if not step.other:
        return "lose-turn" if step.event.hazard == "lose-turn" else "waiting"
    if step.other.kind == "moved" and step.other.other_card:
        return "exchanged"
    return "reshuffled" if step.other.kind == "shuffled" else step.other.kind


def _meeting(step: Step, mode: Mode) -> tuple[str, str]:
    cell, other = (mode.names[event.cell] for event in (step.event, step.other or step.event))
    if cell == other:
        return "cell", cell
    return ("column", cell[0]) if cell[0] == other[0] else ("row", cell[1:])
