"""A short game for a clash and for each hazard. In each, Bob (Letters) has just moved, and it is Ann's turn."""

from tests.engine.support import played

_OPENING = "deal=1 deal=5 deal=6 deal=G deal=F deal=C first=numbers 1@X11 G@W12 5@X12 draw deal=E draw deal=2 F@W13"
_BEFORE = f"{_OPENING} 2@Y11"
STORIES = {
    "clash": f"{_BEFORE} E@X11",
    "lose-turn": f"{_BEFORE} C@X13 flip=lose-turn",
    "wall": f"{_BEFORE} C@X13 flip=wall",
    "swap-v": f"{_BEFORE} C@W14 flip=swap-v swap=W13",
    "swap-h": f"{_BEFORE} E@W14 flip=swap-h swap=X14",
    "swap-boards": f"{_BEFORE} C@X13 flip=swap-boards",
    "replace": f"{_BEFORE} C@X13 flip=replace replace=E",
    "bottom": f"{_BEFORE} C@W14 flip=bottom bottom=B B@X11",
    "reshuffle": f"{_BEFORE} C@X13 flip=reshuffle",
}


def story(name, **options):
    return played("line", STORIES[name], **{"Mode": "easy", "Numbers": "Ann", "Letters": "Bob", **options})
