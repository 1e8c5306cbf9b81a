"""A beginner's guides, and the opponent's mood."""

from tests.shipped.door import call


def check_danger_and_mood():
    options = {"Variant": "easy", "Position": "...../....B/....B/....B/....B red"}
    now = call("new", game="breakout", options=options, opponent="computer", level=0)
    shown = call("show_danger", table=now["table"], wanted=True)
    assert [danger["cells"][0] for danger in shown["dangers"]] == ["R1"]
    assert shown["character"]["mood"] == "calm"
