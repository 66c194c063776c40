"""Publishing and printing at the desk, as the files change."""

import re

import pytest
from playwright.sync_api import expect

from tests.desks import Desk, running, words
from tests.tables import snapshot


def send(desk, news, to="site.zip"):
    fingerprint = re.search(r'name="fingerprint" value="(\w+)"', news.text)[1]
    return desk.post("/publish/send", {"to": to, "fingerprint": fingerprint})


@pytest.mark.parametrize("typed", ["you/wiki", "wiki", "example.org/you/wiki"])
def test_half_an_address_is_not_taken_for_a_folder(game, typed):
    desk, before = Desk(game.root), snapshot(game.root)
    for path in ("/publish", "/publish/send"):
        assert "isn't a repository's address" in words(desk.post(path, {"to": typed}, 422))
    assert snapshot(game.root) == before


@pytest.mark.parametrize(
    ("kept", "to"), [("''", "site.zip"), ("online", "site.zip"), ("../far.zip", "../far.zip")]
)
def test_with_nothing_new_the_zip_can_be_downloaded(game, kept, to):
    desk = Desk(game.write("campaign.yaml", f"title: Test\npublish_to: {kept}\n").root)
    send(desk, desk.post("/publish", {"to": to}), to)
    again = words(desk.post("/publish", {"to": to}))
    assert "Download the zip" in again and "Publish now" not in again
    assert "Download the zip" in words(desk.get("/publish"))
    assert desk.get("/publish/site.zip").data[:2] == b"PK"


def test_a_file_that_we_did_not_make_is_never_downloaded(game, tmp_path):
    (tmp_path / "far.zip").write_text("Mine")
    desk = Desk(game.write("campaign.yaml", "publish_to: ../far.zip\n").root)
    desk.get("/publish/site.zip", 404)


def test_stale_news_sends_nothing_and_is_not_offered_again(game):
    desk = Desk(game.root)
    news = desk.post("/publish", {"to": "site.zip"})
    game.write("Mill.md", "Flour.")
    after = words(send(desk, news))
    assert "nothing was sent" in after and "Publish now" not in after
    assert not (game.root / "site.zip").exists()


def test_publish_now_goes_when_the_site_changes_and_only_then(page, game):
    with running(game.write("Mill.md", "Flour.").root) as address:
        page.goto(address)
        page.get_by_role("link", name="Publish").click()
        page.get_by_role("button", name="Make a zip").click()
        button = page.get_by_role("button", name="Publish now")
        expect(button).to_be_visible(timeout=60_000)
        stamp = page.locator("body").get_attribute("data-stamp")
        game.write("GM/Plot.md", "Nothing to players.")
        expect(page.locator("body")).not_to_have_attribute("data-stamp", stamp, timeout=60_000)
        expect(button).to_be_visible()
        game.write("Ford.md", "Wet.")
        expect(button).to_be_hidden(timeout=60_000)
        page.get_by_role("button", name="See what is new").click()
        expect(page.get_by_role("link", name="Ford")).to_be_visible(timeout=60_000)
        button.click()
        expect(page.get_by_text("The zip is ready")).to_be_visible(timeout=60_000)


def test_the_print_preview_follows_a_change(page, game):
    game.faction("Mill", power="d6", wealth="d6", want="Grind the corn")
    with running(game.root) as address:
        page.goto(address)
        page.get_by_role("link", name="Print").click()
        preview = page.frame_locator("iframe").locator("body")
        expect(preview).to_contain_text("Grind the corn", timeout=30_000)
        game.faction("Mill", power="d6", wealth="d6", want="Dam the river")
        expect(preview).to_contain_text("Dam the river", timeout=30_000)
