"""Secrets for one player: what each key opens, and what is published."""

import re
import shutil
from io import BytesIO
from random import Random

import pdfplumber
import pytest
from PIL import Image

from tests.players import (
    in_the_clear,
    index_of,
    key_of,
    link_of,
    opened,
    readers_of,
    text_of,
    unseal,
)
from tests.tables import Game, run, snapshot

PLAYERS = ["Mags", "Odile", "Kesh"]
PASSAGES = (
    "> [!for] {0}\n> {1} lies.\n",
    "## For {0}\n\n{1} lies.\n\n## After\n",
    "All know this (for {0}: {1} lies).\n",
    "**For {0}:** {1} lies.\n",
)


def png(colour):
    data = BytesIO()
    Image.new("RGB", (40, 30), colour).save(data, "PNG")
    return data.getvalue()


def seeded(root, rules, seed, gms="Gmword"):
    """A played campaign, and for each of its secret words, the players who are to read it."""
    random, words = Random(seed), {}
    run("new", root, "--rules", rules, "--seed", seed, "--factions", 2)
    game = Game(root)
    locked = "locked: true\n" * (seed % 2)
    game.write(
        "campaign.yaml",
        game.read("campaign.yaml") + f"players: {PLAYERS}\nurl: https://example.org/w\n{locked}",
    )

    def secret():
        word, who = (
            f"Zq{len(words)}x",
            sorted(random.sample(PLAYERS, random.randint(1, 2)), key=PLAYERS.index),
        )
        words[word] = who
        return ", ".join(who), word

    for n in range(5):
        parts = [random.choice(PASSAGES).format(*secret()) for _ in range(2)]
        game.write(
            f"Places/Town {n}.md",
            "\n".join([f"Open. See [[Town {(n + 1) % 5}]].\n", *parts, f"## GM Notes\n{gms}"]),
        )
    for n in range(2):
        who, word = secret()
        game.write(f"Places/{word}.png", png((n, 9, 9)))
        game.write(
            f"Places/{word}.md",
            f"---\nfor: [{who}]\n---\n![[{word}.png]] by [[Town {n}]]. (GM: {gms})",
        )
    who, word = secret()
    pins = f"  - {{at: [1, 2], label: Well}}\n  - {{at: [9, 9], label: {word}, for: [{who}]}}"
    game.write("map.png", png("red")).write(
        "Atlas.md", f"```map\nimage: map.png\npins:\n{pins}\n```\n"
    )
    names = [each["name"] for each in game.status()["factions"]]
    for turn in range(2):
        who, word = secret()
        game.run(
            "record",
            "--why",
            f"{word} was seen.",
            "--faction",
            names[turn],
            "--set",
            f"for=[{who}]",
        )
        who, word = secret()
        game.run("record", "--set", f"remind={word} is coming", "--set", f"for=[{who}]")
        who, word = secret()
        game.run("record", "--set", f"clock={word}", "--set", "size=6", "--set", f"for=[{who}]")
        if not turn:
            game.run("resolve")
    return game, words


@pytest.mark.parametrize(
    ("rules", "seed"), [("zidara", 1), ("operations", 2), ("clocks", 3), ("zidara", 4)]
)
def test_a_key_opens_its_players_edition_and_nothing_else(tmp_path, monkeypatch, rules, seed):
    game, words = seeded(tmp_path / "game", rules, seed)
    site = game.site()
    assert not re.search(r"(?i)zq\d|gmword|mags|odile|kesh", text_of(opened(site)))
    assert not re.search(r"(?i)zq\d", " ".join(site))
    for name in PLAYERS:
        own = opened(site, key_of(game, name))
        # With no cache, it shares no work with the table's.
        monkeypatch.setenv("ZIDARA_CACHE", str(tmp_path / name))
        assert own == in_the_clear(game, name, "--no-pdf")
        text = text_of(own)
        assert {word for word in words if word in text} == {
            word for word, who in words.items() if name in who
        }
        assert not any(other in text for other in ("Gmword", *PLAYERS) if other != name)
    assert game.site() == site
    other, _ = seeded(tmp_path / "other/game", rules, seed, gms="Other words of the GM's")
    shutil.copy(game.root / "player-keys.yaml", other.root)
    assert other.site() == site


@pytest.fixture
def table(tmp_path):
    players = [{"name": "Mags Byrne", "member": "Wren Tallow"}, "Odile", "Zoë"]
    return Game(tmp_path / "game", players=players)


M, O, Z = "Mags Byrne", "Odile", "Zoë"  # noqa: E741
FORMS = [
    *((f"---\n{key}\n---\n@", who) for key, who in [
        ("for: Mags", [M]), ("For: mags byrne", [M]), ("for: [Mags, Odile]", [M, O]), ("for: Mags and Zoe", [M, Z]),
        ("for:\n  - Wren\n  - Odile", [M, O]), ('for: "[[Wren Tallow]]"', [M]), ("for: [[Odile]]", [O]),
        ("visibility: Odile", [O]), ("visibility: [gm, Odile]", [O]), ("visibility: Odile only", [O]),
        ("for: everyone", "table"), ("players: [Mags, Odile]", "table"), ("player: Odile", "table"),
        ("for: Odile\nhidden: true", []), ("for: Odlie", []), ("for: [Odile, Maggs]", [O]), ("for: not Odile", []),
        ("for: everyone but Odile", []), ("for: Odile, but not Mags", []), ("audience: Odile", []), ("known by: Odile", []),
        ("tags: [for/odile]", [O]), ("tags: [odile-only]", [O]),
    ]),
    ("> [!for] Mags\n> @", [M]), ("> [!FOR]- Mags & Odile\n> @", [M, O]), ("> [!for|Odile] A letter\n> @", [O]),
    ("> [!for] Odile: a letter\n> @", [O]), ("> [!for Odile]\n> @", [O]), ("> [!note] For Odile\n> @", [O]),
    ("> [!for] Odile\n@", [O]), ("> [!for] Odile\n\n@", []), ("> [!for]\n> @", []), ("> [!for] Odlie\n> @", []),
    ("> [!for] Odile\n> one\n> [!for] Zoë\n> @", [Z]), ("> [!for] Odile\n> one\n\n@", "table"),
    ("> [!for] Odile\n> one (GM: @)", []), ("> [!for] Odile, Zoë\n> one\n> > [!for] Zoë\n> > @", [Z]),
    ("> [!for] everyone\n> @", "table"), ("> [!for] Odile @", []), ("> [!for] Odile, not Mags\n> @", []),
    ("## For Mags\n@", [M]), ("## for odile only\n@", [O]), ("## Only for Odile\n### Deeper\n@", [O]),
    ("## Odile only\n@", [O]), ("## For Odile's eyes only\n@", [O]), ("## The letter (Odile only)\n@", [O]),
    ("## Für Odile\n@", [O]), ("## For [[Odile]] and **Zoë**\n@", [O, Z]), ("## For Odile\none\n## Next\n@", "table"),
    ("## For Odile\none\n### GM Notes\n@", []), ("## GM Notes\n### For Odile\n@", []), ("## For Maggs\n@", []),
    ("## For Bartholomew\n@", []), ("## Not for Odile\n@", []), ("## Everyone except Odile\n@", []),
    ("## What Odile knows\n@", []), ("## Secret for Odile\n@", []), ("## For Odile (not yet)\n@", []),
    ("## For Sale\n@", "table"), ("## For the Crown\n@", "table"), ("## Odile\n@", "table"),
    ("For Odile: @", [O]), ("**For Odile:** @", [O]), ("- For Odile — @", [O]), ("Odile only: @", [O]),
    ("**For Odile**\n\none\n\n**For Zoë**\n\n@", [Z]), ("Open (for Odile: @).", [O]), ("Open (for Odile, Zoë: @).", [O, Z]),
    ("Open (for Odile - @).", [O]), ("@ is a spy (Odile only)", [O]), ("@ is a spy (for Odile).", [O]), ("Open (Odile: @)", []),
    ("Open (for Maggs: @)", []), ("For Maggs: @", []), ("Only Odile knows that @ lies.", []), ("@ lies, but don't tell Odile.", []),
    ("For Odile, @ was the last straw.", "table"), ("For example: @", "table"), ("Odile: “@ is here.”", "table"),
    ("He bought @ for Odile.", "table"), ("%% for Odile: @ %%", []), ("| Who | Odile only |\n|-|-|\n| a | @ |", [O]),
    ("![[a.png|@ (for Odile)]]", [O]), ("![@, GM only](a.png)", []), ("![[a.png|@]] GM only", []), ("![[a.png|@]]\n*GM only*", []),
    ("Open (for Odile, he is @).", []), ("Open (fro Odile: @).", []), ("\0Odile @", []), ("(whisper to Odile: @)", []),
    ("/w Odile @", []), ("Tell Odile privately: @", []), ("Psst, Odile: @", []), ("Note to Odile: @", []),
    ("He whispers to Odile of @.", "table"), ("@ (for Odile's mother)", "table"), ("<!-- for Odile -->\n@\n<!-- /for Odile -->", []),
    ("| Clue | Who knows |\n|-|-|\n| @ | Odile |", []), ("---\nonly: Odile\n---\n@", []), ("---\nto: Odile\n---\n@", []),
    ("---\ntags: [player/odile]\n---\n@", []), ("---\ntags: [pc/wren]\n---\n@", "table"),
    ("```map\nimage: a.png\npins:\n  - {at: [1, 2], label: @, for: Odile, Zoë}\n```", [O, Z]),
    ("![[a.png|@ with secret doors marked]]", []), ("![[a.png|The Hidden Valley]] @", "table"),
]  # fmt: skip


def test_who_gets_each_form(table):
    table.write("a.png", png("red"))
    for n, (text, _) in enumerate(FORMS):
        table.write(f"n{n}.md", text.replace("@", f"Zq{n}x").replace("\0", "@") + "\n")
    found = readers_of(table, *(f"Zq{n}x" for n in range(len(FORMS))))
    wrong = {
        text: got for (text, who), got in zip(FORMS, found.values(), strict=True) if got != who
    }
    assert wrong == {}
    # No label tells one player who else has the passage.
    assert not re.search("Mags|Odile", re.sub(r"[^<>\"]*Zq\d+x[^<>\"]*|(?i:>odile<)", "", "".join(
        data.decode() for name, data in opened(table.site(), key_of(table, Z)).items()
        if any(name == f"notes/n{n}.html" for n, (_, who) in enumerate(FORMS) if who in ([M, Z], [O, Z], [Z]))
    )))  # fmt: skip


def test_nothing_that_was_withheld_is_published_when_the_players_leave(table):
    table.write("a.png", png("red")).write("Players/Odile/Dream.md", "Zq999x")
    withheld = {n: text for n, (text, who) in enumerate(FORMS) if who != "table"}
    for n, text in withheld.items():
        table.write(f"n{n}.md", text.replace("@", f"Zq{n}x").replace("\0", "@") + "\n")
    table.site()
    table.write("campaign.yaml", "title: Test\n")
    assert [withheld.get(int(n)) for n in set(re.findall(r"Zq(\d+)x", table.public()))] == []


def test_a_comment_can_say_whom_a_scene_is_for(table):
    table.faction("Guild", power="d8", wealth="d8", secret="Zq1x")
    table.write(
        "next.yaml",
        "scenes:\n  - faction: Guild\n    reveal: secret   # for Odile\n  - {why: Zq2x}  # Odile only\n",
    )
    assert readers_of(table, "Zq1x", "Zq2x") == {"Zq1x": [O], "Zq2x": [O]}


def test_a_folder_and_a_sheet_can_be_for_one_player(table):
    table.write("For Odile/Letter.md", "Zq1x").write("For Odile and Mags/Plan.md", "Zq2x")
    table.faction("Zq3x", "Zq4x", power="d8", wealth="d8", secret="Zq5x", **{"for": "Odile"})
    table.faction("Open", power="d8", wealth="d8")
    assert list(readers_of(table, *(f"Zq{n}x" for n in range(1, 6))).values()) == [
        [O],
        [],
        [O],
        [O],
        [],
    ]


def test_a_name_that_is_no_players_is_asked_about(table):
    table.write("a.md", "---\nfor: Odlie\n---\nOne").write(
        "b.md", "> [!for] Odlie\n> Two\n\n> [!for] Odile\n> Three"
    )
    said = " ".join(table.run("review", code=None).split())
    assert said.count("“Odlie” is no player. Did you mean “Odile”?") == 2
    assert "For Odile”" not in said
    table.run("record", "--why", "Zq1x", "--set", "for=Odlie")
    assert re.search(r"next.yaml:\d+: .*“Odlie” is no player", table.run("check"))
    assert readers_of(table, "Zq1x") == {"Zq1x": []}


def test_a_doubt_inside_a_players_note_is_asked_about(table):
    table.write("a.md", "---\nfor: Odile\n---\n## Hidden Valley\nZq1x\n").write(
        "b.md", "## For Odile\n### Hidden Cove\nZq2x"
    )
    assert all(each in table.run("review", "--json") for each in ("Hidden Valley", "Hidden Cove"))
    table.run("review", "--show", "heading Hidden Valley")
    assert readers_of(table, "Zq1x", "Zq2x") == {"Zq1x": [O], "Zq2x": []}


@pytest.fixture
def played(table):
    hidden = {"name": "Zq2x plot", "hidden": True}
    table.faction("Guild", power="d8", wealth="d8", secret="Zq1x", agendas=[hidden])
    return table.faction("Zq3x", power="d8", wealth="d8", hidden=True)


WORDS = ("Zq1x", "Zq2x", "Zq3x")


def test_a_scene_reveals_to_some_and_later_to_all_or_to_none(played):
    told = [
        {"faction": "Guild", "reveal": ["secret", "Zq2x plot"], "for": "Mags"},
        {"faction": "Zq3x", "reveal": "faction", "for": ["Odile", "Zoe"]},
    ]
    played.plan(scenes=told)
    assert list(readers_of(played, *WORDS).values()) == [[M], [M], [O, Z]]
    played.play(scenes=told)
    own = opened(played.site(), key_of(played, M))
    assert "For you" in own["factions/guild.html"].decode()
    assert "Zq1x" in own["recaps/001.html"].decode()
    assert "GM only" not in text_of(
        {name: data for name, data in own.items() if name.endswith(".html")}
    )
    prep = played.site("--gm")["prep.html"].decode().partition("Who knows what")[2]
    assert re.search(r"Mags Byrne.*Zq1x.*Zq2x.*Odile.*Zq3x.*Zoë", prep, re.DOTALL)
    assert "No problems" in played.run("check")
    played.play(
        scenes=[
            {"faction": "Guild", "reveal": "secret"},
            {"faction": "Zq3x", "hide": "faction", "hidden": True},
        ]
    )
    assert list(readers_of(played, *WORDS).values()) == ["table", [M], []]


def test_what_changes_the_board_for_all_cant_be_for_one(played):
    assert "can't be for some players only" in played.refused(
        scenes=[{"faction": "Guild", "rename": "Lodge", "for": "Mags"}]
    )


@pytest.mark.parametrize("locked", [False, True])
def test_one_who_leaves_or_gets_a_new_key_opens_nothing_later(tmp_path, locked):
    game = Game(tmp_path / "game", players=PLAYERS, locked=locked)
    game.write("a.md", "Open\n\n## For Mags\nZq1x\n\n## Then\nZq2x (Kesh only)")
    old = {name: key_of(game, name) for name in PLAYERS}
    tables = [index_of(game.site(), old["Mags"])["table"]] * locked
    assert key_of(game, "Mags", "--new") != old["Mags"]
    tables += [index_of(game.site(), old["Kesh"])["table"]] * locked
    game.replace("campaign.yaml", "- Kesh\n", "")
    site = game.site()
    for key in (old["Mags"], old["Kesh"], *tables):
        for name in (name for name in site if "sealed/" in name):
            with pytest.raises(ValueError, match="MAC"):
                unseal(site, key, name)
    assert "Open" in text_of(opened(site, old["Odile"]))
    assert readers_of(game, "Zq1x", "Zq2x") == {"Zq1x": ["Mags"], "Zq2x": []}
    assert old["Mags"] not in text_of(
        {e.name: e.read_bytes() for e in game.root.rglob("*") if e.is_file()}
    )
    # Nor is anything of theirs published once the last has gone.
    game.write("campaign.yaml", "title: Test\n")
    assert "Zq" not in game.public()


def test_a_locked_site_tells_a_stranger_nothing(example):
    example.write(
        "campaign.yaml", example.read("campaign.yaml") + "\nplayers: [Mags]\nlocked: true\n"
    )
    example.write("zidara-theme/custom.css", "/* Zq1x */ a { color: red }")
    example.run("build")
    site = snapshot(example.root / "site")
    clear = [name for name in site if not name.startswith(("sealed/", "media/sealed/", "assets/"))]
    assert sorted(clear) == [".zidara-files", "404.html", "index.html"]
    names = [each["name"] for each in example.status()["factions"]]
    assert not any(
        each in text_of(opened(site)) for each in ("Low Water", "Zq1x", "og:title", *names)
    )
    own = opened(site, key_of(example, "Mags"))
    assert own["handouts/cards.pdf"].startswith(b"%PDF")
    assert own == in_the_clear(example, "Mags")


def test_with_no_players_there_is_no_script_and_no_key(game):
    game.write("a.md", "## For Mags\nOpen").write("b.md", "---\nfor: Mags\n---\nZq1x")
    text = game.public()
    assert "Open" in text
    assert not re.search(r'keys\.js"|sealed/|Zq1x', text)
    assert not (game.root / "player-keys.yaml").exists()


@pytest.mark.parametrize("locked", [False, True])
def test_the_news_says_what_is_new_to_each_and_holds_no_key(tmp_path, locked):
    game = Game(tmp_path / "game", players=PLAYERS, locked=locked)

    def publish():
        said = game.run("publish", "--to", tmp_path / "site.zip", "--yes", "--all", "--no-pdf")
        assert not any(key_of(game, name) in said for name in PLAYERS)
        return said

    game.write("a.md", "Open words.\n\n> [!for] Mags\n> Zq1x").write(
        "Letter.md", "---\nfor: Odile\n---\nZq2x"
    )
    shared, mags, odile = re.split(r"Only \w+ will see", publish())
    assert ("Open words" in shared, "Zq" in shared) == (True, False)
    assert re.findall(r"Zq\dx|Open", mags) == ["Zq1x"]
    assert re.findall(r"Zq\dx|page: \w+", odile) == ["page: Letter", "Zq2x"]
    assert "already up to date" in publish()
    game.write("Letter.md", "---\nfor: Kesh\n---\nZq2x")
    said = publish()
    assert re.findall(r"(?:Only|from) \w+|Zq\dx", said) == [
        "from Odile",
        "Zq2x",
        "Only Kesh",
        "Zq2x",
    ]
    game.replace("campaign.yaml", f"locked: {str(locked).lower()}", "")
    assert ("Anyone with its address" in publish()) == locked


def test_a_players_own_edition_is_kept_out_of_the_site_and_has_their_name(played, tmp_path):
    played.plan(scenes=[{"faction": "Guild", "reveal": "secret", "for": "Mags"}]).site()
    assert "holds secrets" in played.run(
        "build", "--as", "Mags", "--out", played.root / "site/mags", code=1
    )
    assert "Did you mean “Odile”" in played.run("build", "--as", "Odlie", code=2)
    for what in ("cards", "party", "book"):
        played.run("print", "--what", what, "--as", "mags", "--out", tmp_path / "own.pdf")
        with pdfplumber.open(tmp_path / "own.pdf") as pdf:
            text = "".join(page.extract_text() for page in pdf.pages)
        assert "formagsbyrne" in "".join(text.lower().split())
        assert ("Zq1x" in text) == (what != "party")


def test_a_link_has_the_sites_address_and_the_key_in_its_fragment(tmp_path):
    game = Game(tmp_path / "game", players=["Mags"], url="https://example.org/wiki")
    assert re.fullmatch(
        r"https://example.org/wiki/#key=[0-9a-f]{32}", link := link_of(game, "Mags")
    )
    assert link_of(game, "mags") == link
    assert (
        link_of(Game(tmp_path / "twin", players=["Mags"], url="https://example.org/wiki"), "Mags")
        != link
    )


@pytest.mark.parametrize(
    "typed",
    [
        "Mags (Wren), Odile",
        "{Mags: Wren, Odile: }",
        "\n- Mags: Wren\n- Odile",
        "\n- {name: Mags, character: Wren}\n- name: Odile",
    ],
)
def test_players_as_people_type_them(game, typed):
    game.write("campaign.yaml", f"players: {typed}\n").write("a.md", "---\nfor: Wren\n---\nZq1x")
    assert readers_of(game, "Zq1x") == {"Zq1x": ["Mags"]}


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("campaign.yaml", "players:\n- Mags\n- mags\n", "campaign.yaml:3: “mags” could mean two"),
        (
            "campaign.yaml",
            "title: A\nlocked: true\n",
            "campaign.yaml:2: The site is locked, and there is no player",
        ),
        ("player-keys.yaml", "keys:\n  Mags: 12ab\n", "player-keys.yaml:2: This key is damaged"),
    ],
)
def test_mistakes_are_named(game, file, text, said):
    assert said in game.write(file, text).run("build", code=1)
