"""Starts an ordinary test's Python from the product's own memory image, which saves 40% of a page's CPU time.

The image lives in the service worker's cache, and filling that for each test would cost more than it saves. So the
image is made once, under Node, and the server puts a few lines in front of the worker's script that hand it over. It
does so only for a context with `COOKIE`. A test that allows the service worker, or has a server of its own, starts as
players do.
"""

import io
import json
from http import HTTPStatus
from pathlib import Path

from tools.install import node
from tools.project import ROOT, run
from tools.server import CONTENT_TYPES, SiteHandler
from tools.site.cache import cached, sha256

COOKIE = {"name": "quick-start", "value": "yes"}
HERE = Path(__file__).parent


def quick_start_handler(site):
    index = json.loads((site / "runtime/index.json").read_bytes())
    inputs = [json.dumps(index["files"]), *map(Path.read_bytes, sorted(ROOT.glob("web/engine/*.js")))]

    def make(folder):
        run("make a memory image", node(), "--liftoff-only", HERE / "make_image.mjs", site, folder / "image")

    image = (cached("image", inputs, make) / "image").read_bytes()
    image_headers = {"Image-Hash": sha256(image), "Image-Version": index["version"]}
    worker = (HERE / "quick_start.js").read_bytes() + (site / "web/worker.js").read_bytes()

    class QuickStart(SiteHandler):
        def send_head(self):
            path = self.path.removeprefix(self.server.prefix)
            if path == "memory-image":
                return self._send(image, image_headers)
            if path == "web/worker.js" and COOKIE["name"] in self.headers.get("Cookie", ""):
                return self._send(worker, {"Content-Type": CONTENT_TYPES[".js"]})
            return super().send_head()

        def _send(self, data, headers):
            self.send_response(HTTPStatus.OK)
            for name, value in {**headers, "Content-Length": len(data)}.items():
                self.send_header(name, value)
            self.end_headers()
            return io.BytesIO(data)

    return QuickStart
