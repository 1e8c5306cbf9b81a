"""Take the pictures of the README and chats again: `PYTHONPATH=py .venv/bin/python -m tests.browser.pictures`."""

import base64

from playwright.sync_api import sync_playwright

import breakroom
from tests.browser.harness import Pages, chromium_options
from tests.browser.support import open_match, pass_the_device, tap
from tests.engine.games.line.stories import story
from tests.engine.support import played
from tools.project import ROOT
from tools.server import SiteServer
from tools.site.assemble import build_site

FOLDER = ROOT / "docs" / "images"
PHONE, TABLET = {"width": 390, "height": 780}, {"width": 1100, "height": 700}


def in_play(game, opening, turns, **names):
    match = played(game, opening, **names)
    for _ in range(turns):
        match = match.play_all(breakroom.choose(match, level=3, nodes=500))
    return match


def side_by_side(page, shots):
    images = (f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}">' for shot in shots)
    style = "<style>div { display: inline-flex; gap: 20px } img { border: 6px solid #222; border-radius: 24px }</style>"
    page.set_content(f"{style}<div>{''.join(images)}</div>")
    page.locator("div").screenshot(path=FOLDER / "phones.png", omit_background=True)


def chat_preview(page, site_url):
    """It is made of the site's own typeface and pictures."""
    page.set_viewport_size({"width": 1200, "height": 630})
    page.goto(f"{site_url}NOTICES.txt")
    aims = "".join(f'<img src="web/pictures/aim-{game}.svg">' for game in ("breakout", "breakthru", "line"))
    page.set_content(f"""<link rel="stylesheet" href="web/styles.css"><style>
      body {{ justify-content: center; align-items: center; gap: 44px; background: #1b1b47; color: #ffc933 }}
      h1 {{ font-size: 116px; line-height: 1 }}
      div {{ display: flex; gap: 24px }}
      img {{ width: 368px; border: 5px solid #f2f1ff; border-radius: 28px }}
    </style><h1>Breakroom</h1><div>{aims}</div>""")
    page.screenshot(path=ROOT / "web/pictures/preview.jpg", quality=72)


def main():
    server = SiteServer(build_site(ROOT / "dist"))
    server.start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        page = Pages(browser, server.url)(viewport=PHONE, reduced_motion="reduce")
        shots = [page.screenshot()]
        open_match(page, in_play("breakout", "prisoner=c prisoner=b", 12, Red="Mum", Blue="Kid"))
        shots.append(page.screenshot())
        open_match(page, story("clash").with_tags(Numbers="Mum", Letters="Kid"))
        pass_the_device(page)
        shots.append(page.screenshot())
        page.set_viewport_size(TABLET)
        open_match(page, in_play("breakthru", "first=gold", 10, Gold="Mum", Silver="Kid"))
        tap(page, page.locator("datalist option").first.get_attribute("value").replace("x", "-").split("-")[0])
        page.screenshot(path=FOLDER / "game.png")
        side_by_side(browser.new_page(viewport={"width": 1400, "height": 900}), shots)
        chat_preview(browser.new_page(), server.url)
    server.stop()


if __name__ == "__main__":
    main()
