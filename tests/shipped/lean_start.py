"""What the start leaves unloaded. It runs in a Python of its own, since the other checks import everything."""

import json
import sys
import traceback
import zipfile

from breakroom.bridge import handle


def is_loaded(name):
    return sys.modules.get(name) is not None


def main():
    assert [name for name in ("ssl", "lzma", "breakroom.peer") if is_loaded(name)] == []
    assert [name for name in ("breakroom.workbench", "breakroom.core.diagram") if is_loaded(name)] == []

    assert "ValueError: plain" in "".join(traceback.format_exception(ValueError("plain")))
    assert json.loads(handle('{"command":"peer_withdraw","table":"none","now":0}'))["error"]["kind"] == "closed"
    assert is_loaded("breakroom.peer")

    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    archived = [file.split(".zip/") for file in files if isinstance(file, str) and file.endswith(".pyc")]
    assert len(archived) > 100
    names = {archive: zipfile.ZipFile(f"{archive}.zip").namelist() for archive in {archive for archive, _ in archived}}
    assert [path for archive, path in archived if path not in names[archive]] == []
    print("The start is lean.")
