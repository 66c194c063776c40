"""A rebuild gives what a cold build does, and renders only the notes' pages that have changed."""

import random
import shutil

import pytest

from tests.tables import Game
from zidara_journal.publish.kept_pages import PlainPage

NAMES = ["Ash", "Birch", "Cedar", "Places/Dell", "Places/Elm", "Places/Deep/Fen", "Session 1"]
SETTINGS = {
    "title": ["Test", "Another <name>"],
    "url": ["", "https://example.org/game/"],
    "language": ["en", "de"],
    "properties": [[], ["ruler"], ["ruler", "seat"]],
    "exclude": [[], ["Places/Deep"]],
}


def some_note(rng):
    def other():
        return rng.choice(NAMES).rpartition("/")[2]

    keys = [
        f"title: Title {rng.randrange(3)}",
        f"tags: [tag{rng.randrange(3)}]",
        f"aliases: [{other()}]",
        f'ruler: "[[{other()}]]"',
        f"seat: Seat {rng.randrange(99)}",
    ]
    blocks = [
        f"Words {rng.randrange(999)}.",
        f"## Part\n\nMore {rng.randrange(999)}.",
        f"See [[{other()}]] and [[{other()}#Part]].",
        f"![[{other()}]]",
        f"## GM only\n\nSecret {rng.randrange(999)} of [[{other()}]].",
        "```dataview\nTABLE seat WHERE seat\n```",
        "Held by [[Reds]]. #inline",
    ]
    front = "\n".join(rng.sample(keys, rng.randrange(4)))
    return f"---\n{front}\n---\n" + "\n\n".join(rng.sample(blocks, rng.randint(1, 5))) + "\n"


def change(game, rng):
    file = f"{rng.choice(NAMES)}.md"
    path, way = game.root / file, rng.randrange(8)
    if way < 2 or not path.exists():
        game.write(file, some_note(rng))
    elif way == 2:
        text = game.read(file)
        is_hidden = "hidden: true\n" in text
        old, new = ("hidden: true\n", "") if is_hidden else ("---\n", "---\nhidden: true\n")
        game.write(file, text.replace(old, new, 1))
    elif way == 3:
        path.unlink()
    elif way == 4:
        path.replace(game.root / rng.choice(["Ash.md", "Birch.md", "Secrets.md"]))
    elif way == 5:
        (game.root / "campaign.yaml").unlink()
        Game(game.root, **{key: rng.choice(values) for key, values in SETTINGS.items()})
    elif way == 6:
        game.faction("Reds", face=f"[[{path.stem}]]", hidden=rng.random() < 0.4)
    else:
        game.write(file, game.read(file).replace("Part", "Piece"))


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_changes_gives_the_bytes_of_a_cold_build(game, tmp_path, monkeypatch, seed):
    rng = random.Random(seed)
    for name in NAMES:
        game.write(f"{name}.md", some_note(rng))
    for step in range(12):
        change(game, rng)
        edition = ["--gm"] if rng.random() < 0.25 else []
        rebuilt = game.site(*edition)
        # A campaign in another folder has another cache.
        twin = Game.copy_of(game.root, tmp_path / f"twin-{step}")
        assert rebuilt == twin.site(*edition), step
        shutil.rmtree(twin.root)


@pytest.fixture
def rendered(monkeypatch):
    urls, render = [], PlainPage.render

    def noting(page, renderer):
        urls.append(page.url)
        return render(page, renderer)

    monkeypatch.setattr(PlainPage, "render", noting)
    return urls


def test_only_the_pages_that_an_edit_reaches_are_rendered(game, rendered):
    game.write("A.md", "One.").write("B.md", "![[A]]").write("C.md", "[[A]]").write("D.md", "Four.")
    game.site()
    assert len(rendered) == 4
    rendered.clear()
    game.site()
    assert rendered == []
    game.write("A.md", "Another, and [[D]].").site()
    assert rendered == ["notes/a.html", "notes/b.html", "notes/d.html"]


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
