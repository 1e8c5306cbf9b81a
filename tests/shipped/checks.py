"""What must hold in Pyodide, on the shipped files. run.mjs calls `main`.

To cover a new bridge command, use it in any `check_` function here or in a `_checks.py` beside it.
"""

import gc
import importlib
import json
import sys
import time
import zlib
from pathlib import Path

import breakroom
from breakroom import bridge
from breakroom.games import GAMES
from tests.engine.support import playouts, start_of
from tests.shipped import door
from tests.shipped.door import as_file, at, call, change, finish, refusal, send
from tests.shipped.long_games import long_game

NO_PROGRESS = {"stored": None, "others": [], "preferences": {}, "now": 0}


def main():
    beside = sorted(Path(__file__).parent.glob("*_checks.py"))
    others = [item for path in beside for item in vars(importlib.import_module(f"tests.shipped.{path.stem}")).items()]
    for name, check in (*globals().items(), *others):
        if name.startswith("check_"):
            started = time.monotonic()
            check()
            print(f"ok {name} ({time.monotonic() - started:.1f} s)")
    undriven = bridge.all_commands().keys() - door.commands_driven
    assert not undriven, f"No check in tests/shipped drives these commands: {sorted(undriven)}"
    unseen = set(bridge.ERROR_KINDS.values()) - door.error_kinds_seen
    assert not unseen, f"No check in tests/shipped meets these kinds of error: {sorted(unseen)}"
    print(f"Drove all {len(bridge.all_commands())} commands and {len(door.error_kinds_seen)} kinds of error.")


def check_progress():
    def changed(kept, command, **arguments):
        return call(command, copies=NO_PROGRESS | {"stored": kept["text"]}, **arguments)

    kept = call("progress_merge", copies=NO_PROGRESS | {"preferences": {"version": 1, "friends": {"Bob": "5 line "}}})
    kept = changed(kept, "progress_forget_friend", key=kept["digest"]["players"][0]["friends"][0]["key"])
    kept = changed(kept, "progress_save_fleet", game="breakthru", name="Box", actions="@a1")
    kept = changed(
        kept, "progress_delete_fleet", key=kept["digest"]["players"][0]["games"]["breakthru"]["fleets"][0]["key"]
    )
    kept = changed(kept, "progress_rename", name="Ann")
    digest = kept["digest"]["players"][0]
    assert (digest["name"], digest["friends"], digest["games"]["breakthru"]["fleets"]) == ("Ann", [], [])
    assert changed(kept, "progress_back_up")["progress"] == json.loads(kept["text"])


def check_every_module_imports_from_the_installed_wheel():
    package = Path(breakroom.__file__).parent
    assert (sys.platform, package.parent.name) == ("emscripten", "site-packages")
    assert next(package.parent.glob("breakroom-*.dist-info/INSTALLER")).read_text(encoding="utf-8") == "micropip"
    for source in package.rglob("*.py"):
        name = ".".join(source.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        assert Path(importlib.import_module(name).__spec__.cached).exists(), f"{name} has no bytecode"


def check_all_144_games_replay():
    assert len(playouts()) == 144
    for number, playout in enumerate(playouts(), 1):
        match, counts, lines = start_of(playout), [], []
        for action in playout["actions"].split():
            legal = match.legal_actions()
            counts.append(len(legal))
            lines.append(" ".join([match.to_act, *sorted(legal)]))
            match = match.play(action)
        found = (counts, zlib.crc32("\n".join(lines).encode()), match.outcome.winner, match.outcome.reason)
        assert found == tuple(playout[key] for key in ("legal_counts", "crc32", "winner", "reason")), f"game {number}"
        assert breakroom.load(match.text()) == match, f"game {number}"


def _received(**source):
    call("library_read", source=source)
    return call("library_receive", source=source, saved={})["games"][0]


def check_every_encoding():
    text = breakroom.new("breakout", Id="a", Red="Zoë €").play_all(["prisoner=c", "prisoner=b", "L1"]).text()
    marked = [text.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32")] + [f"\ufeff{text}".encode("utf-16-be")]
    unmarked = [
        text.replace("\n", "\r\n").encode(name)
        for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")
    ]
    quoted = text.replace("=", "=3D").replace("ë", "=C3=AB").replace("€", "=E2=82=AC")
    for data in (*marked, *unmarked, f"Content-Transfer-Encoding: quoted-printable\n\n{quoted}".encode()):
        assert _received(file=as_file(data))["record"] == text, data[:20]


def check_every_computer_level():
    for game in GAMES:
        match = next(_middle_of(playout) for playout in playouts() if playout["tags"]["Game"] == game)
        for level in range(1, 6):
            assert breakroom.choose(match, level=level, nodes=300)[0] in match.legal_actions(), (game, level)


def _middle_of(playout):
    actions = playout["actions"].split()
    prefixes = (start_of(playout).play_all(actions[:count]) for count in range(len(actions) // 2, len(actions)))
    return next(match for match in prefixes if match.to_act != "chance")


def _until_the_person_acts(snapshot):
    while snapshot["awaitsComputer"]:
        snapshot = change("act_for_computer", snapshot, actions=call("computer_turn", **at(snapshot))["actions"])
    return snapshot


def check_a_game_of_each_kind_against_the_computer():
    for game in (listing["name"] for listing in call("catalogue")):
        now = _until_the_person_acts(call("new", game=game, now=0, opponent="computer", level=1, names=["Ann"]))
        for _ in range(3):
            now = _until_the_person_acts(change("act", now, actions=now["legal"][:1]))
        assert call("hint", **at(now))["actions"][0] in now["legal"]
        assert isinstance(call("threat", **at(now)), str | None)
        assert call("display", table=now["table"], count=now["count"])["view"] == now["view"]
        assert bool(call("cheat_sheet", table=now["table"])) == now["can"]["cheatSheet"]
        assert call("open", saved=now["save"], now=0)["count"] == now["count"]
        now = change("resign", now)
        seen = {"day": 0, "endedHere": True, "help": None, "undone": []}
        digest = call("progress_report", copies=NO_PROGRESS, table=now["table"], seen=seen)["digest"]["players"][0]
        assert digest["games"][game]["scores"]["1"]["lost"] == 1
        old = {"version": 1, "results": {"a": f"{game} 1 won"}}
        assert (
            call("progress_restore", copies=NO_PROGRESS, backup=old)["digest"]["players"][0]["games"][game]["level"]
            == 2
        )
        assert finish(send("review", table=now["table"]))["progress"]
        assert (
            call("play_on", table=now["table"], count=now["count"] - 1, side=now["asker"], level=1)["id"] != now["id"]
        )
        assert call("rematch", table=now["table"])["seating"] != now["save"]["seating"]
        assert call("at_level", table=now["table"], level=2)["seating"]["level"] == 2
        call("close", table=now["table"])
        refusal("closed", "display", table=now["table"], count=0)


def check_taking_back_and_refusals():
    start = change("act", call("new", game="breakthru", now=0), actions=["first=gold"])
    assert call("explain_tap", **at(start), origin=None, target="a1")
    assert call("caution", **at(start), typed="e8-e9") is None
    halfway = change("act", start, actions=["e8-e9"])
    refusal("stale", "act", **at(start), now=0, actions=["g8-g9"])
    assert "already moved" in refusal("illegal", "act", **at(halfway), now=0, actions=["e9-e8"])
    refusal("refused", "pause", **at(halfway), now=0)
    again = change("retract", halfway, action="e8-e9")
    assert again["legal"] == start["legal"]
    assert change("undo", again)["count"] == 0
    assert "a1-a1" in refusal("record", "library_read", source={"text": '[Game "breakthru"] first=gold a1-a1'})
    refusal("request", "new", game="chess", now=0)


def check_the_cover_and_the_timer():
    now = change("lift_cover", call("new", game="line", now=0, options={"Timer": "on"}))
    assert now["legal"]
    assert call("story", **at(now)) == []
    now = change("give_hints", now, seat=now["asker"])
    assert now["can"]["hint"]
    now = change("lift_cover", change("pause", now))
    assert change("cover", now)["cover"]
    assert call("tick", table=now["table"], now=90_000)["clock"]["faces"][0]["left"] == 510_000
    assert call("tick", table=now["table"], now=600_000)["status"]["winner"] == "none"


def check_a_job_can_be_cancelled():
    saved = _received(text=long_game("breakout", 200).text())
    job = send("review", table=call("open", saved=saved, now=0)["table"])["job"]
    call("cancel", job=job)
    refusal("closed", "step", job=job)


def check_links_and_backups():
    now = change("act", call("new", game="breakthru", now=0, opponent="computer", level=1), actions=["first=silver"])
    link = "#/open/" + call("export", table=now["table"])["link"]
    shared = call("open", saved=_received(text=link.replace("/", "%2F")))
    assert (shared["count"], shared["awaitsComputer"], change("start", shared)["awaitsComputer"]) == (1, False, True)
    refusal("record", "library_read", source={"text": link[:-2]})
    [backup] = call("library_back_up", games=[now["save"]], preferences={})
    assert call("library_summarise", saved=now["save"]) == now["save"]["summary"]
    assert _received(file=as_file(backup.encode()))["record"] == now["save"]["record"]


def check_lessons_and_puzzles():
    for listing in call("catalogue"):
        game = listing["name"]
        for step in range(len(listing["scenes"])):
            now = call("lesson_open", game=game, step=step)
            for action in now["lesson"]["example"]["actions"]:
                now = change("act", now, actions=[action])
            assert now["lesson"]["done"], (game, step)
        if listing["hasPuzzles"]:
            now = call(
                "puzzle_open",
                game=game,
                puzzle=call("puzzle_list", copies=NO_PROGRESS, game=game, day=0)["puzzles"][0]["id"],
            )
            while not now["puzzle"]["result"]:
                for action in call("hint", **at(now))["actions"]:
                    now = change("act", now, actions=[action])
                now = _until_the_person_acts(now)
            assert now["puzzle"]["result"] == "solved"


def check_deep_nesting_is_refused_before_it_can_kill_the_interpreter():
    assert json.loads(bridge.handle("[" * 100_000))["error"]["kind"] == "request"
    assert "damaged" in refusal("record", "library_read", source={"file": as_file(b'{"games":' + b"[" * 100_000)})


def check_the_longest_record_loads_and_is_freed():
    text = long_game("breakout", 20_000).text()
    gc.collect()
    before = len(gc.get_objects())
    now = call("open", saved=_received(text=text), now=0)
    assert now["count"] == 20_000
    assert len(gc.get_objects()) > before + 20_000
    assert "20,000" in refusal("record", "library_read", source={"text": f"{text} L1"})
    call("close", table=now["table"])
    del now
    gc.collect()
    assert len(gc.get_objects()) < before + 2_000
    assert call("catalogue")
