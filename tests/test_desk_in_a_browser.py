"""The desk as a GM uses it."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browsers import missing
from tests.desks import running
from tests.tables import EXAMPLES, ROOT, Game, snapshot
from tests.test_notes import picture
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import stage, step

AXE = ROOT / "tests/node_modules/axe-core/axe.min.js"
expect.set_options(timeout=15_000)


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def visit(page, name):
    page.get_by_role("navigation", name="The desk").get_by_role("link", name=name).click()


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


@pytest.fixture
def desk(page, example):
    with running(example.root) as address:
        page.goto(address)
        yield page
        assert [each for each in page.errors if "Failed to load resource" not in each] == []
        assert all(url.startswith((address.partition("?")[0], "data:")) for url in page.requests)
        page.close()


@pytest.mark.parametrize(
    ("rules", "change"), [("Zi’Dara", "Power down"), ("Faction operations", "Tension +1")]
)
def test_from_an_empty_folder_to_a_pushed_site(page, tmp_path, rules, change):
    if not shutil.which("git"):
        missing("git")
    game, host = tmp_path / "game", tmp_path / "host.git"
    subprocess.run(["git", "init", "-q", "--bare", "-b", "main", host], check=True)
    with running(game) as address:
        page.goto(address)
        page.get_by_label("Its name").fill("The Salt Road")
        page.get_by_label(rules).check()
        press(page, "Start")
        page.locator("[name='q:name']").fill("The Wayfarers")
        press(page, "Save")
        for name, button in (
            ("The Carters", "Add, and make another"),
            ("House Ember", "Add to the board"),
        ):
            sees(page, "These are rolled suggestions")
            page.locator("[name='q:name']").fill(name)
            page.locator("[name='q:what']").fill("A café")
            secret = page.locator("[name='q:secret']")
            if not secret.is_visible():
                page.get_by_text("More", exact=True).last.click()
            secret.fill("ZQX")
            expect(page.get_by_label("Its card")).to_contain_text(name)
            press(page, button)
            sees(page, f"Added {name}")
        press(page, "Record what happened to House Ember", "link")
        page.get_by_label("What happened, in a line").fill("A warehouse burned.")
        press(page, change)
        expect(page.get_by_label("For the next game")).to_contain_text("A warehouse burned.")
        assert "A café" in (game / "factions/house-ember.md").read_text("utf-8")
        twin = Game(shutil.copytree(game, tmp_path / "twin"))

        # With the suggested moves, a downtime is four clicks.
        for button in ("Run ", "Announce these moves", "Roll for us", "Write it into the journal"):
            press(page, button)
        sees(page, "is in the journal")
        campaign = stage.announce(stage.open_plan(load(twin.root)))
        twin.run("resolve")
        assert campaign.number == 1 and (game / "journal/001.md").read_text("utf-8") == twin.read(
            "journal/001.md"
        )

        press(page, "Publish", "link")
        page.get_by_label("Where to").fill(str(host))
        press(page, "See what is new")
        expect(page.get_by_text("for the first time")).to_be_visible(timeout=60_000)
        press(page, "Publish now")
        expect(page.get_by_text("Published.")).to_be_visible(timeout=60_000)
    grep = ["git", "-C", host, "grep", "-l"]
    assert (
        "recaps/001.html"
        in subprocess.run(
            [*grep, "A warehouse burned", "main"], capture_output=True, text=True
        ).stdout
    )
    assert subprocess.run([*grep, "ZQX", "main"]).returncode == 1 and page.errors == []


def test_real_dice_survive_a_reload_and_a_slip_is_mended_afterwards(desk, example, tmp_path):
    twin = load(Game.copy_of(example.root, tmp_path / "twin").root)
    press(desk, "Run downtime")
    press(desk, "We roll real dice")
    campaign = step.use_real_dice(stage.open_plan(twin), True)
    for face in "2413":
        key = step.step(campaign).waiting.question.key
        expect(desk.locator(f"[name='q:{key}']")).to_be_focused()
        desk.keyboard.type(f"{face}\n")
        campaign = step.answer(campaign, {key: face})
    expect(desk.locator(f"[name='q:{step.step(campaign).waiting.question.key}']")).to_be_focused()
    desk.reload()
    first = desk.locator("input.face").first
    expect(first).to_have_value("2")
    first.fill("1")
    press(desk, "Roll the rest for us")
    press(desk, "Write it into the journal")
    sees(desk, "is in the journal")
    campaign = step.answer(campaign, {step.step(campaign).asked[0].question.key: "1"})
    step.commit(step.use_real_dice(campaign, False))
    assert example.read("journal/009.md") == (twin.root / "journal/009.md").read_text("utf-8")
    press(desk, "Undo")
    sees(desk, "Reopened")
    expect(desk.locator("input.face").first).to_have_value("1")
    assert not (example.root / "journal/009.md").exists()


def test_a_move_is_changed_and_the_crews_is_taken_out(desk, example):
    visit(desk, "Downtime")
    press(desk, "Change: The Mudlarks", "link")
    press(desk, "Attack House Orrow")
    expect(desk.locator("#side-f3 .order")).to_contain_text("Attack House Orrow")
    press(desk, "Change: The Stranded", "link")
    press(desk, "Take this move out")
    sees(desk, "Party slots: 1 of 2")
    plan = load(example.root).plan.plan
    assert len(plan.crew) == 1 and [
        each.target for each in plan.factions if each.move == "attack"
    ] == ["House Orrow"]


def test_writing_completes_names_and_keeps_a_draft(desk, example):
    visit(desk, "Write")
    press(desk, "Write up the next session")
    body, seen = desk.get_by_label("Your words"), desk.get_by_label("As players will see it")
    body.click()
    desk.keyboard.type("We rode to [[newg")
    expect(desk.get_by_role("option", name="Newground")).to_be_visible()
    desk.keyboard.type("\n (GM: ZQX) at dawn.")
    expect(seen).to_contain_text("We rode to Newground at dawn.")
    desk.reload()
    expect(seen).to_contain_text("We rode to Newground at dawn.")
    assert "We rode" not in example.public()
    body.press("Control+s")
    sees(desk, "Saved.")
    assert "at dawn" in example.public() and "ZQX" not in example.public()


def test_edits_made_outside_appear_and_are_never_overwritten(desk, example):
    example.replace("factions/mudlarks.md", "Finders keepers", "Losers weepers")
    sees(desk, "Losers weepers")
    visit(desk, "Write")
    press(desk, "Newground", "link")
    desk.get_by_label("Your words").fill("Mine")
    example.replace("Places/Newground.md", "yellow", "purple")
    before = snapshot(example.root)
    desk.wait_for_timeout(500)
    press(desk, "Save")
    sees(desk, "changed elsewhere")
    expect(desk.locator("#theirs")).to_contain_text("purple")
    expect(desk.get_by_label("Your words")).to_have_value("Mine")
    assert snapshot(example.root) == before


def test_two_edits_of_one_sheet_are_both_kept(desk, example):
    press(desk, "Edit the sheet of The Mudlarks", "link")
    expect(desk.locator("[name='q:face']")).to_have_value(re.compile("Nine-Toes"))
    desk.locator("[name='q:want']").fill("Dry boots.")
    expect(desk.get_by_label("Its card")).to_contain_text("Dry boots.")
    example.replace("factions/mudlarks.md", "Nine-Toes", "Ten-Toes")
    press(desk, "Save")
    sees(desk, "Nothing was saved")
    expect(desk.locator("[name='q:face']")).to_have_value(re.compile("Ten-Toes"))
    expect(desk.locator("#sheet")).not_to_have_attribute("aria-busy", "true")
    press(desk, "Save")
    expect(desk.get_by_role("heading", name="The board")).to_be_visible()
    [sheet] = [
        each.sheet for each in load(example.root).roster.factions if each.name == "The Mudlarks"
    ]
    assert sheet.want == "Dry boots." and "Ten-Toes" in sheet.face


def test_a_pin_is_placed_by_clicking(desk, example):
    example.write("flats.png", picture((400, 200))).write(
        "Chart.md", "```map\nimage: flats.png\n```\n"
    )
    visit(desk, "Write")
    press(desk, "Chart", "link")
    press(desk, "Place a pin", "link")
    image = desk.get_by_role("img", name="A map of")
    expect(image).to_have_js_property("complete", True)
    box = image.bounding_box()
    image.click(position={"x": box["width"] / 4, "y": box["height"] / 2})
    desk.get_by_label("The note that it leads to").fill("Newground")
    press(desk, "Place it")
    sees(desk, "The pin is on the map")
    assert "[[Newground]]" in example.read("Chart.md") and "left:2" in example.page(
        "notes/chart.html"
    )


def test_it_works_as_plain_forms(browser, sample):
    with running(sample.root) as address, browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(address)
        for button in ("Run downtime", "Roll for us", "Write it into the journal"):
            press(page, button)
        sees(page, "is in the journal")


PAGES = [
    *(
        "",
        "?record=f1",
        "scene",
        "sheets/new",
        "sheets/party",
        "downtime?add=party",
        "downtime?change=factions-0",
    ),
    *(
        "downtime/1",
        "write",
        "write/party.md",
        "review",
        "print",
        "publish",
        "settings",
        "file/party.md",
        "start",
        "nowhere",
    ),
]


@pytest.mark.parametrize(("name", "scheme"), [("low-water", "light"), ("the-hollin-march", "dark")])
def test_axe_finds_nothing_on_a_tablet(browser, tmp_path, name, scheme):
    if not AXE.exists():
        missing("axe-core")
    game = Game.copy_of(EXAMPLES / name, tmp_path / "game").write(
        "A.md", "---\nage: 4\n---\n## Hidden Valley\na"
    )
    step.use_real_dice(stage.open_plan(load(game.root)), False)
    tablet = {
        "viewport": {"width": 768, "height": 1024},
        "color_scheme": scheme,
        "bypass_csp": True,
    }
    with running(game.root) as address, browser.new_context(**tablet) as context:
        page = context.new_page()
        page.goto(address)
        for path in PAGES:
            page.goto(
                address.partition("?")[0]
                + path.replace("party.md", load(game.root).rules.party_file)
            )
            page.add_script_tag(path=AXE)
            found = page.evaluate(
                "axe.run({iframes: false, preload: false}).then((each) => each.violations)"
            )
            assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], path
            assert page.evaluate("document.documentElement.scrollWidth") <= 768, path


def test_a_new_zip_is_still_offered_first_after_a_reload(desk):
    visit(desk, "Publish")
    press(desk, "Make a zip")
    desk.get_by_role("button", name="Publish now").click(timeout=60_000)
    expect(desk.get_by_text("The zip is ready.")).to_be_visible(timeout=60_000)
    desk.reload()
    expect(desk.get_by_role("heading", level=2).first).to_have_text("Now put it online")
