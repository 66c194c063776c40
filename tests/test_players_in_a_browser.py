"""A player's link, in each browser, on a host and from a file."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsers import address_of
from tests.desks import running
from tests.players import key_of, readers_of
from tests.tables import EXAMPLES, Game
from tests.test_players import png

TOWN = """Open words. [[Her letter|A letter]] came.

> [!for] Mags, Odile
> Quillwort grows here.
> ![[own.png]]

![[open.png]] [[Farm#Barn]]
"""


@pytest.fixture(scope="module", params=[False, True], ids=["open", "locked"])
def built(request, tmp_path_factory):
    game = Game.copy_of(EXAMPLES / "low-water", tmp_path_factory.mktemp("host") / "game")
    member = next(each["name"] for each in game.status()["party"]["members"])
    settings = f"\nplayers: [Mags ({member}), Odile, Kesh]\nlocked: {request.param}\n"
    game.write("campaign.yaml", game.read("campaign.yaml") + settings)
    game.write("Town.md", TOWN).write("own.png", png("red")).write("open.png", png("blue"))
    game.write(
        "Farm.md", "Long.\n\n" * 150 + "## Barn\nHay (for Mags: and gold).\n\n" + "More.\n\n" * 50
    )
    game.write("Her letter.md", "---\nfor: Mags\n---\nMarrowby wrote from [[Town]].")
    game.run("build", "--no-pdf")
    game.locked, game.member, game.key = request.param, member, key_of(game, "Mags")
    return game


@pytest.fixture(params=["host", "file"])
def home(request, built):
    """The site is in a subfolder."""
    for address in address_of(built.root, request.param):
        yield f"{address}site/index.html"


def search(engine, words, title):
    engine.press("#zj-find")
    engine.type("#zj-search input", words)
    engine.press("#zj-search li a", title)


def test_one_link_makes_the_site_theirs_until_they_forget_it(engine, built, home):
    engine.go(f"{home}#key={built.key}")
    engine.sees("Welcome, Mags")
    assert built.key not in engine.run("return location.href")
    if engine.name == "firefox" and home.startswith("file:") and not built.locked:
        # It keeps what each file stores from every other.
        return
    search(engine, "marrowby", "Her letter")
    engine.sees("This is for you")
    assert "letter" not in engine.run("return location.href")
    engine.press(".prose a", "Town")
    engine.sees("Quillwort")
    assert "Odile" not in engine.run("return document.body.innerText")
    engine.until(
        "[...document.querySelectorAll('.prose img')].filter((e) => e.naturalWidth && !e.src.startsWith('data:')).length === 2"
    )
    engine.until("document.querySelector('.mentions').innerText.includes('Her letter')")
    engine.press(".prose a", "Barn")
    engine.sees("and gold")
    engine.until("Math.abs(document.getElementById('barn').getBoundingClientRect().top) < 100")
    engine.press(".reader button", "Forget me")
    engine.sees("This site is private" if built.locked else "Low Water")
    engine.until("!document.querySelector('.reader') && !localStorage.length")


def test_a_dead_link_says_so_and_a_pasted_one_opens(engine, built, home):
    engine.go(home)
    # A page that is still opening would store its key again.
    engine.until("getComputedStyle(document.body).visibility === 'visible'")
    engine.run("localStorage.clear(); sessionStorage.clear()")
    engine.go("about:blank")
    engine.go(f"{home}#key={'0' * 32}")
    engine.sees("Your link no longer works")
    engine.go(home if built.locked else home.replace("index", "yours"))
    engine.sees("Your link no longer works")
    engine.type("#zj-link", f"https://example.org/#key={built.key}")
    engine.press("form button")
    engine.sees("Welcome, Mags")
    engine.run("localStorage.clear()")


def test_every_page_of_theirs_loads_whole_and_no_request_holds_a_secret(page, built):
    page.add_init_script(
        "window.shifts = 0; new PerformanceObserver((list) => list.getEntries().forEach((e) => (shifts += e.value))).observe({type: 'layout-shift'})"
    )
    for address in address_of(built.root, "host"):
        page.goto(f"{address}site/#key={built.key}")
        page.get_by_text("Welcome, Mags").wait_for()
        waiting, seen = [f"{address}site/"], set()
        while waiting:
            page.goto(url := waiting.pop())
            page.wait_for_function(
                "document.body && getComputedStyle(document.body).visibility === 'visible'"
            )
            page.wait_for_function(
                "[...document.images].every((e) => e.loading === 'lazy' || e.naturalWidth)"
            )
            assert page.evaluate("shifts") < 0.01, url
            links = page.eval_on_selector_all(
                "a[href]:not(svg a)",
                "(all) => all.map((e) => [e.getAttribute('href'), e.href, e.dataset.address ?? e.href])",
            )
            for typed, href, meant in links:
                # A few of each kind will do.
                kind = re.sub(r"\d+|(?<=/)[\w-]{9,}(?=\.html)", "", meant.partition("#")[0])
                if (
                    href.startswith(address)
                    and typed[0] != "#"
                    and kind.endswith(".html")
                    and kind not in seen
                ):
                    seen.add(kind)
                    waiting.append(href)
        assert len(seen) > 20
        page.goto(f"{address}site/{'#/' * built.locked}choose.html")
        expect(page.locator("#zj-player")).to_have_value(built.member)
    assert page.errors == []
    assert not re.search(
        f"{built.key}|letter", " ".join(each.partition("#")[0] for each in page.requests)
    )


def test_the_gm_names_players_gives_them_things_and_tells_everyone(page, game):
    game.faction("Guild", power="d8", wealth="d8", secret="Zq1x")
    game.write("Inn.md", "Open.\n\nZq2x lies.\n\nAfter.\n").write("Letter.md", "Zq3x\n")
    words = "Zq1x", "Zq2x", "Zq3x", "After."
    with running(game.root) as address:
        page.goto(address)
        desk = address.partition("?")[0]
        page.goto(f"{desk}settings")
        page.get_by_role("link", name="Players and their links").click()
        for name in ("Mags", "Odile"):
            page.locator("#new-name").fill(name)
            page.get_by_role("button", name="Add").click()
            expect(page.locator(f"#for-{name.lower()}-link")).to_have_value(
                re.compile(r"#key=\w{32}$")
            )
        assert page.locator("#for-mags-link").input_value().endswith(key_of(game, "Mags"))
        for file, button in (("Inn.md", "selected passage"), ("Letter.md", "whole note")):
            page.goto(f"{desk}write/{file}")
            page.locator("#body").evaluate(
                "(box) => { box.focus(); box.setSelectionRange(9, 11); }"
            )
            page.get_by_text("For some players only").click()
            page.get_by_role("checkbox", name="Odile").check()
            page.get_by_role("button", name=button).click()
            expect(page.get_by_text("(only for Odile)")).to_be_visible()
            page.get_by_role("button", name="Save").click()
            expect(page.get_by_text("Saved").first).to_be_visible()
        page.goto(f"{desk}?record=f1")
        page.get_by_role("checkbox", name="Mags").check()
        page.get_by_role("button", name="Reveal its secret").click()
        expect(page.get_by_text("For Mags").first).to_be_visible()
        assert list(readers_of(game, *words).values()) == [["Mags"], ["Odile"], ["Odile"], "table"]
        page.goto(f"{desk}site/players/factions/guild.html")
        page.get_by_role("link", name="Mags").click()
        expect(page.get_by_text("Zq1x").first).to_be_visible()
        page.goto(f"{desk}players")
        for left in (2, 1, 0):
            page.get_by_role("button", name="Tell everyone").first.click()
            expect(page.get_by_role("button", name="Tell everyone")).to_have_count(left)
    assert set(readers_of(game, *words).values()) == {"table"}
    assert (game.read("Inn.md"), game.read("Letter.md").split()[-1]) == (
        "Open.\n\nZq2x lies.\n\nAfter.\n",
        "Zq3x",
    )
