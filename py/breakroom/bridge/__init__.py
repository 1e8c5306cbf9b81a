"""The one door for the page: JSON text in, JSON text out.

A request is `{"command": name, ...arguments}`. The reply holds a `result`, an `error`, or a `job` to `step`.
"""

import json
from collections.abc import Callable, Generator

from breakroom.bridge import advice, exchange, learn, play
from breakroom.bridge.jobs import Job
from breakroom.bridge.registry import COMMANDS, Closed, Context
from breakroom.core.errors import Refusal, Stale
from breakroom.core.game import IllegalAction, Json, RecordError, quote
from breakroom.formats.json_text import read_json

__all__ = ["COMMANDS", "ERROR_KINDS", "advice", "all_commands", "exchange", "handle", "learn", "play"]

ERROR_KINDS: dict[type[ValueError], str] = {
    IllegalAction: "illegal",
    RecordError: "record",
    Refusal: "refused",
    Stale: "stale",
    Closed: "closed",
    ValueError: "request",
}
_MAX_REQUEST_BYTES = 150_000_000  # A backup in Base64, with the records already here.
_MAX_REQUEST_DEPTH = 32


def all_commands() -> dict[str, Callable[..., object]]:
    """Return every command, also those that are loaded on first use to keep the start short."""
    from breakroom.bridge import editing, peer, study  # noqa: F401

    return COMMANDS


def handle(request: str) -> str:
    """Answer a request."""
    try:
        reply = _answer(request)
    except ValueError as error:
        kind = next(kind for error_type, kind in ERROR_KINDS.items() if isinstance(error, error_type))
        reply = {"error": {"kind": kind, "message": str(error)}}
    return json.dumps(reply, separators=(",", ":"))


def _answer(request: str) -> Json:
    try:
        arguments = read_json(request, _MAX_REQUEST_BYTES, _MAX_REQUEST_DEPTH)
    except ValueError as error:
        raise ValueError(f"The request is {error}.") from None
    name = arguments.pop("command", None) if isinstance(arguments, dict) else None
    if isinstance(name, str) and name.startswith("study_"):
        from breakroom.bridge import study  # noqa: F401  # By itself, since the protocol is slow to import.
    if not isinstance(name, str) or (name not in COMMANDS and name not in all_commands()):
        raise ValueError(f"There is no command {quote(name)}.")
    wanted = COMMANDS[name].__annotations__
    result = COMMANDS[name](
        **{key: arguments[key] for key in arguments if key in wanted or key not in Context.__annotations__}
    )
    if isinstance(result, Generator):
        result = Job(result)
    return result.run_slice() if isinstance(result, Job) else {"result": result}
