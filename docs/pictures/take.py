"""Retakes the manual's pictures, from the example. It needs the tests' set-up, and pdftoppm."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[1]))

from tests.desks import running  # noqa: E402
from tests.tables import EXAMPLES, run  # noqa: E402

WIDE, PHONE, GAP = {"width": 1280, "height": 760}, {"width": 390, "height": 760}, 24


def seen(page, address):
    page.goto(address)
    page.wait_for_timeout(2500)
    return Image.open(io.BytesIO(page.screenshot()))


def save(name, *pictures):
    width = sum(each.width + GAP for each in pictures) - GAP
    whole, left = Image.new("RGB", (width, pictures[0].height), "white"), 0
    for each in pictures:
        whole.paste(each, (left, 0))
        left += each.width + GAP
    whole.quantize(256, dither=Image.Dither.NONE).save(HERE / f"{name}.png", optimize=True)


def take(scratch, playwright):
    # The desk would list the campaigns that were last opened on this computer.
    os.environ["ZIDARA_CACHE"] = str(Path(scratch, "cache"))
    game = shutil.copytree(EXAMPLES / "low-water", Path(scratch, "low-water"))
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    wide, phone = browser.new_page(viewport=WIDE), browser.new_page(viewport=PHONE)
    Path(scratch, "home", "Notes").mkdir(parents=True)
    with running(Path(scratch, "home")) as address:
        # The welcome ends with the folder's path.
        save("welcome", seen(wide, address).crop((0, 0, WIDE["width"], 722)))
    with running(game) as address:
        save("board", seen(wide, address))
        for name, path in (("sheet", "sheets/new"), ("downtime", "downtime")):
            save(name, seen(wide, address.partition("?")[0] + path))

    run("build", game, "--no-pdf")
    site = (game / "site").as_uri()
    save("home", seen(wide, f"{site}/index.html"))
    paths = ("recaps/008.html", "factions/the-mudlarks.html", "relations.html")
    save("phone", *(seen(phone, f"{site}/{path}") for path in paths))

    run("print", game, "--what", "cards", "--out", game / "cards.pdf")
    draw = ["pdftoppm", "-png", "-r", "130", "-singlefile", game / "cards.pdf", game / "cards"]
    subprocess.run(draw, check=True)
    cards = Image.open(game / "cards.png")
    save("cards", cards.crop((0, 0, cards.width, cards.height * 2 // 3)))


# The processes that lay out a PDF import this file again.
if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as running_playwright:
        take(folder, running_playwright)
