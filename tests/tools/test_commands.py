import re
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tools.project import ROOT
from tools.server import SiteServer

BUILD = [sys.executable, ROOT / "build.py"]
get = build_opener(ProxyHandler({})).open


def refusal(*arguments, **options):
    done = subprocess.run([*BUILD, *arguments], capture_output=True, text=True, check=False, **options)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.usefixtures("site")  # Warms the build's cache.
def test_serve_builds_from_any_folder_and_prints_its_address(tmp_path):
    command = [*BUILD, "serve", "--port", "0", "--out", "site"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert b"<template" in get(url).read()
            assert get(f"{url}runtime/pyodide.asm.wasm").headers["Content-Type"] == "application/wasm"
        finally:
            process.terminate()


@pytest.mark.usefixtures("site")
def test_a_port_in_use_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Cannot serve on port {port}" in refusal("serve", "--port", port, "--out", tmp_path)


def test_a_port_out_of_range_gets_a_plain_message():
    assert "not a port number" in refusal("serve", "--port", "70000")


def test_a_missing_node_gets_a_plain_message(tmp_path):
    assert "needs Node.js 20 or later" in refusal("--out", tmp_path, env={"PATH": str(tmp_path)})


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for Node is a shell script.")
def test_an_old_node_gets_a_plain_message(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n", encoding="utf-8")
    (tmp_path / "node").chmod(0o755)
    assert "is v18.19.0" in refusal("--out", tmp_path / "site", env={"PATH": str(tmp_path)})


def test_the_server_gives_only_its_folder_and_only_under_its_path(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/inside.txt").write_text("inside", encoding="utf-8")
    (tmp_path / "outside.txt").write_text("outside", encoding="utf-8")
    server = SiteServer(tmp_path / "site", prefix="/sub/")
    server.start()
    try:
        assert get(f"{server.url}inside.txt").read() == b"inside"
        for url in (f"{server.url}../outside.txt", server.url.replace("/sub/", "/inside.txt")):
            with pytest.raises(HTTPError, match="404"):
                get(url)
    finally:
        server.stop()
