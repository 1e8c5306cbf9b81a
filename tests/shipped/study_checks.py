"""The commands of the analysis board and the position editor."""

from tests.shipped.door import at, call, change, finish, send


def _first_opinion(now):
    reply = send("study_think", **at(now))
    while not reply["progress"]:
        reply = send("step", job=reply["job"])
    call("cancel", job=reply.get("job", 0))
    return reply["progress"][0]


def check_the_analysis_board():
    for game in ("breakout", "breakthru"):
        now = call("study_open", saved=call("study_new", game=game, options={}))
        for _ in range(3):
            lines = _first_opinion(now)["lines"]
            now = change("study_play", now, actions=lines[0]["turn"]["actions"])
        now = change("study_play", change("study_step", now, turns=-1), actions=lines[1]["turn"]["actions"])
        sheet = call("study_notes", table=now["table"])
        now = change("study_annotate", now, was=sheet["note"], comment="Grüß dich", mark="!")
        now = change("study_promote", now, turn=sheet["turn"], to_main_line=True)
        assert "! {Grüß dich}" in now["save"]["record"]
        now = change("study_switch", now, offset=1)
        now = change("study_delete", now, turn=now["study"]["turn"])
        now = change("study_return", now, turn=sheet["turn"], entry=0, begun="")
        assert call("review_side_to_play_on", table=now["table"], count=now["count"])
        assert len(now["study"]["entries"]) == 3
        assert finish(send("study_review", table=now["table"]))["progress"]
        now = change("study_go", change("study_go_in_game", now, count=0), entry=3)
        assert call("study_of", table=now["table"])["id"] != now["id"]
        tags = call("study_position", table=now["table"])
        assert call("editor_change", game=game, tags=tags, change={})["problem"] is None


def check_own_fleets():
    now = call("new", game="breakthru", options={"Setup": "free"})
    assert call("fleet_choices", table=now["table"], saved={})
