"""Seeded records with comments, marks and variations, written as a person would and not by our writer."""

from itertools import count
from random import Random

from breakroom.core.variations import MARKS, ROOT
from breakroom.formats.record import parse
from tests.engine.support import random_game

GAMES = ("breakout", "breakthru", "line")


def annotated_record(seed):
    """Return an unfinished game, its record with notes in every place that takes one, and the words of those notes."""
    rng, numbers, words = Random(seed), count(), []
    match = random_game(GAMES[seed % 3], seed, rng.randrange(10, 24))
    match = match.rewound(len(match.actions) - bool(match.outcome))

    def word(form="note{}x"):
        words.append(form.format(next(numbers) + 100))
        return words[-1]

    def comment():
        return rng.choice(("{%s}", "{ %s, é\nand more }", "; %s\n")) % word()

    def line(before, actions, depth):
        written = []
        for action in actions:
            written.append(action + rng.choice(("", "", *MARKS)))
            if rng.random() < 0.1:
                written.append(word("${}"))
            if rng.random() < 0.4:
                written.append(comment())
            others = [other for other in before.legal_actions() if other != action]
            if others and depth < 2 and rng.random() < 0.3:
                other = before.play(rng.choice(others))
                if other.to_act and rng.random() < 0.5:
                    other = other.play(rng.choice(other.legal_actions()))
                written.append(f"({line(before, other.actions[len(before.actions) :], depth + 1)} {comment()})")
            before = before.play(action)
        return " ".join(written)

    tags = "".join(f'[{name} "{value}"] {comment()}\n' for name, value in match.tags.items())
    moves = line(match.rewound(0), match.actions, 0)
    return match, f'{comment()}\n{tags}[Event "{word()}"]\n\n{moves} * {comment()}\n', words


def notes_in(text):
    """Return every line of a record, and each mark and comment with the line that leads to it."""
    match, found = parse(text), set()
    tree = match.tree or match.notes
    for number in (ROOT, *(step.turn for step in tree.steps())):
        line = " ".join(action for at in tree.path(number) for action in tree[at].actions)
        found |= {(line, note) for note in ("", tree[number].mark, *tree[number].comment.split("\n"))}
    return found


def lost(before, after, words):
    """Return what one record lacks of another. A turn that was half played may have been finished since."""
    kept = notes_in(after)
    moved = [
        (line, note)
        for line, note in notes_in(before) - kept
        if not any(note == other and f"{longer} ".startswith(f"{line} ") for longer, other in kept)
    ]
    return moved + [word for word in words if word not in after]
