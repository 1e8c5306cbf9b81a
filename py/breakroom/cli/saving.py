"""Keeping a game's record in a file while it is played."""

from __future__ import annotations

from pathlib import Path

from breakroom.cli.arguments import Source
from breakroom.cli.files import OutputFile
from breakroom.core.game import RecordError
from breakroom.core.match import Match
from breakroom.formats.record import load, split_games, surroundings


class SavedRecord:
    """A record in a file. If the game came from that file, the other games and any text around it stay there."""

    def __init__(self, name: Path, file: OutputFile, source: Source | None) -> None:
        self._name, self._file = name, file
        self._above = self._below = ""
        self._number: int | None = None
        self._written: Match | None = None
        if source:
            self._take_place_in(source)

    def keep(self, match: Match) -> None:
        """Bring the file up to date, or raise `ValueError` or `OSError` and leave it as it was."""
        if match is self._written:
            return
        text = self._above + match.text() + self._below
        if (match.notes or self._above or self._below) and not self._reads_back(text, match):
            raise ValueError(f"{self._name} could not be read again with this game in it, so it is left as it is.")
        self._file.replace(text)
        self._written = match

    def _take_place_in(self, source: Source) -> None:
        games, at = split_games(source.text), (source.number or 1) - 1
        try:
            above, below = surroundings(games[at])
        except RecordError:
            raise ValueError(f"{self._name} holds a link, which saving would erase. Choose another name.") from None
        if below.strip() and not below.startswith(("`", "~", "--")):
            below = f"*\n{below}"  # Plain words can only have followed a result.
        self._above = "".join(games[:at]) + above
        self._below = (below or "\f\n" * (at + 1 < len(games))) + "".join(games[at + 1 :])
        self._number, self._written = source.number, source.match

    def _reads_back(self, text: str, match: Match) -> bool:
        try:
            return load(text, self._number) == match
        except RecordError:
            return False
