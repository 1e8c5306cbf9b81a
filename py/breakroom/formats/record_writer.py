"""Writing the record of a game that is being played, at a cost that does not grow with its length."""

from breakroom.core.match import Match


class RecordWriter:
    """Remembers the text of the actions that it wrote last, and adds to it."""

    def __init__(self) -> None:
        self._actions: tuple[str, ...] = ()
        self._movetext = ""

    def text(self, match: Match) -> str:
        """Return the same as `match.text()`, for a later or an earlier moment of one game that is no study."""
        if match.notes:
            return match.text()
        if match.actions[: len(self._actions)] != self._actions:
            self._actions, self._movetext = (), ""
        self._movetext += match.movetext(len(self._actions))
        self._actions = match.actions
        return match.text_around(self._movetext)
