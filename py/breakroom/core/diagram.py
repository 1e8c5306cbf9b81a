"""A board outside the page: as text for a terminal, and as SVG for a notebook."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, Protocol

from breakroom.core.position import Position

_CELL, _LINE, _LETTER = 32, 20, 8  # In pixels: a cell's side, a line of text, and the most that a letter takes.
_INK, _PAPER, _PLAIN, _SHADED = "#222", "#fff", "#f1ede4", "#d9d2c2"


class Square(NamedTuple):
    """One cell of a diagram."""

    symbol: str = ""
    colour: str | None = None
    """A piece has a colour, which is light enough to write on. A mark on the board has none."""
    shaded: bool = False


class Grid(NamedTuple):
    """One board of a diagram."""

    columns: Sequence[str]
    rows: Mapping[str, Sequence[Square]]
    title: str = ""


class Diagram(NamedTuple):
    """Boards side by side, and sentences to go under them. None of it comes from a user, so nothing is escaped."""

    grids: Sequence[Grid]
    notes: Sequence[str] = ()


class Diagrams(Protocol):
    """What each game's `diagram` module offers. It is handed only the states of its own game."""

    def position(self, state: Any, seat: str | None) -> Position:
        """Return the position with what a seat knows, or raise `ValueError` if the game needs a seat and has none."""

    def diagram(self, state: Any, seat: str | None, *, revealed: bool) -> Diagram:
        """Draw what a seat, or with None an onlooker, may see. Once `revealed`, nothing is secret."""


def as_text(heading: str, diagram: Diagram) -> str:
    """Return a diagram in plain ASCII."""
    blocks = [_text_lines(grid) for grid in diagram.grids]
    width = max((len(line) for block in blocks for line in block), default=0) + 4
    lines = ("".join(part.ljust(width) for part in parts).rstrip() for parts in zip_longest(*blocks, fillvalue=""))
    return "\n".join((heading, *lines, *diagram.notes))


def _text_lines(grid: Grid) -> list[str]:
    def line(label: str, symbols: Sequence[str]) -> str:
        return f"{label:>2}" + "".join(f"{symbol or '.':>3}" for symbol in symbols)

    rows = [line(label, [square.symbol for square in squares]) for label, squares in grid.rows.items()]
    return [f"    {grid.title}"] * bool(grid.title) + [line("", grid.columns), *rows]


def as_svg(heading: str, diagram: Diagram) -> str:
    """Return a diagram as an `<svg>` element, on its own paper so that it reads in a dark theme too."""
    shapes, left = [_text(_LETTER, _LINE, heading, "start")], 0
    top = _LINE * (3 + any(grid.title for grid in diagram.grids)) - _LETTER
    for grid in diagram.grids:
        shapes.append(f'<g transform="translate({left + _CELL} {top})">{"".join(_grid_shapes(grid))}</g>')
        left += _CELL * (len(grid.columns) + 1) + _LINE
    bottom = top + _CELL * max((len(grid.rows) for grid in diagram.grids), default=0)
    shapes += [_text(_LETTER, bottom + _LINE * at, note, "start") for at, note in enumerate(diagram.notes, 1)]
    width = max(left, *(_LETTER * (len(line) + 2) for line in (heading, *diagram.notes)))
    height = bottom + _LINE * (len(diagram.notes) + 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'role="img" font-family="sans-serif" font-size="14" fill="{_INK}"><title>{heading}</title>'
        f'<rect width="{width}" height="{height}" fill="{_PAPER}"/>{"".join(shapes)}</svg>'
    )


def _grid_shapes(grid: Grid) -> list[str]:
    half = _CELL // 2
    shapes = [_text(0, -_LINE - half // 2, grid.title, "start")] if grid.title else []
    shapes += [_text(_CELL * at + half, -_LINE // 2, name) for at, name in enumerate(grid.columns)]
    for row, (label, squares) in enumerate(grid.rows.items()):
        y = _CELL * row
        shapes.append(_text(-half, y + half, label))
        for column, square in enumerate(squares):
            x, ground = _CELL * column, _SHADED if square.shaded else _PLAIN
            shapes.append(f'<rect x="{x}" y="{y}" width="{_CELL}" height="{_CELL}" fill="{ground}" stroke="#999"/>')
            if square.colour:
                place = f'cx="{x + half}" cy="{y + half}" r="{half - 3}"'
                shapes.append(f'<circle {place} fill="{square.colour}" stroke="{_INK}"/>')
            if square.symbol:
                shapes.append(_text(x + half, y + half, square.symbol))
    return shapes


def _text(x: int, y: int, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" dy=".35em" text-anchor="{anchor}">{words}</text>'
