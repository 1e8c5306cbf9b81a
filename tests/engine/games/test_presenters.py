"""What every presenter owes the page, and the words of particular taps, hazards and endings."""

import pytest

from breakroom import IllegalAction
from breakroom.core.presenter import History
from breakroom.games import GAMES, advice, parts_of
from breakroom.games.line.modes import HAZARDS
from tests.engine.support import played, random_game

every_game = pytest.mark.parametrize("game", GAMES)
DEAL = "deal=1 deal=1 deal=3 deal=G deal=F deal=C first=numbers"
ON_A_HAZARD = f"{DEAL} 1@X11 G@W12 3@X12 F@W13 1@Y12"


def view(match, seat):
    return parts_of(match.game).presenter.view(History(match.states, match.actions, seat))


def decisions(game):
    """Positions where a seat is to act, with the first and the last value of each option."""
    for seed, pick in ((0, 0), (1, -1)):
        options = {tag: values[pick] for tag, values in GAMES[game].game.options.items()}
        match = random_game(game, seed, 90, **options)
        yield from (match.rewound(at) for at, state in enumerate(match.states) if state.to_act in match.game.seats)


def answer(match, origin, target):
    try:
        return parts_of(match.game).presenter.explain_tap(match.state, origin, target)
    except IllegalAction as refusal:
        return str(refusal)


@every_game
def test_each_legal_action_has_a_button_or_cells_of_its_own(game):
    presenter = GAMES[game].presenter
    for match in decisions(game):
        gestures = presenter.gestures(match.state, match.legal_actions())
        buttons = {button.actions[0] for button in presenter.buttons(match.state) if len(button.actions) == 1}
        assert {gesture["action"] for gesture in gestures} | buttons == set(match.legal_actions())
        taps = {(gesture["origin"], gesture["target"]) for gesture in gestures}
        assert len(taps) == len(gestures)
        cells = {cell for row in presenter.grid(view(match, match.to_act)) for cell in row}
        assert {cell for tap in taps for cell in tap} - {None} <= cells


@every_game
def test_every_other_tap_is_answered_in_a_sentence(game):
    presenter = GAMES[game].presenter
    for match in list(decisions(game))[::7]:
        taps = {(each["origin"], each["target"]) for each in presenter.gestures(match.state, match.legal_actions())}
        origins = sorted({origin for origin, _ in taps if origin})
        for origin in [None, *origins[:1]]:
            for cell in (cell for row in presenter.grid(view(match, match.to_act)) for cell in row):
                if (origin, cell) not in taps and cell not in origins:
                    assert answer(match, origin, cell).endswith(".")


@every_game
def test_a_suggestion_is_said_without_notation(game):
    for match in decisions(game):
        action = match.legal_actions()[-1]
        text = GAMES[game].presenter.suggestion(match.state, [action])["text"]
        assert (text[0].isupper(), text[-1], action in text) == (True, ".", False)


@every_game
def test_sentences_use_the_names_that_they_are_given(game):
    match = random_game(game, 0, 30)
    first, second = match.game.seats
    presenter = GAMES[game].presenter.naming({first: "Ann"})
    steps = zip(match.states, match.actions, match.states[1:], strict=False)
    subjects = {sentence.split()[0] for step in steps for sentence in presenter.narrate(*step)}
    assert {"Ann", match.game.label(second)} <= subjects
    assert match.game.label(first) not in subjects


@pytest.mark.parametrize(
    ("actions", "setup", "origin", "target", "words"),
    [
        ("", "free", None, "f6", "The flagship always starts on f6."),
        ("", "free", None, "a1", "Gold's escorts start inside the boldly ruled centre, d4 to h8."),
        ("", "standard", None, "e8", "Gold decides who moves first."),
        ("first=gold", "block", None, "f6", "That ship has no room to slide."),
        ("first=gold", "standard", None, "a1", "Tap one of your ships first."),
        ("first=gold", "standard", None, "e10", "The ship on e10 is Silver's, and it is Gold's turn."),
        ("first=gold", "standard", "e8", "e10", "A slide never captures. Ships capture one square diagonally."),
        ("first=gold", "standard", "e8", "d10", "Ships capture one square diagonally."),
        ("first=gold", "standard", "e8", "e11", "The ship on e10 is in the way."),
    ],
)
def test_a_tap_in_breakthru_is_explained_from_its_squares(actions, setup, origin, target, words):
    assert answer(played("breakthru", actions, Setup=setup), origin, target) == words


@pytest.mark.parametrize(
    ("game", "before", "action", "cells"),
    [
        ("breakout", "", "prisoner=c", (None, "top-c", "place")),
        ("breakout", "prisoner=c prisoner=b", "R4", (None, "R4", "push")),
        ("breakthru", "first=gold", "e8-e9", ("e8", "e9", "slide")),
        ("breakthru", "first=gold e8-e9 g8-g9", "d10xe9", ("d10", "e9", "capture")),
        ("line", f"{DEAL} 1@W11 G@V12", "draw", (None, "deck", "draw")),
        ("line", f"{DEAL} 1@W11 G@V12 3@W12 flip=swap-v", "swap=W11", (None, "W11", "swap")),
        ("line", f"{DEAL} 1@W11 G@V12 1@W12 flip=replace", "replace=3", (None, "hand-0", "replace")),
        ("line", f"{DEAL} 1@W11 G@V12 3@W12 flip=bottom bottom=7", "7@X11", (None, "X11", "play")),
    ],
)
def test_an_action_is_played_on_the_cells_that_it_names(game, before, action, cells):
    state = played(game, before).state
    assert action in state.legal_actions()
    [gesture] = GAMES[game].presenter.gestures(state, [action])
    assert (gesture["origin"], gesture["target"], gesture["kind"]) == cells


def test_either_of_two_equal_cards_can_be_played():
    gestures = GAMES["line"].presenter.gestures(played("line", DEAL, Mode="easy").state, ["1@X11"])
    assert [(each["origin"], each["target"]) for each in gestures] == [("hand-0", "X11"), ("hand-1", "X11")]


@pytest.mark.parametrize("hazard", HAZARDS)
def test_the_other_seats_hazard_says_whose_it_was(hazard):
    match = played("line", f"{ON_A_HAZARD} flip={hazard}", Mode="easy")
    own, other, public = (view(match, seat)["story"][-1]["hazard"]["effect"] for seat in ("numbers", "letters", None))
    assert "Numbers" not in own
    assert ("Numbers" in other, "your" in other.lower(), public) == (True, False, other)


def test_line_says_why_it_gives_no_warnings_without_the_notepad():
    assert advice.warning(played("line", DEAL)) == "There are no warnings unless both boards are on show."
    assert advice.warning(played("line", DEAL, Notepad="on")) is None


def test_completing_the_opponents_rope_names_both_players():
    match = played("breakout", "prisoner=b prisoner=d L5 R5 L4 R4 L4 R3 L3 R2 L2 R1 L2 R4 L1 R5 R1")
    ending = GAMES["breakout"].presenter.ending(match.state, match.outcome)
    assert ending == "Red pushed last, and that completed Blue's rope."
