"""Sheets on a small phone, and the link box on imitations of the platforms that copy or share in their own way."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Pages
from tests.browser.modules import expose
from tests.browser.support import PAUSE_S, PHONE, button

MODULES = {"dialogs": "dialog", "notices": "notices", "links": "link-box"}
OPEN_LINK_BOX = """(userAgent) => {
  Object.defineProperty(navigator, "userAgent", { value: userAgent, configurable: true });
  navigator.share = async () => {};
  window.handed = [];
  window.pending = null;
  const box = links.linkBox("Link", "old", "link", { pending: () => pending });
  box.addEventListener("handed", ({ detail }) => handed.push(detail));
  const filler = document.createElement("div");
  filler.style.height = "900px";
  box.prepend(filler);
  dialogs.openDialog("Send", box);
}"""
# Safari refuses unless it is asked during the click itself.
LIKE_SAFARI = """() => {
  const inGesture = (write) => async (data) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    window.copied = await write(data);
  };
  navigator.clipboard.writeText = inGesture((text) => text);
  navigator.clipboard.write = inGesture(async ([item]) => (await item.getType("text/plain")).text());
  pending = new Promise((resolve) => (window.finishChange = resolve));
}"""


@pytest.fixture(scope="module")
def phone(browser, site_url):
    pages = Pages(browser, site_url)
    page = pages(reduced_motion="reduce", **PHONE)
    for name, file in MODULES.items():
        expose(page, f"web/ui/{file}.js", name)
    yield page
    assert pages.close() == []


@pytest.fixture
def page(phone):
    time.sleep(PAUSE_S)  # Or a press could be an echo of the last test's.
    yield phone
    phone.evaluate("dialogs.closeDialogs()")
    expect(phone.locator("dialog")).to_have_count(0)


def test_a_share_that_windows_calls_done_counts_only_when_the_player_says_so(page):
    page.evaluate(OPEN_LINK_BOX, "Mozilla/5.0 (Windows NT 10.0; Win64; x64)")
    button(page, "Share").click()
    page.wait_for_function("() => handed.length || document.querySelector('dialog [role=status]').textContent")
    assert page.evaluate("handed") == []
    expect(button(page, "Yes, I sent it")).to_be_in_viewport(ratio=1)
    button(page, "Yes, I sent it").click()
    assert page.evaluate("handed") == [{"link": "old", "shared": True}]


def test_elsewhere_a_share_counts_at_once(page):
    page.evaluate(OPEN_LINK_BOX, "Mozilla/5.0 (Linux; Android 14)")
    button(page, "Share").click()
    page.wait_for_function("() => handed.length === 1")


def test_safari_copies_a_link_that_was_still_changing_and_the_confirmation_is_in_view(page):
    page.evaluate(OPEN_LINK_BOX, "Mozilla/5.0 (iPhone)")
    page.evaluate(LIKE_SAFARI)
    button(page, "Copy").evaluate("(copy) => copy.scrollIntoView({ block: 'end' })")
    button(page, "Copy").click()
    page.get_by_test_id("link").evaluate("(field) => { field.value = 'new'; finishChange(); }")
    done = page.get_by_role("dialog").get_by_role("status")
    expect(done).not_to_be_empty()
    assert (done.inner_text(), page.evaluate("window.copied")) == ("Copied.", "new")
    expect(done).to_be_in_viewport(ratio=1, timeout=2000)


def test_the_answers_to_a_long_question_are_in_view(page):
    page.evaluate("void dialogs.ask('Sure?', 'A very long question. '.repeat(200), 'Do it')")
    for name in ("Do it", "Cancel"):
        expect(button(page, name)).to_be_in_viewport(ratio=1, timeout=2000)


def test_a_notice_is_not_left_behind_an_open_sheet_and_outlasts_it(page):
    page.evaluate(OPEN_LINK_BOX, "")
    page.evaluate("notices.notify('Storage is full.')")
    notice = page.get_by_test_id("notice").filter(has_text="Storage is full.")
    expect(notice).to_be_in_viewport(ratio=1)
    button(notice, "Dismiss").click(trial=True, timeout=2000)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    button(notice, "Dismiss").click()
    expect(notice).to_have_count(0)
