"""Telling the one who reads from those who are read about."""


class Reader(str):
    """The name of the only person at a device. A sentence that has a form with "you" takes that form for it."""

    __slots__ = ()
