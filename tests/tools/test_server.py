import contextlib
import os
import socket
import sys
from http.client import HTTPConnection

import pytest

from tools.server import SiteServer


@pytest.mark.parametrize("address", ["/", "/index.html"])
def test_a_file_rewritten_within_a_second_is_sent_again_and_an_unchanged_one_is_not(tmp_path, address):
    def write(text, milliseconds):
        (tmp_path / "index.html").write_text(text, encoding="utf-8")
        os.utime(tmp_path / "index.html", ns=(0, 10**18 + milliseconds * 10**6))

    def get(headers):
        with contextlib.closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
            connection.request("GET", address, headers=headers)
            reply = connection.getresponse()
            return reply.status, reply.read(), reply.headers

    server = SiteServer(tmp_path)
    server.start()
    try:
        write("old", 100)
        headers = get({})[2]
        cached = {"If-Modified-Since": headers["Last-Modified"], "If-None-Match": headers["ETag"]}
        assert get(cached)[:2] == (304, b"")
        write("new", 500)
        assert get(cached)[:2] == (200, b"new")
    finally:
        server.stop()


def test_a_busy_port_is_noticed_on_windows(tmp_path, monkeypatch):
    """There, SO_REUSEADDR lets two servers share a port, as SO_REUSEPORT does here."""
    if sys.platform != "win32":
        monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
        monkeypatch.setattr(sys, "platform", "win32")
    with SiteServer(tmp_path) as first, pytest.raises(OSError, match=r"in use|one usage"):
        SiteServer(tmp_path, port=first.server_port).server_close()
