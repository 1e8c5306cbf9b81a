"""The commands of the review that teaches."""

from tests.shipped.door import call, change

SUNK = "first=gold f8-f9 d5-c5 b8-b9 j4-j3 f6-f8 j3-j4 e10-e9 c5-d5 h5-i5 e9xf8"


def _try(now, actions):
    now = change("review_try", now, is_shown=False)
    for action in actions.split():
        now = change("act", now, actions=[action])
    return change("review_judge", now)


def check_a_mistake_is_shown_and_tried_again():
    game = call("new", game="breakthru", options={})
    for action in SUNK.split():
        game = change("act", game, actions=[action])
    now = call("review_open", table=game["table"], seat=None)["first"]
    assert call("review_look", table=now["table"])["stop"] == "save-the-flagship"
    now = call("review_go", table=now["table"], step=1)
    while now["coaching"]["isPlaying"]:
        now = change("review_advance", now)
    assert now["view"]["winner"] == "silver"
    now = _try(now, "c5-c4 h5-i5")
    assert now["coaching"]["stage"] == "wrong"
    now = _try(now, "f8-f6")
    assert (now["coaching"]["stage"], now["save"]) == ("right", None)
