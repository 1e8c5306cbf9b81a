"""What the start leaves unloaded. It runs in a Python of its own, since the other checks import everything."""

import json
import sys
import traceback
from pathlib import Path

from breakroom.bridge import handle


def is_loaded(name):
    return sys.modules.get(name) is not None


def main():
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
