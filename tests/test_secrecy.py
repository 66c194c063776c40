"""Nothing marked gets out. In each case, ZQX is the secret."""

import pytest

from tests.pdfs import everything_in
from tests.test_notes import picture

HIDDEN_PARTS = [
    "%% ZQX %%",
    "a %% ZQX\n\nZQX %% b",
    "%%\n```\nZQX\n```\nZQX\n%%",
    "%%\n```\n%%\n```\nZQX\n%%",
    "%% ```js\nZQX\n```\nZQX %%",
    "%%\nZQX\n%% ZQX %%\nZQX\n%%",
    "it`s %% ZQX `code` ZQX %%",
    "<!-- ZQX -->",
    "<!-- ZQX <!-- ZQX --> ZQX -->",
    "<!--\n~~~\n-->\n~~~\nZQX\n-->",
    "![%% ZQX %%](https://example.org/a.png) %% ZQX %%",
    "## GM Notes\nZQX\n### Deeper\nZQX\n## Next",
    "## **DM** only ZQX\nZQX\n\n> ## In a quote\n\nZQX\n## Next",
    "## Keeper's lore\nZQX\n---\nZQX\n## Next",
    "Secrets of ZQX\n---\nZQX\n\nNext\n---",
    "## Secret\n[[ZQX]] #zqx\n## Next",
    "##Spoilers\nZQX\n## Next",
    "<h2>GM notes</h2>\nZQX\n\nZQX\n\n## Next",
    "> [!gm]\n> ZQX",
    "> [!note] Secret ZQX\n> ZQX\nZQX",
    "> [!info]\n> open\n> > [!Spoiler|wide]- ZQX\n> > > [!note]\n> > > ZQX\n> > ZQX",
    "> [!note]\n> open\n> [!secret]\n> ZQX\n>\n> ZQX",
    "> [!gm]\n%% a %%\n> ZQX",
    "> [!gm]\n> ```\nZQX\n> ```",
    "GM Note: ZQX\nZQX",
    "open\n**DM notes** ZQX",
    "- open\n- Secrets: ZQX\n  - ZQX\n- open",
    "1. **Secret:** ZQX",
    "Secrets:\n- ZQX\n- ZQX\n\n## Next",
    "| Name | Secret |\n|---|---|\n| Al | ZQX |",
    "| a | b |\n|---|---|\n| **Secret** | ZQX |",
    '<div class="secret"><div>ZQX</div>ZQX</div>',
    '<span style="display: none">ZQX</span> <p hidden>ZQX</p>',
    "<details><summary>GM only</summary>\n\nZQX\n\n</details>",
    "```ad-secret\nZQX\n```",
    ":::secret\nZQX\n:::",
    "| Name | Secret | Job |\n|-|-|-|\n| [[B|the baker]] | ZQX | baker |",
    "| Secret | ZQX |\n|-|-|\n| Age | 40 |",
    "| a |\n|-|\n| Age 40<br>**Secret:** ZQX |",
    "- Age 40<br>**Secret:** ZQX",
    "```ad-note\nopen %%ZQX%%\n\nGM Note: ZQX\n```",
    "```ad-note\ntitle: GM only\nZQX\n```",
    "```statblock\nsecret: ZQX\n```\n%% ZQX %%",
    "**Secrets:** (roll d6)\n1. ZQX\n\n## Next",
    "**GM Notes**\n\nZQX\n\nZQX\n\n## Next",
    "> [!secret]- Truth\n- ZQX",
    "**DM Tip:** ZQX",
    "<!-- GM ONLY -->\nZQX\n\nZQX\n<!-- /GM ONLY -->",
    "## ZQX %%GM only%%\nZQX\n## Next",
    "## ZQX [secret]\nZQX\n## Next",
    "> [!gm]\n> a[^1]\n\n[^1]: ZQX",
    "[x] a[^1]\n\n## Secrets\n\n[x]: https://example.org/ZQX\n\n[^1]: ZQX\n\n## Next",
]


@pytest.mark.parametrize("part", HIDDEN_PARTS)
def test_a_hidden_part(game, part):
    game.write("A.md", f"BEFORE\n\n{part}\n\nAFTER\n".encode()).write("B.md", "![[A]]")
    public = game.public()
    assert "zqx" not in public.lower()
    assert "BEFORE" in public and "AFTER" in public and "[^1]" not in public
    assert "gm-only" in game.site("--gm")["notes/a.html"].decode()


@pytest.mark.parametrize(
    "part", ["%% ZQX", "<!-- ZQX", "%%\n```\n%%", "```\ncode\n## GM Notes", "<div>\n## GM Notes"]
)
def test_a_mark_that_is_never_closed_hides_to_the_end(game, part):
    assert "ZQX" not in game.write("A.md", f"Open.\n\n{part}\n\nZQX\n".encode()).public()


FRONTS = [
    *(
        "gm-only: yes",
        "secret: the twist",
        "DM: 1",
        "gmNotes: x",
        "private: [a]",
        "publish: false",
        'publish: "false"',
        "Publish: No",
    ),
    *(
        "dg-publish: false",
        "published: off",
        "draft: true\nPublished: true",
        "visibility: gm",
        "visibility: [players, gm]",
    ),
    *(
        "tags: [a, Spoilers]",
        "tags: lore/secret/deep",
        "tags: #secret",
        "tags:\n  - #gm",
        "hiden: true",
        "publsh: false",
        "a: 1\na: 2",
    ),
]
NOTES = {front: ("ZQX.md", f"---\n{front}\n---\nZQX [[Open]] #zqx") for front in FRONTS} | {
    "a byte-order mark": ("ZQX.md", "\ufeff---\npublish: false\n---\nZQX"),
    "closed with two dashes": ("ZQX.md", "---\npublish: false\n--\nZQX"),
    "opened with two dashes": ("ZQX.md", "--\npublish: false\n---\nZQX"),
    "a Dataview field": ("ZQX.md", "publish:: false\n\nZQX"),
    "a covert sheet, moved": ("Archive/ZQX.md", "---\nsecrecy: covert\n---\nZQX"),
    "a tag in the text": ("ZQX.md", "ZQX\n\n#gm/plot"),
    "a folder": ("World/01b Secret Factions/ZQX.md", "ZQX [[Open]]"),
    "a folder in camel case": ("DMstuff/../GMNotes/ZQX.md", "ZQX"),
    "a file name": ("Secrets of ZQX.md", "ZQX"),
    "the trash": (".trash/ZQX.md", "ZQX"),
    "a template": ("z_Templates/ZQX.md", "ZQX"),
    "excluded": ("Scratch/ZQX.md", "ZQX"),
}


@pytest.mark.parametrize(("file", "text"), NOTES.values(), ids=NOTES)
def test_a_hidden_note_is_in_no_list_embed_backlink_or_feed(game, file, text):
    game.write("campaign.yaml", "exclude: scratch\nurl: https://example.org\n").write(
        file, text.encode()
    )
    (game.root / "Scratch").mkdir(exist_ok=True)
    game.write("Open.md", f"OPEN ![[ZQX]] [[{file}|a label]] [another](<{file}>)")
    public = game.public()
    assert "zqx" not in public.lower()
    assert "OPEN" in public and "a label" in public


@pytest.mark.parametrize(
    "front",
    [
        "secret: false",
        "draft:",
        "hidden: no",
        "publish: true",
        "published: 2020-01-01",
        "visibility: Player-Safe",
        "publisher: x",
        "secretary: Al",
    ],
)
def test_what_only_looks_like_a_mark(game, front):
    assert (
        "OPEN"
        in game.write(
            "The Secret Stair.md", f"---\n{front}\n---\nOPEN [x](#secret) [[#Secrets]]"
        ).public()
    )


def test_one_note_that_says_publish_makes_the_rest_private(game):
    game.write("A.md", "---\ndg-publish: true\n---\nOPEN").write("B.md", "ZQX").faction(
        "Ash", "PROSE", power="d4", wealth="d4"
    )
    assert [word in game.public() for word in ("OPEN", "PROSE", "ZQX")] == [True, True, False]


def test_the_list_of_words_is_a_setting(game):
    assert (
        "ZQX"
        not in game.write("campaign.yaml", "secret_words: [geheim]\n")
        .write("A.md", "## Geheim\nZQX")
        .write("Geheim/B.md", "ZQX")
        .public()
    )


def test_links_never_spell_out_a_secret_folder_or_heading(game):
    game.write("GM ZQX/Plot.md", "").write("B.md", "## Secrets of ZQX\n")
    game.write(
        "A.md",
        "[[GM ZQX/Plot]] [GM ZQX/Plot.md](GM%20ZQX/Plot.md) [[B#Secrets of ZQX]] ![[B#Secrets of ZQX]]",
    )
    assert "zqx" not in game.public().lower()
    assert "plot" not in game.page("notes/a.html").lower()


def test_images_that_no_public_page_uses(game):
    for name in ("one", "two", "three", "GM/four", "open"):
        game.write(f"{name}.png", picture())
    game.write("GM/A.md", "![[one.png]]").write(
        "B.md", "![[open.png]] ![[four.png]]\n## GM\n![[two.png]]"
    )
    [name] = [name for name in game.site() if name.startswith("media/")]
    assert name.encode() in game.site()["notes/b.html"]
    assert not any(
        each.startswith("media/") for each in game.replace("B.md", "![[open.png]]", "").site()
    )


def test_unknown_front_matter_and_the_seed(sample):
    sample.write("A.md", "---\nplot: ZQX\n---\nOpen.").replace(
        "party.md", "power:", "twist: ZQX\npower:"
    ).run("resolve")
    assert not any(word in sample.public() for word in ("ZQX", "lantern-ash"))


def test_a_page_that_became_secret_leaves_the_output(game):
    assert "notes/zqx/zqx-plan.html" in game.write("ZQX/ZQX plan.md", "Text").site()
    assert "zqx" not in game.write("ZQX/ZQX plan.md", "#secret").public().lower()
    assert not (game.root / "site/notes").exists()


@pytest.fixture
def town(game):
    game.write("GM/ZQX.md", "").faction(
        "Ash",
        power="d6",
        wealth="d6",
        agendas=["Rise"],
        face="[[ZQX]]",
        want="Peace %%ZQX%%",
        secret="ZQX one.",
    )
    return game.faction(
        "Birch", power="d6", wealth="d6", agendas=["Rule the docks"], relations={"Ash": "Enemy"}
    )


@pytest.mark.parametrize(
    "mark", [{"hidden": True}, {"secret": True}, {"tags": ["Old", "gm-only"]}, {"publish": False}]
)
def test_a_hidden_faction_and_what_it_does(town, mark):
    town.faction("Zqx", "ZQX", power="d12", wealth="d6", agendas=["ZQX"], **mark)
    town.faction(
        "Birch", power="d6", wealth="d6", relations={"Zqx": "Enemy"}, agendas=["Bring down Zqx"]
    )
    attacks = [
        {"faction": one, "move": "attack", "target": other}
        for one, other in (("Zqx", "Ash"), ("Birch", "Zqx"))
    ]
    town.play(*attacks, pressure="Zqx", crew=[{"move": "deal", "target": "Zqx"}])
    town.plan(factions=attacks, announced=True, pressure="Zqx")
    assert (
        "zqx"
        not in (
            town.public() + town.run("status", "--players") + town.run("odds", "--players")
        ).lower()
    )
    assert "zqx" not in town.read("journal/001.md").split("## GM record")[0].lower()


def test_a_tag_that_only_sounds_secret_hides_nothing(town):
    assert (
        "Secret Police"
        in town.faction("Cedar", power="d4", wealth="d4", tags=["Secret Police"]).public()
    )


def test_a_hidden_tag_takes_its_dice_with_it(town):
    town.faction(
        "Birch",
        power="d6",
        wealth="d6",
        agendas=["Rule"],
        tags=[{"name": "ZQX", "hidden": True, "fits": "advance"}],
    )
    town.play({"faction": "Birch", "move": "advance"})
    assert "failed to advance" in town.public() or "advanced" in town.public()
    assert "ZQX" not in town.public() and 'class="roll' not in town.page("recaps/001.html")


def test_the_plan_is_private_until_it_is_announced(town):
    plan = {
        "title": "ZQX",
        "factions": [{"faction": "Ash", "move": "attack", "target": "Birch"}],
        "crew": [{"move": "work", "target": "Ash", "job": "ZQX"}],
    }
    assert "Attack Birch" not in town.plan(**plan).public()
    assert "Attack Birch" in town.plan(**plan, announced=True).page("index.html")
    assert "Attack Birch  (d6 against d6: 42% win)" in town.run("status", "--players")
    assert "ZQX" not in town.public()


@pytest.mark.parametrize(
    ("row", "kind", "words"), [(6, "hunter", "set a hunter on"), (11, "trap", "laid a trap for")]
)
def test_the_hunter_and_the_trap_wait_for_the_gm(town, row, kind, words):
    town.play({"faction": "Ash", "move": "move on the crew", "rolled": {"d2": 1, "d12": row}})
    assert words not in town.public() and 'class="roll' not in town.page("recaps/001.html")
    assert words in town.play(scenes=[{"faction": "Ash", "reveal": kind}]).public()


def test_a_secret_shows_from_its_reveal_and_its_successor_is_hidden(town):
    town.play().play(scenes=[{"faction": "Ash", "reveal": "secret"}])
    town.replace("factions/ash.md", "ZQX one.", "ZQX two.")
    assert "since downtime 2" in town.page("factions/ash.html") and "ZQX one." in town.page(
        "recaps/002.html"
    )
    assert "ZQX one." not in town.page("recaps/001.html") and "ZQX two." not in town.public()


def test_a_faction_that_is_hidden_later_leaves_old_recaps(town):
    town.play({"faction": "Birch", "move": "attack", "target": "Ash"}).play(title="Birch rises")
    town.replace("journal/002.md", "\n## GM record", "I saw Birch.\n\n## GM record")
    assert "I saw" in town.public()
    town.replace("factions/birch.md", "power:", "hidden: true\npower:")
    assert "birch" not in town.public().lower() and "I saw" not in town.public()
    assert "names Birch, which is now hidden" in town.run("check")


def test_an_agenda_that_is_hidden_after_it_happened(town):
    town.play(scenes=[{"faction": "Birch", "agenda": "Rule the docks", "die": "+6"}])
    assert "Rule the docks" in town.public()
    assert (
        "Rule the docks"
        not in town.replace(
            "factions/birch.md", "- Rule the docks", "- {name: Rule the docks, hidden: true}"
        ).public()
    )


def test_a_revealed_factions_earlier_moves_stay_hidden(town):
    town.faction("Cedar", "ZQX", power="d6", wealth="d6", hidden=True).play(
        {"faction": "Cedar", "move": "attack", "target": "Ash"}
    )
    town.play(scenes=[{"faction": "Cedar", "reveal": "faction"}])
    assert "factions/cedar.html" in town.site()
    assert "attacked" not in town.public() and "ZQX" not in town.public()


def test_pdf_text_bookmarks_and_metadata(town, tmp_path):
    town.faction("Zqx", power="d6", wealth="d6", hidden=True).play(
        scenes=[{"why": "ZQX", "world": "ZQX", "hidden": True}]
    )
    for what in ("cards", "party", "recap", "book"):
        town.run("print", "--what", what, "--layout", "duplex", "--out", tmp_path / "a.pdf")
        assert "zqx" not in everything_in(tmp_path / "a.pdf").lower()
    town.run("print", "--what", "book", "--gm", "--out", tmp_path / "a.pdf")
    assert "ZQX one." in everything_in(tmp_path / "a.pdf")


def test_every_page_of_the_gms_edition_says_so(example):
    pages = {
        name: data.decode() for name, data in example.site("--gm").items() if name.endswith(".html")
    }
    assert all("GM’s edition" in page for page in pages.values())
    assert 'Buy the Assize</b> <span class="gm-mark">' in pages["factions/house-orrow.html"]
    assert all(
        words in pages["prep.html"] for words in ("is sinking", "wet sail", "within 10", "79%")
    )


def test_hidden_hides_whatever_the_list_of_words(town):
    town.write("campaign.yaml", "secret_words: [geheim, gm]\n").faction(
        "Zqx", power="d4", wealth="d4", hidden=True
    ).play()
    (town.root / "GM").mkdir(exist_ok=True)
    town.write("campaign.yaml", "secret_words: [geheim]\nexclude: GM\n").replace(
        "factions/ash.md", "[[ZQX]]", "Al"
    )
    assert "zqx" not in town.public().lower()
    town.write("Copy of 001.md", town.read("journal/001.md").encode())
    assert "Copy of 001.md:1: This is a copy" in town.run("build", code=1)


@pytest.mark.parametrize(
    "text",
    [
        '<div style="overflow-x: hidden">OPEN</div>',
        "The <hidden valley> is OPEN",
        "[[B #hidden]] OPEN",
        "> [!warning] OPEN\n\nrank:: 4",
        "The Secret of Mana: OPEN",
    ],
)
def test_public_text_stays(game, text):
    assert "OPEN" in game.write("A.md", text).public()


def test_a_hidden_party_keeps_its_names(town):
    town.sheet("party.md", hidden=True, goal="ZQX", tags=["ZQX tag"], members=["Zqx"])
    assert (
        "zqx"
        not in town.play(
            crew=[
                {"move": "goal", "using": "ZQX tag"},
                {"move": "deal", "target": "Ash", "by": "Zqx"},
            ]
        )
        .public()
        .lower()
    )


def test_a_hidden_scene_cannot_put_words_on_the_board(town):
    assert "shows on the board at once" in town.refused(
        scenes=[{"faction": "Ash", "hidden": True, "want": "ZQX"}]
    )


def test_editing_a_sheet_never_unhides(town):
    town.play(
        {"faction": "Ash", "move": "scheme", "agenda": "ZQX plot", "hidden": True},
        scenes=[{"faction": "Birch", "hide": "Rule the docks"}],
    )
    town.replace("factions/ash.md", "- Rise", "- Rise\n- {name: ZQX plot, die: d6, then: ZQX}")
    assert (
        "ZQX"
        not in town.replace("factions/birch.md", "- Rule the docks", "- ZQX rule, at d8").public()
    )


def test_an_agenda_that_is_reworded_and_hidden_at_once(town):
    town.play({"faction": "Birch", "move": "advance"})
    assert (
        "Rule the docks"
        not in town.replace(
            "factions/birch.md", "- Rule the docks", "- {name: Other, hidden: true}"
        ).public()
    )


def test_undo_does_not_publish_what_a_later_scene_hid(town):
    town.play().plan(scenes=[{"faction": "Birch", "hide": "faction"}]).run("undo")
    assert "players would see it again" in town.run("build", code=1)


def test_an_edited_recap_loses_a_hidden_agendas_world_change_and_a_draft_its_title(town):
    town.play(
        title="First",
        scenes=[
            {
                "faction": "Birch",
                "agenda": "Rule the docks",
                "die": "+6",
                "world": "The tide is taxed.",
            }
        ],
    )
    town.replace("journal/001.md", "\n## GM record", "Mine.\n\n## GM record").play(
        title="ZQX"
    ).replace("journal/002.md", "title: ZQX\n---", "title: ZQX\ndraft: true\n---")
    public = town.replace(
        "factions/birch.md", "- Rule the docks", "- {name: Rule the docks, hidden: true}"
    ).public()
    assert "is taxed" not in public and "ZQX" not in public
