import quopri
import textwrap
import time
import tracemalloc

import pytest

import breakroom
from breakroom import RecordError
from tests.engine.support import played, random_game

SKIRMISH = (
    ".........../.S........./.........../...S......./....G.S..../.....F...G./" + ".........../" * 4 + "........... gold"
)
GAMES = {
    "breakout": random_game("breakout", 1, 40, First="blue", Red="Zoë O’Neil"),
    "breakthru": played("breakthru", "first=silver d10-d9 h10-h9 e8xd9").end("resignation", loser="silver"),
    "position": played("breakthru", "e7xd8 b10-b9 g7-g8", Position=SKIRMISH),
    "line": random_game("line", 2, 150, Mode="hard", Numbers="Ann [pro]").seen_by("numbers"),
}


def curled(text):
    return text.replace(' "', " “").replace('"', "”")


def in_actions(change):
    return lambda text: text.partition("\n\n")[0] + "\n\n" + change(text.partition("\n\n")[2])


MANGLINGS = {
    "byte-order mark, CRLF and no-break space": lambda text: (
        "\ufeff" + text.replace(". ", ".\xa0").replace("\n", "\r\n")
    ),
    "old line ends": lambda text: text.replace("\n", "\r"),
    **{
        encoding: (lambda text, encoding=encoding: text.encode(encoding))
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "curly quotes": curled,
    "curly quotes in cp1252": lambda text: curled(text).encode("cp1252"),
    "upper case": in_actions(str.upper),
    "lower case": in_actions(str.lower),
    "long dashes and crosses": in_actions(lambda text: text.replace("-", "–").replace("x", "×")),
    "commas": in_actions(lambda text: text.replace(" ", ",")),
    "comments": in_actions(lambda text: text.replace("\n", ' {well, "played"\n[L3]} ')),
    "ellipses": lambda text: text.replace("...", "…"),
    "one line": lambda text: text.replace("\n", " "),
    "wrapped": lambda text: textwrap.fill(text, 9, break_long_words=False, break_on_hyphens=False),
    "indented": lambda text: textwrap.indent(text, "\t  "),
    "chat above": lambda text: f'[10:32] Ann [aka "Rope"]: look {{at this\n1. you lost\n[10:33] Ann: {text}',
    "code fence": lambda text: f"Here:\n```text\n{text}```\nWhat do you think?",
    "quoted in a reply": lambda text: "On Monday, Ann wrote:\n" + textwrap.indent(text, "> > ", lambda _: True),
    "signature": lambda text: f"{text}\n-- \nSent from my phone",
    "mail source": lambda text: b"Content-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(text.encode()),
    **{
        f"moves marked {mark}": in_actions(lambda text, mark=mark: text.replace("\n", f"{mark}\n"))
        for mark in ("!", "?!", " ??", "+", "#", "$1", " $14", "+! $2", " ; a note, and pass it on")
    },
    **{f"result {end}": (lambda text, end=end: f"{text}{end}\n") for end in ("*", "1-0", "0–1", "1/2-1/2", "½-½")},
    "zero-width spaces in tags": lambda text: text.replace(' "', '\u200b "').replace('"]', '"\u200b]'),
    "unmarked UTF-16 under Russian chat": lambda text: f"Привет\n{text}".encode("utf-16-le"),
    "unmarked big-endian UTF-16 under Chinese chat": lambda text: f"你好\n{text}".encode("utf-16-be"),
    "inline code": lambda text: f"Try `{text.strip()}` and then L3 or e8-e9, or pass.",
    "options before the game, after chat": lambda text: "Ann: {1} {2} {0}\n{3}".format(*text.split("\n", 3)),
    "direction marks": in_actions(lambda text: text.replace("\n", "\u200e\n\u200b")),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mangling", MANGLINGS)
def test_a_record_loads_alike_however_it_was_saved_or_quoted(game, mangling):
    loaded = breakroom.load(MANGLINGS[mangling](GAMES[game].text()))
    has_notes = mangling == "comments" or (mangling.startswith("moves marked") and mangling[-1] not in "+#")
    assert (loaded.without_notes().text(), bool(loaded.notes)) == (GAMES[game].text(), has_notes)


def test_the_writer():
    assert played("breakthru", "first=gold e8-e9 g8-g9 d10-d9 h10-h9").text() == (
        '[Game "breakthru"]\n[Format "1"]\n[Setup "standard"]\n\nfirst=gold\n1. e8-e9 g8-g9\n2. d10-d9 h10-h9\n'
    )


def test_a_turn_is_written_with_its_chance_steps():
    text = played(
        "line", "deal=4 deal=1 deal=4 deal=C deal=G deal=A first=letters C@X11 4@W12 draw deal=B", Mode="easy"
    ).text()
    assert text.endswith("first=letters\n1. C@X11\n2. 4@W12\n3. draw deal=B\n")


def test_a_games_pattern_is_tried_before_separators():
    text = '[game "LINE"][mode "Easy"] deal=1 deal=2 deal=3 deal=c deal=g deal=a first=NUMBERS 1.1@x,11,c@w,12'
    assert breakroom.load(text).actions[-2:] == ("1@X11", "C@W12")


@pytest.mark.parametrize(
    "name", ['A "quoted" \\ name\\', "“Ann”] [x", "{not a comment}", " a\xa0–×  b ", "```", "<b>😀</b>", "> 1. L3", ""]
)
def test_names_and_other_tags_are_kept_as_they_are(name):
    match = breakroom.new("breakout", Red=name).with_tags(myTag=name)
    assert dict(breakroom.load(match.text()).tags) == dict(match.tags)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a game record"),
        ('[Red "Ann"] L3', "does not say which game"),
        ('[Game "chess"]', 'Line 1: There is no game called "chess"'),
        ('[Game "line"]\n[Mode "brutal"]\n[Timer "on"]', 'Line 2: Mode cannot be "brutal"'),
        ('[Game "go"]\n[Format "2"]\nanything', "Format 2, which is newer"),
        ('[Game "line"]\n[Format "one"]', "Format must be a whole number"),
        ('[Game "line"]\n[Elapsed "-5"]', "Elapsed must be a whole number"),
        ('[Game "line"]\n[Game "breakout"]', "Line 2: the tag .Game. is given twice"),
        ('[Variant "easy]\n[Game "breakout"]', "Line 1: .* is not a tag"),
        ('[Game "breakout"]\n[Red "Ann"\n[Variant "easy"]', "Line 2: .* is not a tag"),
        ('[Game "breakout"]\n\n{oops\nprisoner=c', "Line 3: a comment opens"),
        ('[Game "breakout"]\nprisoner=c\n[Red "Ann"]', "Line 3: a tag stands after"),
        ('[Game "breakout"]\nprisoner=c\n[Game "breakout"]', "Line 3: a second game starts"),
        ('[Game "breakout"]\nprisoner=c prisoner=b\n1. L3R1', 'Line 3: "L3R1" is not an action of Break Out'),
        ('[Game "breakthru"]\n\nfirst=gold\n1. f6-f7 e8-e9\n2. d10-d9', "Line 4, e8-e9: The ship on e8 is Gold's"),
        ('[Game "breakout"]\n[Loser "red"]', "needs a Termination"),
        ('[Game "breakout"]\n[Termination "resignation"]', "Line 2, Termination: A resignation needs a loser"),
    ],
)
def test_an_error_names_the_line_the_action_and_the_reason(text, message):
    with pytest.raises(RecordError, match=message):
        breakroom.load(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[Game "breakout"]' + " " * 1_000_000, "1 MB"),
        ('[Game "breakout"]{' + "é" * 500_000 + "}", "1 MB"),
        (b" " * 1_000_001, "1 MB"),
        ('[Game "breakout"]' + " pass" * 20_001, "20,000 actions"),
    ],
    ids=["characters", "bytes of UTF-8", "bytes", "actions"],
)
def test_a_record_past_a_limit_is_refused_before_it_is_replayed(text, message):
    with pytest.raises(RecordError, match=message):
        breakroom.load(text)


@pytest.mark.parametrize("unit", ["[", "[a “", '\n[a "', "{", " ", "\n", "> ", "1", "\\", "e8 ", "\ufeff", '[a "]'])
@pytest.mark.parametrize("head", ["", '[Game "breakthru"] '])
def test_no_text_makes_the_reader_quadratic(head, unit):
    started = time.process_time()
    with pytest.raises(RecordError):
        breakroom.load(head + unit * (300_000 // len(unit)) + "!")
    assert time.process_time() - started < 3  # Quadratic work on this much text takes minutes.


@pytest.mark.parametrize(
    "rest",
    [
        "first=gold 1. `e8-e9` g8-g9",
        "first=gold `then e8-e9` and so on",
        "first=gold\n```\n1. e8-e9 g8-g9",
        "first=gold\n~~~\ne8-e9 g8-g9",
        "first=gold\n-- \n1. e8-e9 g8-g9",
        "first=gold * 1. e8-e9 g8-g9",
        "first=gold 1-0 e8-e9",
        "first=gold; e8-e9; g8-g9",
        "first=gold ; a note on one line 1. e8-e9 g8-g9",
        "first=gold {never closed 1. e8-e9 g8-g9 {closed}",
        'first=gold\n*\n[Game "breakout"]',
        'first=gold\n```\nAnd this one:\n```\n[Game "breakout"]\n```',
        '[Setup "corners"]\n\n[Game "breakthru"] first=gold',
    ],
)
@pytest.mark.parametrize("above", ["", "```\n"])
def test_nothing_ends_a_record_early_or_joins_two_in_silence(above, rest):
    with pytest.raises(RecordError, match=r"^Line \d"):
        breakroom.load(f'{above}[Game "breakthru"]\n{rest}')


@pytest.mark.parametrize("opening", ['[Red "', "[Red “", '[Game "line"] {', '[Game "line"] '])
def test_refusing_a_huge_unclosed_tag_takes_a_few_megabytes(opening):
    text = opening + "a" * 999_000
    tracemalloc.start()
    try:
        with pytest.raises(RecordError):
            breakroom.load(text)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("unit", ["; ", ";\n", "1. ", "\n", " ", "`", "{", "1", "e8 ", "! "])
@pytest.mark.parametrize("head", ["", "* ", "; ", "\n-- \n", "{{"])
def test_no_text_after_the_moves_makes_the_reader_quadratic(head, unit):
    started = time.process_time()
    with pytest.raises(RecordError):
        breakroom.load(f'[Game "breakthru"] first=gold {head}{unit * (100_000 // len(unit))}\n}} 1. a1-a1')
    assert time.process_time() - started < 3
