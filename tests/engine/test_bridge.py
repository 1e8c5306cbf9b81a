import json

import pytest

from breakroom.bridge import handle
from breakroom.bridge.tables import TABLES
from breakroom.formats import links
from tests.engine.library.devices import record_in
from tests.engine.support import played


def ask(command, **arguments):
    return json.loads(handle(json.dumps({"command": command, **arguments})))


def show(command, **arguments):
    update = ask(command, **arguments)["result"]
    return {**update["snapshot"], "table": update["table"]}


def at(shown, now=0):
    return {"table": shown["table"], "position": shown["position"], "now": now}


def test_a_typed_move_is_read_as_a_record_reads_it():
    shown = show("new", game="breakthru")
    texts = []
    for typed in (" First = Gold", "E8 – E9"):
        shown = show("act", **at(shown), actions=[typed])
        texts += [move["text"] for move in shown["moves"]]
    assert texts == ["Gold starts", "e8-e9"]


def test_the_toss_gives_either_side_and_says_which():
    tosses = (show("new", game="breakthru", side="toss", names=["Ann", "Bob"]) for _ in range(40))
    assert {(shown["players"][0]["name"], shown["remark"]) for shown in tosses} == {
        ("Ann", "The coin is tossed: Ann plays Gold."),
        ("Bob", "The coin is tossed: Ann plays Silver."),
    }


def test_the_toss_against_the_computer_speaks_to_the_player():
    assert (
        "you play" in show("new", game="breakthru", side="toss", opponent="computer", level=1, names=["Ann"])["remark"]
    )


def test_a_move_made_after_the_timer_ran_out_does_not_count():
    shown = show("new", game="line", options={"Timer": "on"})
    shown = show("lift_cover", **at(shown))
    late = show("act", **at(shown, now=600_000), actions=shown["legal"][:1])
    assert (late["count"], late["status"]["winner"], late["status"]["detail"]) == (7, "none", "The timer ran out.")


def test_a_job_comes_back_in_slices_and_can_be_dropped():
    shown = show("new", game="breakthru", opponent="computer", level=5)
    shown = show("act", **at(shown), actions=["first=silver"])
    job = ask("computer_turn", table=shown["table"], position=shown["position"])["job"]
    assert ask("step", job=job)["job"] == job
    ask("cancel", job=job)
    assert ask("step", job=job)["error"]["kind"] == "closed"


def test_a_closed_table_is_forgotten():
    shown = show("new", game="breakout")
    ask("close", table=shown["table"])
    assert shown["table"] not in TABLES
    assert ask("undo", **at(shown))["error"]["kind"] == "closed"


def test_a_pasted_link_is_opened_but_a_link_above_a_record_is_chat():
    first, second = played("breakout", "prisoner=a").text(), played("breakout", "prisoner=b").text()
    link = f"Look: http://127.0.0.1/#/open/{links.pack(first)}."
    assert "prisoner=a" in record_in(link)
    assert "prisoner=b" in record_in(f"{link}\n{second}")


@pytest.mark.parametrize("request_text", ["", "[]", "{}", '{"command": "eval"}', '{"command": []}', "[" * 8000])
def test_a_request_that_is_none_is_an_error(request_text):
    assert json.loads(handle(request_text))["error"]["kind"] == "request"
