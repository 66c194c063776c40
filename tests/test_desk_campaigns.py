"""Moving between campaigns at the desk."""

import re
from io import BytesIO

import pytest
from lxml import html
from playwright.sync_api import expect

from tests.desks import Desk, running, words
from tests.tables import snapshot
from tests.test_notes import picture

NEW = {"version": "", "title": "The Salt Road", "rules": "zidara"}
EXAMPLE = {"version": "", "example": "low-water"}


@pytest.fixture(autouse=True)
def nothing_opened_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("ZIDARA_CACHE", str(tmp_path / ".cache"))


def campaigns(folder):
    return sorted(e.parent.relative_to(folder).as_posix() for e in folder.rglob("campaign.yaml"))


def offered(desk):
    return html.fromstring(desk.get("/start").text).xpath("//*[@id='campaigns']//button/@value")


def test_a_campaign_started_after_an_example_stands_beside_it(tmp_path):
    desk = Desk(tmp_path / "games")
    desk.post("/start/example", EXAMPLE)
    desk.post("/start/new", NEW)
    assert campaigns(tmp_path) == ["games/low-water", "games/the-salt-road"]
    assert offered(desk) == ["the-salt-road", "low-water"]
    assert "House Orrow" in desk.post("/start/open", {"folder": "low-water"}).text


def test_a_desk_started_in_a_campaign_puts_nothing_inside_it(example, tmp_path):
    desk, before = Desk(example.root), snapshot(example.root)
    desk.post("/start/new", NEW)
    desk.post("/start/example", EXAMPLE)
    assert campaigns(tmp_path) == ["example", "low-water", "the-salt-road"]
    assert snapshot(example.root) == before


@pytest.mark.parametrize("folder", ["", "example/factions"])
def test_no_folder_is_adopted_that_holds_a_campaign_or_is_in_one(example, tmp_path, folder):
    asked = {"version": "", "folder": folder, "rules": "zidara", "publish": "all"}
    assert "a campaign already" in words(Desk(tmp_path).post("/start/adopt", asked, 422))
    assert campaigns(tmp_path) == ["example"]


def test_a_campaign_far_away_is_offered_only_once_it_has_been_opened(tmp_path):
    far, near = tmp_path / "far/a/b/c", tmp_path / "near"
    Desk(far).post("/start/new", NEW)
    desk = Desk(near)
    assert offered(desk) == [str(far)]
    (tmp_path / ".cache/campaigns.json").write_text("{damaged")
    assert offered(desk) == []
    desk.post("/start/open", {"version": "", "folder": str(far)}, 404)


def test_every_form_that_writes_names_its_campaign(example):
    desk = Desk(example.root)
    for path in ("/", "/downtime", "/write", "/review", "/publish", "/settings"):
        for form in html.fromstring(desk.get(path).text).forms:
            assert ("drawn-for" in form.fields) == (form.method == "POST"), path


def test_a_picture_from_an_old_tab_goes_into_no_other_campaign(example, tmp_path):
    desk = Desk(example.write("A.md", "Words").root)
    address = re.search(r'data-pictures="([^"]*)"', desk.get("/write/A.md").text)[1]
    desk.post("/start/new", NEW)
    before = snapshot(tmp_path / "the-salt-road")
    desk.post(address, {"picture": (BytesIO(picture()), "a.png")}, 422)
    assert snapshot(tmp_path / "the-salt-road") == before


def test_a_form_in_an_old_tab_waits_for_its_own_campaign(page, tmp_path):
    """Two copies of one example differ in nothing that a form's version would show."""
    games = tmp_path / "games"
    with running(games) as address:
        page.goto(address)
        page.get_by_role("button", name="Low Water").click()
        page.get_by_role("link", name="Settings").click()
        page.locator("[name=title], [name='q:title']").fill("Typed in the first")
        other = page.context.new_page()
        other.goto(f"{address.partition('?')[0]}start")
        other.locator("[name=example][value=low-water]").click()
        expect(other.get_by_text("This is your own copy")).to_be_visible()
        before = snapshot(games)
        page.get_by_role("button", name="Save").first.click()
        expect(page.get_by_text("This is for another campaign")).to_be_visible()
        assert snapshot(games) == before
        other.goto(f"{address.partition('?')[0]}start")
        other.locator("[name=folder][value=low-water]").click()
        expect(other.get_by_role("heading", name="The board")).to_be_visible()
        page.get_by_role("button", name="Save").first.click()
        expect(page.locator(".masthead")).to_contain_text("Typed in the first")
        changed = [e.parent.name for e in games.rglob("*.yaml") if "Typed in" in e.read_text()]
        assert changed == ["low-water"]
