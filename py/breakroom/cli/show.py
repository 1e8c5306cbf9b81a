"""`breakroom show` and `breakroom review`: a look at a record or a link."""

from __future__ import annotations

import argparse

from breakroom.cli.arguments import read_count, read_source
from breakroom.cli.terminal import warn, write
from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.seating import name_of
from breakroom.games import parts_of
from breakroom.workbench import LOCAL_SITE, link, review


def _describe_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FILE", help="a record, one of the page's links, or - for standard input")
    parser.add_argument("--game", metavar="N", help="which game of a file that holds several")


def _match(arguments: argparse.Namespace) -> Match:
    return read_source(arguments.source, arguments.game).match


def view_of(match: Match, seat: Seat | None) -> Match:
    """Return a match as a seat knows it, and say so if that costs its notes."""
    view = match.seen_by(seat)
    if match.notes and not view.notes:
        warn("The comments, marks and variations are left out, because they could tell of hidden cards.")
    return view


def describe_show(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `show`."""
    _describe_source(parser)
    add = parser.add_argument
    add("--turn", metavar="N", help="the position after this turn, and not the last one")
    add("--seat", help="only what this seat may know")
    add("--link", nargs="?", const=LOCAL_SITE, metavar="SITE", help=f"print a link to the page instead ({LOCAL_SITE})")


def show(arguments: argparse.Namespace) -> None:
    """Print a record and its board."""
    match = _match(arguments)
    if arguments.turn is not None:
        turn, ends = read_count(arguments.turn, least=0), {0: 0} | {turn: span.stop for turn, span in match.turns()}
        if turn not in ends:
            raise ValueError(f"There is no turn {turn} in this game, which has {max(ends)}.")
        match = match if ends[turn] == len(match.actions) else match.rewound(ends[turn])
    if arguments.seat is not None:
        match = view_of(match, arguments.seat.lower())
    write(f"{match.text()}\n{match}" if arguments.link is None else link(match, arguments.link))


def describe_review(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `review`."""
    _describe_source(parser)
    parser.add_argument("--nodes", metavar="N", help="the work spent on each turn (as much as in the page)")


def show_review(arguments: argparse.Namespace) -> None:
    """Print each turn with its score, and the comments on those that mattered."""
    match = _match(arguments)
    game, caption = match.game, parts_of(match.game).presenter.caption
    turns = review(match, None if arguments.nodes is None else read_count(arguments.nodes))
    if not turns:
        raise ValueError("There is nothing to review: no turn was played, or the record hides both hands.")
    first, second = (f"{game.label(seat)} {name_of(match, seat)}".strip().replace(" ", ": ", 1) for seat in game.seats)
    write(f"{first} against {second}")
    write(f"Each score is from before the turn: +1 is a win for {game.label(game.seats[0])}, and -1 a loss.\n")
    width = max(len(caption(turn.played)) for turn in turns)
    for turn in turns:
        played = f"{turn.turn:>3}. {game.label(turn.seat):<8}{caption(turn.played):<{width}}"
        write(f"{played}  {turn.score:+.2f}  {turn.comment or ''}".rstrip())
    if match.notes:
        write(f"\nThe record has notes of its own:\n\n{match.text()}", end="")
    write(f"\n{match}")
