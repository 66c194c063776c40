"""The built site, read as files."""

import io
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.crawl import dead_links
from tests.tables import EXAMPLES, Game, run


@pytest.mark.parametrize("edition", [(), ("--gm",)])
@pytest.mark.parametrize("name", ["low-water", "the-hollin-march", "ninefold-ferry"])
def test_no_dead_link_and_no_heavy_page(tmp_path, name, edition):
    site = Game.copy_of(EXAMPLES / name, tmp_path).site(*edition)
    assert not dead_links(site)
    shared = len(site["assets/site.css"]) + len(site["assets/site.js"])
    assert {
        name: size
        for name, data in site.items()
        if name.endswith(".html") and (size := len(data) + shared) > 60_000
    } == {}


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"party.md": "Us."},
        {"next.yaml": "scenes: [{world: It rained.}]"},
        {"party.md": "#secret"},
    ],
)
def test_a_campaign_with_next_to_nothing(game, files):
    for file, text in files.items():
        game.write(file, text)
    assert not dead_links(game.site()) and not dead_links(game.site("--gm"))
    game.run("resolve")
    assert not dead_links(game.site())


def test_a_history_holds_what_others_did_and_a_recap_the_board_of_its_day(example):
    assert "House Orrow attacked the Mudlarks" in example.page("factions/the-mudlarks.html")
    then = example.page("recaps/001.html").split("The board as it stood")[1]
    assert "Raise the Calling Bell" in then and "Find the words" not in then


def test_faction_names_in_a_recap_are_linked(example):
    assert '<a href="../factions/the-tidewardens.html">Tidewardens</a>' in example.page(
        "recaps/008.html"
    )
    march = Game.copy_of(EXAMPLES / "the-hollin-march", example.root.parent / "march")
    assert (
        'the-drovers-moot.html">Drovers&#39; Moot</a>'
        in march.page("recaps/006.html").split("Who did what")[0]
    )


def test_the_feed_and_link_previews_need_an_address(example):
    assert "feed.xml" not in example.site() and "og:title" not in example.page("index.html")
    example.replace("campaign.yaml", "publish:", "url: https://example.org/low\npublish:")
    entries = ElementTree.fromstring(example.site()["feed.xml"]).findall("{*}entry")
    ids = [each.find("{*}id").text for each in entries]
    assert [each for each in ids if "/notes/sessions/" not in each] == [
        f"https://example.org/low/recaps/00{n}.html" for n in range(8, 0, -1)
    ]
    assert '<meta property="og:title" content="The bell is raised">' in example.page(
        "recaps/008.html"
    )


def test_a_theme_can_add_styles_and_extend_a_template(example):
    example.write("zidara-theme/custom.css", "h1 { color: hotpink }")
    example.write(
        "zidara-theme/site/base.html",
        '{% extends "built-in/site/base.html" %}{% block footer %}Ours{% endblock %}',
    )
    assert "hotpink" in example.page(
        "assets/site.css"
    ) and "<div>Ours</div></footer>" in example.page("index.html")


def test_custom_css_is_plain_and_may_use_the_campaigns_own_files(example):
    example.write("zidara-theme/fonts/Rune Hand.woff2", b"rune font")
    example.write("zidara-theme/parts/a.css", '@import "../custom.css"; p { color: teal }')
    example.write(
        "zidara-theme/custom.css",
        """
        @import url("https://fonts.example/css");
        @import "parts/a.css" print;
        /* The mayor did it. */
        @font-face { font-family: Rune; src: url("fonts/Rune Hand.woff2") }
        @media screen{#zj-main::after { content: "{{ 7 * 6 }} {% é \\2014" }}
        body { background: url(../images/the-flats.svg) }
        """,
    )
    site = example.site()
    css = site["assets/site.css"].decode()
    assert css.startswith('@import url("https://fonts.example/css");')
    assert '"{{ 7 * 6 }} {% é —"' in css and "mayor" not in css
    assert re.search(r"@media print {\s*p { color: teal }", css)
    assert b"rune font" in site.values() and re.search(r'url\("../media/\w+\.svg', css)
    assert dead_links(site) == [("assets/site.css", "https://fonts.example/css")]


@pytest.mark.parametrize(
    "file", ["GM/plot.svg", "GM/plot.woff2", "zidara-theme/secret/plot.ttf", "GM/plot.md"]
)
def test_custom_css_publishes_nothing_from_a_marked_place(example, file):
    example.write(file, '<svg xmlns="http://www.w3.org/2000/svg"><text>Treason</text></svg>')
    example.write("GM/plot.css", ".Treason { color: red }")
    example.write(
        "zidara-theme/custom.css", f'@import "../GM/plot.css";\np {{ background: url(../{file}) }}'
    )
    said = example.run("build", "--no-pdf")
    assert "zidara-theme/custom.css:1" in said and "zidara-theme/custom.css:2" in said
    assert not re.search(r"Treason|plot\b", example.public())


@pytest.mark.parametrize(
    "text", ["p { background: url(my map.png) }", 'p { content: "open\n}', "p", "@import;"]
)
def test_a_slip_in_custom_css_is_named(game, text):
    game.write("zidara-theme/custom.css", f"\n{text}")
    assert "zidara-theme/custom.css:2: " in game.run("build", "--no-pdf")


def test_a_shared_link_has_a_picture_that_a_chat_can_draw(example):
    example.replace("campaign.yaml", "publish:", "url: https://example.org/low\npublish:")
    Image.new("RGB", (40, 30), "red").save(example.root / "images/ketch.png")
    example.write("People/Ketch.md", "![[ketch.png]]")
    example.sheet("People/Isaude.md", image="[[ketch.png]]")
    example.replace("campaign.yaml", "properties: [", "properties: [image, ")
    site = example.site()

    def size_of_picture(name):
        page = site[name].decode()
        assert '<meta name="twitter:card"' in page
        [path] = re.findall('og:image" content="https://example.org/low/([^"]*)', page)
        return Image.open(io.BytesIO(site[path])).size

    assert size_of_picture("index.html") == size_of_picture("recaps/001.html") == (2400, 680)
    assert size_of_picture("notes/people/ketch.html") == (40, 30)
    assert size_of_picture("notes/people/isaude.html") == (40, 30)
    site = example.replace("campaign.yaml", "cover:", "# cover:").site()
    assert size_of_picture("index.html") == (1200, 630)


def test_scenes_in_the_plan_show_in_the_charts_the_label_and_the_crews_history(example):
    example.plan(scenes=[{"why": "A fire at the wharf.", "faction": "House Orrow", "power": "d4"}])
    site = example.site()
    assert b"<tr><td>Now</td><td>d4</td>" in site["factions/house-orrow.html"]
    assert b"After downtime 8, and the scenes since" in site["factions/index.html"]
    assert b"A fire at the wharf." in site["party.html"]


def test_a_world_change_is_on_its_factions_page_and_under_an_edited_recap(example):
    site, change = example.site(), b"The Calling Bell hangs in the Gauge Tower again"
    assert change in site["factions/the-tidewardens.html"].split(b">History<")[0]
    assert change in site["recaps/008.html"].split(b"Who did what")[0]


def test_a_broken_faction_has_no_agenda_in_hand(example):
    example.write("next.yaml", "scenes: [{faction: The Mudlarks, broken: true}]")
    sheet = example.page("factions/the-mudlarks.html").split("</section>")[0]
    assert "It is off the board" in sheet and 'class="track"' not in sheet


def test_an_announced_plan_lists_a_faction_with_no_order_like_one_whose_order_is_hidden(example):
    example.write("next.yaml", "announced: true")
    before = example.page("index.html")
    ahead = before.split("About to happen")[1].split("What you can do")[0]
    assert "Nothing announced" in ahead and ahead.count('href="factions/') == 5
    example.write(
        "next.yaml",
        "announced: true\nfactions: [{faction: The Mudlarks, move: advance, hidden: true}]",
    )
    assert example.page("index.html") == before


def test_the_board_and_the_party_page_lead_to_their_handouts(example):
    site = example.site()
    assert b'href="../handouts/cards.html"' in site["factions/index.html"]
    assert b'href="handouts/party.html"' in site["party.html"]
    masthead = site["index.html"].split(b"<main")[0]
    assert b'href="downloads.html"' in masthead and b'href="rules.html"' in masthead


def test_a_build_whose_reader_stops_early_is_not_called_out_of_date(example):
    example.site()
    command = [sys.executable, "-m", "zidara_journal", "build", "--no-pdf", example.root]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as build:
        build.stdout.close()
        assert build.stderr.read() == b""


def test_a_large_long_campaign_keeps_its_pages_short_and_loses_nothing(tmp_path):
    run("new", tmp_path, "--seed", 1, "--factions", 9)
    run("resolve", tmp_path, "--count", 18)
    site = Game(tmp_path).site()
    assert not dead_links(site)
    assert site["party.html"].count(b'class="when"') == 8
    assert b'href="party_history.html"' in site["party.html"]
    assert site["party_history.html"].count(b'class="when"') > 8
    assert site["recaps/001_board.html"].count(b'class="card"') == 10
    assert b'class="card"' not in site["recaps/001.html"]


def test_a_faction_keeps_its_emblem_when_others_come_and_it_is_renamed(tmp_path):
    run("new", tmp_path, "--seed", 1)
    game = Game(tmp_path).faction("Mine", power="d4", wealth="d4")
    game.run("resolve")
    before = game.site()["emblems/factions/mine.svg"]
    game.faction("Aaa", power="d4", wealth="d4").replace("factions/mine.md", "Mine", "Ours")
    emblems = [
        data
        for name, data in game.site().items()
        if name.startswith("emblems/") and "_lines" not in name
    ]
    assert game.site()["emblems/factions/ours.svg"] == before and len(set(emblems)) == 7
