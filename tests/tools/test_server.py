import contextlib
import os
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
