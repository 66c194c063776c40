"""The one-page sheets, people's cards, notes, QR codes, and what none of them may give away."""

import pytest
import zxingcpp

from tests.pdfs import MM, box, cards_on
from tests.tables import Game
from tests.test_notes import picture

SITE = "https://example.org/our-game/"


def words_of(pdf):
    return " ".join(" ".join(page.extract_text(use_text_flow=True) for page in pdf.pages).split())


def codes_on(page):
    return sorted(e.text for e in zxingcpp.read_barcodes(page.to_image(resolution=200).original))


@pytest.fixture
def town(tmp_path):
    game = Game(tmp_path / "town", url=SITE)
    game.faction("Ash", power="d6", wealth="d6", face="[[Ida Vane]]", agendas=["Rule the docks"])
    game.faction("Birch", power="d6", wealth="d6", face="Old Tom, the ferryman")
    game.sheet("party.md", name="Gulls", members=[{"name": "Kit", "resolve": 3}], people=["Moll"])
    game.write("ida.png", picture((300, 400)))
    return game.write("People/Ida Vane.md", "![[ida.png]]\n\nShe keeps the harbour books.")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_party_sheet_is_one_page_however_much_has_happened(printed, game, paper):
    long = "a rather long name for the {} that goes on"
    for n in range(12):
        agendas = [long.format(f"plan {n} {each}") for each in "ab"]
        game.faction(f"Faction {n}", power="d6", wealth="d6", agendas=agendas)
    members = [{"name": f"Member {n}", "aspiration": long.format(f"hope {n}")} for n in range(6)]
    lists = {
        key: [long.format(f"{key} {n}") for n in range(30)]
        for key in ("tags", "resources", "people", "reputations", "projects")
    }
    game.sheet("party.md", name="Gulls", goal="Get out", members=members, **lists)
    scenes = [{"remind": long.format(f"thread {n}") * 3, "public": True} for n in range(20)]
    game.play(scenes=scenes + [{"world": long.format(f"change {n}") * 4} for n in range(20)])
    pdf = printed(game.root, "party", "--paper", paper)
    assert len(pdf.pages) == 1
    text = words_of(pdf)
    assert all(f"Member {n}" in text and f"hope {n}" in text for n in range(6))
    assert "thread" in text and "and 14 more" in text


def test_the_party_sheet_has_boxes_to_tick(town):
    page = town.play(scenes=[{"remind": "A ship is due.", "public": True}]).page(
        "handouts/party.html"
    )
    [row] = [each for each in page.splitlines() if ">Kit<" in each]
    assert [cell.count('"tick"') for cell in row.split("<td>")[1:3]] == [3, 2]
    assert page.partition("Party slots")[2].partition("<h2>")[0].count('"tick"') == 2
    assert "A ship is due." in page


def test_a_recap_tells_its_story_once_and_then_what_changed_and_is_coming(town):
    town.play(scenes=[{"faction": "Birch", "power": "+1", "why": "The ferry burned."}])
    story, _, rest = town.page("handouts/recap-001.html").partition("What changed")
    changed, _, coming = rest.partition("What is coming")
    assert story.count("ferry burned.") == 1 and "ferry burned" not in rest
    assert "d6 to d8" in changed and "Rule the docks" in coming


def test_a_long_recap_shrinks_to_one_page(printed, example):
    example.replace("journal/008.md", "Ketch has", "The tide stayed out. " * 150 + "Ketch has")
    pdf = printed(example.root, "recap")
    assert len(pdf.pages) == 1 and "ordered canvas" in words_of(pdf)


def test_prep_is_the_gms_and_stays_out_of_the_players_site(printed, town):
    town.faction("Cedar", power="d4", wealth="d4", hidden=True, secret="It lit the fire.")
    town.plan(scenes=[{"remind": "Give Kit the letter."}])
    text = words_of(printed(town.root, "prep"))
    assert "Give Kit the letter." in text and "It lit the fire." in text
    out = town.root / "site/prep.pdf"
    assert "players' site" in town.run("print", "--what", "prep", "--out", out, code=1)
    assert "handouts/prep.html" not in town.site() and "handouts/prep.html" in town.site("--gm")


@pytest.mark.parametrize(("size", "mm"), [("poker", (63, 88)), ("tarot", (70, 120))])
def test_faces_and_contacts_have_cards(printed, town, size, mm):
    pdf = printed(town.root, "people", "--size", size, "--layout", "duplex")
    assert [len(cards_on(page, *mm)) for page in pdf.pages] == [3, 3]
    text = words_of(pdf)
    for words in ("Ida Vane", "harbour books", "The face of Birch; the ferryman", "Moll"):
        assert words in text
    assert "Kit" not in text and len(pdf.pages[0].images) == 1
    assert "Moll" not in words_of(printed(town.root, "people", "--faction", "Ash"))


@pytest.mark.parametrize("name", ["ida vane", "[[Ida Vane]]", "People/Ida Vane.md"])
def test_a_note_by_any_of_its_names(printed, town, name):
    assert "harbour books" in words_of(printed(town.root, "note", "--note", name))


def test_a_hidden_note_is_refused_like_one_that_is_not_there(town, printed, tmp_path):
    def refusal():
        return town.run(
            "print", "--what", "note", "--note", "Plot", "--out", tmp_path / "a.pdf", code=2
        )

    missing = refusal()
    town.write("GM/Plot.md", "Ida did it.")
    assert refusal() == missing and "no public note" in missing
    pdf = printed(town.root, "note", "--note", "Plot", "--gm")
    assert "Ida did it." in words_of(pdf) and codes_on(pdf.pages[0]) == []


@pytest.mark.parametrize(
    ("words", "blamed"),
    [
        ("note", "--note"),
        ("cards --note Ida", "--note"),
        ("cards --paper a5", "--paper"),
        ("recap --booklet", "--booklet"),
        ("prep --at 0", "--at"),
    ],
)
def test_an_option_that_cannot_apply_is_named(town, tmp_path, words, blamed):
    said = town.run("print", "--what", *words.split(), "--out", tmp_path / "a.pdf", code=2)
    assert f"Invalid value for '{blamed}'" in said


def test_a_landscape_picture_gets_the_column_or_the_page(printed, town):
    town.write("view.png", picture((1500, 1100)))
    town.write("View.md", "![[view.png]]").write("Essay.md", "Look. " * 80 + "\n\n![[view.png]]")
    [page] = printed(town.root, "note", "--note", "Essay").pages
    assert box(page.images[0])[2:] == pytest.approx((150, 110), abs=1)
    [page] = printed(town.root, "note", "--note", "View").pages
    assert page.width * MM == pytest.approx(297, abs=0.1) and box(page.images[0])[2] > 190


def test_a_map_that_fills_the_page_keeps_its_pins_in_place(printed, town):
    town.write("town.png", picture((1500, 1100)))
    town.write("Town.md", "```map\nimage: town.png\npins:\n  - {at: [10, 80], label: Inn}\n```")
    [page] = printed(town.root, "note", "--note", "Town").pages
    left, top, width, height = box(page.images[0])
    x, y, *_ = box(next(each for each in page.extract_words() if each["text"] == "1"))
    assert width > height > 120
    assert (x, y) == pytest.approx((left + width * 0.1, top + height * 0.8), abs=2.5)


@pytest.mark.parametrize(
    ("words", "pages"),
    [
        (["cards"], ["factions/ash.html", "factions/birch.html"]),
        (["cards", "--layout", "fold", "--gm"], ["factions/ash.html", "factions/birch.html"]),
        (["people"], ["factions/birch.html", "notes/people/ida-vane.html", "party.html"]),
        (["party"], ["party.html"]),
        (["recap"], ["recaps/001.html"]),
        (["reference"], ["rules.html"]),
        (["note", "--note", "Ida Vane"], ["notes/people/ida-vane.html"]),
    ],
)
def test_a_qr_code_leads_to_its_page(printed, town, words, pages):
    town.faction("Cedar", power="d4", wealth="d4", hidden=True).play()
    assert codes_on(printed(town.root, *words).pages[0]) == [SITE + each for each in pages]
    assert town.site().keys() >= set(pages)


@pytest.mark.parametrize("what", ["cards", "people", "party", "recap", "note", "book"])
def test_other_secrets_give_the_same_bytes(town, tmp_path, what):
    def handout(secret):
        game = Game.copy_of(town.root, tmp_path / secret)
        game.write(f"GM/{secret}.png", picture((40, 20 + len(secret))))
        game.write(f"GM/{secret}.md", secret).sheet("People/Old Tom.md", secret, hidden=True)
        game.sheet("Sessions/Session 2.md", secret, hidden=True)
        game.write("Sessions/Session 1.md", f"We met [[Ida Vane]].\n\n## GM Notes\n[[{secret}]]")
        game.sheet(
            "People/Ida Vane.md",
            f"%%{secret}%% She keeps books.\n\n> [!secret]\n> {secret} ![[{secret}.png]]",
            motive=secret,
        )
        agendas = ["Rule the docks", {"name": secret, "hidden": True}]
        game.faction(
            "Ash", power="d6", wealth="d6", face="Ida Vane", secret=secret, agendas=agendas
        )
        game.sheet("factions/z.md", name=secret, power="d4", wealth="d4", face=secret, hidden=True)
        game.play(scenes=[{"remind": secret}])
        words = ["--note", "Ida Vane"] if what == "note" else ["--layout", "duplex"]
        game.run("print", "--what", what, *words, "--out", tmp_path / "a.pdf")
        return (tmp_path / "a.pdf").read_bytes()

    assert handout("Arson") == handout("Zealous blackmail")


@pytest.mark.parametrize("what", ["people", "party", "recap", "prep", "note", "book"])
def test_markup_in_a_name_stays_text(printed, tmp_path, what):
    name = '<i>"A&B\\</style>'
    game = Game(tmp_path / "game", title=name)
    game.sheet("factions/a.md", name=name, power="d6", wealth="d6", face=name, agendas=[name])
    game.sheet("party.md", name="Gulls", members=[name]).sheet("Note.md", "Words.", title=name)
    words = ["--note", "Note.md"] if what == "note" else []
    text = words_of(printed(game.play().root, what, *words)).casefold()
    assert name.casefold() in text
    assert text.count("a&b") == text.count("<i>") == text.count("</style>")


def test_factions_without_orders_leave_room_in_the_prep_for_the_crews(printed, town):
    for n in range(8):
        town.faction(f"Faction {n}", power="d6", wealth="d6")
    town.sheet("party.md", name="Gulls", goal="Get out")
    town.write("next.yaml", "downtime: 1\ncrew:\n  - move: goal\n")
    text = words_of(printed(town.root, "prep"))
    assert text.count("Acts on its own") == 1 and "Gulls: Chase “Get out”" in text


def test_a_portrait_that_waits_to_be_listed_is_reported(printed, town, tmp_path):
    def said():
        return town.run("print", "--what", "people", "--out", tmp_path / "a.pdf")

    town.sheet("People/Ida Vane.md", "She keeps books.", image="ida.png")
    assert "People/Ida Vane.md:2" in said() and not printed(town.root, "people").pages[0].images
    town.replace("campaign.yaml", "url:", "properties: [image]\nurl:")
    assert "warning" not in said() and printed(town.root, "people").pages[0].images


def test_a_session_by_its_number(printed, town):
    town.write("Sessions/Session 1 - The thaw.md", "It dripped.")
    town.write("Sessions/Session 12 - The flood.md", "It poured.")
    assert "It dripped." in words_of(printed(town.root, "note", "--note", "session 1"))


def test_a_short_letter_stays_upright_and_keeps_its_ticks(printed, town):
    town.write("view.png", picture((1500, 600)))
    letter = "Bring what you took to the old mill. " * 5 + "[^1]\n\n- [ ] Come\n- [x] Pay\n\n"
    town.write("Letter.md", letter + "![[view.png]]\n\n[^1]: Alone.")
    pdf = printed(town.root, "note", "--note", "Letter")
    assert pdf.pages[0].width < pdf.pages[0].height
    assert words_of(pdf).count("×") == 1 and not {"•", "↩"} & set(words_of(pdf))


def test_a_leaders_card_says_what_they_provide(printed, tmp_path):
    game = Game(tmp_path / "march", rules="operations")
    game.faction("Ash", power=1, reputation=1, resources=1, size=20)
    game.sheet(
        "nation.md", name="Holl", leaders=[{"role": "Treasurer", "name": "Pell", "bonus": 2}]
    )
    assert "Provides Economy +2" in words_of(printed(game.root, "people"))


def test_a_long_title_takes_two_lines_of_the_masthead(printed, tmp_path):
    title = "The Long Winter of Saint Eloi, a Chronicle of Debts and Drownings"
    game = Game(tmp_path / "game", title=title).faction("Ash", power="d6", wealth="d6")
    lines = printed(game.play().root, "recap").pages[0].extract_text().splitlines()
    assert " ".join(lines[:2]) == title


def test_the_prep_lists_all_that_is_owed_while_there_is_room(printed, game):
    game.faction("Ash", power="d6", wealth="d6")
    game.play(scenes=[{"faction": "Ash", "job": f"Fetch box {n}"} for n in range(10, 20)])
    [page] = printed(game.root, "prep").pages
    text = " ".join(page.extract_text(use_text_flow=True).split())
    assert all(f"box {n}" in text for n in range(10, 20)) and " more" not in text
