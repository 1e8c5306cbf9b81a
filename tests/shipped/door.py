"""The bridge as the worker uses it, noting which commands have worked and which kinds of error have been seen."""

import base64
import json

from breakroom.bridge import handle

commands_driven = set()
error_kinds_seen = set()


def send(command, **arguments):
    reply = json.loads(handle(json.dumps({"command": command, **arguments})))
    if "error" in reply:
        error_kinds_seen.add(reply["error"]["kind"])
    else:
        commands_driven.add(command)
    return reply


def finish(reply):
    """Step a job to its end. Return its last reply, with all of its progress."""
    progress = reply.get("progress", [])
    while "job" in reply:
        reply = send("step", job=reply["job"])
        progress += reply.get("progress", [])
    return {**reply, "progress": progress}


def call(command, **arguments):
    reply = finish(send(command, **arguments))
    assert "error" not in reply, f"{command}: {reply['error']}"
    result = reply["result"]
    if isinstance(result, dict) and "snapshot" in result and not result["panel"]:  # A table's update, made flat.
        return {**result, **(result["snapshot"] or {}), "save": result["save"][-1] if result["save"] else None}
    return result


def refusal(kind, command, **arguments):
    reply = finish(send(command, **arguments))
    assert reply.get("error", {}).get("kind") == kind, f"{command}: expected {kind}, got {str(reply)[:300]}"
    return reply["error"]["message"]


def at(snapshot):
    return {"table": snapshot["table"], "position": snapshot["position"]}


def change(command, snapshot, **arguments):
    return call(command, **at(snapshot), now=0, **arguments)


def as_file(data):
    return base64.b64encode(data).decode()
