"""The commands of the paths."""

from tests.shipped.door import at, call, change

_NEW_DEVICE = {"stored": None, "others": [], "preferences": {"version": 2}, "now": 1, "player": None}


def check_a_stop_earns_its_stars():
    stop = call("path_list", copies=_NEW_DEVICE, game="breakout")["listed"][1]["id"]
    steps = call("path_open", game="breakout", stop=stop)["steps"]
    update = call("path_open", game="breakout", stop=stop, step=steps - 1)["update"]
    now = {**update, **update["snapshot"]}
    now = change("act", now, actions=call("hint", **at(now))["actions"])
    end = call("path_finish", copies=_NEW_DEVICE, table=now["table"], stop=stop, aids=["hint"])
    assert end["earned"] == [True, False, True]
