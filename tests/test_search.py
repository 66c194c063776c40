"""Search and link previews, in a real browser."""

import json
import random
import string

import pytest

from tests.browsers import address_of
from tests.tables import EXAMPLES, Game
from zidara_journal.site.search import index
from zidara_journal.site.search.summaries import own_summaries

TEMPLATE = "A script to read when the party arrives. Describe the place here."
OTHER_SCRIPTS = ["海辺の灯台守", "Старый Маяк", "Οδυσσεύς", "किला रक्षक", "برج المراقبة", "등대지기", "Straße", "Işık Kulesi"]  # fmt: skip
NAMES = ["Inn", "The Ox", "Kael'thazor", "Isle of Ys", "Zoë Ångström", "01 - Dawnmarch", "Mira"]
NAMES += ["Mara", "Mira Valion", "The Healing Circle", "Hunter’s Spur Outpost", *OTHER_SCRIPTS]
# Types each query, and gives the titles that are listed once it has been answered.
SEARCH = """async (queries) => {
  const [input, status] = ["input", "p"].map((tag) => document.querySelector(`dialog ${tag}`));
  const found = [];
  for (const query of queries) {
    status.textContent = "";
    input.value = query;
    input.dispatchEvent(new Event("input"));
    while (!status.textContent.includes("found")) await new Promise((go) => setTimeout(go));
    found.push([...document.querySelectorAll("dialog li b")].map((each) => each.textContent));
  }
  return found;
}"""
FOCUSED_ROW = '[...document.querySelectorAll("dialog li a")].indexOf(document.activeElement)'
# Leaves no time to draw between presses, as on a slow device. Gives the number of rows until then.
HOLD_DOWN = """() => {
  const press = { key: "ArrowDown", bubbles: true };
  for (let n = 0; n < 100; n++) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", press));
  return document.querySelectorAll("dialog li a").length;
}"""


def opened(page, address):
    page.goto(address)
    page.keyboard.press("/")
    page.locator("dialog p", has_text="Search").wait_for()
    return lambda *queries: page.evaluate(SEARCH, queries)


@pytest.fixture(scope="module")
def water(tmp_path_factory):
    game = Game.copy_of(EXAMPLES / "low-water", tmp_path_factory.mktemp("search") / "water")
    game.write(
        "Lore/Oddments.md", "Zoë’s Ångström keeps 海辺の灯台守 and Маяк. A <b>harpsichord</b>."
    )
    game.sheet("Lore/ledger-17.md", "Sums.", title="The Black Book", tags=["accounts"])
    game.replace("factions/mudlarks.md", "power:", "aliases: [The Gleaners]\npower:")
    for number in range(75):
        game.write(f"Huts/Hut {number}.md", f"{TEMPLATE}\n\nIts thatch is {number} years old.")
    game.write("Lore/Thatch.md", "Reeds.\n\n## Repair\nUse a leggett.\n\nMind the wasps. ^wasps")
    game.write("Links.md", "[[Hut 7|one]] [[Thatch#Repair|two]] [[Thatch#^wasps|three]]").site()
    return game.root


@pytest.fixture(scope="module", params=["file", "subfolder"])
def site(request, water):
    for address in address_of(water, request.param):
        yield f"{address}site/"


def test_the_best_match_comes_first(page, site):
    queries = {
        "newgr": "Newground",
        "tidewradens": "The Tidewardens",
        "marr": "Warden Ysolde Marr",
        "gleaners": "The Mudlarks",
        "ledger 17": "The Black Book",
        "accounts": "The Black Book",
        "thatch": "Thatch",
        "zoes angstrom": "Oddments",
        "灯台": "Oddments",
        "МАЯК": "Oddments",
        "sichord": "Oddments",
        "harpsichrod": "Oddments",
    }
    *found, nothing = opened(page, f"{site}index.html")(*queries, "backwards")
    assert [titles[0] for titles in found] == list(queries.values()) and not nothing
    assert not page.errors


def test_a_snippet_marks_the_words_as_they_are_written(page, site):
    opened(page, f"{site}index.html")("zoes angstrom маяк")
    assert page.locator("dialog li mark").all_inner_texts() == ["Zoë’s", "Ångström", "Маяк"]


def test_nothing_loads_until_it_is_wanted_and_enter_waits_for_the_result(page, site):
    page.goto(f"{site}factions/house-orrow.html")
    assert not any("search" in each.removeprefix(site) for each in page.requests)
    page.keyboard.type("/last buoy\n")
    page.wait_for_url("**/notes/places/the-last-buoy.html")


def test_the_arrow_keys_reach_every_result(page, site):
    opened(page, f"{site}index.html")("thatch")
    assert page.inner_text("dialog p") == "76 pages found"
    rows = page.locator("dialog li a")
    for place in range(76):
        page.keyboard.press("ArrowDown")
        rows.nth(place).wait_for()
        # At the end of the list, that press only fetched more.
        if page.evaluate(FOCUSED_ROW) < place:
            page.keyboard.press("ArrowDown")
        assert page.evaluate(FOCUSED_ROW) == place
    assert len(set(rows.evaluate_all("rows => rows.map((row) => row.href)"))) == 76
    page.keyboard.press("Backspace")
    assert page.input_value("dialog input") == "thatc"


def test_an_arrow_key_that_outruns_the_list_keeps_its_place(page, site):
    opened(page, f"{site}index.html")("thatch")
    drawn = page.evaluate(HOLD_DOWN)
    assert page.evaluate(FOCUSED_ROW) == drawn - 1
    page.locator("dialog li a").nth(drawn).wait_for()
    page.keyboard.press("ArrowDown")
    assert page.evaluate(FOCUSED_ROW) == drawn


def test_previews(page, site):
    page.goto(f"{site}notes/links.html")
    for link, shown in (
        ("one", "Hut 7\nIts thatch is 7 years old."),
        ("two", "Thatch › Repair\nUse a leggett. Mind the wasps."),
        ("three", "Thatch\nMind the wasps."),
    ):
        page.hover(f".prose a >> text={link}")
        assert page.inner_text(".preview") == shown
        page.mouse.move(0, 0)
        page.wait_for_selector(".preview", state="detached")
    pieces = [each for each in page.requests if "assets/search/" in each]
    assert len(pieces) <= 2 and all("/pages-" in each for each in pieces)


def slips(name, rng):
    """Each place in a name with its letter changed, lost, added to, or swapped with the next."""
    for at, letter in enumerate(name):
        other = rng.choice([each for each in string.ascii_lowercase if each != letter.lower()])
        before, after = name[:at], name[at + 1 :]
        yield before + other + after
        yield before + other + letter + after
        yield before + after
        yield before + after[:1] + letter + after[1:]


@pytest.mark.parametrize("in_one", [10_000, 0])
def test_one_slip_finds_every_name(page, game, monkeypatch, in_one):
    monkeypatch.setattr(index, "NAMES_IN_ONE", in_one)
    monkeypatch.setitem(index.PAGES_PER_PIECE, "names", 1)
    for name in (*NAMES, *range(100, 160)):
        game.write(f"{name}.md", "")
    game.site()
    search, rng = opened(page, (game.root / "site/index.html").as_uri()), random.Random(1)
    assert [titles[0] for titles in search(*NAMES)] == NAMES
    cases = [(typed, name) for name in NAMES[:-8] for typed in slips(name, rng)]
    cases += [("海辺の灯大守", NAMES[-8]), ("этарый маяк", NAMES[-7]), ("ΟΔΥΣΕΥΣ", NAMES[-6])]
    cases += [("灯台", NAMES[-8]), ("xalion", "Mira Valion"), ("مراقبة", NAMES[-4])]
    found = search(*(typed for typed, _ in cases))
    missed = [
        typed for (typed, name), titles in zip(cases, found, strict=True) if name not in titles
    ]
    assert not missed, str(missed)


def test_a_large_site_reads_its_text_only_when_asked(page, game):
    for number in range(4):
        game.write(f"Tome {number}.md", f"{'x' * 999_000} on Dorwyn")
    game.write("Dorwyn.md", "A town.").site()
    assert opened(page, (game.root / "site/index.html").as_uri())("dorwyn") == [["Dorwyn"]]
    assert not any("/text-" in each for each in page.requests)
    page.click("text=Search the text of every page too")
    page.get_by_text("5 pages found").wait_for()


def pieces(site):
    return {name: data for name, data in site.items() if name.startswith("assets/search/")}


def test_an_edit_changes_few_pieces(game):
    for number in range(200):
        game.write(f"N{number}.md", f"Note {number}.")
    before = pieces(game.site())
    after = pieces(game.write("N7.md", "Changed.").write("New.md", "Added.").site())
    assert len(before) > 20 and sum(before[name] != after[name] for name in before) <= 5


def test_pages_whose_ids_collide_are_all_there(game, monkeypatch):
    monkeypatch.setattr(index, "IDS", 4)
    for number in range(12):
        game.write(f"N{number}.md", "")
    data = pieces(game.site())["assets/search/pages-1-0.js"]
    assert len(json.loads(data.partition(b"=")[2][:-2])) == 12


def test_players_get_only_the_aliases_that_they_may_know(game):
    stats = {"power": "d4", "wealth": "d4"}
    game.faction("Zqcult", aliases=["Zqmask"], hidden=True, **stats)
    game.faction("Ash", aliases=["Cinders %% zqnote %%", "Hand of Zqcult"], **stats)
    game.sheet("factions/zqfile.md", name="Zqold", **stats).play()
    game.replace("factions/zqfile.md", "Zqold", "Bakers")
    public = game.public().lower()
    assert "cinders" in public and "zq" not in public
    assert "Zqmask" in game.public("--gm")


def test_only_listed_properties_are_searched(tmp_path):
    game = Game(tmp_path, properties=["trade", "friends"])
    game.write("GM/Zqa.md", "").write("Town/Inn.md", "")
    game.sheet("Bo.md", trade="Smith %% zqb %%", friends=["[[Zqa]]", "[[Town/Inn]]"], fate="zqc")
    index = b"".join(pieces(game.site()).values()).decode()
    assert index.count("Trade: Smith · Friends: Inn") == 2 and "zq" not in index.lower()


def test_a_disguised_faction_has_no_aliases_for_players(tmp_path):
    game = Game(tmp_path, "operations")
    stats = {"power": 1, "resources": 1, "reputation": 1, "size": 1}
    game.faction("Zqcult", aliases=["Zqmask"], secrecy="disguised", cover="Bakers", **stats)
    public = game.public().lower()
    assert "bakers" in public and "zq" not in public


def test_a_summary_skips_what_many_pages_share():
    texts = [(TEMPLATE, f"{TEMPLATE} St. Orrow built number {n}.") for n in range(5)]
    texts += [("St. Mary slept.", ""), ("灯台です。海です。", ""), ("", TEMPLATE)]
    assert own_summaries(texts)[4:] == [
        "St. Orrow built number 4.",
        "St. Mary slept.",
        "灯台です。海です。",
        "",
    ]


def test_an_open_thread_is_searched(page, game):
    game.faction("Ash", power="d6", wealth="d6")
    game.play(scenes=[{"faction": "Ash", "job": "Fetch the black sail"}])
    game.site()
    search = opened(page, (game.root / "site/index.html").as_uri())
    [found] = search("black sail")
    assert "Open threads" in found
