"""Files that hold several games."""

import sys
import textwrap
import time
from contextlib import suppress

import pytest

import breakroom
from breakroom import RecordError
from breakroom.formats.record import split_games
from tests.engine.support import random_game

MATCHES = [random_game("breakout", 1, 30), breakroom.new("line"), random_game("breakthru", 2, 9, Gold='[Game “x"]')]
JOININGS = {
    "form feeds": "\f\n".join,
    "blank lines": "\n".join,
    "results": lambda texts: "".join(f"{text}* {{The end.}}\n" for text in texts),
    "other tags first": lambda texts: "\n".join(f'[Event "Club"]\n{text}' for text in texts),
    "double spacing": lambda texts: "".join(f'[Event "Club"]\n{text}' for text in texts).replace("\n", "\n\n"),
    "mail quoting": lambda texts: "Ann wrote {\n" + textwrap.indent("\n".join(texts), "> ", lambda _: True),
    "code fences": lambda texts: "And this:\n".join(f"```\n{text}```\n" for text in texts),
}


@pytest.mark.parametrize("joining", JOININGS)
def test_games_are_told_apart_however_they_were_joined(joining):
    text = JOININGS[joining]([match.text() for match in MATCHES])
    parts = split_games(text)
    assert "".join(parts) == text
    assert [breakroom.load(part).with_tags(Event=None) for part in parts] == MATCHES


@pytest.mark.parametrize(
    "text",
    [
        "",
        "no game",
        '[Game "breakout"]\n[Game "breakout"]\nprisoner=c',
        '[Event "x"]\n\n[Game "breakout"] prisoner=c {As in\n\n[Game "line"]} ; or [Game "line"]\n',
    ],
)
def test_one_game_or_none_stays_whole(text):
    assert split_games(text) == [text]


def test_too_many_games_are_refused():
    text = '[Game "line"]\n\n' * 4
    assert len(split_games(text, most=4)) == 4
    with pytest.raises(RecordError, match="limit of 3 games"):
        split_games(text, most=3)


@pytest.mark.parametrize(
    "unit", ["[", "{", "{}", ";", "\n", "> ", '[a "', "\\[a “", '[a ""]', '[a ""]x', "[a “[b]", '[Game ""]\n\n']
)
def test_no_text_makes_splitting_quadratic(unit):
    started = time.process_time()
    with suppress(RecordError):
        split_games('[Game "line"]' + unit * (300_000 // len(unit)) + '[Game "line"]')
    assert time.process_time() - started < 2  # Quadratic work on this much text takes minutes.


def test_only_the_bytes_of_a_file_need_the_library_that_detects_encodings(monkeypatch):
    match = breakroom.new("breakout", Red="ß€ Ã©")
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    assert breakroom.load(match.text()) == breakroom.load_link(match.text()) == match
    with pytest.raises(ImportError):
        breakroom.load(match.text().encode("utf-16"))


@pytest.mark.parametrize("name", ["5€", "№1", "A×B", "Zoë", "小明", "👍"])
def test_a_file_in_utf_8_is_not_taken_for_another_encoding(name):
    assert breakroom.load(breakroom.new("breakout", Red=name).text().encode()).tags["Red"] == name


def test_a_file_that_is_not_text_is_refused_in_plain_words():
    with pytest.raises(RecordError, match="not text"):
        breakroom.load(bytes(range(256)) * 9 + b"\x81")


def test_a_mails_source_is_decoded_once():
    text = 'Content-Transfer-Encoding: quoted-printable\n\n[Game "breakout"] [Red "Zo=C3=AB =3D41"]'
    assert breakroom.load(text, game=1).tags["Red"] == breakroom.load_link(text.encode()).tags["Red"] == "Zoë =41"
