"""Seeing a game from Python, and asking the engine about it."""

import doctest
import inspect
import pickle
from xml.etree import ElementTree

import pytest

import breakroom
from breakroom.formats import links
from breakroom.games import GAMES
from tests.engine.support import played, random_game

DEALT = "deal=1 deal=2 deal=10 deal=A deal=B deal=C first=numbers"
PUBLIC_METHODS = ("position", "legal_actions", "play", "chances", "roll", "seen_by", "end", "text")
FUNCTIONS = [
    *filter(inspect.isfunction, (getattr(breakroom, name) for name in breakroom.__all__)),
    *(getattr(breakroom.Match, name) for name in PUBLIC_METHODS),
]


@pytest.mark.parametrize("public", [breakroom, breakroom.Position, *FUNCTIONS], ids=lambda each: each.__name__)
def test_each_public_function_has_an_example_that_holds(public):
    examples = doctest.DocTestParser().get_doctest(public.__doc__, {"breakroom": breakroom}, "example", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


def pieces(position):
    return {name: piece for name, piece in position.cells.items() if piece}


def test_break_outs_position():
    position = played("breakout", "prisoner=c prisoner=b L5 L5 R1").position()
    assert pieces(position) == {"e1": "red", "a5": "blue", "b5": "red"}
    assert (len(position.cells), position.prisoners) == (25, {"red": "c", "blue": "b"})


def test_breakthrus_position_and_text_agree_with_the_squares_names():
    match = played("breakthru", "first=gold e8-c8")
    cells = match.position().cells
    assert [cells[name] for name in ("c8", "e8", "f6", "b4")] == ["escort", None, "flagship", "destroyer"]
    assert (len(cells), next(iter(cells))) == (121, "a11")
    assert " 8  .  S  G  .  .  G  G  .  .  S  ." in str(match).splitlines()


def test_a_seats_position_holds_its_own_board_and_hand():
    match = played("line", f"{DEALT} 10@W11 A@V12 1@W12 flip=wall")
    numbers, letters = match.position("numbers"), match.position("letters")
    assert (pieces(numbers), numbers.hand, numbers.walls) == ({"W11": "10"}, ("2",), {"W12"})
    assert (pieces(letters), letters.hand, letters.walls) == ({"V12": "A"}, ("B", "C"), set())
    assert (letters.start, letters.bomb, letters.hazards - numbers.hazards) == ("V11", "Z15", {"W12"})
    assert match.seen_by("letters").position("numbers").hand == ("?",)
    for seat, cause in ((None, "own board and hand"), ("red", "no seat")):
        with pytest.raises(ValueError, match=cause):
            match.position(seat)


def test_what_a_seat_cannot_see_changes_neither_its_position_nor_its_diagrams_nor_its_evaluation():
    def seen(hand):
        match = played("line", f"deal=1 deal=2 deal=10 {hand} first=numbers")
        view = match.seen_by("numbers")
        return match.position("numbers"), str(match), str(view), view._repr_svg_(), breakroom.evaluate(match, nodes=50)

    assert seen("deal=A deal=B deal=C") == seen("deal=J deal=J deal=D")


def test_a_hand_is_drawn_only_in_its_own_view_or_at_the_end():
    def hands(match):
        return [line.partition(",")[0] for line in str(match).splitlines()[-2:]]

    match = played("line", DEALT)
    assert hands(match) == hands(match.seen_by(None)) == ["Numbers holds ? ? ?", "Letters holds ? ? ?"]
    assert hands(match.seen_by("letters")) == ["Numbers holds ? ? ?", "Letters holds A B C"]
    assert hands(match.end("agreement")) == ["Numbers holds 1 2 10", "Letters holds A B C"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("length", [0, 25, 5000])
def test_every_stage_of_a_game_can_be_drawn_pickled_and_linked(game, length):
    match = random_game(game, 1, length)
    positions = [match.position(seat) for seat in match.game.seats[: 1 + (game == "line")]]
    circles = ElementTree.fromstring(match._repr_svg_()).findall(".//{http://www.w3.org/2000/svg}circle")
    assert len(circles) == sum(len(pieces(position)) for position in positions)
    assert str(match).isascii()
    twin, copies = pickle.loads(pickle.dumps((match, positions)))
    assert (twin, str(twin), twin.legal_actions()) == (match, str(match), match.legal_actions())
    assert set(copies) == set(positions)
    with pytest.raises(TypeError):
        positions[0].cells["a1"] = None
    assert breakroom.load_link(breakroom.link(match, "https://example.org/games/#/game/old")) == match


def test_a_link_is_the_pages_own():
    match = played("breakout", "prisoner=c")
    assert breakroom.link(match) == f"http://127.0.0.1:8000/#/open/{links.pack(match.text())}"


def test_a_forced_win_is_followed_to_its_end_and_scored_for_the_first_seat():
    for first, score in (("red", 1), ("blue", -1)):
        match = played("breakout", "L5 R5 L4 R5 L3 R5", Variant="easy", First=first)
        evaluation = breakroom.evaluate(match, nodes=20_000)
        end = match.play_all(evaluation.line)
        assert (evaluation.score, end.outcome.winner) == (score, first)
        assert 1 < len(evaluation.line) < 2 * evaluation.wins_in
        assert breakroom.evaluate(end) == breakroom.Evaluation(score, ())


@pytest.mark.parametrize(("game", "actions", "turns"), [("breakthru", "first=gold", 5), ("line", DEALT, 1)])
def test_an_unproven_line_is_legal_and_stops_at_a_hidden_hand(game, actions, turns):
    match = played(game, actions)
    evaluation = breakroom.evaluate(match, nodes=100)
    assert (-1 < evaluation.score < 1, evaluation.wins_in) == (True, None)
    assert match.play_all(evaluation.line).state.turn == 1 + turns


def test_a_review_has_an_entry_for_each_turn_that_was_played():
    match = played("breakthru", "first=gold e8-e9 g8-g9 d10-d9 h10-h9")
    turns = [(turn.turn, turn.seat, turn.played) for turn in breakroom.review(match, nodes=20)]
    assert turns == [(1, "gold", ("e8-e9", "g8-g9")), (2, "silver", ("d10-d9", "h10-h9"))]


START = breakroom.new("breakout")


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: breakroom.evaluate("breakout"), "needs a match"),
        (lambda: breakroom.evaluate(START, seconds=0), "above 0"),
        (lambda: breakroom.evaluate(breakroom.new("line")), "card or a coin"),
        (lambda: breakroom.review(START, nodes=-1), "above 0"),
        (lambda: breakroom.parse_action(START, "l3"), "prisoner"),
        (lambda: breakroom.parse_action(START, 3), "is a string"),
        (lambda: breakroom.link(START, "example.org"), "https://"),
        (lambda: breakroom.load_link(breakroom.link(START)[:-12]), "damaged"),
        (lambda: breakroom.load_link("https://example.org/#/play/line"), "holds no record"),
        (lambda: breakroom.load_link(None), "text or bytes"),
    ],
)
def test_every_misuse_is_a_value_error_that_names_its_cause(misuse, cause):
    with pytest.raises(ValueError, match=cause):
        misuse()
