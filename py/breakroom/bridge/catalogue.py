"""The catalogue of the games."""

from __future__ import annotations

from itertools import product
from typing import TypedDict

from breakroom.core.handicap import STEPS
from breakroom.core.presenter import History, Suggestion
from breakroom.core.seating import LEVEL_NAMES, LEVELS
from breakroom.core.words import say
from breakroom.games import GAMES, new
from breakroom.games.path import stops
from breakroom.games.registration import Registration
from breakroom.progress.ladder import tally
from breakroom.progress.path import PathDigest, path_digest
from breakroom.progress.player import Player
from breakroom.table.play.lesson import LessonPlay, lesson
from breakroom.table.table import Table


class OptionField(TypedDict):
    """An option on the new-game sheet."""

    tag: str
    label: str
    help: str
    choices: dict[str, str]
    initial: str
    againstComputer: str | None
    pictured: bool
    """Whether each choice is shown with its picture from the listing's `starts`."""
    oneDevice: tuple[str, ...]
    """The values that cannot be played on two devices."""
    oneDeviceHelp: str
    """In place of `help` where those values are offered."""


class Start(TypedDict):
    """How a game begins with one combination of its options."""

    options: dict[str, str]
    """The value of every field."""
    view: object
    """For the game's painter."""
    easier: str | None
    """The seat with the easier task, or None if neither is known to have one."""
    text: str
    placesFleets: bool


class Illustration(TypedDict):
    """A lesson's step before and after its example, as views for the game's painter."""

    before: object
    example: Suggestion
    after: object


class Listing(TypedDict):
    """A game as the home screen and the rules show it."""

    name: str
    title: str
    seats: tuple[str, str]
    labels: dict[str, str]
    """Each seat's name for players."""
    levels: tuple[int, ...]
    levelNames: tuple[str, ...]
    blurb: str
    length: str
    hasSecrets: bool
    hasPuzzles: bool
    hasEditor: bool
    hasClocks: bool
    tags: tuple[str, ...]
    """All that an address may choose: the fields' tags, and those of free form."""
    fields: list[OptionField]
    handicaps: list[str]
    """What each step gives the helped player."""
    firstGame: dict[str, str]
    """The options that suit a newcomer, where they are not the defaults."""
    firstPath: PathDigest
    """Where a newcomer stands."""
    stops: dict[str, str]
    """The title of each stop of the path."""
    starts: list[Start]
    """Empty unless a field is pictured."""
    scenes: dict[str, Illustration]


def catalogue() -> list[Listing]:
    """Describe every game. The build saves this, so that the home screen and the rules need no Python."""
    return [_listing(parts) for parts in GAMES.values()]


def _listing(parts: Registration) -> Listing:
    game, presenter = parts.game, parts.presenter
    return {
        "name": game.name,
        "title": game.title,
        "seats": game.seats,
        "labels": {seat: game.label(seat) for seat in game.seats},
        "levels": LEVELS,
        "levelNames": LEVEL_NAMES,
        "blurb": say(presenter.blurb),
        "length": say(presenter.length),
        "hasSecrets": presenter.has_secrets,
        "hasPuzzles": bool(parts.referee),
        "hasEditor": bool(parts.editor),
        "hasClocks": not game.has_shared_timer,
        "tags": game.start_tags,
        "fields": [
            {
                "tag": field.tag,
                "label": say(field.label),
                "help": say(field.help),
                "choices": {value: say(label) for value, label in field.choices.items()},
                "initial": game.options[field.tag][0],
                "againstComputer": field.against_computer,
                "pictured": field.pictured,
                "oneDevice": field.one_device,
                "oneDeviceHelp": say(field.one_device_help or field.help),
            }
            for field in presenter.fields
        ],
        "handicaps": [game.handicap_in_words(step) for step in STEPS],
        "firstGame": dict(presenter.first_game),
        "firstPath": path_digest(Player(), tally(Player()), game.name),
        "stops": {stop.id: stop.label for stop in stops(game.name).values()},
        "starts": _starts(parts),
        "scenes": {step.id: _illustration(game.name, number) for number, step in enumerate(lesson(game.name))},
    }


def _starts(parts: Registration) -> list[Start]:
    game, presenter = parts.game, parts.presenter
    starts: list[Start] = []
    for values in product(*game.options.values()):
        options = dict(zip(game.options, values, strict=True))
        if balance := presenter.balance(options):
            match = new(game.name, **options).play_all(balance.sample)
            view = presenter.view(History(match.states, match.actions, None))
            starts.append(
                {
                    "options": options,
                    "view": view,
                    "easier": balance.easier,
                    "text": balance.text,
                    "placesFleets": match.state.is_placing_fleet,
                }
            )
    return starts


def _illustration(game: str, number: int) -> Illustration:
    play = LessonPlay(game, number)
    table, example = Table(play), play.lesson()["example"]
    before = table.presenter.view(table.history())
    for action in example["actions"]:
        table.act([action])
    return {"before": before, "example": example, "after": table.presenter.view(table.history())}


COMMANDS = (catalogue,)
