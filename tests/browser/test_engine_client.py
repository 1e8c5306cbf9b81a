"""The engine's worker and client, driven from an otherwise empty page."""

import threading

import pytest

from tests.browser.modules import expose
from tests.shipped.long_games import long_game
from tools.server import SiteHandler

WASM = "runtime/pyodide.asm.wasm"
MAKE_ENGINE = """async () => {
  window.engine = new client.Engine();
  window.events = { progress: [], restart: [], failed: [] };
  for (const name in events) engine.addEventListener(name, (event) => events[name].push(event.detail));
  window.outcome = (promise) => promise.then(() => "done", (error) => `${error.kind ?? error.name}: ${error.message}`);
}"""


@pytest.fixture
def bare_page(open_page, site_copy, start_server):
    (site_copy / "bare.html").write_text('<!doctype html><link rel="icon" href="data:,">', encoding="utf-8")

    def open_bare(handler=SiteHandler, *, fake_clock=False):
        url = start_server(site_copy, handler).url
        context = open_page.new_context(url=url)
        if fake_clock:
            context.clock.install(time=0)
            context.clock.pause_at(3600)
        page = open_page("bare.html", url=url, context=context, wait=False)
        expose(page, "web/engine/client.js", "client")
        page.evaluate(MAKE_ENGINE)
        return page

    return open_bare


def test_calls_wait_for_the_start_and_jobs_interleave_report_and_cancel(bare_page):
    page = bare_page()
    found = page.evaluate(
        """async (record) => {
          const early = engine.call("library_receive", { source: { text: record }, saved: {} });
          await engine.start();
          const { table } = await engine.call("open", { saved: (await early).games[0], now: 0 });
          const stop = new AbortController();
          const firstItem = Promise.withResolvers();
          let items = 0;
          const onProgress = () => firstItem.resolve(++items);
          const review = outcome(engine.call("review", { table }, { signal: stop.signal, onProgress }));
          await firstItem.promise;
          const meanwhile = await engine.call("display", { table, count: 3 });
          stop.abort();
          const itemsAtAbort = items;
          return {
            shown: meanwhile.shown,
            review: await review,
            stepped: await outcome(engine.call("step", { job: 1 })),
            lateItems: items - itemsAtAbort,
            progress: events.progress,
          };
        }""",
        long_game("breakout", 300).text(),
    )
    assert (found["shown"], found["lateItems"]) == (3, 0)
    assert found["review"].startswith("AbortError")
    assert found["stepped"] == "closed: That job is not running."
    assert found["progress"] == sorted(found["progress"])
    assert found["progress"][0] < 0.5
    assert found["progress"][-1] == 1


def test_a_bug_in_python_rejects_one_call_and_spares_the_worker(bare_page, open_page):
    open_page.allow("Traceback")
    page = bare_page()
    page.evaluate("engine.start()")
    assert page.evaluate("outcome(engine.call('catalogue', { surplus: 1 }))").startswith(("internal:", "request:"))
    assert page.evaluate("outcome(engine.call('catalogue'))") == "done"
    assert page.evaluate("events.restart.length") == 0


def test_a_hung_or_dead_worker_is_replaced_but_not_for_ever(bare_page, open_page):
    open_page.allow("out of memory")
    page = bare_page(fake_clock=True)
    page.evaluate("engine.start()")
    page.workers[-1].evaluate("void (globalThis.postMessage = () => { for (;;); })")
    page.evaluate("void (window.hung = outcome(engine.call('catalogue')))")
    page.clock.run_for(31_000)
    assert page.evaluate("hung") == "crashed: The engine stopped: it did not answer."
    assert page.evaluate("outcome(engine.call('catalogue'))") == "done"

    deaths = ("close()", "throw new RangeError('out of memory')", "close()")
    for restarts, death in enumerate(deaths, 1):
        page.wait_for_function("(count) => events.restart.length === count", arg=restarts)
        page.workers[-1].evaluate(f"void setTimeout(() => {{ {death} }}, 50)")
    page.wait_for_function("events.failed.length === 1")
    assert page.evaluate("outcome(engine.call('catalogue'))").startswith("crashed")


def test_a_slow_download_is_waited_for_and_a_stalled_one_is_not(bare_page):
    may_send = threading.Semaphore(0)

    class Trickle(SiteHandler):
        def copyfile(self, source, target):
            while self.path.endswith(WASM) and may_send.acquire(timeout=120) and (chunk := source.read(1_000_000)):
                target.write(chunk)
            super().copyfile(source, target)

    page = bare_page(Trickle, fake_clock=True)
    page.evaluate("void outcome(engine.start()).then((text) => { window.started = text; })")
    for _ in range(4):
        before = page.evaluate("events.progress.at(-1) ?? 0")
        may_send.release()
        page.wait_for_function("(before) => events.progress.at(-1) > before", arg=before)
        page.clock.run_for(25_000)
    assert page.evaluate("window.started") is None
    for _ in range(20):  # Chunks that are still on their way feed the watchdog.
        if not page.evaluate("window.started"):
            page.clock.run_for(61_000)
    assert page.evaluate("window.started") == "runtime: Python could not start: the files in runtime/ stalled."
    may_send.release(20)


def test_a_host_that_knows_no_type_for_webassembly_still_works(bare_page):
    class Untyped(SiteHandler):
        def guess_type(self, path):
            return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    assert bare_page(Untyped).evaluate("outcome(engine.start())") == "done"


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[0 if path.suffix == ".json" else len(data) // 2] ^= 0xFF  # The index has no hash of its own.
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("harm", "says"), [(lambda path: path.unlink(), "is missing"), (flip_a_byte, "is damaged")], ids=("gone", "flipped")
)
def test_each_bad_runtime_file_is_named(bare_page, open_page, site_copy, harm, says):
    open_page.allow(".")
    page = bare_page()
    files = sorted((site_copy / "runtime").iterdir())
    assert len(files) == 7
    for path in files:
        intact = path.read_bytes()
        harm(path)
        page.evaluate(MAKE_ENGINE)
        assert page.evaluate("outcome(engine.start())").startswith(f"runtime: The file runtime/{path.name} {says}")
        path.write_bytes(intact)


def test_a_runtime_of_another_version_is_refused(bare_page):
    page = bare_page()
    page.evaluate(
        "document.head.append(Object.assign(document.createElement('meta'), {name: 'version', content: 'x'}))"
    )
    assert "another version" in page.evaluate("outcome(engine.start())")
