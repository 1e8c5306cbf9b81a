"""`breakroom play`: a game in the terminal, against a level, a bot or a friend."""

from __future__ import annotations

import argparse
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.cli.arguments import Source, exists, is_link, read_options, read_source
from breakroom.cli.bot_process import Forfeit
from breakroom.cli.files import OutputFile
from breakroom.cli.players import Chooser, Player, answered, forfeited
from breakroom.cli.saving import SavedRecord
from breakroom.cli.show import view_of
from breakroom.cli.terminal import clear_screen, write
from breakroom.core.clock import Clock
from breakroom.core.diagram import as_text
from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, IllegalAction, Seat, quote
from breakroom.core.match import Match
from breakroom.core.presenter import History
from breakroom.core.takeback import takeback_point
from breakroom.core.words import any_of
from breakroom.formats.record_reader import read_action
from breakroom.games import GAMES, new, parts_of
from breakroom.games.advice import hint

FRIEND = "friend"
_HELP = """Type an action, such as {example}, or several with spaces between them. Or type one of these:
  moves   list the legal actions
  hint    ask the computer
  undo    take back your last turn
  resign  give up
  quit    stop, and print the record"""
_MOST_LISTED = 10


def describe(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add("game", help=f"{any_of(list(GAMES))}; or a record or a link, to play on from")
    add("opponent", nargs="?", default="2", help=f"0-5, random, FILE.py or {FRIEND} (2); budgets are as in the arena")
    add("--seat", help="your seat (the first-listed one)")
    add("--option", action="append", default=[], metavar="TAG=VALUE", help="a game option, such as Setup=even")
    add("--seed", type=int, help="repeats the cards and the opponent's choices")
    add("--save", type=Path, metavar="FILE", help="keep the record here, up to date after every action")
    add("--overwrite", action="store_true", help="let --save replace a file other than the one that you play on from")
    add("--game", dest="number", metavar="N", help="which game of a file that holds several")


def run(arguments: argparse.Namespace) -> None:
    """Play until the game or the input ends."""
    opponent = None if arguments.opponent == FRIEND else Player.parse(arguments.opponent).or_budget(None, None)
    with ExitStack() as stack:
        in_place, file = _is_same_file(arguments.save, arguments.game), None
        if arguments.save:  # Before the source is read, so that no edit can slip in between.
            file = stack.enter_context(closing(OutputFile(arguments.save, may_replace=in_place or arguments.overwrite)))
        source = None if arguments.game in GAMES else _read_unfinished(arguments)
        match = source.match if source else _new(arguments, against_computer=bool(opponent))
        own = (arguments.seat or match.game.seats[0]).lower()
        match.seen_by(own)  # It refuses a seat that the game lacks.
        saved = SavedRecord(arguments.save, file, source if in_place else None) if file else None
        rng, chooser = Random(arguments.seed), None
        if opponent:
            name_tag = match.game.name_tag(match.game.opponent(own))
            if not source and name_tag not in match.tags:  # A record's earlier turns were somebody else's.
                match = match.with_tags(**{name_tag: str(opponent)})
            chooser = stack.enter_context(closing(opponent.admit(match, rng.getrandbits(32))))
        Sitting(match, own, chooser, rng, saved).play()


def _is_same_file(path: Path | None, source: str) -> bool:
    return path is not None and source not in GAMES and exists(source) and exists(str(path)) and path.samefile(source)


def _new(arguments: argparse.Namespace, *, against_computer: bool) -> Match:
    if arguments.number is not None:
        raise ValueError("--game picks one of the games in a file, so it cannot be used with a new game.")
    fields = GAMES[arguments.game].presenter.fields if against_computer else ()
    defaults = {field.tag: field.against_computer for field in fields if field.against_computer}
    return new(arguments.game, **defaults | read_options(arguments.game, arguments.option))


def _read_unfinished(arguments: argparse.Namespace) -> Source:
    if not is_link(arguments.game) and not exists(arguments.game):
        raise ValueError(f"{quote(arguments.game)} is not a file, a link or a game: the games are {', '.join(GAMES)}.")
    if arguments.option:
        raise ValueError("A record has its own options, so --option cannot be used with one.")
    source = read_source(arguments.game, arguments.number)
    match = source.match
    if match.outcome:
        raise ValueError("This game is over. Look at it with show or review.")
    if any(map(match.state.conceals_from, match.game.seats)):
        raise ValueError("This record hides some cards, so it cannot be played on.")
    return source


class Sitting:
    """One game at the keyboard."""

    def __init__(
        self, match: Match, own: Seat, opponent: Chooser | None, rng: Random, saved: SavedRecord | None
    ) -> None:
        self._match, self._chooser, self._rng, self._saved = match, opponent, rng, saved
        self._presenter = parts_of(match.game).presenter
        self._people = (own,) if opponent else match.game.seats
        self._hands_over = self._presenter.hides_cards(match.state) and not opponent
        self._viewer: Seat | None = None if self._hands_over else own
        self._told = len(match.actions)
        """How many actions have been put into words."""

    def play(self) -> None:
        """Play, and then print the record."""
        write("Type help for the commands.")
        if Clock.of(self._match):
            write("The terminal keeps no time, so this game's clock stands still.")
        self._keep()
        try:
            while not self._match.outcome:
                self._step()
                self._keep()
        except (EOFError, KeyboardInterrupt):
            self._keep()  # Ctrl-C may have cut a save short.
        finally:  # If a save has failed, this is the only copy of the last action.
            self._conclude()

    def _conclude(self) -> None:
        match = self._match
        if match.outcome:
            self._tell()
            write(f"\n{match}")
            if match.state.outcome:
                write(self._presenter.ending(match.state, match.state.outcome))
        elif self._presenter.hides_cards(match.state):
            match = view_of(match, None if self._hands_over else self._viewer)
        write(f"\n{match.text()}", end="")

    def _keep(self) -> None:
        if self._saved:
            self._saved.keep(self._match)

    def _step(self) -> None:
        match, seat = self._match, self._match.to_act or ""
        if seat == CHANCE:
            self._match = match.play(match.roll(self._rng))
        elif forced := match.state.forced_action():
            self._match = match.play(forced)
        elif seat in self._people:
            self._face(seat)
            while self._match is match:
                try:
                    self._obey(seat, self._read(f"{match.game.label(seat)}> "))
                except (IllegalAction, Refusal) as error:
                    write(error)
        elif self._chooser:
            self._tell()
            try:
                self._match = answered(match, self._chooser.choose(match), self._rng)
            except Forfeit as fault:
                write(f"Your opponent forfeits. {fault}")
                self._match = forfeited(match, seat, fault)

    def _face(self, seat: Seat) -> None:
        """Show a person what has happened, and the board as they may see it."""
        match, game = self._match, self._match.game
        if self._hands_over and seat != self._viewer:
            if self._viewer:
                self._tell()
                self._draw(self._viewer)
                self._read(f"Press Enter to hide this, and pass the keyboard to {game.label(seat)}.")
                clear_screen()
            self._read(f"{game.label(seat)}, press Enter when only you can see the screen.")
            self._told = self._presenter.news_start(History(match.states, match.actions, seat))
        self._viewer = seat
        self._tell()
        self._draw(seat)
        legal = match.legal_actions()
        write(
            f"Legal: {' '.join(legal)}" if len(legal) <= _MOST_LISTED else f"{len(legal)} actions, such as {legal[0]}."
        )

    def _draw(self, seat: Seat) -> None:
        match = self._match
        diagram = match.game.diagrams().diagram(match.state, seat, revealed=False)
        write(f"\n{as_text(match.headline(), diagram)}")

    def _tell(self) -> None:
        states, actions = self._match.states, self._match.actions
        for at in range(self._told, len(actions)):
            for sentence in self._presenter.narrate(states[at], actions[at], states[at + 1]):
                write(sentence)
        self._told = len(actions)

    def _read(self, prompt: str) -> str:
        typed = input(prompt).strip()
        if not sys.stdin.isatty():
            write(typed)  # A terminal would have shown it.
        if typed.lower() in ("quit", "exit"):
            raise EOFError
        return typed

    def _obey(self, seat: Seat, typed: str) -> None:
        match, command = self._match, typed.lower()
        if command in ("help", "?"):
            write(_HELP.format(example=match.legal_actions()[0]))
        elif command == "moves":
            write(" ".join(match.legal_actions()))
        elif command == "hint":
            advice = finish(hint(match, Budget(seconds=1.0)))
            write(f"Try {' '.join(advice['actions'])}. {advice['reason']}".rstrip())
        elif command == "undo":
            deciders = (seat,) if self._hands_over else self._people
            self._match = match.taken_back(takeback_point(match, deciders, seat, on_one_device=False))
            self._told = len(self._match.actions)
        elif command == "resign":
            self._match = match.end("resignation", loser=seat)
        elif typed:
            self._match = self._acted(seat, typed)

    def _acted(self, seat: Seat, typed: str) -> Match:
        """Return the match after all the actions on a line, or raise `IllegalAction` and play none."""
        match, game = self._match, self._match.game
        has_only_actions = not game.action_pattern.sub("", typed).strip(" \t,")
        words = [found[0] for found in game.action_pattern.finditer(typed)] if has_only_actions else []
        for word in words or [typed]:
            if match.to_act != seat:
                raise IllegalAction(f"Your turn ends before {quote(word)}, so nothing was played.")
            match = match.play(read_action(game, word))
        return match
