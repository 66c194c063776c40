"""The book: its pages, what points to them, its folding, and the workers that lay it out."""

import multiprocessing
import re
import subprocess
import sys
from itertools import pairwise

import pytest

from tests.pdfs import MM
from tests.tables import EXAMPLES, Game, run
from tests.test_maps import coast, ours
from zidara_journal.campaign.campaign import load
from zidara_journal.handouts.pdf import layout
from zidara_journal.handouts.pdf.folding import how_to_fold, sides
from zidara_journal.jobs import handout
from zidara_journal.problems import CampaignError

BOOKS = [
    ("low-water", "a4"),
    ("low-water", "a5"),
    ("the-hollin-march", "letter"),
    ("ninefold-ferry", "a5"),
]


def flowing(page):
    return " ".join(page.extract_text(use_text_flow=True).split())


def numbered(pdf):
    """The text of each page, by the number that is printed at its foot."""
    found = {}
    for page in pdf.pages:
        if (foot := page.extract_text().rpartition("\n")[2]).isdigit():
            found[int(foot)] = flowing(page)
    return found


@pytest.fixture(scope="module")
def long(tmp_path_factory):
    root = tmp_path_factory.mktemp("long")
    run("new", root, "--factions", 2, "--seed", "book")
    run("resolve", root, "--count", 28)
    return root


@pytest.mark.parametrize(("name", "paper"), BOOKS)
def test_contents_bookmarks_and_links_lead_to_the_right_pages(printed, name, paper):
    pdf = printed(EXAMPLES / name, "book", "--paper", paper)
    pages = numbered(pdf)
    assert list(pages) == list(range(1, len(pages) + 1))
    front = len(pdf.pages) - len(pages)
    place = {page.page_obj.pageid: n - front for n, page in enumerate(pdf.pages, 1)}
    contents = " ".join(page.extract_text() for page in pdf.pages[1:front])
    bookmarks = [
        (title, place[action.resolve()["D"][0].objid])
        for _, title, _, action, _ in pdf.doc.get_outlines()
    ]
    assert len(bookmarks) >= (14 if name == "ninefold-ferry" else 16)
    for title, number in bookmarks:
        label, _, title = title.rpartition(": ")
        assert title in pages[number] or title == "The powers"
        assert f"{title} {label}".strip() + f" {number}" in contents
    links = [e["data"]["Dest"] for page in pdf.pages for e in page.annots if "Dest" in e["data"]]
    assert len(links) > 50 and all(pdf.doc.get_dest(each) for each in links)


@pytest.mark.parametrize(("name", "paper"), BOOKS)
def test_no_page_holds_only_a_few_lines(printed, name, paper):
    for page in printed(EXAMPLES / name, "book", "--paper", paper).pages:
        above_the_foot = [e["bottom"] for e in page.chars if e["bottom"] < page.height - 19 / MM]
        assert max(above_the_foot) > page.height / 4


@pytest.mark.parametrize("lines", range(31, 40, 2))
def test_a_note_that_just_spills_has_no_stray_lines(printed, game, lines):
    game.write("Log.md", "\n\n".join(f"Line {n} of the log." for n in range(lines)))
    assert printed(game.root, "note", "--note", "Log").pages[-1].extract_text().count("Line") > 4


def test_the_story_is_in_order_and_told_once_and_the_index_finds_its_names(printed, game):
    game.faction("Ash", power="d6", wealth="d6", face="Ida Vane").write("Docks.md", "Wet.")
    game.write("Sessions/Session 1.md", "We met Ida Vane.\n\n" + "It rained all day.\n\n" * 70)
    game.play(scenes=[{"faction": "Ash", "power": "+1", "why": "The ferry burned."}])
    game.write("Sessions/Session 2.md", "We fled to the [[Docks]] from Ida Vane.")
    pages = numbered(printed(game.root, "book"))
    whole = " ".join(pages.values()).partition("ITS HISTORY")[0]
    assert re.findall(r"We met|burned\.|We fled", whole) == ["We met", "burned.", "We fled"]
    index = pages.pop(len(pages))
    for name in ("Ida Vane", "Docks"):
        listed = []
        for run_ in re.search(rf"{name} ([0-9, –]+)", index)[1].split(","):
            listed += range(int(run_.partition("–")[0]), int(run_.rpartition("–")[2]) + 1)
        assert listed == [number for number, text in pages.items() if name in text]


def test_the_sides_of_a_booklet():
    assert sides(7) == [(7, 0), (1, 6), (5, 2), (3, 4)]


def test_only_a_thick_booklet_is_folded_in_gatherings(game, tmp_path):
    assert "16 sheets together" in how_to_fold(16) and "each 8" in how_to_fold(17)
    game.faction("Ash", power="d6", wealth="d6")
    # The cover, the contents, the faction, the crew and the index.
    said = game.run("print", "--what", "book", "--booklet", "--out", tmp_path / "a.pdf")
    assert "Fold the 2 sheets together." in " ".join(said.split())


@pytest.mark.parametrize("count", [1, 4, 13, 64, 65, 150])
def test_folded_sheets_read_in_order(count):
    """A gathering's sheets lie one inside another: down through their left halves, and back up."""
    found = sides(count)
    sheets, read = list(zip(found[::2], found[1::2], strict=True)), []
    size = len(sheets) if count <= 64 else 8
    for first in range(0, len(sheets), size):
        gathering = sheets[first : first + size]
        read += [page for outside, inside in gathering for page in (outside[1], inside[0])]
        read += [page for outside, inside in gathering[::-1] for page in (inside[1], outside[0])]
    assert read == list(range(len(read))) and 0 <= len(read) - count < 4


@pytest.mark.parametrize(("paper", "sheet"), [("a5", (297, 210)), ("letter", (279.4, 215.9))])
def test_a_booklet_has_two_pages_to_a_side(printed, paper, sheet):
    pdf = printed(EXAMPLES / "the-hollin-march", "book", "--booklet", "--paper", paper)
    assert (pdf.pages[0].width * MM, pdf.pages[0].height * MM) == pytest.approx(sheet, abs=0.1)

    def half(side, which):
        page = pdf.pages[side]
        return page.crop((which * page.width / 2, 0, (which + 1) * page.width / 2, page.height))

    assert len(pdf.pages) % 2 == 0
    assert "A CHRONICLE OF" in flowing(half(0, 1)) and "Contents" in flowing(half(1, 0))
    feet = [
        half(side, which).extract_text().split()[-1] for side, which in ((2, 1), (3, 0), (4, 1))
    ]
    assert feet == ["1", "2", "3"]


def test_a_theme_reaches_each_section_of_the_book(printed, sample):
    sample.run("resolve")
    sample.write(
        "zidara-theme/print/book/story.html",
        '{% include "built-in/print/book/story.html" %}<p>For Sam</p>',
    )
    pdf = printed(sample.root, "book")
    number = int(re.search(r"The story (\d+)", pdf.pages[1].extract_text())[1])
    assert "The story" in numbered(pdf)[number]
    assert " ".join(map(flowing, pdf.pages)).count("For Sam") == 1


def test_workers_make_the_same_book_and_one_more_downtime_reuses_most(long, tmp_path, monkeypatch):
    def book(root):
        return handout.make_handout(load(root), handout.Wanted("book")).data

    drawn, draw = [], layout.Typesetter.draw
    monkeypatch.setattr(
        layout.Typesetter, "draw", lambda self, job: drawn.append(job.piece.html) or draw(self, job)
    )
    by_workers = book(long)
    assert drawn == []
    monkeypatch.setattr(handout, "LONG_STORY", 1000)
    game = Game.copy_of(long, tmp_path / "copy")
    assert book(game.root) == by_workers
    drawn.clear()
    game.run("resolve")
    book(game.root)
    assert [re.findall(rb">Part (\d)</h1>", each) for each in drawn if b'"told"' in each] == [
        [b"3"]
    ]


# The command in a new process, which loads WeasyPrint only in its workers.
COMMAND = """
import threading
from zidara_journal.__main__ import main
if {spawning}:
    # With a second thread it doesn't fork, as it never does on Windows or macOS.
    threading.Thread(target=threading.Event().wait, daemon=True).start()
main()
"""


def test_a_reprint_by_spawned_workers_is_the_book_that_a_cold_print_gives(
    long, tmp_path, monkeypatch
):
    def book(spawning):
        words = "print", game.root, "--what", "book", "--out", tmp_path / "book.pdf"
        command = [sys.executable, "-c", COMMAND.format(spawning=spawning), *words]
        subprocess.run(command, check=True, capture_output=True)
        return (tmp_path / "book.pdf").read_bytes()

    game = Game.copy_of(long, tmp_path / "copy")
    before = book(spawning=False)
    game.run("resolve")
    again = book(spawning=True)
    monkeypatch.setenv("ZIDARA_CACHE", str(tmp_path / "empty"))
    assert before != again == book(spawning=False)


def test_a_worker_that_is_killed_gets_a_message(long, tmp_path):
    def kill(doing, done, total):
        for child in multiprocessing.active_children():
            child.kill()

    campaign = load(Game.copy_of(long, tmp_path / "copy").root)
    with pytest.raises(CampaignError) as caught:
        handout.make_handout(campaign, handout.Wanted("book"), progress=kill)
    assert "laying out pages was stopped" in str(caught.value.problems[0])


def test_a_wiki_with_no_story_has_no_book(game, tmp_path):
    game.write("Docks.md", "Wet.")
    said = game.run("print", "--what", "book", "--out", tmp_path / "a.pdf", code=1)
    assert "no session or faction" in said


def test_a_crowded_power_keeps_to_its_page_and_a_long_title_to_its_line(printed, long, tmp_path):
    game = Game.copy_of(long, tmp_path / "copy")
    name = "The Most Worshipful Society of Lamplighters and Tallow-Chandlers of the Upper Town"
    game.faction(name, power="d6", wealth="d6", want="To own every flame. " * 5, face="Ida Vane")
    for n in range(10):
        game.play(scenes=[{"faction": name, "world": f"Lamp {n} of the harbour wall was relit."}])
    pdf = printed(game.root, "book", "--paper", "a5")
    [page] = [each for each in numbered(pdf).values() if "To own every flame." in each]
    assert "WHERE IT STANDS" in page and "Face Ida Vane" in page
    for each in pdf.pages:
        assert len({round(e["top"]) for e in each.chars if e["bottom"] < 14 / MM}) <= 1


def test_a_small_book_says_whose_each_aspiration_is_and_has_no_page_for_one_change(printed, game):
    game.faction("Ash", power="d6", wealth="d6")
    game.sheet("party.md", name="Gulls", members=[{"name": "Kit", "aspiration": "Go home"}])
    pdf = printed(game.play(scenes=[{"world": "The ferry is gone."}]).root, "book")
    pages = numbered(pdf)
    number = int(re.search(r"How the world changed (\d+)", pdf.pages[1].extract_text())[1])
    assert "The ferry is gone." in pages[number] and "Kit’s aspiration Go home" in pages[number]
    assert "Kit One of Gulls Aspiration: Go home" in pages[1]


def test_a_powers_page_has_its_relations_but_none_with_a_hidden_faction(printed, game):
    dice = {"power": "d6", "wealth": "d6"}
    regard = {"Birch": "Enemy", "Cedar": "Ally", "Elm": "Enemy", "Zqx": "Friendly"}
    game.faction("Ash", want="To burn", standing="Wary", relations=regard, **dice)
    game.faction("Birch", **dice).faction("Cedar", **dice).faction("Elm", **dice)
    game.faction("Zqx", hidden=True, **dice).sheet("party.md", name="Gulls")

    def relations(*words):
        pages = (each.extract_text() for each in printed(game.root, "book", *words).pages)
        return [found[1] for page in pages if (found := re.search("Relations (.*)", page))]

    assert relations() == ["Ally: Cedar · Enemy: Birch, Elm", "Wary: Ash"]
    assert "Friendly: Zqx GM" in relations("--gm")[0]


def test_page_one_is_a_right_hand_page_after_a_long_contents(printed, game):
    for number in range(1, 41):
        game.write(f"Sessions/Session {number}.md", "It rained.")
    pdf = printed(game.root, "book", "--paper", "a5")
    assert len(pdf.pages) - len(numbered(pdf)) == 4 and not pdf.pages[1].chars


def test_the_index_files_a_stroked_letter_with_its_plain_one_and_follows_a_wrapped_name(
    printed, game
):
    long = "-".join(["Neerdo"] * 9)
    for name in ("Zoll", "Ørsted", long):
        game.faction(name, power="d6", wealth="d6")
    game.write("Sessions/Session 1.md", f"After a long day in the rain and the mud, {long} came.")
    pages = numbered(printed(game.root, "book", "--paper", "a5"))
    [met] = [number for number, text in pages.items() if "the mud" in text]
    index = pages[len(pages)]
    assert index.index("Ørsted") < index.index("Zoll") and f"Neerdo {met}" in index


def test_a_powers_history_is_its_own_and_runs_from_its_founding(printed, game):
    game.faction("Ash", power="d8", wealth="d8", face="Herself").faction(
        "Birch", power="d6", wealth="d6", face="Old Tom"
    )
    game.play(
        scenes=[
            {"faction": "Ash", "why": "The mill burned."},
            {"faction": "Birch", "why": "The ford froze."},
        ]
    )
    pages = list(map(flowing, printed(game.root, "book").pages))
    [ash] = [page for page in pages if "FACTION Ash" in page and "mill burned" in page]
    assert "Power d8, Wealth d8" in ash and "ford froze" not in ash
    assert "Old Tom" in pages[-1] and "Herself" not in pages[-1]


@pytest.mark.parametrize(("options", "words"), [((), ""), (("--gm",), " · The GM’s edition")])
def test_page_numbers_are_centred_and_read_in_order(printed, long, options, words):
    pages = printed(long, "book", *options).pages[2:]
    assert len(pages) > 10
    for number, page in enumerate(pages, 1):
        foot = [each for each in page.chars if each["top"] > page.height - 19 / MM]
        assert "".join(each["text"] for each in foot).replace("\xa0", " ") == f"{number}{words}"
        assert foot[0]["x0"] + foot[-1]["x1"] == pytest.approx(page.width, abs=0.5)
        assert all(abs(b["x0"] - a["x1"]) < 0.5 for a, b in pairwise(foot))


def test_a_line_that_ends_just_before_a_link_is_set_in_full(printed, game):
    # Each paragraph is a little longer than the last, so some end within a space of the margin.
    lines = [f"Then {'old mill ' * 9}{'i' * more} *rose* again." for more in range(1, 40)]
    game.write("Mill.md", "\n\n".join(lines))
    for paper in ("a4", "letter"):
        pages = printed(game.root, "note", "--note", "Mill", "--paper", paper).pages
        assert not any("Then" in page.extract_text().split("\n") for page in pages)


def test_the_gms_book_marks_what_players_lack_in_its_contents_and_turning_points(printed, game):
    game.faction("Ash", power="d8", wealth="d8", relations={"Birch": "Enemy"})
    game.faction("Birch", power="d6", wealth="d6").play()
    game.write("Session 1 - The dream.md", "---\nhidden: true\n---\nAsleep.")
    game.play({"faction": "Ash", "move": "move on the crew", "rolled": {"d2": 1, "d12": 6}})
    game.play(scenes=[{"faction": "Birch", "hide": "faction"}])
    pages = list(map(flowing, printed(game.root, "book", "--gm").pages))
    assert "The dream GM" in pages[1] and "Birch GM" in pages[1] and "Ash GM" not in pages[1]
    assert any("trail. Players see less" in page for page in pages)


def test_the_index_leads_to_a_places_pin(printed, game):
    game.faction("Ash", power="d8", wealth="d8").write("Wreck Row.md", "Hulks.")
    coast(game, ours("{at: [50, 50], note: Wreck Row}"))
    assert re.search(r"Wreck Row\s+1\b", flowing(printed(game.root, "book").pages[-1]))
