"""Notes as Obsidian shows them, and none of it giving a secret away."""

import html
import json
import re
from io import BytesIO

import pdfplumber
import pytest

from tests.crawl import dead_links
from tests.tables import Game
from tests.test_maps import DATA, leaflet, ours
from tests.test_notes import picture, prose

LAW = """\
# Law

> [!quote] Oath
> Sworn.
>
> Twice.
^oath

| Fine |
|---|
| Six |
^fines

## North
### Inn
Cold.
## South
### Inn
Warm.
## A heading that runs on for more than forty-eight letters, part one
One.
## A heading that runs on for more than forty-eight letters, part two
Two.
"""


def words(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        (r"It is $\frac{1}{6}$.", "<mfrac><mrow><mn>1</mn></mrow><mrow><mn>6</mn></mrow></mfrac>"),
        ("> [!note]\n> $$\n> x\n> - 1\n> $$", "<mi>x</mi><mo>−</mo><mn>1</mn>"),
        ("<u>a</u> $$x$$", '<math display="block">'),
        ("Ale is $5 and stew $7, or $5-$9.", "Ale is $5 and stew $7, or $5-$9."),
        (r"$$\begin{aligned}a&=b\\c&=d\end{aligned}$$", "<mtable"),
        ("See:\n![[Law#^oath]]", '<div class="paragraph">See:\n<div class="embed">'),
        ("<u>a</u>\n\n```\nx\n```\n^c", '<div id="block-c">\n<pre><code>x'),
        ("A bath is $10. She owes 20$.", "A bath is $10. She owes 20$."),
        ("Pay $5 (or 3$).", "Pay $5 (or 3$)."),
        ("From 5$-10$.", "From 5$-10$."),
        ("From $$ to $$$.", "From $$ to $$$."),
        ("From $$$ to $$.", "From $$$ to $$."),
        (r"$2 \times 3$", "<mn>3</mn>"),
        ("$2d6 + 3$", "<mn>3</mn>"),
        ("10$^2$", "<mn>2</mn>"),
        ("A[^a] b[^a]\n\n[^a]: c", 'id="fnref1:1">[1]</a>'),
        ("$x^$", "<code>x^</code>"),
        ("![[a.png|120x60]]", 'width="120" height="60"'),
        ("![A cat|20](a.png)", 'width="20" height="10" loading="lazy" alt="A cat"'),
        ("![[a.png]]", "<img "),
        ("Good beer. #🍺", '<a href="../tags/beer-mug.html">#🍺</a>'),
        ("**#npc** _#ally_", '#npc</a></strong> <em><a href="../tags/ally.html">#ally</a></em>'),
        ("C#5 #1 #, a*#b", "<p>C#5 #1 #, a*#b</p>"),
        ("שלום\n\n- שלום\n\nHi", '<p dir="rtl">שלום</p>\n<ul dir="rtl">'),
        ("![[song.opus]]", "<audio "),
        ("![](film.mp4#t=10)", '.mp4#t=10" controls'),
        ('<video controls><source src="film.mp4">Too old.</video>', "</video><a "),
        ("![[book.pdf#page=3]]", '.pdf#page=3" rel="noreferrer">PDF, page 3</a>'),
        (
            "`dice: 2d6+1|nodice` and `dice: [[Law^fines]]`",
            '2d6+1 and <a href="../notes/law.html#block-fines">',
        ),
        ("[[Law#South#Inn|there]]", 'law.html#inn-2">there'),
        ("[[Law#Law#North#Inn|there]]", 'law.html#inn">there'),
        ("[[Law#North#South|there]]", 'law.html">there'),
    ],
)
def test_forms(game, markdown, html):
    for file in ("song.opus", "film.mp4", "book.pdf", "a.png.md"):
        game.write(file, "About it.")
    game.write("a.png", picture()).write("Law.md", LAW).write("A.md", markdown.encode())
    assert html in prose(game)
    assert "About it" not in prose(game)


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("![[Law#^oath]]", "Oath Sworn. Twice."),
        ("![[Law#^fines]]", "Fine Six"),
        ("![[Law#South#Inn]]", "Inn Warm."),
        (
            "![[Law#A heading that runs on for more than forty-eight letters, part two]]",
            "A heading that runs on for more than forty-eight letters, part two Two.",
        ),
        ("![[Short#Short]]", "Brief."),
        ("## Gone\n> [!tip] Look\n> ![[Nothing]]\n## Kept\n- ![[Nothing]]\n- Here", "Kept Here"),
        ("| Who | Face |\n|-|-|\n| Ana | ![[Nothing]] |", "Who Face Ana"),
    ],
)
def test_embeds_and_what_they_leave_empty(game, markdown, text):
    game.write("Law.md", LAW).write("Short.md", "# Short\nBrief.").write("A.md", markdown)
    assert words(prose(game)) == text


def test_a_formula_is_never_markup(game):
    game.write("A.md", rb"$\text{<img src=x onerror=x()>}$ $\href{javascript:x()}{y}$")
    assert not re.search("<img|href=", prose(game))


def test_a_bare_name_goes_where_obsidian_sends_it(game):
    files = "Inn A/Inn A/Deep/Mill Mill/Race B/Mill Long/Way/Well C/Well A/Rosé B/Rose"
    for file in files.split():
        game.write(f"{file}.md", "")
    game.write("A/Road.md", "[[Inn]] [[./Inn]] [x](Inn.md) [[Mill]] [[Well]] [[rose]] [[Rosé]]")
    found = re.findall(r'href="../../notes/([^"]*).html"', prose(game, "notes/a/road.html"))
    assert found == ["inn", "a/inn", "a/inn", "a/deep/mill", "c/well", "b/rose", "a/rose"]


def test_nested_tags_count_under_their_parents(game):
    site = game.write("A.md", "#npc/ally/old").write("B.md", "#NPC #npc-ally").site()
    listed = {
        name: re.findall(r'notes/(\w).html"', site[f"tags/{name}.html"].decode())
        for name in ("npc", "npc-ally", "npc-ally-2", "npc-ally-old")
    }
    assert listed == {
        "npc": ["a", "b"],
        "npc-ally": ["b"],
        "npc-ally-2": ["a"],
        "npc-ally-old": ["a"],
    }


def test_strict_line_breaks(game):
    game.write(".obsidian/app.json", '{"strictLineBreaks": true}').write("A.md", "one\ntwo")
    assert "one\ntwo" in prose(game)


@pytest.mark.parametrize(
    ("folders", "names"),
    [
        (
            ["100 Years War", "7 Hills", "3-Headed Dog"],
            ["3-Headed Dog", "7 Hills", "100 Years War"],
        ),
        (["01 World", "90 Rest"], ["World", "Rest"]),
        (["10 People", "20 Places"], ["People", "Places"]),
        (["3. Lore", "100 Years War"], ["Lore", "100 Years War"]),
    ],
)
def test_a_folder_keeps_a_number_that_is_part_of_its_name(game, folders, names):
    for folder in folders:
        game.write(f"{folder}/A.md", "")
    assert re.findall("<b>(.*?)</b>", game.page("notes/index.html")) == names


def test_what_cant_be_shown_is_named(game):
    for file in ("plan.canvas", "list.base", "film.avi", "maps.zip", "unused.zip"):
        game.write(file, "ZQX")
    game.write("Sketch.md", "---\nexcalidraw-plugin: parsed\n---\nZQX").write(
        "B.excalidraw.md", "ZQX"
    )
    said = game.write("A.md", "![[plan.canvas]]\n![[film.avi]]\n[x](maps.zip)\n![[Sketch]]").run(
        "check"
    )
    for line, name in enumerate(("film.avi", "maps.zip", "Sketch.md"), 2):
        assert f"A.md:{line}: warning: “{name}” is" in said
    assert "plan.canvas:1: warning" in said and "list.base:1: warning" in said
    assert "B.excalidraw.md: warning" in said
    assert "unused.zip" not in said and "ZQX" not in game.public() + game.public("--gm")


@pytest.mark.parametrize(
    "files",
    [
        {"Vault/00 Home.md": "Come in."},
        {"Vault/Lore/Hub.md": "---\ndg-home: true\n---\nCome in.", "Home.md": "No."},
        {
            "Vault/Lore/Hub.md": "Come in.",
            ".obsidian/plugins/homepage/data.json": '{"homepages": {"Main": {"value": "Hub"}}}',
        },
    ],
)
def test_the_home_page_has_the_home_note_and_each_main_folder(game, files):
    for file, text in ({"Vault/People/Ana.md": "", "Vault/Lore/Old/Ebb.md": ""} | files).items():
        game.write(file, text)
    assert re.search(
        r"Come in\. .*Lore \d pages? Old .*People 1 page Ana", words(game.page("index.html"))
    )
    assert not dead_links(game.site())


def vault(root, secrets):
    def unless_public(*lines):
        return lines if secrets else ()

    game = Game(root, properties=["location"], url="https://example.org")
    game.faction(
        "Red",
        power="d6",
        wealth="d6",
        tags=["Turf: Row", *unless_public({"name": "Turf: Mill", "hidden": True})],
    )
    game.write("flats.png", picture()).write("Places/Mill.md", "---\nlocation: [5, 5]\n---\n#npc")
    game.write(
        "Places/Row.md", "Open. ^a\n\n" + "".join(unless_public("## GM notes\n$z$ ![[z.mp3]] #z/z"))
    )
    pins = unless_public(
        "{at: [2, 2], note: Mill, hidden: true}",
        "{at: [2, 2], note: Mill, hidden}",
        "{at: [2, 2], note: Mill, gm_only: yes}",
        "{at: [2, 2], note: Mill, publish: false}",
        "{at: [2, 2], note: Mill, DM: Dave}",
        "{at: [2, 2], note: Mill}  # GM only",
        "{at: [2, 2], note: Lair}",
        "{at: [2, 2], note: Nowhere}",
        "{at: [2, 2], note: Lair, label: Ruin}",
        '{at: [2, 2], note: "[[Mill|Secret door]]", label: Door}',
        '{at: [2, 2], note: "[[Mill]] (secret)"}',
        '{at: [2, 2], note: "[[Row#GM notes]]"}',
        '{at: [2, 2], label: "Way to [[Lair]]"}',
        '{at: [2, 2], label: "Well (GM: poisoned)"}',
        '{at: [2, 2], label: "Well %% poisoned %%"}',
        "{hidden: true, at: [2, 2], note: Mill}",
        "at: [2, 2]\n    note: Mill\n    hidden: true",
        "{at: [2, 2], label: Geheim}",
    )
    markers = unless_public(
        "marker: secret, 2, 2, [[Mill]]",
        "marker: default, 2, 2, [[Lair]]",
        "marker: default, 2, 2, [[Mill]], Ambush, GM only",
        "%%\nmarker: default, 2, 2, [[Mill]]\n%%",
    )
    maps = unless_public(
        "```map\nimage: under.png\nhidden: true\n```\n",
        "```map\nimage: GM/over.png\npins: [{at: [1, 1], note: Row}]\n```\n",
        "> [!secret]\n> ```map\n> image: under.png\n> ```\n",
    )
    public = ours(*pins, "{at: [1, 1], note: Row}", "{at: [9, 9], note: Mill}")
    coast = [public, leaflet(*markers, "markerFolder: Places", "markerTag: npc"), *maps]
    game.write("Coast.md", "\n".join(coast)).write("Welcome.md", "![[Row#^a]] ![[Lair]] [[Mill]]")
    saved = unless_public(
        {"link": "Lair"}, {"link": "Row", "type": "gm"}, {"description": "Secret cave"}
    )
    saved = [each | {"percent": [0.5, 0.5]} for each in ({"link": "Row"}, *saved)]
    game.write(DATA, json.dumps({"mapMarkers": [{"id": "coast", "markers": saved}]}))
    if secrets:
        hidden = "---\nhidden: true\ndg-home: true\nlocation: [7, 7]\n---\n#npc/z [[Row]]\n\n"
        for file in ("Places/Lair.md", "Home.md", "Mill.md", "01 Plots/Z.md"):
            game.write(file, hidden + ours(*["{at: [3, 3], note: Row}"] * 5))
        game.write(
            "Places/Row.md", "---\nmapmarkers: [[a, [1, 1], Z]]\n---\n" + game.read("Places/Row.md")
        )
        game.write("under.png", picture()).write("GM/over.png", picture()).write("z.mp3", "z")
        game.write("Z.excalidraw.md", "z").write("z.canvas", "{}")
    return game.write("7 Hills/A.md", "").play()


def test_the_players_site_is_the_same_with_and_without_the_secrets(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    plain, secret = vault(tmp_path / "a", False), vault(tmp_path / "b", True)
    site = plain.site()
    assert site == secret.site()
    assert site["notes/coast.html"].count(b'<a class="pin') == 4
    assert not dead_links(site) and not dead_links(secret.site("--gm"))


def test_a_printed_note_keeps_wide_tables_and_folded_callouts(game, page):
    row = "|".join(f"Column{number}" for number in range(14))
    game.write("A.md", f"> [!note]- Shut\n> Folded words.\n\n|{row}|\n{'|-' * 14}|\n|{'a|' * 13}Z|")
    game.site()
    page.goto((game.root / "site/notes/a.html").as_uri())
    with pdfplumber.open(BytesIO(page.pdf())) as printed:
        text = printed.pages[0].extract_text()
    assert "Folded words." in text and "a Z" in text


@pytest.mark.parametrize(
    "tag",
    ["_#secret_", "__#secret__", "*_#gm-only_*", "_a #secret_", "**#secret**", "==#secret==", "#🔒secret", "#secret🔒", "#🔒/gm"],
)  # fmt: skip
def test_a_tag_hides_its_note_however_it_is_dressed(game, tag):
    game.write("A.md", f"zqhide {tag}").write("B.md", "Open: https://example.org/a_#secret")
    assert "zqhide" not in game.public() and "Open" in game.page("notes/b.html")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Gone\n![[Spy]]\n## Kept\n- Salt", "Kept Salt"),
        ("## Gone\n```dataview\nLIST FROM #dragon\n```\n## Kept\n```dataview\nLIST\n```", "Kept"),
        ("> [!note] Gone\n> ![[lost.png]]\n\n- Salt & <b>pep</b>per", "Salt & pepper"),
        ("A `= this.trade`, <i>aged</i> `= 4 + this.age`.\n**Gone:** `= this.ally`", "A Smith, aged 44."),
        ("Roll $x+1 % Gone$.", "Roll x+1."),
        ("Sun.[^a] Again.[^a]\n\n[^a]: Note", "Sun. Again. Note"),
        ("A `= this.trade`.[^a]\n\n[^a]: Note", "A Smith. Note"),
        (ours("{at: [1, 2], label: Old light}", "{at: [3, 4], label: Gone, hidden: true}"), "Old light"),
    ],
)  # fmt: skip
def test_search_and_the_description_have_the_words_that_the_page_has(game, text, expected):
    game.write("campaign.yaml", "seed: s\nproperties: [trade, age, ally]\n")
    game.sheet("Spy.md", "Plots.", hidden=True).write("flats.png", picture())
    site = game.sheet("A.md", text, trade="Smith", age=40, ally="[[Spy]]").site()
    pieces = (data for name, data in site.items() if name.startswith("assets/search/text"))
    [row] = [
        row
        for data in pieces
        for row in json.loads(data.partition(b"=")[2][:-2])
        if row[1] == "notes/a.html"
    ]
    assert row[-1].partition(" · Trade")[0] == expected
    description = re.search('name="description" content="(.*?)"', site["notes/a.html"].decode())
    assert expected.startswith(html.unescape(description[1]))
    assert not any(b"Gone" in data for data in site.values())
