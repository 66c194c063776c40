"""The PDFs themselves, measured."""

import re
import shutil
import subprocess
import sys
from collections import Counter

import pdfplumber
import pytest

from tests.pdfs import MM, box, cards_on, everything_in
from tests.tables import EXAMPLES, Game, run
from zidara_journal.handouts.pdf import layout

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SIZES = {"poker": (63, 88), "tarot": (70, 120), "index": (76.2, 127)}


@pytest.fixture(scope="module")
def eleven(tmp_path_factory):
    root = tmp_path_factory.mktemp("eleven")
    run("new", root, "--factions", 11, "--seed", "cards")
    run("resolve", root, "--count", 2)
    return root


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", ["low-water", "the-hollin-march"])
@pytest.mark.parametrize("what", ["cards", "people", "party", "recap", "prep", "reference"])
def test_an_ordinary_handout_is_one_page(printed, what, name, paper):
    pdf = printed(EXAMPLES / name, what, "--paper", paper)
    [page] = pdf.pages
    assert (page.width * MM, page.height * MM) == pytest.approx(PAPERS[paper], abs=0.1)
    assert pdf.metadata["Title"].startswith(("Low Water: ", "The Hollin March: "))
    assert len(page.extract_words()) > 60
    assert all("Alegreya" in each["fontname"] for each in page.chars)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("bleed", [(), ("--bleed",)])
def test_card_sizes_and_the_printers_margin(printed, eleven, size, paper, bleed):
    pdf = printed(eleven, "cards", "--size", size, "--paper", paper, *bleed)
    counts = [len(cards_on(page, *SIZES[size])) for page in pdf.pages]
    assert sum(counts) == 11 and all(counts)
    if size == "poker" and not bleed:
        assert counts == [9, 2]
    for page in pdf.pages:
        assert sum(min(box(each)[2:]) < 0.25 for each in page.rects) >= 8, "cut marks"
        for left, top, width, height in map(box, (*page.rects, *page.chars)):
            assert (
                min(left, top, PAPERS[paper][0] - left - width, PAPERS[paper][1] - top - height)
                > 5.8
            )


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("offset", [(0, 0), (1.5, -1)])
def test_each_back_is_behind_its_own_front(printed, eleven, paper, flip, offset):
    pdf = printed(
        eleven,
        "cards",
        "--layout",
        "duplex",
        "--flip",
        flip,
        "--paper",
        paper,
        f"--back-offset={offset[0]},{offset[1]}",
    )
    assert len(pdf.pages) == 4
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        fronts, backs = dict(cards_on(front)), dict(cards_on(back))
        assert fronts.keys() == backs.keys()
        for colour, (x, y, width, height) in fronts.items():
            turned = (
                (PAPERS[paper][0] - x - width, y)
                if flip == "long"
                else (x, PAPERS[paper][1] - y - height)
            )
            assert backs[colour][:2] == pytest.approx(
                (turned[0] + offset[0], turned[1] + offset[1]), abs=0.2
            )
        assert all((each["matrix"][0] < 0) == (flip == "short") for each in back.chars)


def test_a_folded_card_has_its_back_beside_it(printed, eleven):
    (front, one), (back, other) = cards_on(printed(eleven, "cards", "--layout", "fold").pages[0])[
        ::3
    ][:2]
    assert front == back
    assert other[:2] == pytest.approx((one[0] + 63, one[1]), abs=0.2)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "word", ["lamp{}", "WWWWMMMMWWW{}", "x{}" + "y" * 70], ids=["short", "wide", "unbroken"]
)
def test_no_text_is_ever_cut_off(printed, game, size, word):
    words = [word.format(n) for n in range(160)]
    tags = [" ".join(words[n : n + 3]) for n in range(64, 100, 3)]
    game.sheet(
        "factions/a.md",
        name=" ".join(words[100:130]),
        want=" ".join(words[:64]),
        tags=tags,
        power="d6",
        wealth="d6",
        agendas=[" ".join(words[130:])],
    )
    text = ""
    for page in printed(game.root, "cards", "--size", size).pages:
        inside = 0
        for _, (x, y, width, height) in cards_on(page, *SIZES[size]):
            chars = [
                c
                for c in page.chars
                if x + 2 < box(c)[0] < x + width - 2 - box(c)[2]
                and y + 1 < box(c)[1] < y + height - 2 - box(c)[3]
            ]
            body = [c for c in chars if box(c)[1] > y + width * 0.235 and c["size"] > 6.1]
            assert max(box(c)[1] + box(c)[3] for c in body) < y + height - 5
            assert min(c["size"] for c in body) >= 6.45
            text += "".join(c["text"] for c in sorted(body, key=lambda c: -round(c["matrix"][5])))
            inside += len(chars)
        assert inside == len(page.chars)
    assert [each for each in words if each not in text] == []


def test_choosing_cards(printed, example):
    def names(*words):
        return [
            name
            for name in ("Orrow", "Mudlarks", "Tidewardens")
            if name in printed(example.root, "cards", *words).pages[0].extract_text()
        ]

    assert names("--faction", "mudlarks", "--faction", "House Orrow") == ["Orrow", "Mudlarks"]
    example.plan(scenes=[{"faction": "The Tidewardens", "wealth": -1}])
    assert names("--changed-since", 8) == ["Tidewardens"]
    assert "After downtime 3" in printed(example.root, "cards", "--at", 3).pages[0].extract_text()


def test_cards_share_one_size_of_type_unless_one_is_far_too_full(printed, game):
    for name, tags in (("Ash", 0), ("Birch", 22), ("Cedar", 70)):
        held = [f"Thing number {n}" for n in range(tags)]
        game.faction(name, power="d6", wealth="d6", want=f"{name}wants", tags=held)
    page = printed(game.root, "cards").pages[0]
    sizes = {e["text"]: round(e["size"], 1) for e in page.extract_words(extra_attrs=["size"])}
    assert sizes["Cedarwants"] == 6.5 < sizes["Ashwants"] == sizes["Birchwants"] < 9


def test_the_gms_card_has_a_revealed_secret_once(printed, example):
    backs = printed(example.root, "cards", "--layout", "duplex", "--gm").pages[1]
    cards = (
        backs.crop([x / MM, y / MM, (x + w) / MM, (y + h) / MM])
        for _, (x, y, w, h) in cards_on(backs)
    )
    [text] = [text for each in cards if "Revealed" in (text := each.extract_text())]
    assert "\nSecret" not in text and "scraped" in text


def test_backs_show_a_secret_only_once_it_is_out(printed, example):
    for edition, sinking in (((), False), (("--gm",), True)):
        back = (
            printed(example.root, "cards", "--layout", "duplex", *edition).pages[1].extract_text()
        )
        assert ("scraped" in back, "sinking" in back) == (True, sinking)


def test_ink_saving_fills_nothing(printed, example):
    page = printed(example.root, "cards", "--ink-saving").pages[0]
    filled = [
        each
        for each in (*page.rects, *page.curves)
        if each["fill"] and min(box(each)[2:]) > 2 and not each.get("evenodd")
    ]
    assert {tuple(each["non_stroking_color"]) for each in filled} <= {(1, 1, 1)}


def test_pdfs_repeat_byte_for_byte(example, tmp_path):
    from tests.test_notes import picture

    example.write("art.png", picture()).replace(
        "journal/008.md", "Ketch has", "![[art.png]] ![](file:///etc/hostname) Ketch has"
    )
    for name in "ab":
        copy = Game.copy_of(example.root, tmp_path / name)
        subprocess.run(
            [
                sys.executable,
                "-m",
                "zidara_journal",
                "print",
                copy.root,
                "--what",
                "book",
                "--out",
                tmp_path / f"{name}.pdf",
            ],
            check=True,
        )
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        # The example has two maps and nine portraits of its own.
        assert sum(len(page.images) for page in pdf.pages) == 2 + 9 + 1


def test_a_theme_cannot_make_a_pdf_fetch_a_file(sample, tmp_path):
    (tmp_path / "outside.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">PRIVATE</text></svg>'
    )
    sample.write(
        "zidara-theme/print/reference.html",
        f'<p>Mine <img src="{(tmp_path / "outside.svg").as_uri()}">',
    )
    assert "only the campaign's own images" in sample.run(
        "print", "--what", "reference", "--out", tmp_path / "a.pdf"
    )
    assert "PRIVATE" not in everything_in(tmp_path / "a.pdf")


def test_a_character_that_no_font_has_is_named(game, tmp_path):
    game.faction("Ash", power="d4", wealth="d4", want="To \U00013000 \U0010fffd")
    for _ in range(2):
        assert "No font has U+10FFFD" in game.run(
            "print", "--what", "cards", "--out", tmp_path / "a.pdf"
        )


def test_unchanged_handouts_are_not_drawn_again(sample, monkeypatch):
    drawn, draw = Counter(), layout.Typesetter.draw

    def counting(self, job):
        drawn.update(re.findall(rb'<body class="(\w+)', job.piece.html))
        return draw(self, job)

    monkeypatch.setattr(layout.Typesetter, "draw", counting)
    for _ in range(2):
        sample.run("resolve")
        sample.run("build")
    assert [drawn[kind] for kind in (b"reference", b"broadsheet")] == [1, 2]
    assert drawn[b"cards"] == 4, "the factions' and the people's, each time"


def test_with_neither_pango_nor_a_browser(sample, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    layout.load_weasyprint.cache_clear()
    assert sample.run("build").count("PDFs need Edge") == 1
    assert "cards.pdf" not in sample.read("site/downloads.html") and "Vane" in sample.read(
        "site/handouts/cards.html"
    )
    assert "PDFs need Edge" in sample.run(
        "print", "--what", "cards", "--out", tmp_path / "a.pdf", code=1
    )
    assert '"../' not in (tmp_path / "a.html").read_text("utf-8")
