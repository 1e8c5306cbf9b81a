import time

import pytest

from tests.checkout import copy_checkout
from tools.site.assemble import build_site

pytest.register_assert_rewrite("tests.browser", "tests.engine")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The built site. The first xdist worker to ask builds it; the others wait. Copy it before changing it."""
    base = tmp_path_factory.getbasetemp()
    shared = (base if worker_id == "master" else base.parent) / "built"
    folder, failure = shared / "site", shared / "failure.txt"
    try:
        shared.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 600
        while not folder.exists():
            if failure.exists() or time.monotonic() > deadline:
                pytest.fail(
                    failure.read_text(encoding="utf-8") if failure.exists() else "The site was never built.",
                    pytrace=False,
                )
            time.sleep(0.1)
        return folder
    # This lets Node import the site's .js files.
    (shared / "package.json").write_text('{"type": "module"}', encoding="utf-8")
    try:
        return build_site(folder)
    except Exception as error:
        failure.write_text(str(error), encoding="utf-8")
        raise


@pytest.fixture
def checkout(tmp_path):
    """A copy of the sources that the site and the wheel are built from, for the test to edit."""
    return copy_checkout(tmp_path / "checkout")
