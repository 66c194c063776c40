"""Markdown as GMs write it."""

import re
import unicodedata
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from tests.crawl import dead_links


def prose(game, name="notes/a.html"):
    found = re.search(r'<div class="prose">(.*)</div>\s*</article>', game.page(name), re.DOTALL)
    return found[1] if found else ""


def picture(size=(40, 20), kind="PNG", **more):
    data = BytesIO()
    Image.new("RGB", size, "red").save(data, kind, **more)
    return data.getvalue()


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("| a |\n|---|\n| b |", "<td>b</td>"),
        ("~~old~~ ==*new*==", "<s>old</s> <mark><em>new</em></mark>"),
        ("- [/] a\n- [-] b", '<li class="task">a</li>\n<li class="task dropped">b</li>'),
        ("- [ ] a\n- [x] b", '<li class="task">a</li>\n<li class="task done">b</li>'),
        ("a[^1]\n\n[^1]: note", '<a href="#fn1" id="fnref1">'),
        ("See https://example.org/a.", '<a href="https://example.org/a" rel="noreferrer">'),
        (
            "> [!tip] Hello\n> there",
            '<div class="callout tip">\n<p class="callout-title">Hello</p>\n<p>there</p>',
        ),
        (
            "> [!tip|wide]- Shut\n> x\n> > [!bug]+\n> > y",
            '<details class="callout warning" open="">\n<summary class="callout-title">Bug</summary>',
        ),
        ("> [!note]\n> ## Head\nlazy", "<p>lazy</p>\n</div>"),
        ("**HP:** 4\n**AC:** 9", "4<br />"),
        ("wrapped\nline", "wrapped\nline"),
        ("<center><u>raw</u></center>", "<center><u>raw</u></center>"),
        ("{{ 7 * 7 }} {% raw %}", "{{ 7 * 7 }} {% raw %}"),
        (
            "`%%` and `<!--` stay\n\n```\n%% code %%\n```\nend",
            "%% code %%\n</code></pre>\n<p>end</p>",
        ),
        ("## The Secret Stair\n\nup", "<p>up</p>"),
        (
            "![far](https://example.org/a.png)",
            '<a href="https://example.org/a.png" rel="noreferrer">far</a>',
        ),
        ("text #Town/Docks", '<a href="../tags/town-docks.html">#Town/Docks</a>'),
    ],
)
def test_markdown(game, markdown, html):
    assert html in prose(game.write("A.md", markdown.encode()))


def test_an_obsidian_vault_keeps_its_line_breaks(game):
    assert "one<br />" in prose(game.write(".obsidian/app.json", "{}").write("A.md", "one\ntwo"))


@pytest.mark.parametrize(
    ("link", "html"),
    [
        ("[[old mill]]", 'places/old-mill.html">old mill<'),
        ("[[Places/Old Mill]]", 'places/old-mill.html">Old Mill<'),
        ("[[The Wheel]]", 'places/old-mill.html">The Wheel<'),
        ("[[Old Mill|there]]", 'places/old-mill.html">there<'),
        ("[[Old Mill#The Loft]]", 'places/old-mill.html#the-loft">Old Mill › The Loft<'),
        ("[[Old Mill#^fact]]", 'places/old-mill.html#block-fact">Old Mill<'),
        ("[[Old Mill#Gone]]", 'places/old-mill.html">Old Mill<'),
        ("| a |\n|---|\n| [[Old Mill\\|there]] |", 'places/old-mill.html">there<'),
        ("[x](Places/Old%20Mill.md#the-loft)", 'places/old-mill.html#the-loft">x<'),
        ("[x](<./Places/Old Mill.md>)", 'places/old-mill.html">x<'),
        ("[x](Places/Old Mill.md)", 'places/old-mill.html">x<'),
        ('<a href="Places/Old%20Mill.md">x</a>', 'places/old-mill.html">x<'),
        ("[[Nowhere/At All]]", "<p>At All</p>"),
        ("[[Café]]", 'cafe.html">'),
        ("[[灯台]]", '%E7%81%AF%E5%8F%B0.html">'),
        ("![[Old Mill#The Loft]]", "<h2>The Loft</h2>\n<p>Dusty.</p>\n</div>"),
        ("![[Old Mill#^fact]]", '<div class="embed"><p>It turns.</p></div>'),
    ],
)
def test_links(game, link, html):
    game.write(
        "Places/Old Mill.md",
        "---\naliases: The Wheel\n---\nIt turns. ^fact\n\n## The Loft\nDusty.\n\n## The Yard\nMuddy.",
    )
    game.write(unicodedata.normalize("NFD", "Café.md"), "").write("灯台.md", "").write("A.md", link)
    assert html in prose(game)
    assert not dead_links(game.site())


def test_repeated_names_folder_notes_and_empty_notes(game):
    for file in ("North/Inn.md", "South/Inn.md", "South/South.md", "North.md"):
        game.write(file, "")
    game.write("South/Road.md", "[[Inn]] [[North/Inn]] [[South]] [[North]]")
    assert re.findall(r'href="../../notes/([^"]*)"', prose(game, "notes/south/road.html")) == [
        "south/inn.html",
        "north/inn.html",
        "south/index.html",
        "north.html",
    ]
    assert "Road" in game.page("notes/north/inn.html").split("Mentioned in")[1]


def test_only_the_properties_that_a_setting_lists_are_shown(game):
    game.write("campaign.yaml", "properties: [ruler, ally]\n").write("B.md", "").write(
        "GM/C.md", ""
    )
    game.write(
        "A.md",
        '---\n{"title": "A \\ud83d\\ude00", "ruler": "[[B]]", "ally": "[[C]]", "plot": "Doom"}\n---\nText',
    )
    page = game.page("notes/a.html")
    assert '<dt>Ruler</dt><dd><a href="../notes/b.html">B</a></dd>' in page
    assert "<h1>A 😀</h1>" in page
    assert "Ally" not in page and "Doom" not in page


def test_plugins_are_left_out_with_what_they_leave_empty(game):
    note = """\
        > [!infobox]
        > # `=this.file.name`
        > ###### Info
        >  |
        > ---|---|
        > **Ruler** | `VIEW[{ruler}][link]` |

        ## People
        ```dataview
        LIST FROM #npc
        ```
        ## Story
        rank:: 4
        Real text [mood:: grim]`INPUT[text:x]`.
        """
    assert (
        " ".join(prose(game.write("A.md", note)).split())
        == '<h2 id="story">Story</h2> <p>Real text .</p>'
    )


def test_embeds_that_loop_or_fan_out_end_cleanly(game):
    game.write("A.md", "a ![[B]]").write("B.md", "b ![[A]]")
    for level in range(9):
        game.write(f"L{level}.md", f"![[L{level + 1}]]\n\n" * 30 + "x")
    assert prose(game).count("embed") == 1
    assert "embeds too much" in game.run("build", "--no-pdf")
    assert len(game.site()["notes/l0.html"]) < 500_000


def test_images_are_sized_scaled_and_stripped(game):
    notes, exif = PngImagePlugin.PngInfo(), Image.Exif()
    notes.add_text("prompt", "THE VILLAIN")
    exif[270], exif[274] = "THE VILLAIN", 6
    game.write("art/small.png", picture(pnginfo=notes)).write(
        "art/big photo.jpg", picture((4000, 1000), "JPEG", exif=exif, comment=b"THE VILLAIN")
    )
    game.write(
        "art/map.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" onload="x()"><!-- THE VILLAIN --><script>THE VILLAIN</script><g style="display:none"><text>THE VILLAIN</text></g></svg>',
    )
    game.write(
        "A.md",
        '![[small.png|20]] <img src="art/big photo.jpg" onerror="x()"> ![a map](art/map.svg)',
    )
    assert re.findall(r'width="(\d+)" height="(\d+)"', prose(game)) == [
        ("20", "10"),
        ("500", "2000"),
        ("300", "150"),
    ]
    assert "THE VILLAIN" not in game.public() and "x()" not in game.public()


def test_images_that_are_missing_broken_or_huge_are_reported_with_their_note(game):
    huge = BytesIO()
    Image.new("1", (10_000, 9_000)).save(huge, "PNG")
    game.write("huge.png", huge.getvalue()).write("bad.png", picture()[:60]).write(
        "A.md", "![[gone.png]]\n![[bad.png]]\n![[huge.png]]"
    )
    said = game.run("build", "--no-pdf")
    assert all(
        re.search(f"A.md:{line}: warning: .*{words}", said)
        for line, words in enumerate(("isn't in", "can't be read", "million pixels"), 1)
    )
    assert not dead_links(game.site())


def test_navigation_stays_small_in_a_large_folder(game):
    for number in range(450):
        game.write(f"N/{number}.md", "[[Hub]] #all")
    site = game.write("Hub.md", "").site()
    assert max(len(data) for name, data in site.items() if name.endswith(".html")) < 20_000
    assert not dead_links(site)
