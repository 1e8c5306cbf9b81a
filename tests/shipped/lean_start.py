"""What the start leaves unloaded. It runs in a Python of its own, since the other checks import everything."""

import json
import re
import sys
import traceback
from pathlib import Path

from breakroom.bridge import MODULES, handle
from breakroom.games import GAMES

MOST_MODULES = 60  # Only what every table needs belongs in the start.
ON_FIRST_USE = {f"bridge.{name}" for name in MODULES}


def is_loaded(name):
    return sys.modules.get(name) is not None


def engine_modules():
    return {name.removeprefix("breakroom.") for name in sys.modules if name.startswith("breakroom.")}


def games_loaded():
    return [name for name in GAMES if f"games.{name}" in engine_modules()]


def main():
    at_start = engine_modules()
    assert {name.partition(".")[0] for name in at_start} == {"bots", "bridge", "core", "formats", "games", "table"}
    assert [name for name in at_start if "migrations" in name or name in ON_FIRST_USE] == []
    assert len(at_start) <= MOST_MODULES, sorted(at_start)
    assert games_loaded() == []
    assert "result" in json.loads(handle('{"command":"new","game":"breakthru"}'))
    assert games_loaded() == ["breakthru"]
    assert [name for name in engine_modules() if re.match(r"analysis|library|peer|progress|.*\.computer", name)] == []

    assert [name for name in ("ssl", "lzma", "breakroom.peer") if is_loaded(name)] == []
    assert [name for name in ("breakroom.workbench", "breakroom.core.diagram") if is_loaded(name)] == []

    assert "ValueError: plain" in "".join(traceback.format_exception(ValueError("plain")))
    assert json.loads(handle('{"command":"peer_withdraw","table":"none","now":0}'))["error"]["kind"] == "closed"
    assert is_loaded("breakroom.peer")

    assert not is_loaded("charset_normalizer")
    from charset_normalizer import from_bytes

    text = '[Game "breakout"]\n[Red "Zoë"]\n\n1. L1 {Très bien, à toi!} R2\n'
    codecs = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
    for codec in (*codecs, "utf_8_sig"):
        assert str(from_bytes(text.encode(codec), cp_isolation=codecs).best()) == text, codec
    assert from_bytes(bytes(range(256)), cp_isolation=codecs).best() is None

    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    compiled = [file for file in files if isinstance(file, str) and file.endswith(".pyc")]
    assert len(compiled) > 100
    assert [file for file in compiled if not Path(file).exists()] == []
    print("The start is lean.")
