"""What two devices have agreed to play."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Self

from breakroom.core.errors import Refusal
from breakroom.core.game import Game, Seat, quote
from breakroom.core.handicap import HANDICAP, NO_HANDICAP, Handicap, names_a_person, seated
from breakroom.core.match import Match
from breakroom.core.words import any_of, say
from breakroom.games import GAMES, game_named, new, parts_of

TOSS = "toss"
ID_LENGTH = 12
_CODE = re.compile(rf"([a-z]{{1,20}}) ([0-9]{{0,8}})([0-2]) ([0-9a-f]{{{ID_LENGTH}}})")


@dataclass(frozen=True, slots=True)
class Terms:
    """A game, its options and its seating. The host is whoever proposed them."""

    name: str
    values: tuple[str, ...]
    """The value of each of the game's options, in their order."""
    host_seat: str
    """A seat, or `TOSS`."""
    id: Annotated[str, re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")]
    custom: Annotated[tuple[str, ...], range(1, 4)] | None = None
    """Tags of free form, such as a position, a handicap or a time control, each as "Tag=value"."""

    def __post_init__(self) -> None:
        if len(self.values) != len(self.game.options):
            raise ValueError(say("That is not the number of options that {game} has.", game=self.game.title))
        self.game.settle_options(self.options)
        for field in parts_of(self.game).presenter.fields:
            if (value := self.options.get(field.tag, "")) in field.one_device:
                raise ValueError(say("{choice} is for two players at one device.", choice=say(field.choices[value])))
        if self.custom and self.custom != _custom_tags(new(self.name, **self.options)):
            raise ValueError(say("The position or the time control is not written as a record writes it."))
        if self.host_seat not in (choices := (*self.game.seats, TOSS)):
            raise ValueError(
                say(
                    "{game} has no seat {text}: use {choices}.",
                    game=self.game.title,
                    text=quote(self.host_seat),
                    choices=any_of(choices),
                )
            )

    @classmethod
    def of(cls, name: str, options: Mapping[str, str], host_seat: str | None, game_id: str) -> Self:
        """Return terms with the defaults filled in. The host has the first-listed seat unless told."""
        game = game_named(name)
        for tag in options:
            if tag not in game.start_tags:
                raise ValueError(say("{game} has no option {text} on two devices.", game=game.title, text=quote(tag)))
        host_seat = host_seat or game.seats[0]
        if names_a_person(options):
            if host_seat == TOSS:  # The record must name the helped seat from its start. The id is random.
                host_seat = game.seats[int(game_id, 16) % 2]
            options = seated(options, host_seat, game.opponent(host_seat))
        values = tuple(options.get(tag, choices[0]) for tag, choices in game.options.items())
        return cls(name, values, host_seat, game_id, _custom_tags(new(name, **options)))

    @classmethod
    def read(cls, text: str) -> Self:
        """Undo `code`."""
        listed, *custom = text.split(";")
        found = _CODE.fullmatch(listed)
        if found and found[1] in GAMES and len(found[2]) == len((game := game_named(found[1])).options):
            chosen = list(zip(game.options.values(), map(int, found[2]), strict=True))
            if all(index < len(values) for values, index in chosen):
                seat = (*game.seats, TOSS)[int(found[3])]
                return cls(
                    game.name, tuple(values[index] for values, index in chosen), seat, found[4], tuple(custom) or None
                )
        raise Refusal(say("This invitation is to a game or an option that this Breakroom does not know. Update it."))

    def code(self) -> str:
        """Return the terms in a few characters, for an invitation. It relies on new option values being listed last."""
        indexes = [values.index(value) for values, value in zip(self.game.options.values(), self.values, strict=True)]
        indexes.append((*self.game.seats, TOSS).index(self.host_seat))
        return ";".join((f"{self.name} {''.join(map(str, indexes))} {self.id}", *(self.custom or ())))

    @property
    def game(self) -> Game:
        """The game's entry in the registry."""
        return game_named(self.name)

    @property
    def options(self) -> dict[str, str]:
        """Each option's tag and value."""
        custom = {tag: value for tag, _, value in (each.partition("=") for each in self.custom or ())}
        return dict(zip(self.game.options, self.values, strict=True)) | custom

    def seat_of(self, *, host: bool) -> Seat | None:
        """Return the host's seat or the guest's, or None if a toss decides."""
        if self.host_seat == TOSS:
            return None
        return self.host_seat if host else self.game.opponent(self.host_seat)

    def for_rematch(self, host_seat: str) -> Self:
        """Return the same game with the players in each other's seats. Any help goes with its person."""
        handicap = Handicap.read(self.options.get(HANDICAP, NO_HANDICAP), self.game.seats)
        helped = {HANDICAP: str(handicap.for_rematch(self.game.seats))} if handicap else {}
        return replace(self, host_seat=host_seat, custom=_custom_tags(new(self.name, **self.options | helped)))

    def key(self, *, host: bool) -> str:
        """Return what a side is usually saved under. The two differ, so that two tabs can play each other."""
        return self.id if host else f"{self.id}-guest"

    def start(self) -> Match:
        """Return the match before its first action."""
        return new(self.name, **self.options, Id=self.id)


def _custom_tags(match: Match) -> tuple[str, ...] | None:
    free = (tag for tag in match.game.start_tags if tag in match.tags and tag not in match.game.options)
    return tuple(f"{tag}={match.tags[tag]}" for tag in free) or None
