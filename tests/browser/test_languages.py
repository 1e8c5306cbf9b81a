"""The page in other languages, and reading aloud."""

import re
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom.games import GAMES
from breakroom.games.path import stops
from breakroom.table.play.lesson import lesson
from tests.browser import peer_support
from tests.browser.harness import SUB_PATH, Pages, wait_for_engine, wait_until_cached
from tests.browser.languages import MADE_UP, look_in, translations, write_made_up_language
from tests.browser.quick_start import quick_start_handler
from tests.browser.support import (
    PAUSE_S,
    PHONE,
    button,
    go,
    go_home,
    go_to_game,
    open_match,
    shortest_playout,
    stored_games,
    type_moves,
    wait_for_turn,
)
from tests.browser.test_layout import FAULTS, link_tour, live_tour
from tests.browser.test_offline import counting
from tests.browser.tour import LONG_NAME, tour
from tools.project import ROOT
from tools.server import SiteServer
from tools.site.languages import build_languages
from tools.site.runtime import build_runtime

WORDS_ON_SHOW = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const spoken = [...scope.querySelectorAll("[aria-label], [placeholder], [title], [alt]")].flatMap((element) =>
    ["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name) ?? ""));
  return [scope.innerText, document.title, ...spoken];
}"""
CLIPPED = """() => [...document.querySelectorAll("body *")].filter((element) => {
  const { overflowX, overflowY } = getComputedStyle(element);
  const hides = (overflow) => ["hidden", "clip"].includes(overflow);
  const isOurs = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.includes("["));
  const isCut = (hides(overflowX) && element.scrollWidth > element.clientWidth + 1)
    || (hides(overflowY) && element.scrollHeight > element.clientHeight + 3);
  return isOurs && isCut && element.checkVisibility() && element.clientWidth > 1;
}).map((element) => `clipped: ${element.textContent.trim()}`)"""
NAMES = (
    *(each.game.title for each in GAMES.values()),
    *("Breakroom", LONG_NAME, "Mochi", "Pip", "Toffee", "Juno", "Rusty", "Sage", "How about a draw?", "x.txt"),
    *("English", "Esperanto", "Deutsch", "Español", "Français"),
)
NOTATION = r"\b\w+=[\w?-]+|\b(?:[a-k]\d+x)?[a-k]\d+\b"
VOICES = """
window.spoken = [];
window.voices = [{ lang: "en-US", localService: false }, { lang: "de-DE", localService: true }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => spoken.push({ text, isLocal: voice.localService });
"""


def english_in(text):
    """The words that stand outside every translation's brackets, and are neither a name nor notation."""
    while (shorter := re.sub(r"\[[^][]*\]", " ", text)) != text:
        text = shorter
    for name in NAMES:
        text = text.replace(name, " ")
    return re.findall(r"[A-Za-z][a-z]{2,}", re.sub(NOTATION, " ", text))


@pytest.fixture(scope="module")
def made_up_phones(browser, site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("made-up")
    write_made_up_language(folder)
    copy = shutil.copytree(site, folder / "site")
    for name, data in build_languages(ROOT, folder, build_runtime(ROOT)).items():
        (copy / "languages" / name).write_bytes(data)
    page = copy / "index.html"
    page.write_bytes(page.read_bytes().replace(b'"languages" content="', f'"languages" content="{MADE_UP} '.encode()))
    server = SiteServer(copy, prefix=SUB_PATH, handler=quick_start_handler(copy))
    server.start()
    pages = Pages(browser, server.url)
    options = {"locale": MADE_UP, "reduced_motion": "reduce", "viewport": PHONE["viewport"]}
    yield [peer_support.device(pages, "#/", **options) for _ in range(2)]
    assert pages.close() == []
    server.stop()


def alone(host, _):
    yield "a first visit", host
    button(host, "Add a player").click()
    yield "a new player", host
    host.keyboard.press("Escape")
    yield from ((screen, host) for screen in tour(host))


def learning(host, _):
    for game in GAMES:
        go(host, f"#/path/{game}")
        host.wait_for_selector(f"[href^='#/path/{game}/']")
        yield f"path of {game}", host
        for stop in {stop.kind: stop for stop in reversed(stops(game).values())}.values():
            go(host, f"#/path/{game}/{stop.id}")
            host.wait_for_selector(f".game[data-game={game}][data-stop={stop.kind}] datalist option", state="attached")
            yield f"{stop.kind} of {game}", host


@pytest.mark.parametrize("screens", [alone, learning, live_tour, link_tour])
def test_a_longer_language_shows_no_english_and_nothing_is_clipped(made_up_phones, monkeypatch, screens):
    look_in(monkeypatch, lambda _: MADE_UP)
    found = {}
    for screen, page in screens(*made_up_phones):
        faults = page.evaluate(FAULTS) + page.evaluate(CLIPPED)
        found[screen] = faults + sorted({word for text in page.evaluate(WORDS_ON_SHOW) for word in english_in(text)})
    for page in made_up_phones:
        go_home(page)
    assert not any(found.values()), "\n".join(f"{screen}: {faults}" for screen, faults in found.items() if faults)


def test_english_is_told_from_a_translation():
    assert english_in("[Pip [wins··]·] Breakthru e8xe9 first=gold Undo") == ["Undo"]


def choose_language(page, code):
    go(page, "#/")
    with page.expect_navigation():
        page.get_by_test_id("language").select_option(code)
    wait_for_engine(page)
    expect(page.locator("html")).to_have_attribute("lang", code)


def test_each_language_is_fetched_only_when_used_and_then_teaches_and_plays_offline(
    open_page, start_server, site, monkeypatch
):
    look_in(monkeypatch, lambda page: page.evaluate("document.documentElement.lang"))
    downloads = Counter()
    server = start_server(site, counting(downloads))
    page = open_page(url=server.url, service_workers="allow", locale="es-MX", wait=False, reduced_motion="reduce")
    page.wait_for_selector(".home")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert translations("es")["Daily puzzle"] in page.inner_text("main")
    wait_until_cached(page)
    assert {path.rpartition("/")[2] for path in downloads if "languages/" in path} == {"es.json", "es.mo"}
    choose_language(page, "de")
    server.stop()

    open_page.allow(r"languages/fr\.")
    page.get_by_test_id("language").select_option("fr")
    expect(page.get_by_test_id("notice")).to_contain_text("Internet")
    expect(page.get_by_test_id("language")).to_have_value("de")
    server = start_server(site, port=server.server_port)
    choose_language(page, "fr")
    server.stop()

    whole = shortest_playout("breakout", "rope", Variant="easy")
    for code, game in zip(("es", "de", "fr"), GAMES, strict=True):
        choose_language(page, code)
        go_to_game(page, f"#/learn/{game}")
        for number, step in enumerate(lesson(game)):
            if number:
                page.wait_for_timeout(1000 * PAUSE_S)
                button(page, "Next").click()
            expect(page.get_by_test_id("status")).to_contain_text(translations(code)[step.say])
            wait_for_turn(page)
            type_moves(page, step.example)
        expect(page.get_by_test_id("stars").locator(".star.earned")).to_have_count(3)
        open_match(page, whole.rewound(0))
        type_moves(page, " ".join(whole.actions))
        expect(page.get_by_test_id("status")).to_contain_text(
            translations(code)[whole.game.label(whole.outcome.winner)]
        )
        expect(button(page, "Rematch")).to_be_visible()


def test_two_friends_read_one_game_by_link_each_in_their_own_language(open_page, monkeypatch):
    look_in(monkeypatch, lambda page: page.evaluate("document.documentElement.lang"))
    ann = peer_support.device(open_page, "#/play/breakout?link&Variant=easy&name=Ann", locale="fr-CA")
    peer_support.play(ann, "L1")
    bob = peer_support.device(open_page, peer_support.link_of(ann), locale="de-AT")
    invites = translations("de")["{name} invites you to {game}"].format(name="Ann", game="Break Out")
    expect(bob.get_by_test_id("welcome")).to_contain_text(invites)
    peer_support.play(bob, "R2")
    peer_support.send(bob, ann)
    records = [breakroom.load(stored_games(page)[0]["record"]) for page in (ann, bob)]
    assert [(each.actions, each.tags["Red"]) for each in records] == [(("L1", "R2"), "Ann")] * 2

    yours = "Your turn ({seat})"
    go_home(ann)
    expect(ann.locator(".home")).to_contain_text(translations("fr")[yours].format(seat="Rouge"))
    choose_language(ann, "es")
    expect(ann.locator(".home")).to_contain_text(translations("es")[yours].format(seat="Rojo"))


def test_the_typeface_has_every_letter_of_every_language(open_page):
    texts = (text for path in ROOT.glob("locales/*.po") for text in translations(path.stem).values())
    letters = sorted({letter for text in texts for letter in text if letter.isalpha() or letter in "¿¡«»„“”’"})
    lacking = open_page(wait=False).evaluate(
        """async (letters) => {
          await document.fonts.load("100px Fredoka");
          const context = new OffscreenCanvas(1, 1).getContext("2d");
          const width = (letter, font) => Object.assign(context, { font: `100px ${font}` }).measureText(letter).width;
          return letters.filter((each) => width(each, "Fredoka, serif") !== width(each, "Fredoka, monospace"));
        }""",
        [*letters, "Ж"],
    )
    assert lacking == ["Ж"]


def test_lessons_hints_and_results_are_read_by_a_voice_of_the_device_and_no_card_is(open_page):
    page = open_page("#/learn/breakout", init_script=VOICES, reduced_motion="reduce")
    speaker = page.get_by_test_id("read-aloud").filter(visible=True)
    wait_for_turn(page)
    expect(speaker).to_have_count(0)
    page.evaluate("voices.push({ lang: 'en_GB', localService: true })")
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    speaker.click()
    [said] = page.evaluate("spoken.splice(0)")
    assert (lesson("breakout")[0].say in said["text"], said["isLocal"]) == (True, True)

    go_home(page)
    button(page, "Settings").click()
    page.get_by_role("group", name="Read aloud by itself").get_by_label("On", exact=True).check()
    page.keyboard.press("Escape")
    go_to_game(page, "#/play/line?computer=2&Mode=easy")
    wait_for_turn(page)
    assert page.evaluate("spoken") == []
    button(page, "Hint").click()
    expect(page.get_by_test_id("aside")).to_contain_text("Try this")
    assert [each["text"] for each in page.evaluate("spoken.splice(0)")] == ["Try the move that is marked."]
    peer_support.resign(page)
    button(page, "Rematch").wait_for()
    [said] = page.evaluate("spoken")
    assert said["text"].split() == page.get_by_test_id("status").inner_text().split()
