from tests.browser.harness import play_any_action, wait_for_engine, wait_until_cached
from tests.browser.support import count_of


def test_firefox_plays_and_reloads_offline(firefox, open_page, start_server, site):
    server = start_server(site)
    context = open_page.new_context(browser=firefox, url=server.url, service_workers="allow")
    page = open_page("#/play/breakout", context=context, url=server.url)
    wait_until_cached(page)
    for _ in range(3):
        play_any_action(page)
    server.stop()
    page.reload()
    wait_for_engine(page)
    assert count_of(page) == 3
    play_any_action(page)
    assert count_of(page) == 4
