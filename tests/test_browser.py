"""The site in a real browser: from a double-clicked file, and from a subfolder of a host."""

import re
import subprocess
import sys
import urllib.error
import urllib.request
from itertools import pairwise

import pdfplumber
import pytest

from tests.browsers import address_of, missing
from tests.pdfs import cards_on
from tests.tables import EXAMPLES, ROOT, Game, run

AXE = ROOT / "tests/node_modules/axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}
EXTRA_NOTE = """
| A very wide table | with | many | columns | that | cannot | possibly | fit | on | phones |
|---|---|---|---|---|---|---|---|---|---|
| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |

https://example.org/an/address/that/is/far/too/long/to/fit/on/the/screen/of/any/phone

Zoë Ångström keeps 海辺の灯台守 and Маяк. `code` ==marked==
"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    top = tmp_path_factory.mktemp("sites")
    water = Game.copy_of(EXAMPLES / "low-water", top / "water").write(
        "Lore/Oddments.md", EXTRA_NOTE
    )
    march = Game.copy_of(EXAMPLES / "the-hollin-march", top / "march").replace(
        "campaign.yaml", "#3f6b35", "#ffee00"
    )
    march.run("open")
    run("new", top / "thirty", "--factions", 30, "--seed", "many")
    run("resolve", top / "thirty", "--count", 2)
    for game in (water, march):
        game.site()
        game.site("--gm")
    Game(top / "thirty").site()
    return top


@pytest.fixture(scope="module", params=["file", "subfolder"])
def base(request, sites):
    yield from address_of(sites, request.param)


def kinds_of_page(site):
    """Two pages from each folder, and every page at the top."""
    folders = {}
    for path in sorted(site.rglob("*.html")):
        folders.setdefault(path.parent, []).append(path)
    return [
        path
        for folder, paths in folders.items()
        for path in (paths if folder == site else {paths[0], paths[-1]})
    ]


def test_filters_and_themes(page, base):
    page.goto(f"{base}water/site/world.html")
    page.get_by_label("The Tidewardens").check()
    assert [
        text[:16] for text in page.locator(".timeline li:visible p:last-child").all_inner_texts()
    ] == ["The Calling Bell"]
    page.get_by_label("Everyone").check()
    assert page.locator(".timeline li:visible").count() == 3
    page.click("#zj-theme")
    page.reload()
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"


def test_without_javascript(browser, base):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{base}water/site/index.html")
        page.click("nav >> text=World")
        assert page.locator(".timeline li:visible").count() == 3
        assert page.locator("button:visible").count() == 0


def test_a_crawl_on_a_phone(page, base, sites):
    page.set_viewport_size(PHONE)
    paths = [*sorted((sites / "water/site").rglob("*.html"))]
    paths += [
        path
        for site in ("water/site-gm", "march/site", "march/site-gm", "thirty/site")
        for path in kinds_of_page(sites / site)
    ]
    for path in paths:
        page.goto(base + path.relative_to(sites).as_posix())
        on_paper = path.parent.name == "handouts"
        assert on_paper or page.evaluate("document.documentElement.scrollWidth") <= 360, path
        assert not page.errors, path
    assert [each for each in page.requests if not each.startswith((base, "data:"))] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(page, sites, scheme):
    if not AXE.exists():
        missing("axe-core")
    page.emulate_media(color_scheme=scheme)
    paths = [
        *kinds_of_page(sites / "water/site-gm"),
        *kinds_of_page(sites / "march/site"),
        sites / "thirty/site/relations.html",
        sites / "water/site/notes/lore/oddments.html",
    ]
    found = []
    for path in (each for each in paths if each.parent.name != "handouts"):
        page.goto(path.as_uri())
        page.evaluate(AXE.read_text("utf-8"))
        if path.name == "index.html" and path.parent.name == "site":
            page.keyboard.press("/")
            page.fill("dialog input", "bridge")
            page.wait_for_selector("dialog li")
        violations = page.evaluate(
            "axe.run({resultTypes: ['violations'], preload: false}).then((each) => each.violations)"
        )
        found += [
            (path.name, each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]
    assert found == []


def test_names_on_a_map_of_thirty_do_not_overlap(page, sites):
    page.set_viewport_size(PHONE)
    page.goto((sites / "thirty/site/relations.html").as_uri())
    boxes = [each.bounding_box() for each in page.locator(".map text").all()]
    assert len(boxes) == 31 and all(
        box["height"] >= 11 and box["x"] + box["width"] <= 360 for box in boxes
    )
    assert all(upper["y"] + upper["height"] <= lower["y"] for upper, lower in pairwise(boxes))


def test_cards_print_true_from_the_browser(page, sites, tmp_path):
    page.goto((sites / "thirty/site/handouts/cards.html").as_uri())
    page.pdf(path=tmp_path / "cards.pdf", prefer_css_page_size=True)
    with pdfplumber.open(tmp_path / "cards.pdf") as pdf:
        assert [len(cards_on(each)) for each in pdf.pages] == [9, 9, 9, 3]


def test_serve_reloads_and_survives_a_mistake(page, example):
    command = [sys.executable, "-m", "zidara_journal", "serve", str(example.root), "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page.goto(f"{address}notes/places/newground.html")
            version = re.search(r"__reload/\w+", page.content())[0]
            example.write("Places/.Newground.md.swp", "x").write("Places/Newground.md~", "x")
            page.wait_for_timeout(600)
            assert version in page.content()
            example.replace("Places/Newground.md", "yellow brick", "purple brick")
            page.get_by_text("purple brick").wait_for()
            example.replace("party.md", "power: d6", "power: d7")
            page.get_by_text("party.md:4").wait_for()
            example.replace("party.md", "power: d7", "power: d6")
            page.get_by_text("purple brick").wait_for()
            example.replace("Places/Newground.md", "tags: [place]", "tags: [secret]")
            page.get_by_text("no such page").wait_for()
            for path, host, status in (
                ("campaign.yaml", "localhost", 404),
                ("../next.yaml", "localhost", 404),
                ("", "elsewhere.example", 403),
            ):
                with pytest.raises(urllib.error.HTTPError, match=str(status)):
                    urllib.request.urlopen(
                        urllib.request.Request(address + path, headers={"Host": host})
                    )
        finally:
            server.terminate()
