"""A rebuild gives what a cold build does, and makes only the pages whose record has changed."""

import random
import shutil

import pytest
from PIL import Image

from tests.tables import Game
from zidara_journal.site.site import Site

NAMES = ["Ash", "Birch", "Cedar", "Places/Dell", "Places/Places", "Places/Deep/Ash", "Session 1"]
PICTURES = ["art.png", "Places/chart.png", "GM only/art.png"]
DICE = {"power": "d6", "wealth": "d6"}
SETTINGS = {
    "title": ["Test", "Another <name>"],
    "url": ["", "https://example.org/game/"],
    "language": ["en", "de"],
    "properties": [["ruler"], *[["ruler", "seat", "image"]] * 3],
    "cover": ["", "art.png"],
}


def some_key(rng, other):
    return rng.choice([
        ("title", f"Title {rng.randrange(3)}"), ("tags", f"[tag{rng.randrange(3)}, Tag0/sub]"),
        ("aliases", f"[{other}]"), ("ruler", f'"[[{other}]]"'), ("ruler", f'"[[{other}#Part]]"'),
        ("seat", f"Seat {rng.randrange(3)}"), ("seat", f"Places/{other}"), ("image", "art.png"),
        ("seat", f"Open (GM: shut {rng.randrange(3)})"), ("type", "session"), ("location", "[5, 5]"),
    ])  # fmt: skip


def some_block(rng, other):
    number = rng.randrange(999)
    query = rng.choice([
        "TABLE seat WHERE seat", "LIST WHERE ruler = this.file.link", "LIST FROM #tag1",
        'TABLE ruler, file.aliases FROM "Places"', f"LIST FROM [[{other}]]", "TABLE ruler.seat",
        'TABLE file.tags, file.inlinks WHERE contains(seat, "1")', "TABLE file.outlinks, image",
    ])  # fmt: skip
    return rng.choice([
        f"Words {number}. #inline", f"## Part\n\nMore {number}.", f"![[{other}]]", f"![[{other}#Part]]",
        f"See [[{other}]], [[Title 1]], [[Places]] and [[{other}#Part]].", f"Held by [[Reds]], {number}.",
        f"> [!secret]\n> Secret {number} of [[{other}]]. ![[chart.png]]", "![[art.png]]", f"The Reds met {other}.",
        f"```dataview\n{query}\n```", f"```dataview\n{query}\n```", f"`= this.ruler.seat` `= [[{other}]].seat`",
        f"```map\nimage: chart.png\npins:\n  - {{at: [{number % 99}, 9], note: {other}}}\n```", "$\\frac{$",
    ])  # fmt: skip


def some_name(rng):
    return rng.choice(NAMES).rpartition("/")[2]


def note_of(keys, blocks):
    front = "".join(f"{key}: {value}\n" for key, value in keys.items())
    return f"---\n{front}---\n" + "\n\n".join(blocks) + "\n"


class Changing:
    """Makes one small change at a time, since a large one would hide a fact that isn't recorded."""

    def __init__(self, game, rng):
        self.game, self.rng = game, rng
        self.notes = {
            name: (
                dict(some_key(rng, some_name(rng)) for _ in range(3)),
                [some_block(rng, some_name(rng)) for _ in range(4)],
            )
            for name in NAMES
        }
        for name, note in self.notes.items():
            game.write(f"{name}.md", note_of(*note))
        game.faction("Reds", face="[[Ash]]", **DICE).faction("Blues", tags=["Dell"], **DICE)
        for step in (self.picture, self.picture, self.settings, self.downtime):
            step()

    def step(self):
        steps = (self.picture, self.settings, self.sheet, self.downtime, self.recap, self.removal)
        self.rng.choice([*steps, *[self.note] * 10])()

    def note(self):
        rng, name = self.rng, self.rng.choice(NAMES)
        keys, blocks = self.notes[name]
        if (way := rng.randrange(6)) < 2:
            keys.update([some_key(rng, some_name(rng))])
        elif way == 2:
            keys["hidden"] = "false" if keys.get("hidden") == "true" else "true"
        else:
            blocks[rng.randrange(4)] = some_block(rng, some_name(rng))
        self.game.write(f"{name}.md", note_of(keys, blocks))

    def removal(self):
        file = self.rng.choice([*PICTURES, *(f"{name}.md" for name in NAMES)])
        (self.game.root / file).unlink(missing_ok=True)

    def picture(self):
        path = self.game.root / self.rng.choice(PICTURES)
        path.parent.mkdir(exist_ok=True)
        Image.new("RGB", (self.rng.randint(20, 60), 20)).save(path)

    def settings(self):
        (self.game.root / "campaign.yaml").unlink()
        Game(self.game.root, **{key: self.rng.choice(values) for key, values in SETTINGS.items()})

    def sheet(self):
        rng = self.rng
        self.game.faction("Reds", face=f"[[{some_name(rng)}]]", hidden=rng.random() < 0.3, **DICE)

    def downtime(self):
        self.game.run("resolve")

    def recap(self):
        text, block = self.game.read("journal/001.md"), some_block(self.rng, some_name(self.rng))
        self.game.write("journal/001.md", text.replace("## GM record", f"{block}\n\n## GM record"))


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_changes_gives_the_bytes_of_a_cold_build(game, tmp_path, seed):
    changing, edition = Changing(game, random.Random(seed)), ["--gm"] * (seed % 3 == 2)
    for step in range(15):
        changing.step()
        # A campaign in another folder has another cache.
        twin = Game.copy_of(game.root, tmp_path / f"twin-{step}")
        assert game.site(*edition) == twin.site(*edition), step
        assert game.run("check") == twin.run("check").replace(str(twin.root), str(game.root)), step
        shutil.rmtree(twin.root)


@pytest.fixture
def made(monkeypatch):
    """Builds a campaign, and gives the pages that were made again."""
    urls, make = [], Site._recorded
    monkeypatch.setattr(Site, "_recorded", lambda site, url: urls.append(url) or make(site, url))

    def build(game):
        urls.clear()
        game.site()
        return sorted(urls)

    return build


def test_only_the_pages_that_an_edit_reaches_are_made(game, made):
    game.write("A.md", "One.").write("B.md", "![[A]]").write("C.md", "[[A]]").write("D.md", "Four.")
    assert len(made(game)) == 5
    assert made(game) == []
    game.write("A.md", "Another, and [[D]].")
    assert made(game) == ["notes/a.html", "notes/b.html", "notes/d.html"]


def test_a_query_is_drawn_again_only_if_its_answer_changes(tmp_path, made):
    game = Game(tmp_path / "game", properties=["seat"])
    game.write("Lists/Seats.md", '```dataview\nLIST WHERE seat = "High"\n```')
    game.write("A/One.md", "---\nseat: High\n---").write("A/Two.md", "---\nseat: Low\n---").site()
    assert made(game.write("A/Two.md", "---\nseat: Middle\n---")) == ["notes/a/two.html"]
    game.write("A/Two.md", "---\nseat: High\n---")
    assert made(game) == ["notes/a/two.html", "notes/lists/seats.html"]


def test_recaps_and_factions_are_kept_until_what_they_read_changes(game, made):
    game.faction("Reds", **DICE).write("Mill.md", "Old.").write("Session 1.md", "The Reds came.")
    game.run("resolve")
    assert {"recaps/001.html", "factions/reds.html"} <= set(made(game))
    assert made(game.write("Mill.md", "New.")) == ["notes/mill.html"]
    after_a_session = made(game.write("Session 1.md", "The Reds left."))
    assert "factions/reds.html" in after_a_session and "recaps/001.html" not in after_a_session


def test_an_empty_link_is_to_each_notes_own_page(game):
    query = "```dataview\nLIST FROM outgoing([[]])\n```"
    game.write("A.md", f"[[X|one]]\n\n{query}").write("B.md", f"[[Y|two]]\n\n{query}")
    site = game.write("Z/X.md", "Ex.").write("Z/Y.md", "Why.").site()
    assert b">Y</a>" in site["notes/b.html"] and b">X</a>" not in site["notes/b.html"]


def test_a_picture_that_is_moved_under_a_mark_leaves_the_site(game):
    Image.new("RGB", (9, 9)).save(game.root / "art.png")
    assert any(name.startswith("media/") for name in game.write("A.md", "![[art.png]]").site())
    site = game.write("A.md", "Open.\n\n## GM only\n\n![[art.png]]").site()
    assert not any(name.startswith("media/") for name in site)


def test_a_change_to_a_theme_reaches_every_page(game):
    game.write("A.md", "One.").site()
    for day in ("Monday", "Friday"):
        footer = f"{{% block footer %}}{day} {{{{ game.round }}}}{{% endblock %}}"
        game.write(
            "zidara-theme/site/base.html", '{% extends "built-in/site/base.html" %}' + footer
        )
        assert f"{day} downtime" in game.page("notes/a.html")


def test_a_wiki_with_no_game_may_speak_of_the_crew(game):
    assert "hidden" not in game.write("A.md", "The crew went home.").run("check")
