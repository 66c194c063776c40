"""Bases, canvases, timelines, stat blocks, and what other tools leave in a vault."""

import html
import json
import random
import re

import pytest
import yaml

from tests.tables import Game, run
from tests.test_notes import picture


@pytest.fixture
def vault(tmp_path):
    return Game(tmp_path / "vault", properties=["price", "age", "status", "author", "art", "sort"])


def words(page):
    prose = page.partition('<div class="prose')[2].partition(">")[2].partition("<aside")[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", prose)).split())


def shown(vault, text):
    return words(vault.write("Page.md", text).page("notes/page.html"))


def rows(page):
    return [
        [
            words(f'<div class="prose">{cell}')
            for cell in re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row, re.DOTALL)
        ]
        for row in re.findall(r"<tr.*?</tr>", page, re.DOTALL)
    ]


def base(**view):
    outer = {key: view.pop(key) for key in ("formulas", "properties") if key in view}
    return yaml.safe_dump(outer | {"views": [{"type": "table", "name": "All"} | view]})


def test_the_base_in_obsidians_manual_gives_its_rows(vault):
    notes = {
        "Tagged": {"tags": ["tag/inner", "book"], "price": 3, "age": 1},
        "Linked": {"tags": ["book"], "price": 30, "age": 4, "author": "[[Textbook]]"},
        "Loose": {"price": 2.5, "age": 4},
        "Only a book": {"tags": ["book"], "price": 9, "age": 1},
        "Required Reading/Set": {"price": 9, "age": 1},
        "Done": {"price": 9, "age": 1, "status": "done"},
        "Cheap": {"price": 2, "age": 1},
        "Textbook": {},
    }
    for name, front in notes.items():
        vault.sheet(f"{name}.md", "Text.", **front)
    either = [
        'file.hasTag("tag")',
        {"and": ['file.hasTag("book")', 'file.hasLink("Textbook")']},
        {"not": ['file.hasTag("book")', 'file.inFolder("Required Reading")']},
    ]
    typed = base(
        formulas={
            "cost": 'if(price, price.toFixed(2) + " dollars")',
            "ppu": "(price / age).toFixed(2)",
        },
        properties={
            "formula.cost": {"displayName": "Price"},
            "file.ext": {"displayName": "Extension"},
        },
        limit=10,
        groupBy={"property": "note.age", "direction": "DESC"},
        filters={"and": ['status != "done"', {"or": ["formula.ppu > 5", "price > 2.1"]}]},
        order=["file.name", "file.ext", "formula.ppu", "formula.cost"],
    )
    vault.write("Books.base", yaml.safe_dump({"filters": {"or": either}}) + typed)
    assert rows(vault.page("notes/books.html")) == [
        ["Name", "Extension", "Ppu", "Price"],
        ["4"],
        ["Linked", "md", "7.50", "30.00 dollars"],
        ["Loose", "md", "0.63", "2.50 dollars"],
        ["1"],
        ["Tagged", "md", "3.00", "3.00 dollars"],
    ]


# Each result is the one that Obsidian's manual gives.
FORMULAS = {
    'date("2024-12-01") + "1M" + "4h" + "3m"': "2025-01-01 04:03", 'if(false, "a", "b")': "b", 'list("value").length': "1",
    'number("3.4")': "3.4", "1.isTruthy()": "Yes", "123.toString()": "123", 'date("2025-05-27").format("YYYY-MM-DD")': "2025-05-27",
    '"hello".contains("ell")': "Yes", '"hello".containsAll("h", "e")': "Yes", '"hello".containsAny("x", "y")': "No", '"".isEmpty()': "Yes",
    '"a,b,c,d".replace(/,/, "-")': "a-b,c,d", '"a,b,c,d".replace(/,/g, "-")': "a-b-c-d", '"123".repeat(2)': "123123",
    '"hello".reverse()': "olleh", '"hello".slice(1, 4)': "ell", '"a,b,c,d".split(",", 3)': "a, b, c", '"hello world".title()': "Hello World",
    '"  hi  ".trim()': "hi", "(-5).abs()": "5", "(2.1).ceil()": "3", "(2.5).round()": "3", "(2.3333).round(2)": "2.33", "(3.14159).toFixed(2)": "3.14",
    "[1,2,3,4].filter(value > 2)": "3, 4", "[1,[2,3]].flat()": "1, 2, 3", '[1,2,3].join("+")': "1+2+3", "[1,2,3,4].map(value + 1)": "2, 3, 4, 5",
    "[1,2,3].reduce(acc + value, 0)": "6", "[3, 1, 2].sort()": "1, 2, 3", "[1,2,2,3].unique()": "1, 2, 3", "[1,2,3,4].slice(1,3)": "2, 3",
    '/abc/.matches("abcde")': "Yes", '(date("2025-01-02") - date("2025-01-01")) / 86400000': "1", "price < 5": "No", 'file.asLink("x")': "x",
}  # fmt: skip


def test_a_bases_functions(vault):
    formulas = {f"f{n}": each for n, each in enumerate(FORMULAS)}
    vault.write("A.md", "Text").write(
        "B.base", base(formulas=formulas, order=[f"formula.{e}" for e in formulas])
    )
    assert dict(zip(FORMULAS, rows(vault.page("notes/b.html"))[1], strict=True)) == FORMULAS


def test_in_an_embedded_view_this_is_the_note_that_embeds_it(vault):
    views = [
        {"type": "table", "name": "All"},
        {"type": "list", "name": "Hers", "filters": "author == this"},
    ]
    vault.write("Books.base", yaml.safe_dump({"views": views}))
    vault.sheet("Tides.md", author="[[Ana]]").sheet("Mud.md", author="[[Bo]]")
    vault.write("Ana.md", "![[Books.base#Hers]]").write("Bo.md", "![[Books.base#Hers]]")
    assert [words(vault.page(f"notes/{e}.html")) for e in ("ana", "bo")] == ["Tides", "Mud"]
    vault.replace("Books.base", "==", "!=")
    assert "Tides" not in words(vault.page("notes/ana.html"))


def test_a_card_has_its_picture(vault):
    vault.write("ana.png", picture()).sheet("Ana.md", art="[[ana.png]]", age=40)
    page = vault.write(
        "Folk.base", base(type="cards", image="note.art", order=["file.name", "age"])
    ).page("notes/folk.html")
    assert re.search(r'query-cards">\s*<li>\s*<img', page) and words(page).endswith("Ana Age 40")


@pytest.mark.parametrize(
    ("view", "said"),
    [
        ({"type": "map"}, "“map” view"),
        ({"filters": "file.mtime > now()"}, "the day on which"),
        ({"filters": "price >"}, "can't be read"),
        ({"order": ["motive"]}, "“motive”"),
        ({"order": ["formula.a"], "formulas": {"a": "formula.a"}}, "uses itself"),
        (
            {
                "order": ["formula.f40"],
                "formulas": {"f0": "1"}
                | {f"f{n + 1}": f"formula.f{n} + formula.f{n}" for n in range(40)},
            },
            "too much work",
        ),
        ({"filters": {"xor": ["price"]}}, "can't be read"),
    ],
)
def test_a_view_that_is_left_out_is_named(vault, view, said):
    vault.sheet("A.md", motive="Zqx").write("B.base", base(**view))
    assert (
        re.search(f"B.base:.*{said}", " ".join(vault.run("check").split()))
        and "Zqx" not in vault.public()
    )


def card(id, x, kind="text", y=0, size=100, **more):
    return {"id": id, "type": kind, "x": x, "y": y, "width": size, "height": size} | more


def canvas(cards, *arrows):
    edges = [
        {"id": f"e{n}", "fromNode": a, "toNode": b, "label": said}
        for n, (a, b, said) in enumerate(arrows)
    ]
    return json.dumps({"nodes": cards, "edges": edges}, indent=1)


def test_a_canvas_has_a_picture_and_a_list(vault):
    cards = [
        card("a", 0, text="# Ana\nA **smith**."),
        card("b", 300, "file", file="Bo.md"),
        card("g", -50, "group", -50, 600, label="Docks"),
    ]
    vault.write("Bo.md", "Text").write("Web.canvas", canvas(cards, ("a", "b", "owes")))
    page = vault.page("notes/web.html")
    assert words(page).endswith("Docks: Ana · Bo Ana A smith . owes → Bo Bo")
    assert page.count("marker-end") == 1 and '<a href="../notes/bo.html">Bo</a>' in page
    assert "smith" in shown(vault, "![[Web.canvas]]")


@pytest.mark.parametrize("seed", range(3))
def test_what_is_hidden_leaves_no_byte_in_any_view(tmp_path, seed):
    def site(name, with_secrets):
        rng, game = random.Random(seed), Game(tmp_path / name, properties=["age"])
        cards = [
            card(f"c{n}", rng.randrange(900), y=rng.randrange(900), text=f"Card {n}")
            for n in range(4)
        ]
        arrows, events = [("c0", "c1", "knows")], ["date: 1\ntitle: Flood\ncontent: Wet."]
        views = [
            {"type": kind, "name": kind, "groupBy": "age", "limit": 2}
            for kind in ("table", "cards")
        ]
        game.sheet("Ana.md", age=rng.randrange(9)).sheet("Bo.md", age=3)
        if with_secrets:
            game.sheet("Aa Zqx.md", age=0, hidden=True)
            secrets = [
                card("s0", -900, "file", file="Aa Zqx.md"), card("s1", 5000, text="GM only\n# Zqx\nZqx"), card("s2", 6000, text="Zqx #secret"),
                card("s3", 7000, text="%% Zqx %%"), card("s4", 8000, "group", size=500, label="GM only"), card("s5", 8100, y=50, text="Zqx"),
                card("s6", -1000, "group", -100, 300, label="Zqx"), card("s7", 9000, text="> [!gm]\n> Zqx"),
                card("s8", 9500, text="[[Aa Zqx]]"), card("s9", 9900, text="**GM only:** x\n\nZqx"), card("s10", -2000, "file", file="Ana.md", subpath="#GM Notes"),
            ]  # fmt: skip
            cards = rng.sample([*cards, *secrets], len(cards) + len(secrets))
            arrows += [("c2", e["id"], "Zqx") for e in secrets] + [
                ("c2", "c3", "Zqx (GM only)"),
                ("c3", "c2", "[[Aa Zqx]]"),
            ]
            events += ["date: 2\ntitle: Zqx (GM only)\ncontent: Zqx", "%%\ndate: 3\ntitle: Zqx\n%%"]
            views += [{"type": "list", "name": "GM only", "filters": 'file.name != "Zqx"'}]
        game.write("Web.canvas", canvas(cards, *arrows)).write(
            "Folk.base", yaml.safe_dump({"views": views})
        )
        fences = {
            "timeline": "\n".join(events),
            "base": yaml.safe_dump({"views": views}),
            "datacards": "TABLE age",
        }
        game.write(
            "Page.md",
            "\n\n".join(
                [
                    "![[Web.canvas]]",
                    "![[Folk.base]]",
                    *(f"```{k}\n{e}\n```" for k, e in fences.items()),
                ]
            ),
        )
        return {
            name: b" ".join(data.split())
            for name, data in game.site().items()
            if name.startswith("notes/")
        }

    assert site("with", True) == site("without", False)


@pytest.mark.parametrize(
    "fence",
    [
        "timeline\n[line-3]\n+ 310\n+ The [[Flood]]\n+ It **broke**. %% Zqx %%\n\n+ 311\n+ Peace\n+ Dry.",
        "timeline-labeled\ndate: 310\ntitle: The [[Flood]]\ncontent:\nIt **broke**. (GM: Zqx)\ndate: 311\ntitle: Peace\ncontent: Dry.",
        "timeline\n# 310\n## The [[Flood]]\nIt **broke**.\n\n---\n# 311\n## Peace\nDry.\n\nGM: Zqx",
        "chronos\n# Zqx\n> ORDERBY start\n- [310] #red The [[Flood]] | It **broke**.\n* [311] Peace | Dry.\n- [312] {GM only} Zqx",
    ],
)
@pytest.mark.parametrize("lead", ["", "> "])
def test_timelines(vault, fence, lead):
    vault.write("Flood.md", "Wet.")
    typed = "\n".join(lead + line for line in f"Before\n```{fence}\n```\nAfter".split("\n"))
    assert shown(vault, typed) == "Before 310 The Flood It broke . 311 Peace Dry. After"
    assert "Zqx" not in vault.public()


def test_a_stat_block_waits_and_is_then_a_card(vault):
    block = "name: Eel\nac: 12\nstats: [1, 2, 3, 4, 5, 6]\nweakness: Zqx # GM only\nactions:\n  - name: Bite\n    desc: Ow. %% Zqx %%\n  - {name: Zqx, desc: Zqx, hidden: true}"
    assert shown(vault, f"Wet.\n\n```statblock\n{block}\n```") == "Wet."
    vault.run("review", "--show", "block statblock")
    assert (
        words(vault.page("notes/page.html"))
        == "Wet. Eel AC: 12 Stats: Str 1, Dex 2, Con 3, Int 4, Wis 5, Cha 6 Actions: Bite: Ow."
    )


@pytest.mark.parametrize("name", ["mermaid", "tasks", "some-new-plugin", "timeline"])
def test_a_plugins_fence_is_left_out_and_named(vault, name):
    assert shown(vault, f"A\n\n```{name}\nZqx\n```\n\n```python\nx = 1\n```") == "A x = 1"
    assert f"Page.md:3: warning: A “{name}” block" in vault.run("check")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ('`= dateformat(date(2020-03-07), "d LLLL yyyy, ccc")`', "7 March 2020, Sat"),
        ('`= date("12/31/2022", "MM/dd/yyyy")`', "2022-12-31"),
        ('`= regexreplace("ab", "(?<first>a)", "$<first>$<first>")`', "aab"),
        ('`= string(date("1492-10").month)`', "10"),
        ("```dataview\nTABLE WITHOUT ID sort\nWHERE sort\nSORT sort DESC\n```", "Sort 2 1"),
        ("> [!note] A\n> b\n> [!tip] C\n> d", "A b C d"),
        ("> [!note|no-t clean] A\n> b", "b"),
        ("> [!cards|3]\n> b", "b"),
        (
            "Ask @Actor[Bo], @JournalEntry[k3Jd8sk3Jd8sk3Jd]{Ana} or roll [[/r 1d6 # why]].",
            "Ask Bo, Ana or roll 1d6.",
        ),
        ("A\n\n**Age:** `= this.age` years old", "A"),
        (
            "Take @Damage[2d6[fire]], and fall @UUID[Compendium.pf2e.Item.Prone].",
            "Take 2d6 fire, and fall Prone.",
        ),
        ("<aside>\nA **tip**\n\n</aside>", "A tip"),
        (
            "--- start-multi-column: ID_x\nA\n\n--- column-break ---\nB\n\n--- end-multi-column",
            "A B",
        ),
        ("```datacards\nTABLE sort WHERE sort\n// Settings\nexclude: [sort]\n```", "A B"),
        ("彼は**「森」**の人", "彼は 「森」 の人"),
    ],
)
def test_as_obsidian_shows_it(vault, typed, said):
    assert shown(vault.sheet("A.md", sort=1).sheet("B.md", sort=2), typed) == said


def test_a_link_can_embed_and_layout_words_are_no_alt_text(vault):
    vault.write("a.png", picture()).write(
        "Page.md", '`= link("a.png", "", true)` ![[a.png|right wsmall|Ana]]'
    )
    first, second = re.findall(r"<img[^>]*>", vault.page("notes/page.html"))
    assert 'alt=""' in first and 'alt="Ana"' in second and 'class="right"' in second


def test_notions_ids_are_in_no_name_or_address(vault):
    id = "3f9c2a7be1d84c55a0b6e4f7c2d91a08"
    vault.write(f"Town {id}/Mill (old {id}.md", "Turns.").write(
        f"Town {id}.md", f"[The mill](Town%20{id}/Mill%20(old%20{id}.md)"
    )
    assert (
        'notes/town/mill-old.html">The mill</a>' in vault.page("notes/town.html")
        and id not in vault.public()
    )


def test_a_notion_relation_is_a_link_and_names_no_hidden_note(vault):
    id = "3f9c2a7be1d84c55a0b6e4f7c2d91a08"
    vault.write(f"Ana {id}.md", "Text").write(f"GM/Zqx {id}.md", "Text")
    assert shown(vault, f"Maker: Ana (Ana%20{id}.md), Zqx (GM/Zqx%20{id}.md)") == "Maker: Ana , […]"


def test_a_base_sorts_numbers_in_names_and_a_lost_view_or_card_is_named(vault):
    vault.write("Day 10.md", "x").write("Day 2.md", "![[B.base#Nope]]").write("B.base", base())
    vault.write("Web.canvas", canvas([card("a", 0, "file", file="Gone.md")]))
    assert rows(vault.page("notes/b.html"))[1:] == [["Day 2"], ["Day 10"]]
    assert "no view “Nope”" in vault.run("check") and "Gone.md" in vault.run("check")


def test_a_folder_of_files_that_we_dont_read_is_named_and_gets_no_factions(tmp_path):
    for name in ("a.json", "b.json", "Lore.docx"):
        (tmp_path / name).write_text("{}")
    assert "We don't read 2 .json files and “Lore.docx”" in " ".join(run("new", tmp_path).split())
    assert not (tmp_path / "factions").exists()


def test_a_layer_has_its_name_and_its_own_markers(vault):
    for name in "abc":
        vault.write(f"{name}.png", picture() + name.encode())
    layers = "  - [[a.png|Ground]]\n  - [[b.png|Cellar]]\n  - [[c.png|Zqx (GM only)]]"
    markers = "marker: default, 5, 5, , Door\nmarker: default, 5, 5, , Well, b.png\nmarker: default, 5, 5, , Zqx, c.png"
    assert (
        shown(vault, f"```leaflet\nimage:\n{layers}\n{markers}\n```")
        == "Ground Door + − Cellar Well + −"
    )


def test_a_canvas_past_its_limit_or_damaged_is_withheld_and_named(vault):
    vault.write("Big.canvas", canvas([card(str(n), n, text="Zqx") for n in range(2001)])).write(
        "Bad.canvas", '{"nodes": [Zqx'
    )
    said = vault.run("check")
    assert "Big.canvas:1" in said and "Bad.canvas:1" in said and "Zqx" not in vault.public()


@pytest.mark.parametrize("typed", ["", "{}", '{"nodes": [], "edges": []}'])
def test_an_empty_canvas_is_named_and_is_no_page(game, typed):
    said = game.write("Untitled.canvas", typed).write("A.md", "![[Untitled.canvas]]").run("check")
    assert "Untitled.canvas:1: warning: This canvas has no cards." in said
    assert not any("untitled" in name for name in game.site())
