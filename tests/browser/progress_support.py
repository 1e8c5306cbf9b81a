"""Reading and planting what the page keeps in localStorage."""

from breakroom.progress.player import FIRST_PLAYER
from breakroom.progress.stored import read_progress


def stored_text(page, name):
    return page.evaluate("(name) => localStorage.getItem(`breakroom ${location.pathname} ${name}`)", name)


def store_text(page, name, text):
    page.evaluate(
        "([name, text]) => localStorage.setItem(`breakroom ${location.pathname} ${name}`, text)", [name, text]
    )


def stored_progress(page):
    """The first player's, as a `Player`."""
    return read_progress(stored_text(page, "progress")).players[FIRST_PLAYER]
