"""What a table tells of the last turn, the turns that play themselves, the open table, and hints between friends."""

import pytest

import breakroom
from breakroom.bots.player import finish
from breakroom.core.errors import Refusal
from breakroom.core.seating import Seating
from breakroom.formats import saves
from breakroom.library import exports
from breakroom.peer.terms import Terms
from breakroom.table import starts
from breakroom.table.snapshot import Sent, snapshot, story
from tests.engine.games.line.stories import STORIES
from tests.engine.support import played
from tests.engine.table.tables import DEAL, line_table, table_of

NAMES = {"Numbers": "Ann", "Letters": "Bob"}
ONE_CARD_EACH = "1@X11 G@W12 2@X12 F@W13"
LEADS = {
    "clash": "Clash in column X! E matches 5, so Ann lost the 5 on X12 and Bob the E on X11.",
    "lose-turn": "Lose a Turn! Bob flipped it on X13, and misses a turn.",
    "wall": "Insta-Wall! Bob lost the C, and has a wall on X13.",
    "swap-v": "Swap Paths! Bob had to move the C to W13, and the F to W14.",
    "swap-h": "Clash in column X! E matches 5, so Ann lost the 5 on X12 and Bob the E on X14.",
    "swap-boards": "Swap Boards! Bob flipped it on X13, and the boards changed places.",
    "replace": "Clash in column X! E matches 5, so Ann lost the 5 on X12 and Bob the E on X13.",
    "bottom": "Clash in row 11! B matches 2, so Ann lost the 2 on Y11 and Bob the B on X11.",
    "reshuffle": "ReShuffle! Bob flipped it on X13, and shuffled their deck.",
}


def told(name, **options):
    return table_of("line", STORIES[name], Mode="easy", **NAMES, **options)


def after(table, *actions):
    before = Sent.of(table)
    for action in actions:
        table.act([action])
    return snapshot(table, before)


def handed_over(table):
    table.lower_cover()
    before = Sent.of(table)
    table.lift_cover()
    return snapshot(table, before)


def acted_out(frames):
    return [(step["kind"], step["seat"]) for frame in frames for step in frame["story"] if step["endsNow"]]


@pytest.mark.parametrize("name", STORIES)
def test_what_matters_most_is_told_first_and_the_players_own_old_move_not_at_all(name):
    shown = snapshot(told(name))
    assert (shown["news"][0], shown["news"][1][:11]) == (LEADS[name], "Bob played ")
    assert "Ann played 2 on Y11." not in shown["news"]
    assert not shown["view"]["isRoutine"]
    hazards = [step["hazard"]["id"] for step in shown["view"]["story"] if step["hazard"]]
    assert hazards == [name] * (name != "clash")
    assert [step["seat"] for step in shown["view"]["story"] if step["isEarlier"]] == ["numbers"]


def test_after_its_lead_the_story_is_in_order():
    assert snapshot(told("bottom"))["news"][1:] == [
        "Bob played C on W14.",
        "Play Bottom Card gave Bob an extra B to play.",
        "Bob played B on X11.",
    ]


def alone_as(seat, actions):
    match = played("line", actions, Mode="easy", Id="alone", **NAMES)
    return snapshot(starts.local_table(match, Seating.against(match.game, seat, "remote")))


@pytest.mark.parametrize("seat", ["numbers", "letters"])
@pytest.mark.parametrize("name", STORIES)
def test_the_only_person_at_a_device_is_always_you(name, seat):
    shown = alone_as(seat, STORIES[name])
    words = [shown[part] for part in ("news", "description")] + [shown["view"][part] for part in ("story", "near")]
    assert NAMES[seat.title()] not in str(words)


def test_a_players_own_clash_is_not_buried_under_the_opponents_draw():
    assert alone_as("letters", f"{STORIES['clash']} draw deal=3")["news"] == [
        "Clash in column X! E matches 5, so Ann lost the 5 on X12 and you the E on X11.",
        "Ann drew a card.",
    ]


def test_a_clash_in_the_turn_of_a_swap_is_marked_on_the_boards_as_they_now_lie():
    table = table_of("line", STORIES["swap-boards"].replace("C@X13", "E@X13"), Mode="easy", **NAMES)
    shown = snapshot(table)
    assert [sentence[:11] for sentence in shown["news"]] == ["Swap Boards", "Bob played ", "Clash in co"]
    assert shown["view"]["story"][-1]["pieces"] == [
        {"card": "E", "cell": "X13", "board": "numbers", "player": "letters"},
        {"card": "5", "cell": "X12", "board": "letters", "player": "numbers"},
    ]
    board = shown["view"]["near"]["board"]
    assert board["wireBefore"].keys() - board["wire"].keys() == {"X13"}


def test_a_replay_shows_the_opponents_turn_step_by_step_and_ends_at_the_present():
    table = told("bottom")
    frames = story(table)
    assert [kind for kind, _ in acted_out(frames)] == ["placed", "hazard", "hazard", "placed", "clash"]
    assert (frames[-1], snapshot(table)["can"]["replay"]) == (snapshot(table)["view"], True)
    table.lower_cover()
    assert (story(table), snapshot(table)["can"]["replay"]) == ([], False)


def test_a_forced_draw_plays_itself_is_recorded_and_costs_no_hand_over():
    table = line_table(f"{ONE_CARD_EACH} 3@Y11", **NAMES)
    shown = after(table, "draw")
    assert [action.partition("=")[0] for action in table.match.actions[-4:]] == ["draw", "deal", "deal", "deal"]
    assert (shown["handingOver"], table.actor, shown["news"][0]) == (False, "letters", "Ann had to draw 3 cards.")
    assert shown["view"]["far"]["hand"] == ["?"] * 3
    assert not [sentence for sentence in shown["spoken"][3:] if sentence.startswith("You drew")]


def test_a_player_who_was_away_for_a_forced_draw_is_shown_both_of_the_opponents_turns():
    table = line_table(ONE_CARD_EACH, **NAMES)
    after(table, "3@Y11")
    handed_over(table)
    after(table, "draw", "draw")
    shown = handed_over(table)
    assert acted_out(shown["frames"]) == [("drew", "letters"), ("drew", "numbers"), ("drew", "letters")]
    assert shown["frames"] == story(table)


def test_an_only_card_is_played_with_one_tap_and_a_choice_of_cards_is_not():
    def origins(table):
        return {each["origin"] for each in snapshot(table)["gestures"] if each["target"] == "Y11"}

    assert origins(line_table(ONE_CARD_EACH)) == {"hand-0", None}
    assert origins(line_table("1@X11 G@W12")) == {"hand-0", "hand-1"}


def test_a_line_defuses_its_bomb_and_the_timer_sets_off_both():
    def bombs(view):
        return view["near"]["bomb"], view["far"]["bomb"]

    table = line_table(
        "1@X11 G@W12 2@Y11 F@W13 3@Y12 flip=reshuffle draw deal=A "
        "draw deal=4 deal=5 deal=6 A@W14 flip=wall 4@Y13 draw deal=B"
    )
    assert bombs(snapshot(table)["view"]) == ("ticking", "ticking")
    assert bombs(after(table, "5@Y14")["frames"][-1]) == ("defused", "exploded")
    table = line_table(ONE_CARD_EACH, Timer="on")
    before = Sent.of(table)
    table.play.pass_time(600_001)
    (frame,) = snapshot(table, before)["frames"]
    assert (bombs(frame), acted_out([frame])) == (("exploded", "exploded"), [])


def test_an_open_table_shows_both_hands_and_needs_no_cover():
    match = played("line", DEAL, Mode="easy", Notepad="open", Id="open")
    table = starts.local_table(match, Seating.against(match.game, "numbers", "person"), covered=True)
    shown = after(table, "1@X11")
    view = shown["view"]
    assert (shown["cover"], shown["handingOver"], shown["hidesCards"]) == (None, False, False)
    assert (view["near"]["hand"], view["far"]["hand"], view["active"]) == (["2", "3"], ["G", "F", "C"], "letters")
    assert shown["grid"][-1]["hand-0"] == "Card G"
    assert breakroom.load(exports.export(table, None)["text"]).actions == table.match.actions
    table.undo()
    assert table.actor == "numbers"


def test_the_open_table_changes_no_older_record_or_invitation_and_is_for_one_device():
    assert breakroom.new("line").text() == (
        '[Game "line"]\n[Format "1"]\n[Mode "normal"]\n[Timer "off"]\n[Notepad "off"]\n\n'
    )
    assert Terms.read("line 1010 0123456789ab").options == {"Mode": "easy", "Timer": "off", "Notepad": "on"}
    with pytest.raises(ValueError, match="Open table is for two players at one device"):
        Terms.of("line", {"Notepad": "open"}, None, "0123456789ab")


@pytest.mark.parametrize(
    ("table", "news"),
    [
        (table_of("breakout", "prisoner=c prisoner=b L1", Red="Ann"), ["Ann "]),
        (table_of("breakthru", "first=gold e8-e9 g8-g9", Gold="Ann"), ["Ann slid e8", "Ann slid g8"]),
        (line_table("1@X11 G@W12", **NAMES), ["Bob played G"]),
    ],
)
def test_every_games_news_uses_the_players_names(table, news):
    said = snapshot(table)["news"]
    assert [sentence[: len(start)] for sentence, start in zip(said, news, strict=True)] == news


@pytest.mark.parametrize(
    ("game", "actions", "turn"),
    [("breakout", "prisoner=c prisoner=b", "L1"), ("breakthru", "first=gold", "e8-e9 g8-g9"), ("line", DEAL, "1@W11")],
)
def test_friends_can_give_hints_to_one_seat(game, actions, turn, monkeypatch):
    monkeypatch.setattr("breakroom.table.play.local.HINT_SECONDS", 0.02)
    table = table_of(game, actions)
    first, second = table.match.game.seats
    with pytest.raises(Refusal, match="Hints are for"):
        table.hint()
    table.play.give_hints(first)
    table = starts.local_table(*saves.read_entry(table.play.flush().save[0]))
    table.lift_cover()
    assert (snapshot(table)["hinted"], snapshot(table)["can"]["hint"]) == (first, True)
    assert finish(table.hint())["actions"][0] in table.match.legal_actions()
    after(table, *turn.split())
    assert not handed_over(table)["can"]["hint"]
    with pytest.raises(Refusal, match="Hints are for"):
        table.hint()
    table.resign()
    assert snapshot(starts.rematch(table))["hinted"] == second


def test_a_tag_gives_no_hints_against_a_friend_who_is_not_here():
    match = played("breakout", "prisoner=c prisoner=b", Id="far").with_tags(Hints="red")
    table = starts.local_table(match, Seating.against(match.game, "red", "remote"))
    assert not {"hint", "giveHints"} & table.abilities()
    for asking in (table.hint, lambda: table.play.give_hints("red")):
        with pytest.raises(Refusal):
            asking()
