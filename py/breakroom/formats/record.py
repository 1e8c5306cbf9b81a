"""Loading a record: its tags are checked, and its actions are replayed. `Match.text` writes one."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import accumulate, islice, pairwise

from breakroom.core.clock import TIME_USED
from breakroom.core.game import IllegalAction, RecordError, quote
from breakroom.core.handicap import FORMAT_WITH_HANDICAP, HANDICAP, Handicap
from breakroom.core.match import ENDING_TAGS, FORMAT, Match
from breakroom.core.time_control import TIME_CONTROL
from breakroom.core.words import figure, phrase, say
from breakroom.formats.encoding import MAX_BYTES, MAX_FILE_BYTES, read_text
from breakroom.formats.record_ending import ended
from breakroom.formats.record_reader import ACTION, CLOSING, COMMENT, MARK, OPENING, Entry, Reader, game_starts
from breakroom.formats.study_reader import grow
from breakroom.games import game_named, new, parts_of

MAX_GAMES = 100_000


def load(text: str | bytes, game: int | None = None) -> Match:
    """Read a record, all or nothing. Raises `RecordError`, which names the line, the action and the reason.

    The actions are its main line, and `Match.text` writes its comments, marks and variations back.
    `game` picks one of several games, counting from 1.

    >>> breakroom.load('[Game "breakout"] prisoner=c prisoner=b 1. l3! (1. L2) {The middle row.}').actions
    ('prisoner=c', 'prisoner=b', 'L3')
    """
    return parse(pick_game(text, game), may_be_study=False)


def pick_game(source: str | bytes, number: int | None, *, is_file: bool = False) -> str:
    """Return the text of the only game, or of a numbered one. The command's files may be long even with no number."""
    if number is not None and (type(number) is not int or number < 1):
        raise ValueError(f"Games are numbered from 1, so there is no game {quote(number)}.")
    games = split_games(read_text(source, MAX_FILE_BYTES if number or is_file else MAX_BYTES))
    if number is None and len(games) > 1:
        line, how = games[0].count("\n") + 1, "--game N" if is_file else "game=N"
        raise RecordError(
            say(
                "Line {line}: a second game starts here. This holds {count} games: pick one with {how}.",
                line=line,
                count=len(games),
                how=how,
            )
        )
    if number is None:
        return games[0]
    if number > len(games):
        raise RecordError(
            say("There is no game {number} in this file, which holds {count}.", number=number, count=len(games))
        )
    # Empty lines stand in for the games before it, so that an error names the file's own line.
    return "\n" * sum(game.count("\n") for game in games[: number - 1]) + read_text(games[number - 1])


def split_games(text: str, most: int = MAX_GAMES) -> list[str]:
    """Cut decoded text into one text for each game, or raise `RecordError` if it holds more than `most`.

    Nothing is replayed, and nothing is left out: joined, the parts are the text. Text with no game is one part.
    """
    starts = [0, *islice(game_starts(text), most)]
    if len(starts) > most:
        raise RecordError(say("This file is over the limit of {most} games.", most=figure(most)))
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def parse(text: str, *, may_be_study: bool = True) -> Match:
    """Read a record that `read_text` has already decoded and bounded. Variations, comments or marks make it a study."""
    reader = Reader(text)
    tags = _unique(reader.tags())
    match = _start(tags)
    words = reader.words(match.game)
    match = _replay(match, _main_line(words))
    if {word.name for word in words} & {OPENING, COMMENT, MARK}:
        # The analysis board cannot show hidden cards, and a turn by link belongs to its game whatever is written on it.
        is_study = may_be_study and not (parts_of(match.game).presenter.has_secrets or "sender" in tags)
        tree = grow(match.states[0], words, is_study=is_study)
        if any(tree.counts()) or sum(len(tree[step.turn].actions) for step in tree.steps()) > len(match.actions):
            match = replace(match, tree=tree) if is_study else replace(match, notes=tree)
    match = ended(match, tags, reader.result)
    # The order that the tags were read in is kept, so that a record is written back as it came.
    rank = {name: index for index, name in enumerate(tags)}
    leading = ("Game", "Format", *match.game.option_tags)
    names = sorted(match.tags, key=lambda name: -1 if name in leading else rank.get(name.lower(), len(rank)))
    return replace(match, _tags={name: match.tags[name] for name in names})


def surroundings(text: str) -> tuple[str, str]:
    """Return the text above a record and below it, which is no part of the match."""
    reader = Reader(text)
    reader.words(_start(_unique(reader.tags())).game)
    return reader.surroundings()


def _main_line(words: list[Entry]) -> list[Entry]:
    depths = accumulate((word.name == OPENING) - (word.name == CLOSING) for word in words)
    return [word for word, depth in zip(words, depths, strict=True) if word.name == ACTION and not depth]


def _word(tag: Entry) -> str:
    return tag.text.strip().lower()


def _unique(entries: list[Entry]) -> dict[str, Entry]:
    tags: dict[str, Entry] = {}
    for tag in entries:
        if tags.setdefault(tag.name.lower(), tag).text != tag.text:
            raise RecordError(
                say(
                    "Line {line}: the tag {text} is given twice, with different values.",
                    line=tag.line,
                    text=quote(tag.name),
                )
            )
    starts = [at for at, tag in enumerate(entries) if tag.name.lower() == "game"]
    if len(starts) > 1 and len({tag.name.lower() for tag in entries[starts[-1] :]}) < len(tags):
        raise RecordError(
            say("Line {line}: a second game starts here. Open one game at a time.", line=entries[starts[-1]].line)
        )
    return tags


def _start(tags: dict[str, Entry]) -> Match:
    for tag in filter(None, (tags.get("format"), tags.get("elapsed"))):
        if not re.fullmatch(r"[0-9]{1,15}", _word(tag)):
            raise RecordError(
                say(
                    "Line {line}: {name} must be a whole number, not {text}.",
                    line=tag.line,
                    name=tag.name,
                    text=quote(tag.text),
                )
            )
    version = int(_word(tags["format"])) if "format" in tags else None
    if version not in (None, FORMAT) and not (version == FORMAT_WITH_HANDICAP and "handicap" in tags):
        raise RecordError(say(_why_not_read(version), line=tags["format"].line, version=version))
    if "game" not in tags:
        raise RecordError(say('This record does not say which game it is: it needs a tag such as [Game "breakout"].'))
    tag = tags["game"]
    try:
        game = game_named(_word(tag))
        options: dict[str, str] = {}
        option_tags = [name for name in game.option_tags if name.lower() in tags]
        # Format 1 allowed any text under this name, and such a remark is kept as one.
        if version == FORMAT and HANDICAP in option_tags and not Handicap.find(tags["handicap"].text, game.seats):
            option_tags.remove(HANDICAP)
        for name in option_tags:
            tag = tags[name.lower()]
            options[name] = _word(tag)
            game.settle_options(options)  # One at a time, so that an error names the right line.
        match = new(game.name, **options)
    except ValueError as error:
        raise RecordError(say("Line {line}: {cause}", line=tag.line, cause=error)) from None
    spelling = {name.lower(): name for name in ("Id", "Elapsed", *map(game.name_tag, game.seats))}
    spelling |= {name.lower(): name for name in (TIME_CONTROL, TIME_USED)}
    taken = {name.lower() for name in ("Game", "Format", *option_tags, *ENDING_TAGS)}
    others = {spelling.get(name, tag.name): tag.text for name, tag in tags.items() if name not in taken}
    if "Elapsed" in others:
        others["Elapsed"] = _word(tags["elapsed"])
    return replace(match, _tags={**match.tags, **others})


def _why_not_read(version: int | None) -> str:
    if version == FORMAT_WITH_HANDICAP:
        return phrase(
            "Line {line}: this record is in Format {version}, which is newer than this Breakroom reads "
            "unless it has a Handicap tag. Put that back, or update Breakroom."
        )
    if version:
        return phrase(
            "Line {line}: this record is in Format {version}, which is newer than this Breakroom reads. Update it."
        )
    return phrase("Line {line}: this record is in Format {version}, which is not one that exists.")


def _replay(match: Match, actions: list[Entry]) -> Match:
    remaining = iter(actions)
    try:
        return match.play_all(entry.text for entry in remaining)
    except IllegalAction as error:
        refused = actions[-1 - sum(1 for _ in remaining)]
        raise RecordError(
            say("Line {line}, {text}: {cause}", line=refused.line, text=refused.text, cause=error)
        ) from None
