"""What a friend's link does to the saved games. Whatever it meets, the player is told why, and has a way on."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from breakroom.core.errors import Refusal
from breakroom.core.words import isolated, say
from breakroom.formats.saves import Save
from breakroom.library.arrival import Answer, Arrival, choosing, leading_to
from breakroom.library.shelf import Shelf
from breakroom.peer import by_link, intents, taking_up
from breakroom.peer.dealing import Secrets
from breakroom.peer.message import Answer as Reply
from breakroom.peer.message import Message, ProtocolError
from breakroom.peer.recap import Report
from breakroom.peer.receiving import is_from_somewhere_new
from breakroom.peer.side import Person, Side
from breakroom.peer.terms import Terms
from breakroom.table.remote.entries import entry_of
from breakroom.table.remote.opening import table_of
from breakroom.table.remote.panel import describe

TRUST, PLAY_ON, MINE = "trust", "play-on", "mine"
"""The answers: it is from my friend; the moves in my name are mine; I sent this link myself."""


class _Fate(Enum):
    TAKEN = auto()
    OLD = auto()
    """It says nothing new."""
    TAKEN_UP = auto()
    """It holds something that this player did in another browser."""
    ASTRAY = auto()
    """The friend's copy has fallen behind this one, or gone another way."""
    ELSEWHERE = auto()
    """It belongs to a copy that is not here."""


@dataclass(frozen=True, slots=True)
class _Meeting:
    """What a link's report of one game would do, if the player agrees to whatever needs it."""

    fate: _Fate
    before: Side | None
    after: Side
    is_stranger: bool = False
    cause: str = ""


def sides_in(shelf: Shelf, terms: Terms, *, host: bool) -> list[Side]:
    """Return the saved copies of one side of a game, the one that has got furthest first."""
    sides = (game.side for game in shelf.near(terms.id) if game.side)
    found = [side for side in sides if (side.notes.terms, side.notes.host) == (terms, host)]
    return sorted(found, key=lambda side: (-side.count, -side.notes.revision))


def fresh_side(shelf: Shelf, terms: Terms, player: Person, *, host: bool) -> Side:
    """Return a new side, under a key that is free."""
    return Side.fresh(terms, player, Secrets.fresh(), host=host).saved_as(shelf.claim(terms.key(host=host)))


def receive(
    link: by_link.TurnLink, address: str, shelf: Shelf, player: Person, now: int, choice: str | None
) -> Arrival:
    """Place a link that was opened at an address."""
    message = link.game.message
    if own := _own(link.game, shelf, player, choice):
        return own
    last_sides = (
        sides_in(shelf, link.last_game.message.terms, host=not link.last_game.message.host) if link.last_game else []
    )
    game = _meet(link.game, shelf, last_sides[0].notes.player if last_sides else player)
    # A last game that is missing beside this one has been deleted, and stays so.
    last = _meet(link.last_game, shelf, player) if link.last_game and (last_sides or not game.before) else None
    if last and last.fate in (_Fate.ELSEWHERE, _Fate.ASTRAY):
        last = None
    meetings = [game, *filter(None, [last])]
    if game.fate is _Fate.ELSEWHERE:
        return _elsewhere(game, message, address)
    if any(each.is_stranger for each in meetings) and choice not in (TRUST, PLAY_ON):
        return _ask_who_sent_it(game, message)
    if game.fate is _Fate.ASTRAY:
        return _ask_to_resend(game, message, now)
    needs_consent = (each for each in meetings if each.fate is _Fate.TAKEN_UP and (each.before or each is game))
    if choice != PLAY_ON and (doubtful := next(needs_consent, None)):
        return _ask_to_play_on(doubtful, message, address, is_this_game=doubtful is game)
    arrival = _taken(game, last, message, now)
    unaddressed = [copy for each in (link.game, link.last_game) if each for copy in _unaddressed(each.message, shelf)]
    return replace(arrival, games=[*arrival.games, *unaddressed])


def _unaddressed(message: Message, shelf: Shelf) -> list[Save]:
    """Two browsers may each have answered a first link. Once the friend is playing one, the other is only a record."""
    sides = sides_in(shelf, message.terms, host=not message.host)
    if not any(side.deals and side.tag == message.to for side in sides):
        return []
    keys = {side.key for side in sides if side.tag != message.to}
    return [game.as_record().entry(game.key) for game in shelf.near(message.terms.id) if game.key in keys]


def _own(report: Report, shelf: Shelf, player: Person, choice: str | None) -> Arrival | None:
    message = report.message
    receivers = sides_in(shelf, message.terms, host=not message.host)
    if choice != MINE and receivers:
        return None
    removed = [side.key for side in receivers if side.is_only_invited]
    notice = [say("That is your own link, for your friend to open. Here is the game as it stands.")]
    senders = sides_in(shelf, message.terms, host=message.host)
    if sender := next((side for side in senders if by_link.is_own(side, message)), None):
        return Arrival(address=f"#/game/{sender.key}", notice=notice, removed=removed)
    if senders or not (choice == MINE or (player.id and message.player == player.id)):
        return None
    try:
        side = taking_up.as_sender(report, Secrets.fresh()).saved_as(shelf.claim(message.terms.key(host=message.host)))
    except ProtocolError:
        return Arrival(
            address="#/",
            notice=[say("That is your own link. Its game is in the browser that made it.")],
            removed=removed,
        )
    return Arrival([entry_of(side)], f"#/game/{side.key}", notice=notice, removed=removed)


def _meet(report: Report, shelf: Shelf, player: Person) -> _Meeting:
    message = report.message
    if sides := sides_in(shelf, message.terms, host=not message.host):
        known = [
            side if side.notes.player.id else side.with_notes(player=replace(side.notes.player, id=player.id))
            for side in sides
        ]
        return min((_meet_side(side, report) for side in known), key=lambda meeting: meeting.fate.value)
    side = fresh_side(shelf, message.terms, player, host=not message.host)
    if message.to is None:
        try:
            return _Meeting(_Fate.TAKEN, None, by_link.opened(side, message) or side)
        except ProtocolError as error:
            raise Refusal(str(error)) from None
    with suppress(ProtocolError):
        return _Meeting(_Fate.TAKEN_UP, None, taking_up.taken_up(side, report))
    return _Meeting(_Fate.ELSEWHERE, None, side)


def _meet_side(side: Side, report: Report) -> _Meeting:
    message = report.message
    is_stranger = is_from_somewhere_new(side, message)
    try:
        after = by_link.opened(side, message)
    except ProtocolError as error:
        with suppress(ProtocolError):
            return _Meeting(_Fate.TAKEN_UP, side, taking_up.taken_up(side, report), is_stranger)
        is_for_another_copy = message.to not in (None, side.tag)
        return _Meeting(_Fate.ELSEWHERE if is_for_another_copy else _Fate.ASTRAY, side, side, cause=str(error))
    return _Meeting(_Fate.TAKEN, side, after, is_stranger) if after else _Meeting(_Fate.OLD, side, side)


def _taken(game: _Meeting, last: _Meeting | None, message: Message, now: int) -> Arrival:
    side, old = game.after, last.after if last else None
    if old and old.is_over:
        if not game.before:
            side = side.with_notes(friend=replace(old.notes.friend, name=side.friend or old.friend))
        old, side = by_link.linked(_stamped(old, last.before if last else None, now), side)
    side = _stamped(side, game.before, now)
    changed = [after for after, meeting in ((old, last), (side, game)) if after and meeting and after != meeting.before]
    games: list[Save] = [entry_of(each) for each in changed]
    remark = _remark(game, message)
    if old and last and last.before and old.is_over and not last.before.is_over:  # The player has yet to see it end.
        notice = say("{name} has started the next game.", name=_name(side, message))
        offer = leading_to(say("Open it"), f"#/game/{side.key}")
        return Arrival(games, None, None, table_of(old), table_of(last.before), None, remark, [notice], offer=offer)
    before = game.before or Side.fresh(side.notes.terms, side.notes.player, side.notes.secrets, host=side.notes.host)
    return Arrival(games, table=table_of(side), last_seen=table_of(before.saved_as(side.key)), remark=remark)


def _stamped(side: Side, before: Side | None, now: int) -> Side:
    return side.stamped(before, now) if before else side.with_notes(revision=max(side.notes.revision + 1, now))


def _remark(game: _Meeting, message: Message) -> str | None:
    name, heard = _name(game.after, message), game.before.notes.chat.last_heard if game.before else 0
    if game.fate is _Fate.OLD and not game.after.is_only_invited:
        return say("That link held nothing new. Here is the game as it stands.")
    if said := [remark.text for remark in message.said if remark.stamp > heard]:
        return say("{name}: {text}", name=name, text=isolated(" ".join(said)))
    offer = game.before and game.before.notes.offer
    if offer and message.answer == Reply(offer.number, agreed=False):
        return say("{friend} declined the draw.", friend=name)
    return None


def _name(side: Side, message: Message) -> str:
    """It may only begin a sentence."""
    return isolated(side.friend or message.name) or say("Your friend")


def _question(
    meeting: _Meeting, title: str, text: list[str], answers: list[Answer], link: str | None = None
) -> Arrival:
    side = meeting.after
    about = describe(side.notes.terms, host=side.notes.host, side=side)
    return Arrival(question={"title": title, "text": text, "about": about, "answers": answers, "link": link})


def _ask_who_sent_it(game: _Meeting, message: Message) -> Arrival:
    name = isolated((game.before or game.after).friend or message.name)
    title = say("Did {name} send this?", name=name) if name else say("Did your friend send this?")
    text = say(
        "This link does not come from where your friend played before. They may have changed phone or browser, "
        "or somebody else who reads your chat may have played for them. Ask them if you are not sure."
    )
    back = f"#/game/{game.before.key}" if game.before else "#/"
    answers = [choosing(say("Yes, take this turn"), TRUST), leading_to(say("No, leave my game as it is"), back)]
    return _question(game, title, [text], answers)


def _ask_to_play_on(meeting: _Meeting, message: Message, address: str, *, is_this_game: bool) -> Arrival:
    before, after = meeting.before, meeting.after
    facts = {"name": _name(after, message), "game": message.terms.game.title}
    answers = [choosing(say("Play on in this browser"), PLAY_ON)]
    if not before:
        text = say("{name} has sent a turn of {game}, but that game is not saved in this browser.", **facts)
        if is_this_game:
            answers.append(
                choosing(say("I am {name}: this is my own link", **facts), MINE)
                if message.name
                else choosing(say("This is my own link"), MINE)
            )
    elif after.public[: before.count] != before.public:
        text = say(
            "{name} has a game that went another way than the one saved here, because you played a different move "
            "in another browser or from an old link. If you play on, their game takes the place of this one.",
            **facts,
        )
    else:
        text = say(
            "{name} has sent a turn of {game} with moves of yours that were not made in this browser. "
            "Play on only if you made them somewhere else.",
            **facts,
        )
    advice = say("Or copy the link, open Breakroom where you played, and choose “Paste a game” on its home screen.")
    return _question(meeting, say("This game is somewhere else"), [text, advice], answers, address)


def _elsewhere(game: _Meeting, message: Message, address: str) -> Arrival:
    facts = {"name": _name(game.after, message), "game": message.terms.game.title}
    text = [
        say("{name} has sent a turn of {game}, but you began that game in another browser.", **facts),
        say(
            "If you tapped the first link in a chat app, it may be in that app's own browser. Copy this link, open "
            "Breakroom there, and choose “Paste a game” on its home screen."
        ),
        say(
            "To bring the game here, choose “Back up all games” there, restore that file here, "
            "and open this link again."
        ),
    ]
    return _question(game, say("This game is somewhere else"), text, [_afresh(message.terms)], address)


def _ask_to_resend(game: _Meeting, message: Message, now: int) -> Arrival:
    side, name = game.after, _name(game.after, message)
    text = say(
        "{name} played from an old link or in another browser, so their game is not the one that you have. "
        "Nothing has changed here. Send them your link again, and it will lead them back.",
        name=name,
    )
    answers = [leading_to(say("Send my link again"), f"#/game/{side.key}?send"), _afresh(message.terms)]
    asked = _question(game, say("This link does not fit your game"), [text, game.cause], answers)
    again = by_link.carry_on(side).with_notes(resend=True, revision=max(side.notes.revision + 1, now))
    return replace(asked, games=[entry_of(again)])


def _afresh(terms: Terms) -> Answer:
    return leading_to(say("Start a new game instead"), f"#/play/{terms.name}?link")


def next_game(side: Side, terms: Terms | None, shelf: Shelf, now: int) -> Arrival:
    """Start another game by link, or with no terms the rematch, which either player may have started before."""
    host = bool(terms) or side.notes.host
    if not (side := intents.commit(side)).is_over:
        raise Refusal(say("Finish this game first."))
    terms = terms or intents.rematch_by_link_terms(side)
    if begun := sides_in(shelf, terms, host=host):
        return Arrival(address=f"#/game/{begun[0].key}")
    old, new = by_link.next_game(_stamped(side, None, now), terms, Secrets.fresh(), host=host)
    new = _stamped(new.saved_as(shelf.claim(new.key)), None, now)
    return Arrival([entry_of(old), entry_of(new)], f"#/game/{new.key}")
