"""The built site, read as files."""

from xml.etree import ElementTree

import pytest

from tests.crawl import dead_links
from tests.tables import EXAMPLES, Game, run


@pytest.mark.parametrize("edition", [(), ("--gm",)])
@pytest.mark.parametrize("name", ["low-water", "the-hollin-march"])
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
    assert [each.find("{*}id").text for each in entries][::7] == [
        f"https://example.org/low/recaps/00{n}.html" for n in (8, 1)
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
