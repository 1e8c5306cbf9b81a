"""The page's way into the engine: JSON text in, JSON text out.

A request is `{"command": name, ...arguments}`. The reply holds a `result`, an `error`, or a `job` to `step`.
"""

import json
from collections.abc import Callable, Generator
from functools import cache
from importlib import import_module

from breakroom.bridge.jobs import Job
from breakroom.bridge.tables import Closed, Context
from breakroom.core.errors import Refusal, Stale
from breakroom.core.game import IllegalAction, Json, RecordError, quote
from breakroom.formats.json_text import read_json

MODULES = (
    "catalogue",
    "editor",
    "export",
    "fleet",
    "lesson",
    "library",
    "path",
    "peer",
    "progress",
    "puzzle",
    "review",
    "study",
)
"""Each lists its `COMMANDS`, whose names start with its own. It is loaded when one is first asked for."""
_TABLE_MODULES = ("jobs", "play", "advice")
"""These hold all other commands."""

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


@cache
def _commands_in(*modules: str) -> dict[str, Callable[..., object]]:
    listed = (each for module in modules for each in import_module(f"{__name__}.{module}").COMMANDS)
    return {function.__name__.rstrip("_"): function for function in listed}


def all_commands() -> dict[str, Callable[..., object]]:
    """Load every command, and return them by name."""
    return _commands_in(*_TABLE_MODULES, *MODULES)


def _command_named(name: object) -> Callable[..., object]:
    if isinstance(name, str):
        module = name.partition("_")[0]
        if found := _commands_in(*([module] if module in MODULES else _TABLE_MODULES)).get(name):
            return found
    raise ValueError(f"There is no command {quote(name)}.")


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
        raise ValueError(f"The request cannot be read. {error}") from None
    command = _command_named(arguments.pop("command", None) if isinstance(arguments, dict) else None)
    unwanted = Context.__annotations__.keys() - command.__annotations__.keys()
    result = command(**{key: value for key, value in arguments.items() if key not in unwanted})
    if isinstance(result, Generator):
        result = Job(result)
    return result.run_slice() if isinstance(result, Job) else {"result": result}
