"""A file as people really type it gives the same result as a clean one."""

import re
import unicodedata

import pytest

from tests.tables import Game, run

CLEAN = """\
---
name: Zoë's Guild
power: d8
wealth: d6
want: "One thing: the crown"
agendas:
  - {name: Vane comes home, die: d6}
tags: [Old, "Relic: The Inkwell"]
standing: Wary
---
Prose.
"""
AGENDA = "agendas:\n  - {name: Vane comes home, die: d6}"
TAGS = 'tags: [Old, "Relic: The Inkwell"]'
SHEETS = {
    "a byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "blank lines first": "\n\n" + CLEAN,
    "a short closing line": CLEAN.replace("---\nProse", "--\nProse"),
    "any case": CLEAN.replace("power: d8", "Power: D8").replace("standing: Wary", "STANDING: wary"),
    "a bare die": CLEAN.replace("d8", "8"),
    "1d8": CLEAN.replace("d8", "1d8"),
    "no-break spaces": CLEAN.replace("power: ", "power:\u00a0").replace("  - ", "\u00a0\u00a0- "),
    "tags with commas": CLEAN.replace(TAGS, "tags: Old, Relic: The Inkwell"),
    "tags with dots": CLEAN.replace(TAGS, "tags: Old · Relic: The Inkwell"),
    "a bare colon in a list": CLEAN.replace(TAGS, "tags: [Old, Relic: The Inkwell]"),
    "one agenda in words": CLEAN.replace(AGENDA, "agenda: Vane comes home, at d6"),
    "one agenda in brackets": CLEAN.replace(AGENDA, "agendas: Vane comes home (d6)"),
    "one agenda as keys": CLEAN.replace(AGENDA, "agendas: {name: Vane comes home, die: 6}"),
    "a sentence with a colon": CLEAN.replace('"One thing: the crown"', "One thing: the crown"),
    "curly quotes round a value": CLEAN.replace("Wary", "“Wary”"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "a name as a wikilink": CLEAN.replace("Zoë's Guild", "[[Zoë's Guild]]"),
    "empty values": CLEAN.replace(
        "standing:", "face:\nsecret: ''\nrelations:\nchallenge: ~\nstanding:"
    ),
    "keys of the GM's own": CLEAN.replace(
        "standing:", "cssclasses: [wide]\ncreated: 2720-00-00\nstanding:"
    ),
    "Obsidian's editor": CLEAN.replace(
        TAGS, 'tags:\n  - Old\n  - "Relic: The Inkwell"\naliases: []'
    ).replace(AGENDA, """agendas:\n  - '{"name":"Vane comes home","die":"d6"}'"""),
}


@pytest.mark.parametrize("text", SHEETS.values(), ids=SHEETS)
def test_a_sheet(game, text):
    [found] = game.write("factions/guild.md", text.encode()).status()["factions"]
    assert {
        key: found[key]
        for key in ("name", "power", "wealth", "want", "agendas", "tags", "standing")
    } == {
        "name": "Zoë's Guild",
        "power": "d8",
        "wealth": "d6",
        "want": "One thing: the crown",
        "agendas": [{"name": "Vane comes home", "die": "d6"}],
        "tags": ["Old", "Relic: The Inkwell"],
        "standing": "Wary",
    }


@pytest.mark.parametrize(
    "name",
    [
        "zoe's guild",
        "Zoë’s Guild",
        "The Zoe\u0308's Guild",
        "[[Zoë's Guild]]",
        '"[[factions/guild|Zoë\'s Guild]]"',
    ],
)
def test_a_name_in_the_plan(game, name):
    game.write("factions/guild.md", CLEAN).write(
        "next.yaml",
        f"Factions:\n  Faction: {name}\n  Move: ADVANCE\n  Rolled: {{Own: 8, agenda: 1}}\n",
    )
    game.run("resolve")
    assert game["Zoë's Guild"]["agendas"][0]["die"] == "d8"


@pytest.mark.parametrize(
    "name", ["No", "1984", "Null", "3:1", "Dock #4", "true", "灯火", "a, b", "*"]
)
@pytest.mark.parametrize("form", ["markdown", "yaml"])
def test_names_and_dates_stay_text_through_the_journal(game, name, form):
    game.write("factions/a.md", f"---\nname: {name}\npower: d8\nwealth: d6\n---\n").write(
        "next.yaml", f"date: 2720-00-00\ntitle: {name}\n"
    )
    game.run("resolve", "--format", form)
    assert [each["name"] for each in game.status()["factions"]] == [name]
    assert "2720-00-00" in game.page("recaps/001.html")
    assert "No problems" in game.run("check")


def test_yml_and_folders_in_any_case(tmp_path):
    (tmp_path / "Campaign.yml").write_text("Title: Ours\nRules: Zi'Dara\n")
    game = Game.__new__(Game)
    game.root = tmp_path
    game.write("Factions/a.md", CLEAN).write("next.yml", "title: First\n").write(
        "Journal/About.md", "Notes."
    ).run("resolve")
    assert "title: First" in game.read("Journal/001.md")
    assert not (tmp_path / "next.yml").exists()


def test_numbers(tmp_path):
    game = Game(tmp_path, "operations").write(
        "factions/a.md", "---\npower: +4\nreputation: −1\nresources: 0\nsize: 1,200\nWP: 40\n---\n"
    )
    assert [game["a"][key] for key in ("power", "reputation", "size", "wp")] == [4, -1, 1200, 40]


def test_a_colour_needs_no_quotes(game):
    assert "--c:#112233" in game.write(
        "factions/a.md", CLEAN.replace("standing:", "colour: #112233\nstanding:")
    ).page("index.html")


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_removing_the_number_sign_from_an_example_works(tmp_path, rules):
    run("new", tmp_path, "--rules", rules, "--seed", "typed")
    game = Game(tmp_path)
    game.run("open")
    name = game.status()["factions"][0]["name"]
    for file in ("campaign.yaml", "next.yaml"):
        text = re.sub(r"(?m)^#(?=\w|  )(?!cover|dice)", "", game.read(file))
        game.write(file, text.replace("A faction's name", name))
    # The example of `exclude` names this folder.
    (game.root / "Scratch").mkdir(exist_ok=True)
    assert "No problems" in game.run("check")
