"""The news: no new word is missing from it, and a long one is summed up."""

import random
import re
from pathlib import Path

import pytest

from tests.desks import Desk
from tests.tables import EXAMPLES, Game
from tests.test_publish import picture
from zidara_journal.campaign.campaign import load
from zidara_journal.jobs.publication import prepare, send

ORROW = "factions/house-orrow.md"
BASE = (Path(__file__).parents[1] / "templates/site/base.html").read_text("utf-8")


def note(text="", **front):
    return lambda game, word: game.write(
        f"Lore/Note {game.count}.md",
        "---\n"
        + "".join(f"{key}: {value.format(word)}\n" for key, value in front.items())
        + f"---\nPlain words.\n\n{text.replace('{}', word)}\n",
    )


def setting(key, form="{}"):
    def edit(game, word):
        kept = re.sub(rf"(?m)^{key}:.*\n", "", game.read("campaign.yaml"))
        game.write("campaign.yaml", f"{kept}{key}: {form.format(word)}\n")

    return edit


def sheet(**front):
    def edit(game, word):
        given = {key: value(word) for key, value in front.items()}
        game.faction(f"Guild {game.count}", power="d6", wealth="d6", **given)

    return edit


def theme(markup):
    def edit(game, word):
        page = BASE.replace("</main>", f"{markup.replace('{}', word)}</main>")
        game.write("zidara-theme/site/base.html", page)

    return edit


EDITS = {
    "alias": note(aliases="[{}]"),
    "tag": note(tags="[{}]"),
    "inline tag": note("#{}"),
    "title": note(title="{}"),
    "property": note(mood="{}"),
    "alt": note("![{}](dot.png)"),
    "link title": note('[a](https://example.org "{}")'),
    "address": note("[a](https://example.org/{})"),
    "block id": note("A line. ^{}"),
    "footnote": note("A line.[^1]\n\n[^1]: {}"),
    "callout": note("> [!note] {}\n> Words."),
    "column": note("| {} |\n|-|\n| a |"),
    "code": note("```{}\na\n```"),
    "pin": note("```map\nimage: dot.png\npins:\n  - {at: [50, 50], label: {}}\n```"),
    "file name": lambda game, word: game.sheet(f"Lore/{word}.md", "Words.", title="Plain"),
    "folder": lambda game, word: game.write(f"{word}/Plain.md", "Words."),
    "session": lambda game, word: game.sheet(
        f"Sessions/Session 9{game.count}.md", "A.", title=word
    ),
    "sheet's alias": sheet(aliases=lambda word: [word]),
    "sheet's want": sheet(want=str),
    "sheet's tag": sheet(tags=lambda word: [word]),
    "scene": lambda game, word: game.run("record", "--why", f"They met {word}."),
    "campaign's title": setting("title"),
    "description": setting("description"),
    "url": setting("url", "https://example.org/{}/"),
    "furniture": theme('<ul class="listing"><li>{}</li></ul>'),
    "drawing": theme('<svg aria-hidden="true"><text>{}</text></svg>'),
    "attribute": theme('<i data-hint="{}"></i>'),
    "comment": theme("<!-- {} -->"),
    "script": lambda game, word: game.write("zidara-theme/assets/map.js", f"// {word}\n"),
}


def prepared(game):
    return prepare(load(game.root), "../out", pdf=False)


def published(game):
    send(load(game.root), prepared(game))
    return game


@pytest.mark.parametrize("seed", range(4))
def test_every_word_that_is_new_in_any_file_is_in_the_news(tmp_path, seed):
    game, dice = Game.copy_of(EXAMPLES / "low-water", tmp_path / "game"), random.Random(seed)
    game.write("dot.png", picture("red"))
    setting("properties", "[mood]")(game, "")
    setting("url", "https://example.org/")(game, "")
    published(game)
    kinds = dice.sample(sorted(EDITS), len(EDITS))
    reached = set()
    for start in range(0, len(kinds), 6):
        words = {}
        for game.count, kind in enumerate(kinds[start : start + 6], start):
            words[kind] = "zq" + "".join(dice.choices("ghjklmnprstvw", k=6))
            EDITS[kind](game, words[kind])
        publication = prepared(game)
        files = publication.site.files
        sent = " ".join([*files, *(repr(e) for e in files.values() if isinstance(e, bytes))])
        shown = repr([(each.title, each.passages) for each in publication.news.added])
        out = {kind for kind, word in words.items() if word in sent.lower()}
        assert [kind for kind in out if words[kind] not in shown.lower()] == []
        reached |= out
        send(load(game.root), publication)
    # One theme may take another's place, and a code block's language isn't published.
    assert set(EDITS) - reached <= {"furniture", "drawing", "attribute", "comment", "code"}


def test_an_alias_is_news_even_in_words_that_players_know(game):
    game.write("Tom.md", "He fears the Grey Strangler.").write("GM/Black Ledger.md", "Debts.")
    published(game)
    game.sheet("Tom.md", "He fears the Grey Strangler.", aliases=["The Grey Strangler"])
    [item] = prepared(game).news.added
    assert (item.title, item.passages) == ("Tom", ("Search finds it as: The Grey Strangler",))


def test_an_ordinary_downtime_brings_no_codes_or_counts_into_the_news(example):
    published(example).run("resolve")
    example.run("open")
    example.write("People/Newcomer.md", "A stranger.")
    left = [e for e in prepared(example).news.added if e.title.startswith("Menus")]
    assert sum(len(each.passages) for each in left) <= 3, left


def many_notes(game):
    game.write("GM/Black Ledger.md", "Debts.")
    for n in range(400):
        game.write(f"Land {n % 8}/Town {n % 40}/House {n}.md", f"It has {n} doors.\n\nAnd a roof.")
    return game.write("Mill.md", "It is in the Black Ledger.")


def test_a_long_news_is_summed_up_and_still_flags_what_is_hidden(game):
    said = many_notes(game).run("publish", "--no-pdf", "--to", game.root / "site.zip", code=1)
    assert len(said.splitlines()) <= 200 and "--all" in said
    assert "Land 3 › Town 11: 11 pages" in said and "! It is in the Black Ledger." in said
    whole = game.run("publish", "--no-pdf", "--all", "--to", game.root / "site.zip", code=1)
    assert all(f"+ It has {n} doors." in whole for n in range(400))


def test_no_part_of_the_news_takes_it_past_200_lines(game, tmp_path):
    published(many_notes(game))
    for n in range(300):
        (game.root / f"Land {n % 8}/Town {n % 40}/House {n}.md").unlink()
        game.write(f"GM/Dark Plot {n}.md", "A plot.")
        game.write(f"Isle {n}/Hut.md", f"Here is Dark Plot {n}. ![](lost{n}.png)")
    said = game.run("publish", "--no-pdf", "--yes", "--to", tmp_path / "out")
    assert len(said.splitlines()) <= 200
    assert re.search("(?s)first time.*Withdrawn.*something hidden.*Dark Plot", said)


HABITS = {
    "heading The Truth": ("{}.md", "Ale.\n\n## The Truth\n\nZQX lies."),
    "tag twist": ("{}.md", "---\ntags: [twist]\n---\nZQX lies."),
    "folder Act Three": ("Act Three/{}.md", "ZQX lies."),
    "callout Really": ("{}.md", "Ale.\n\n> [!note] Really\n> ZQX lies."),
    "column Motive": ("{}.md", "| Name | Motive |\n|-|-|\n| Al | ZQX lies |"),
}


def labels_in_the_news(game):
    return [each.id for each in prepare(load(game.root), "out", pdf=False).news.labels]


@pytest.mark.parametrize(("id", "note"), HABITS.items(), ids=HABITS)
def test_a_label_on_three_notes_opens_the_news_once(game, id, note):
    file, text = note
    game.write(file.format("Ash"), text).write(file.format("Elm"), text)
    assert id not in labels_in_the_news(game)
    game.write(file.format("Oak"), text)
    said = game.run("publish", "--to", game.root / "out", "--yes", "--no-pdf")
    assert said.index(f"{id}  (3 notes)") < said.index("Players will see for the first time")
    game.write(file.format("Yew"), text)
    assert id not in labels_in_the_news(game)


@pytest.mark.parametrize(("id", "note"), HABITS.items(), ids=HABITS)
def test_for_me_alone_holds_for_later_notes(game, id, note):
    file, text = note
    for name in ("Ash", "Elm", "Oak"):
        game.write(file.format(name), text)
    desk = Desk(game.root)
    desk.post("/publish/keep", {"to": "site.zip", "label": id})
    assert "ZQX" not in game.write(file.format("Yew"), text).public()
    assert id not in labels_in_the_news(game)


def test_renaming_a_folder_that_is_kept_back_publishes_nothing(game):
    game.write("Act Three/End.md", "ZQX").run("review", "--hide", "folder Act Three")
    assert "no folder “Act 4”" in game.run("review", "--hide", "folder Act 4", code=2)
    (game.root / "Act Three").rename(game.root / "Act 3")
    assert "“folder Act Three”, under “hide”, isn't here" in game.run("build", code=1)
    Desk(game.root).post("/review/excluded", {"entry": "folder Act Three", "place": "Act 3"})
    assert "ZQX" not in game.public()
