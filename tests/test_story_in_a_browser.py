"""What the story's pages do once they are opened."""

from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from tests.browsers import address_of
from tests.tables import EXAMPLES, Game

SHIFTS = """new Promise((done) => {
  const seen = new PerformanceObserver(() => {});
  seen.observe({ type: "layout-shift", buffered: true });
  done(seen.takeRecords().length);
})"""
# Of the page's own words, set on one line in each of the fonts.
WIDTHS = """async () => {
  const line = document.body.appendChild(document.createElement("span"));
  line.textContent = document.querySelector(".prose").textContent;
  const widths = [];
  for (const font of ["1rem var(--serif)", "italic 1rem var(--serif)", "700 1rem var(--serif)", "1rem var(--sans)", "700 1rem var(--sans)"]) {
    line.style = `position: absolute; white-space: nowrap; font: ${font}`;
    line.offsetWidth;
    await document.fonts.ready;
    widths.push(line.offsetWidth);
  }
  return widths;
}"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    top = tmp_path_factory.mktemp("sites")
    for name in ("ours", "theirs"):
        Game.copy_of(EXAMPLES / "low-water", top / name).site()
    return top


@pytest.fixture(scope="module", params=["file", "subfolder"])
def base(request, sites):
    yield from address_of(sites, request.param)


def test_the_rest_of_the_story_is_offered_in_order(page, base):
    # Fonts move text as they arrive, which is another matter.
    page.route("**/*.woff2", lambda route: route.fulfill(body=b""))
    page.goto(f"{base}ours/site/index.html")
    assert page.locator(".unread").is_hidden()
    for read in ("007", "002"):
        page.goto(f"{base}ours/site/recaps/{read}.html")
    page.goto(f"{base}theirs/site/index.html")
    assert page.locator(".unread").is_hidden()
    page.goto(f"{base}ours/site/index.html")
    offered = page.locator(".unread li .label").all_text_contents()
    assert "Downtime 2" not in offered and "Downtime 1" in offered and page.evaluate(SHIFTS) == 0
    # Of eight downtimes and six sessions, two have been read. Five are listed.
    assert page.get_by_text("and 7 more").is_visible()
    page.get_by_role("link", name="Read on").click()
    page.wait_for_load_state()
    page.go_back()
    page.get_by_text("and 6 more").wait_for()
    page.get_by_text("Carry on reading").click()
    page.wait_for_load_state()
    page.goto(f"{base}ours/site/recaps/index.html")
    assert page.locator(".entries .new").count() == 10
    page.get_by_text("Mark all as read").click()
    page.reload()
    assert page.locator(".unread").is_hidden() and not page.errors


@pytest.mark.parametrize("name", ["recaps/008.html", "factions/house-orrow.html"])
def test_a_first_visit_is_light(page, sites, name):
    page.goto((sites / "ours/site" / name).as_uri())
    page.evaluate("document.fonts.ready.then(() => true)")
    files = {Path(url2pathname(urlsplit(each).path)) for each in page.requests if "site/" in each}
    sizes = {each.name: each.stat().st_size for each in files if each.suffix != ".svg"}
    assert "Alegreya_400Regular.latin.woff2" in sizes and sum(sizes.values()) <= 150_000, sizes


@pytest.mark.parametrize("fonts_come", [True, False])
def test_a_page_is_shown_with_its_fonts_or_after_a_second(page, base, fonts_come):
    page.set_viewport_size({"width": 390, "height": 800})
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.route("**/*.woff2", lambda route: None)  # Held until the route is taken away.
    with page.expect_request("**/*.woff2"):
        page.goto(f"{base}ours/site/recaps/006.html", wait_until="domcontentloaded")
    expect(page.locator("body")).to_have_css("opacity", "0")
    if fonts_come:
        page.unroute("**/*.woff2")
    else:
        page.clock.run_for(1000)
    expect(page.locator("body")).to_have_css("opacity", "1")
    assert page.evaluate(SHIFTS) == 0


def test_a_whole_font_is_fetched_only_for_a_letter_that_it_has(page, game):
    game.write("Tasks.md", "- [ ] 竜 שלום[^1]\n\n[^1]: Done.").write(
        "Names.md", "Łucja, Иван"
    ).site()
    for name, is_fetched in (("tasks", False), ("names", True)):
        page.goto((game.root / f"site/notes/{name}.html").as_uri())
        page.evaluate("document.fonts.ready.then(() => true)")
        assert any(each.endswith("Regular.woff2") for each in page.requests) == is_fetched


@pytest.mark.parametrize("name", ["recaps/008.html", "factions/house-orrow.html"])
def test_text_keeps_its_measure_until_the_fonts_arrive(page, sites, name):
    def widths():
        page.goto((sites / "ours/site" / name).as_uri())
        page.evaluate("document.fonts.ready.then(() => true)")
        return page.evaluate(WIDTHS)

    arrived = widths()
    page.route("**/*.woff2", lambda route: route.abort())
    assert widths() == pytest.approx(arrived, rel=0.03)


def test_the_timeline_is_filtered_without_a_script(browser, sites):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((sites / "ours/site/world.html").as_uri())
        assert page.locator(".timeline li:visible").count() == 3
        page.get_by_label("The Tidewardens").check()
        [shown] = page.locator(".timeline li:visible").all_text_contents()
        assert "The Calling Bell" in shown


def test_a_page_printed_in_the_dark_is_dark_on_white(page, sites):
    page.emulate_media(media="print", color_scheme="dark")
    page.goto((sites / "ours/site/recaps/001.html").as_uri())
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    style = page.evaluate(
        "(({color, backgroundColor}) => [color, backgroundColor])(getComputedStyle(document.body))"
    )
    assert style == ["rgb(36, 31, 24)", "rgb(255, 255, 255)"]


def test_a_missing_page_leads_home_from_any_depth(page, base, sites):
    lost = sites / "ours/site/old/notes/deep/gone.html"
    lost.parent.mkdir(parents=True, exist_ok=True)
    lost.write_bytes((sites / "ours/site/404.html").read_bytes())
    page.goto(f"{base}ours/site/old/notes/deep/gone.html")
    page.locator(f'a[href="{base}ours/site/index.html"]').click()
    page.get_by_text("Previously").wait_for()


def test_a_bookmark_and_the_reading_place_survive_a_rename(page, game):
    for number in (1, 2, 3):
        game.write(f"Sessions/Session {number}.md", f"Night {number}.")
    site = game.root / "site"
    game.site()
    for number in (1, 2):
        page.goto((site / f"notes/sessions/session-{number}.html").as_uri())
    game.run("rename", "Session 2", "Session 2 - Rain")
    game.site()
    page.goto((site / "index.html").as_uri())
    assert [each.strip() for each in page.locator(".unread li").all_text_contents()] == [
        "Session 3"
    ]
    page.goto((site / "notes/sessions/session-2.html").as_uri())
    page.wait_for_url("**/session-2-rain.html")
