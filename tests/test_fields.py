"""Properties in a note's text and in its infobox, and that none of it tells a secret."""

import json
import random
import re
from io import BytesIO

import pytest
from PIL import Image

from tests.crawl import dead_links
from tests.tables import Game
from tests.test_queries import village, words

FRONT = {"trade": "Smith", "home": "[[Eelgate]]", "age": 40, "cult": "zqhide", "ally": "[[Spy]]"}


def picture(size, colour="red"):
    data = BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()


def listing(game, *keys):
    return game.write("campaign.yaml", f"seed: s\nproperties: {list(keys)}\n")


def read(game, *options):
    return words(game.site(*options)["notes/a.html"].decode()).replace(" ,", ",")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A `VIEW[{trade}]` of `= this.home`, `VIEW[{cult}]` `=this.cult`", "A Smith of Eelgate,"),
        ("`INPUT[text(placeholder(a: b)):trade]` `INPUT[Towns][suggester: home]`", "Smith Eelgate"),
        (
            "`VIEW[{age} * 2]` `VIEW[{trade}, aged {age}][text]` `VIEW[{Eelgate#age}]`",
            "80 Smith, aged 40 300",
        ),
        ("```meta-bind\nINPUT[editor:trade]\n```", "Smith"),
        ("`VIEW[{age}][math(hidden):x]` `BUTTON[go]` `= [[Eelgate]].age + 1`", "301"),
        ("**Ally:** `VIEW[{ally}][link]`\n**Home:** `VIEW[{home}][link]`", "Home: Eelgate"),
        ("| | |\n|-|-|\n| Ally | `= this.ally` |\n| Age | `= this.age` |", "Age 40"),
        ("# `= this.file.name`\n## `= this.file.name`'s kin\nText", "A's kin Text"),
        (
            "rank:: *Sir*\n**Cult**:: zqhide\ncult::zqhide\n- **Rank::** Dame",
            "Rank: Sir Rank: Dame",
        ),
        (
            "A [rank:: Sir], (rank:: a (new) knight) [cult:: [[zqhide]] [a]] (cult:: zqhide)",
            "A Rank: Sir, a (new) knight",
        ),
        ("rank:: [[Spy]], [[Eelgate]]\n\nrank:: [[Spy|zqhide]]", "Rank: Eelgate"),
        ("rank:: GM: zqhide\n\nrank:: Sir (GM: zqhide) %% zqhide %%", "Rank: Sir"),
        ("`a:: b` and `==` and `= 1`\n```\nc:: d\n```", "a:: b and == and = 1 c:: d"),
        ("rank:: GM Only/zqhide.png\n\nrank:: he/him\n\nSee std::map", "Rank: he/him See std::map"),
        ("Rats: `dice: 2d6`", "Rats: 2d6"),
    ],
)
def test_fields_show_their_values(game, text, expected):
    listing(game, "trade", "home", "age", "ally", "rank").sheet("Eelgate.md", age=300)
    game.sheet("Spy.md", hidden=True).sheet("A.md", text, **FRONT)
    prose = game.page("notes/a.html").partition('<div class="prose">')[2]
    assert words(f"</h1>{prose}").replace(" ,", ",") == expected
    assert "zqhide" not in game.public() and "Spy" not in game.public()


def test_the_infobox_leaves_out_what_the_text_shows(game):
    listing(game, "trade", "home", "hitBonus", "ally").sheet("Spy.md", hidden=True)
    game.write("Eelgate.md", "").sheet("A.md", "A `VIEW[{trade}]`", hitBonus="+2", **FRONT)
    assert read(game) == "Home Eelgate Hit Bonus +2 A Smith"
    assert "notes/a.html" in game.page("notes/eelgate.html").split("Home: Eelgate")[1]


def test_a_form_gives_way_to_the_notes_own_infobox_and_lends_it_its_labels(game):
    note = """\
> [!metadata]- Edit
>  |
> ---|---|
> **Trade** | `INPUT[text:trade]` |
> **Years Lived** | `INPUT[number:age]` |

> [!infobox]
> ###### Info
> **Works as:** `VIEW[{trade}]`

**Trade:** `INPUT[text:trade]`
"""
    listing(game, "trade", "age").sheet("A.md", note, **FRONT)
    assert read(game) == "Info Works as: Smith Years Lived 40"
    assert game.page("notes/a.html").count("infobox") == 1


def test_pictures(game):
    listing(game, "image", "banner", "cover", "art", "map")
    for colour in ("red", "blue", "green", "GM/black", "white", "grey"):
        game.write(f"Art/{colour}.png", picture((60, 20), colour.removeprefix("GM/")))
    game.sheet(
        "A.md",
        image="[[red.png]]",
        banner="Art/blue.png",
        cover="Merchant",
        art="Art/GM/black.png",
        sketch="white.png",
    )
    game.sheet(
        "B.md",
        "![[red.png]] `VIEW[!\\[\\[{art}\\]\\]][text(renderMarkdown)]`",
        image="red.png",
        art="green.png",
        banner="on",
    )
    game.write("C.md", '```dataview\nTABLE embed(link(image)), "![](grey.png)" WHERE cover\n```')
    site = game.site()
    a, b, c = (site[f"notes/{name}.html"].decode() for name in "abc")
    assert re.findall(r'<p class="(\w+)"><img', a) == ["banner", "portrait"]
    assert words(a) == "Cover Merchant"
    assert (b.count("<img"), words(b), c.count("<img")) == (2, "", 2)
    assert len([name for name in site if name.endswith((".png", ".webp"))]) == 4
    assert not dead_links(site)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("Smith (GM: zqhide)", "Smith"),
        ("Smith %% zqhide %% <!-- zqhide -->", "Smith"),
        ("Smith. GM: zqhide", "Smith."),
        ("Smith\n\nSecret: zqhide", "Smith"),
        (["Smith", "GM: zqhide", {"DM note": "zqhide"}, "Hidden motive: zqhide"], "Smith"),
        ([{"is": "Smith"}, {"is": "zqhide", "hidden": True}], "is: Smith"),
        ([{"is": "Smith"}, {"is": "zqhide", "to": "[[Zqhide]]"}], "is: Smith"),
        (
            ["Smith", "[[Zqhide]] (his zqhide)", "[[Zqhide]] - zqhide", "[[Zqhide]]: zqhide"],
            "Smith",
        ),
        ("Smith ||zqhide|| >!zqhide!<", "Smith"),
        ("Smith, [[Zqhide]], [a](Zqhide.md), [[GM/Gone|zqhide]]", "Smith"),
        (["Smith", "GM/zqhide.png", "Secrets/zqhide"], "Smith"),
    ],
)
def test_what_is_marked_in_a_value_is_cut_and_the_gm_sees_it_tinted(game, value, expected):
    listing(game, "trade").sheet("Zqhide.md", hidden=True).sheet("A.md", trade=value)
    game.write("B.md", "```dataview\nTABLE trade, upper(string(trade)) WHERE trade\n```")
    assert read(game) == f"Trade {expected}"
    assert "zqhide" not in game.public().lower()
    if "zqhide.png" not in str(value):
        gm = game.site("--gm")
        for name in ("notes/a.html", "notes/b.html"):
            assert re.search(
                r'(?is)<span class="gm-only">(?:(?!</span>).)*zqhide', gm[name].decode()
            )


def test_a_column_that_is_headed_for_the_gm_is_withheld(game):
    query = 'TABLE age AS "GM notes", trade AS "Hidden talent" FROM #npc/smith'
    village(game).write("A.md", f"```dataview\n{query}\n```")
    assert read(game) == "Name Ana"
    game.run("review", "--show", "column Hidden talent")
    assert read(game) == "Name Hidden talent Ana Smith"


def test_a_page_is_found_by_its_listed_properties(game):
    site = listing(game, "trade").sheet("A.md", trade="Wheelwright", cult="zqhide").site()
    assert any(b"Wheelwright" in data for name, data in site.items() if name.endswith(".js"))


def test_check_says_when_a_value_names_a_hidden_faction(game):
    listing(game, "ally").faction("Grey Hand", hidden=True, power="d8", wealth="d8").sheet(
        "A.md", ally="The Grey Hand"
    )
    assert "A.md:2: warning: This public text names “Grey Hand”" in game.run("check")


def test_a_faction_is_listed_by_its_public_name_and_its_sheet_runs_queries(game):
    query = '```dataview\nTABLE file.path, trade FROM "factions" OR "A"\n```'
    listing(game, "trade").sheet("A.md", trade="Smith")
    game.sheet("factions/zqhide.md", query, name="Red Guild", power="d8", wealth="d8")
    assert "factions/Red Guild.md" in game.page("factions/red-guild.html")
    assert "Smith" in game.page("factions/red-guild.html") and "zqhide" not in game.public()


def test_values_stay_text(game):
    text = "<img src=x onerror=y()> & {{ 7*7 }} `= this.trade` [a](javascript:z())"
    query = 'TABLE trade AS "<script>", link("A", trade), elink("javascript:z()", "b") WHERE trade'
    listing(game, "trade").sheet("A.md", f"```dataview\n{query}\n```", trade=text)
    page = game.page("notes/a.html")
    assert "Trade <img src=x onerror=y()> & {{ 7*7 }} = this.trade" in words(page)
    assert not re.search('<img|<script>|href="javascript', page)


def test_review_offers_inline_fields_and_suggests_only_what_is_shown_or_queried(game):
    note = """\
```dataview
TABLE trade AS "Cult", home.ruler FROM #vice WHERE debt = "fear"
```
mood:: grim
%% `VIEW[{plot}]` [lie:: yes] %%
"""
    game.sheet(
        "A.md", note, **dict.fromkeys(("trade", "cult", "vice", "fear", "plot", "ruler"), "x")
    )
    said = game.run("review", "--json")
    asked = {
        each["id"].removeprefix("property "): each for each in json.loads(said[said.index("[") :])
    }
    assert {key for key in asked if asked[key]["suggested"] == "public"} == {
        "trade",
        "home",
        "ruler",
        "debt",
        "mood",
    }
    assert {key for key in asked if asked[key]["suggested"] == "hidden"} == {
        "cult",
        "vice",
        "fear",
        "plot",
    }
    assert asked["mood"]["places"] == ["A.md:12"]


QUERIES = [
    "TABLE trade, allies, length(allies), allies[0], join(link(allies)) SORT allies, trade DESC",
    "LIST length(rows) FLATTEN allies GROUP BY allies",
    "TABLE file.inlinks, file.outlinks, file.tags, file.folder, file.size, file.mtime",
    "LIST WHERE contains(allies, this.file.link) OR !allies",
    "LIST FROM #npc OR [[]] OR outgoing([[]]) LIMIT 3",
    'LIST FROM -"Folk" WHERE trade != "Spy"',
    "TABLE allies.trade, string(allies), typeof(trade), file.frontmatter, row",
    "LIST WHERE !cult",
    "LIST SORT cult",
    "LIST WHERE !allies.cult",
    "TABLE [[Lair0]].trade, contains(allies, [[Folk/N0]]) AS Knows",
]


def vault(root, seed, secrets):
    """The same public vault for each seed, with its secrets or without them."""
    game, rng = listing(Game(root), "trade", "allies", "image"), random.Random(seed)

    def secretly(*choices):
        choice = rng.choice(choices)
        return choice if secrets else type(choice)()

    game.write("face.png", picture((8, 8)))
    for n in range(8):
        allies = [f"[[N{k}]]" for k in rng.sample(range(8), rng.randint(0, 2))]
        allies = secretly([], ["[[Lair0]]"], ["[[GM/Lair1|friend]]"], ["GM: [[N1]]"]) + allies
        front = {"trade": rng.choice(["Smith", "Cook"]) + secretly("", " (GM: spy)", " %%[[N2]]%%")}
        front |= {"allies": allies} if allies else {}
        front |= secretly({}, {"cult": "[[N3]]"}, {"image": "GM/face2.png"}, {"sketch": "face.png"})
        text = rng.choice(
            ["#npc", "[[N4]]", "allies:: [[N5]]", "A `VIEW[{allies}][link]` `= this.cult`."]
        )
        text += "".join(f"\n\n## Q\n```dataview\n{each}\n```" for each in rng.sample(QUERIES, 4))
        text += secretly("", "\n\ncult:: [[N6]] #cult", "\n\n%% trade:: Spy\n[[N7]] #npc %%")
        text += secretly("", "\n\n## GM Notes\nallies:: [[N0]]\n#npc `VIEW[{trade}]` [[N1]]")
        game.sheet(f"{rng.choice(['Folk', 'Places'])}/N{n}.md", text, **front)
    if secrets:
        game.sheet("Folk/Lair0.md", "#npc [[N0]]", hidden=True, trade="Spy", allies=["[[N1]]"])
        game.sheet("GM/Lair1.md", "#npc", trade="Cook", allies=["[[N2]]"], image="face.png")
        game.write("GM/face2.png", picture((8, 8), "blue"))
    return game


@pytest.mark.parametrize("seed", range(8))
def test_the_players_site_is_the_same_without_the_secrets(tmp_path, seed):
    whole = vault(tmp_path / "whole", seed, secrets=True).site()
    assert whole == vault(tmp_path / "public", seed, secrets=False).site()
    assert sum(page.count(b' query"') for page in whole.values()) > 3


def test_values_and_their_labels_read_as_words(game):
    front = {"alive": False, "max_hp": 7, "kin": [{"a": 1, "b": 2}, {"a": 3}], "motto": "*Onward*"}
    settings = {"banner_y": 0.4, "mapmarker": "town", "location": [70, 10]}
    listing(game, *front, *settings).sheet("A.md", **front, **settings)
    game.write("B.md", "```dataview\nTABLE alive, max_hp, file.name WHERE max_hp\n```")
    site = game.site()
    a, b = (site[f"notes/{name}.html"].decode() for name in "ab")
    assert words(a) == "Alive No Max HP 7 Kin a: 1, b: 2 a: 3 Motto Onward" and "b: 2<br" in a
    assert words(b) == "Name Alive Max HP Name A No 7 A"
    searched = b"".join(data for name, data in site.items() if "search/text" in name).decode()
    assert "Alive: No" in searched and "Motto: Onward" in searched and "town" not in searched


def test_a_title_that_is_typed_below_the_infobox_is_not_repeated(game):
    game.write("A.md", "> [!infobox]\n> ## Bio\n> Tall.\n\n# A\nA smith.\n## Kin\nNone.")
    assert read(game) == "Bio Tall. A smith. Kin None."


@pytest.mark.parametrize(
    "marked",
    ["Zqhide (secret)", "Zqhide (GM only)", "GM: Zqhide", {"GM": "Zqhide"}, "Zqhide — GM only"],
)
def test_a_marked_alias_is_withheld(game, marked):
    game.sheet("A.md", "`= this.aliases` `= this.file.aliases`", aliases=["The Keeper", marked])
    assert read(game) == "The Keeper The Keeper"
    assert "Zqhide" not in game.public() and "Zqhide" in game.public("--gm")


def test_what_is_said_of_a_public_link_stays(game):
    listing(game, "kin").write("Bo.md", "").sheet("Zqhide.md", hidden=True)
    game.sheet("A.md", kin=["[[Bo]] (son, [[Zqhide]])", "[[Bo]] - heir"])
    assert read(game) == "Kin Bo (son), Bo - heir"
