"""The “Choose your moves” form, on a phone, from a double-clicked file."""

# Fixtures are imported, and then named as arguments.
# ruff: noqa: F811

import pytest

from tests.browsers import missing
from tests.test_browser import AXE, PHONE
from tests.test_choices import BOTH, GUILD, MILL, march, orders, paste, table  # noqa: F401


@pytest.fixture
def form(browser):
    context, errors = browser.new_context(viewport=PHONE, has_touch=True), []

    def opened(game, scheme="light"):
        game.site()
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.emulate_media(color_scheme=scheme)
        page.goto((game.root / "site/index.html").as_uri())
        page.get_by_role("link", name="Choose your moves").first.click()
        page.wait_for_selector(".tray")
        for summary in page.locator("#zj-choose summary").all():
            summary.click()
        return page

    yield opened
    context.close()
    assert errors == []


def move(page, words):
    return page.locator(f'[data-words="{words}"]')


def test_ticks_outlast_a_reload(table, form):
    page = form(table)
    page.locator("[name=move]").first.check()
    page.wait_for_function("localStorage.length")
    page.reload()
    assert (
        page.locator("[name=move]:checked").count() == 1
        and page.locator("[name=move]").first.is_checked()
    )


def copied(page):
    page.get_by_role("button", name="Copy my line").click()
    page.get_by_text("Copied.").wait_for()
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('textarea'), {id: 'chat'}))"
    )
    page.locator("#chat").last.press("ControlOrMeta+V")
    return page.locator("#chat").last.input_value()


def test_the_crew_chooses(form, table):
    page = form(table)
    page.clock.set_fixed_time("2030-01-01T20:00:00")
    page.get_by_role("button", name="Copy my line").click()
    page.get_by_text("First say who you are").wait_for()
    page.get_by_label("Who are you?").select_option("Bo O'Neil")
    move(page, MILL).check()
    first = copied(page)
    assert first.startswith(f"Bo O'Neil chooses: {MILL} [ZD-")
    page.clock.set_fixed_time("2030-01-01T20:01:00")
    move(page, BOTH).check()
    assert page.inner_text(".tray p") == "1 party slot, 0 of your own left."
    assert move(page, "Interfere, both slots (Mill)").is_disabled()
    move(page, GUILD).check()
    move(page, MILL).uncheck()
    paste(table, f"{copied(page)}\n> {first}")
    assert orders(table) == [
        {"move": "interfere", "target": "Guild"},
        {"move": "interfere", "target": "Guild", "slots": 2, "given": ["Bo O'Neil"] * 2},
    ]


def test_a_faction_chooses_with_no_clipboard(form, march):
    page = form(march)
    page.evaluate("delete Navigator.prototype.clipboard")
    page.get_by_label("Who are you?").fill(" Zoë  海 <b>")
    move(page, "Earn Wealth").check()
    assert move(page, "Hold still").is_disabled()
    assert "Zoë 海 <b>\n  Earn Wealth: added" in paste(march, copied(page))
    assert orders(march, "factions") == [
        {"faction": "The Wayfarers' Lodge", "operation": "earn wealth"}
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_and_is_accessible_and_names_stay_text(form, table, scheme):
    if not AXE.exists():
        missing("axe-core")
    name = '"><b id=x>Ana'
    page = form(table.replace("party.md", "- Ana", f"- '{name}'"), scheme)
    page.get_by_label("Who are you?").select_option(name)
    move(page, BOTH).check()
    assert page.input_value("#zj-line").startswith(name) and not page.locator("#x").count()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate("axe.run().then(found => found.violations.map(each => each.id))") == []
