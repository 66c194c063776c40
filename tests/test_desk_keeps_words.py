"""Nothing that is typed at the desk is lost: not to a slow reply, another tab or another program."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.desks import running
from tests.test_desk_in_a_browser import press, sees
from tests.test_notes import picture

NOTE = "Places/Inn.md"
PNG = {"name": "a.png", "mimeType": "image/png", "buffer": picture((400, 200))}


@pytest.fixture
def desk(page, sample):
    with running(sample.write(NOTE, "Ale.\n").root) as address:
        page.goto(address)
        page.home = address.partition("?")[0]
        yield page
        assert [each for each in page.errors if "Failed to load resource" not in each] == []
        page.close()


def opened(page, file=NOTE, home=""):
    page.goto(f"{home or page.home}write/{file}")
    return page.get_by_label("Your words")


def add(box, words):
    box.press("Control+End")
    box.page.keyboard.insert_text(words)


def is_still(page):
    """Every request that was waiting has been answered, and drawn."""
    page.wait_for_timeout(300)
    page.evaluate("zidaraDesk.inTurn(() => {})")


def is_saved(page):
    expect(page.locator("#notices")).to_contain_text("Saved")


@contextmanager
def slow(page):
    """No form is answered until the block ends. It gives a way to wait for one to be sent."""
    held, is_slow = [], True

    def hold(route):
        held.append(route) if is_slow and route.request.method == "POST" else route.continue_()

    def sent():
        for _ in range(300):
            if held:
                return
            page.wait_for_timeout(30)
        pytest.fail("No form was sent.")

    page.route(lambda url: "__reload" not in url, hold)
    yield sent
    is_slow = False
    for route in held:
        route.continue_()


def test_words_typed_behind_a_slow_preview_are_saved(desk, sample):
    box = opened(desk)
    desk.get_by_label("Add a picture").set_input_files(PNG)
    expect(desk.locator(".paper img")).to_be_visible()
    with slow(desk) as sent:
        add(box, "Early.")
        sent()
        add(box, " Late.")
        press(desk, "Save")
    is_saved(desk)
    assert "Early. Late." in sample.read(NOTE) and "![[picture-" in sample.read(NOTE)


def test_words_typed_behind_a_slow_save_stay_in_the_box_and_the_draft(desk, sample):
    box = opened(desk)
    add(box, "Early.")
    is_still(desk)
    with slow(desk) as sent:
        box.press("Control+s")
        sent()
        add(box, " Late.")
        desk.get_by_label("As players will see it").click()
    is_saved(desk)
    expect(box).to_have_value("Ale.\nEarly. Late.")
    desk.reload()
    expect(desk.locator(".paper")).to_contain_text("Early. Late.")
    expect(desk.locator("#theirs")).to_have_count(0)


def test_a_second_save_behind_a_slow_one_counts(desk, sample):
    box = opened(desk)
    with slow(desk) as sent:
        for words in ("One.", " Two."):
            add(box, words)
            box.press("Control+s")
            sent()
    is_still(desk)
    assert sample.read(NOTE) == "Ale.\nOne. Two.\n"


def test_every_kind_of_field_outlasts_a_slow_reply(desk, sample):
    desk.goto(f"{desk.home}settings")
    with slow(desk) as sent:
        desk.get_by_label("The campaign’s name").fill("Salt")
        press(desk, "Save")
        sent()
        desk.get_by_label("A line about it").fill("Late.")
        desk.get_by_label("Dice").select_option("table")
        desk.get_by_role("heading", name="Settings").click()
    expect(desk.locator(".brand")).to_contain_text("Salt")
    press(desk, "Save")
    is_still(desk)
    assert all(each in sample.read("campaign.yaml") for each in ("Salt", "Late.", "dice: table"))


def test_words_typed_as_a_sheet_is_saved_and_left_are_offered(desk):
    desk.goto(f"{desk.home}sheets/f1")
    with slow(desk) as sent:
        press(desk, "Save")
        sent()
        desk.locator("[name='q:want']").fill("Dry boots.")
    press(desk, "Go back to it", "link")
    expect(desk.locator("[name='q:want']")).to_have_value("Dry boots.")


def test_each_tab_has_its_own_draft(desk, sample):
    first, other = opened(desk), desk.context.new_page()
    add(first, "Mine.")
    second = opened(other, home=desk.home)
    is_still(other)
    add(second, "Theirs.")
    press(other, "Save")
    is_saved(other)
    assert sample.read(NOTE) == "Ale.\nTheirs.\n"
    desk.reload()
    expect(first).to_have_value("Ale.\nMine.")
    expect(desk.locator("#theirs")).to_have_value("Ale.\nTheirs.\n")
    lock = desk.evaluate("sessionStorage['zidara-page']")
    desk.goto(desk.home)
    # A page that is left lets go of its draft a moment later.
    other.evaluate("(lock) => navigator.locks.request(lock, () => {})", lock)
    other.reload()
    expect(second).to_have_value("Ale.\nMine.")
    press(other, "Discard my changes", "link")
    expect(second).to_have_value("Ale.\nTheirs.\n")
    opened(desk)
    is_still(desk)
    expect(first).to_have_value("Ale.\nTheirs.\n")


def test_words_follow_a_note_that_is_renamed_elsewhere(desk, sample):
    box = opened(desk)
    add(box, "Mine.")
    (sample.root / NOTE).rename(sample.root / "Tavern.md")
    desk.reload()
    sees(desk, "is now Tavern.md")
    press(desk, "Save")
    is_saved(desk)
    assert sample.read("Tavern.md") == "Ale.\nMine.\n" and not (sample.root / NOTE).exists()


def test_a_deleted_note_is_saved_again_with_its_marks(desk, sample):
    sample.write("Plot.md", "---\nhidden: true\n---\nZQX\n")
    box = opened(desk, "Plot.md")
    add(box, "One.")
    (sample.root / "Plot.md").unlink()
    add(box, " Two.")
    sees(desk, "renamed or deleted")
    desk.reload()
    expect(desk.locator(".paper")).to_contain_text("Players don’t get this page")
    press(desk, "Save")
    is_saved(desk)
    assert sample.read("Plot.md") == "---\nhidden: true\n---\nZQX\nOne. Two.\n"


def test_words_for_a_page_that_has_gone_are_offered(desk, sample):
    sample.run("resolve")
    opened(desk, "journal/001.md").fill("My recap.")
    sample.run("undo")
    desk.reload()
    expect(desk.get_by_label("What you typed here")).to_have_value("My recap.")


def test_a_double_click_sends_a_form_once(desk, sample):
    for why in ("One.", "Two.", "Three."):
        sample.run("record", "--why", why)
    desk.reload()
    buttons = desk.get_by_role("button", name="Take back")
    buttons.first.click()
    expect(buttons).to_have_count(2)
    # The second half of the double click comes after the reply, as it does on a quick computer.
    buttons.first.hover()
    desk.mouse.down(click_count=2)
    desk.mouse.up(click_count=2)
    is_still(desk)
    expect(buttons).to_have_count(2)
