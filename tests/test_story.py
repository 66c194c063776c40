"""Sessions among downtimes, the feed's times, people and places, and open threads."""

import json
import os
import random
import re
import subprocess
import sys
from datetime import UTC, date, datetime
from xml.etree import ElementTree

import pytest

from tests.crawl import dead_links
from tests.long_games import long_game
from tests.tables import EXAMPLES, ROOT, Game
from zidara_journal.audience import GM, TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime.editions import edition_of
from zidara_journal.edition.edition import lines_about
from zidara_journal.edition.story.new_session import new_session
from zidara_journal.edition.story.story import Story

HOME = "https://example.org/ours/"


@pytest.fixture
def city(tmp_path):
    game = Game(tmp_path / "city", url=HOME)
    game.faction("Ash", power="d6", wealth="d6", face="[[Mara Venn]]", tags=["Relic: The Lamp"])
    game.sheet("party.md", name="Us", people=["Old Tom"], members=[{"name": "Kit"}])
    return game.faction("Birch", power="d6", wealth="d6")


def story_of(game, audience=TABLE):
    return Story(edition_of(load(game.root), audience)[0])


def order(game, audience=TABLE):
    return " ".join(each.label[0] + each.number for each in story_of(game, audience).episodes)


def session(game, number, text="We played.", **front):
    return game.sheet(f"Sessions/Session {number}.md", text, **front or {"tags": []})


def as_released(game):
    """Its entries as the last release wrote them."""
    for path in (game.root / "journal").glob("0*.md"):
        path.write_text(
            re.sub(r"(?m)^(resolved_at|after_session):.*\n(  .*\n)*", "", path.read_text())
        )
    return game


def feed(game):
    entries = ElementTree.fromstring(game.site()["feed.xml"]).findall("{*}entry")
    return {
        each.find("{*}id").text.removeprefix(HOME): each.find("{*}updated").text
        for each in reversed(entries)
    }


def threads(game):
    return [(each.kind, each.text) for each in story_of(game).edition.threads]


@pytest.mark.parametrize(
    ("file", "front", "label", "title"),
    [
        ("Log/Heist.md", {"type": "Session", "session": 3}, "Session 3", "Heist"),
        ("Heist.md", {"type": ["session-note"], "sessionNumber": "007"}, "Session 7", "Heist"),
        ("Session 12.md", {}, "Session 12", "Session 12"),
        ("Log/session_012 - A fire.md", {}, "Session 12", "A fire"),
        ("Log/2026-03-05 Session 4.5.md", {}, "Session 4.5", "Session 4.5"),
        ("Session 0.md", {}, "Session 0", "Session 0"),
        ("02 Session Notes/03 Wolves.md", {}, "Session 3", "Wolves"),
        ("Sessions/2026-03-05 Wolves.md", {}, "Session", "Wolves"),
        ("Sessions/Session 2/index.md", {}, "Session 2", "Session 2"),
        ("Sessions/Session 2.md", {"session": 9}, "Session 9", "Session 2"),
        ("Sessions/index.md", {}, None, None),
        ("Sessions/Sessions.md", {}, None, None),
        ("Sessions/Session 5 prep.md", {}, None, None),
        ("Sessions/Handouts/A letter.md", {}, None, None),
        ("Sessions/Mara.md", {"type": "npc"}, None, None),
        ("People/Mara.md", {"session": 3}, None, None),
        ("Lore/Possession 2.md", {}, None, None),
    ],
)
def test_which_notes_are_sessions(game, file, front, label, title):
    game.sheet(file, "We played.", tags=[], **front)
    found = [(each.label, each.title) for each in story_of(game).episodes]
    assert found == ([(label, title)] if label else [])
    assert not dead_links(game.site())


@pytest.mark.parametrize("seed", range(4))
def test_the_story_is_in_the_order_in_which_it_was_played(city, seed):
    dice, played, counts = random.Random(seed), [], {"S": 0, "D": 0}
    for kind in dice.choices("SD", k=7):
        counts[kind] += 1
        played.append(f"{kind}{counts[kind]}")
        if kind == "S":
            session(city, counts[kind])
        else:
            city.play()
    assert order(city) == " ".join(played)
    (city.root / "Sessions").mkdir(exist_ok=True)
    (city.root / "Sessions").rename(city.root / "Log")
    assert order(city) == " ".join(played)


def test_beside_older_entries_a_session_comes_before_its_own_number_unless_it_says(city):
    as_released(city.play().play().play())
    for number in (1, 2, 3, 10):
        session(city, number)
    assert order(city) == "S1 D1 S2 D2 S3 D3 S10"
    assert order(session(city, 3, downtime=1)) == "S1 S2 S3 D1 D2 D3 S10"
    assert order(session(session(city, 3), 2, downtime=99)) == "S1 D1 D2 D3 S2 S3 S10"


def test_sessions_with_no_numbers_go_by_their_dates(city):
    city.sheet("Sessions/Wolves.md", date="5 March 2026").play()
    city.sheet("Sessions/Bears.md", sessiondate="2026-04-01T19:00").play()
    titles = [each.title if each.page else each.label for each in story_of(city).episodes]
    assert titles == ["Wolves", "Downtime 1", "Bears", "Downtime 2"]


def test_each_season_may_count_from_one(game):
    for name in ("Arc 2/Session 1", "Arc 1/Session 2", "Arc 1/Session 1"):
        game.write(f"{name}.md", "We played.")
    assert order(game) == "S1 S2 S1"


@pytest.mark.parametrize("form", ["markdown", "yaml"])
def test_an_entry_keeps_when_it_was_first_resolved(city, monkeypatch, form):
    session(city, 1).plan().run("resolve", "--format", form)
    [entry] = (each.entry for each in load(city.root).history)
    assert entry.resolved_at == datetime(2027, 1, 15, 8, tzinfo=UTC)
    before = city.read(entry.file)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1900000000")
    session(city, 2).run("undo")
    city.run("resolve")
    assert city.read(entry.file) == before
    city.run("undo")
    city.play(scenes=["It rained."])
    assert load(city.root).history[0].entry.resolved_at == entry.resolved_at
    assert order(city) == "S1 D1 S2"


def test_the_command_itself_records_the_real_time(city):
    started = datetime.now(UTC).replace(microsecond=0)
    settings = {key: each for key, each in os.environ.items() if key != "SOURCE_DATE_EPOCH"}
    command = [sys.executable, "-m", "zidara_journal", "resolve", city.root]
    subprocess.run(command, env=settings, check=True, capture_output=True)
    assert started <= load(city.root).history[0].entry.resolved_at <= datetime.now(UTC)


def test_a_time_that_is_none_is_refused_with_its_place(city, monkeypatch):
    city.play().replace("journal/001.md", "2027-01-15T08:00:00Z", "2720-00-00")
    assert re.search(r"001.md:\d+: “2720-00-00” isn't a real time", city.run("status", code=1))
    city.replace("journal/001.md", "2720-00-00", "2027-01-15")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "soon")
    assert "SOURCE_DATE_EPOCH" in city.run("resolve", code=1)


def test_the_feed_has_real_times_and_older_entries_keep_theirs(city):
    as_released(city.play())
    session(city, 2, date="2027-01-10").play()
    session(city, 3, date="2720-00-00")
    times = {
        "recaps/001.html": "2020-01-02T00:00:00Z",
        "notes/sessions/session-2.html": "2027-01-10T12:00:00Z",
        "recaps/002.html": "2027-01-15T08:00:00Z",
        "notes/sessions/session-3.html": "2027-01-15T08:00:01Z",
    }
    assert list(feed(city).items()) == list(times.items())
    later = feed(session(city, 4, date="2027-01-20"))
    assert later == times | {"notes/sessions/session-4.html": "2027-01-20T12:00:00Z"}


def test_a_released_campaign_is_in_the_feed_as_it_was(tmp_path):
    source = ROOT / "tests/format-1/operations"
    game = Game.copy_of(source, tmp_path)
    game.write("campaign.yaml", game.read("campaign.yaml") + f"\nurl: {HOME}\n")
    assert list(feed(game).items())[:2] == [
        (f"recaps/00{n}.html", f"2020-01-0{n + 1}T00:00:00Z") for n in (1, 2)
    ]


@pytest.mark.parametrize(
    "typed", ["2720-00-00", "1492-03-04", "2026-02-31", "9999-12-31", "3rd of <b>Frost", "²⁰²⁶"]
)
def test_a_date_of_another_world_is_shown_as_it_was_typed(city, typed):
    session(city, 1, date=typed).play()
    assert (story_of(city).episodes[0].date, story_of(city).episodes[0].played) == (typed, "")
    assert set(feed(city).values()) == {"2027-01-15T07:59:59Z", "2027-01-15T08:00:00Z"}
    assert "<b>Frost" not in city.public()


def test_a_session_stands_with_the_downtimes_everywhere(city):
    city.write("People/Mara Venn.md", "A face.").write("The Weir.md", "A place.").play()
    session(city, 2, "It rained. Mara Venn met us at [[The Weir]], for Ash. We ran.", title="Wet")
    site = {name: data.decode(errors="replace") for name, data in city.site().items()}
    url = "notes/sessions/session-2.html"
    for name in ("index.html", "recaps/index.html", "factions/ash.html", "party.html"):
        assert url in site[name]
    assert f'rel="next" href="../{url}"' in site["recaps/001.html"]
    assert url not in site["factions/birch.html"]
    appeared = site[url].split("Who and what appeared")[1].split("</article>")[0]
    assert re.findall(r'href="[./]*([^"]*)', appeared) == [
        *("factions/ash.html", "notes/people/mara-venn.html", "notes/the-weir.html")
    ]
    assert ">Mara Venn met us at The Weir, for Ash.<" in site["notes/people/mara-venn.html"]


def test_a_thing_is_held_lost_and_won_back(city):
    city.write("The Lamp.md", "Brass.").write("Old Tom.md", "Old.").write("Moon.md", "Far.").play()

    def parts(file):
        return [
            (e.side, e.words, e.since, e.lost, e.won_back) for e in story_of(city).cast[file].parts
        ]

    assert parts("Old Tom.md") == [("party", "Relied on by", 0, 0, False)]
    city.play(scenes=[{"faction": "Ash", "give": "Relic: The Lamp", "to": "Birch"}])
    assert parts("The Lamp.md") == [
        ("f2", "Held by", 2, 0, False),
        ("f1", "Once held by", 0, 2, False),
    ]
    city.play(scenes=[{"faction": "Birch", "give": "Relic: The Lamp", "to": "Ash"}])
    assert parts("The Lamp.md") == [
        ("f1", "Held by", 3, 0, True),
        ("f2", "Once held by", 2, 3, False),
    ]
    page = city.page("notes/the-lamp.html")
    assert "won back" in page and "recaps/002.html" in page and "recaps/003.html" in page
    assert "Moon.md" not in story_of(city).cast


def test_a_link_in_a_name_finds_its_note(city):
    city.write("Vessel.md", "A ship.").play(scenes=[{"resource": "[[Vessel|Our old tub]]"}])
    assert [each.side for each in story_of(city).cast["Vessel.md"].parts] == ["party"]


def test_leaders_seats_and_settlements_are_people_and_places(tmp_path):
    cast = story_of(Game.copy_of(EXAMPLES / "the-hollin-march", tmp_path)).cast
    assert cast["People/Marshal Bryn.md"].kind == "person"
    assert cast["Places/Cairnfoot.md"].kind == "place"


def test_threads_open_and_close(city):
    city.faction("Cedar", power="d6", wealth="d6", agendas=["Dam it, at d10", "Wait, at d4"])
    assert threads(city) == [("coming", "Dam it")]
    job = {"faction": "Ash", "job": "Guard the gate", "pay": "favour"}
    city.play(scenes=[job, {"faction": "Ash", "war": "Birch"}])
    assert ("coming", "War between Ash and Birch.") in threads(city)
    assert threads(city)[-1] == ("offered", "A job from Ash: Guard the gate. It pays a favour.")
    city.plan(scenes=[{"faction": "Ash", "done": True}, {"faction": "Ash", "peace": True}])
    assert threads(city)[1:] == [("owed", "The crew can call in a favour from Ash.")]
    assert len(story_of(city).edition.at(1).threads) > 2


@pytest.mark.parametrize("name", ["low-water", "the-hollin-march"])
def test_a_reminder_is_a_thread_only_if_it_is_public(tmp_path, name):
    game, ours = Game.copy_of(EXAMPLES / name, tmp_path), "The comet is due."
    scenes = [{"remind": ours, "public": True}, {"remind": "Bob is a ghoul"}]
    game.play(scenes=scenes)
    site = game.site()
    assert ours.encode() in site["threads.html"] and ours.encode() in site["index.html"]
    assert "ghoul" not in game.public() and "Bob is a ghoul" in game.run("status")
    assert ours not in game.plan(scenes=[{"settle": ours}]).page("threads.html")
    assert "“public” does nothing" in game.refused(scenes=[{"public": True}])
    assert "hidden scene" in game.refused(scenes=[scenes[0] | {"hidden": True}])


def test_a_hunter_is_a_thread_once_it_is_revealed(example):
    assert not story_of(example).edition.at(3).threads[0].text.startswith("The next job")
    (example.root / "next.yaml").unlink()
    for _ in range(7):
        example.run("undo")
    assert not any("trap" in text for _, text in threads(example))
    example.write("next.yaml", "scenes: [{faction: The Dry Congregation, reveal: trap}]")
    assert ("coming", "The next job is a trap laid by the Dry Congregation.") in threads(example)


def test_the_story_is_byte_for_byte_the_same_without_its_secrets(city, tmp_path):
    def played(game, secrets):
        def only_if_secret(*values):
            return list(values) if secrets else []

        game.write("Mara Venn.md", "A face.").write("Kit.md", "Ours.").write("The Urn.md", "Old.")
        session(game, 1, "We met Mara Venn." + " %% Kit serves Birch and [[The Urn]]. %%" * secrets)
        if secrets:
            session(
                game, 2, "Mara Venn, Kit and [[Ash]].", hidden=True, date="2027-01-01", downtime=9
            )
            game.write("GM/Session 40.md", "Birch.").sheet("Old Tom.md", "A spy.", hidden=True)
            game.faction("Zealots", power="d6", wealth="d6", hidden=True, face="[[Kit]]")
        scenes = only_if_secret(
            {"faction": "Ash", "gain": "The Urn", "why": "Kit gave it.", "hidden": True},
            {"faction": "Birch", "job": "Follow Mara Venn", "hidden": True},
            {"faction": "Zealots", "job": "Burn it"},
            {"faction": "Zealots", "remind": "They come.", "public": True},
            {"remind": "The Zealots are near.", "public": True},
            {"remind": "Kit is a spy."},
        )
        game.play(scenes=[{"remind": "Rain is due.", "public": True}, *scenes])
        when = "Frost" + " %% the last %%" * secrets
        session(game, 3, "Kit slept.", in_world_date=when, mood="grim" * secrets)
        return game.play().site()

    plain = Game.copy_of(city.root, tmp_path / "plain")
    ours, theirs = played(city, True), played(plain, False)
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []
    assert order(city, audience=GM) != order(city) == "S1 D1 S3 D2"


def test_a_favour_from_a_hidden_scene_is_no_thread(city):
    city.play(scenes=[{"faction": "Ash", "done": True, "pay": "favour", "hidden": True}])
    assert city.reminders() == ["favour due"] and threads(city) == []


def test_the_next_sessions_note(city):
    session(city, 1).sheet("GM/Session 2.md", tags=[])
    _, sources = edition_of(load(city.root), audience=GM)
    file, text = new_session(sources, "Who: me?", date(2027, 1, 3))
    assert file == "Sessions/Session 3 - Who me.md"
    last = story_of(city.write(file, text)).episodes[-1]
    assert (last.label, last.title, last.played) == ("Session 3", "Who: me?", "3 January 2027")


def test_a_note_begun_ahead_of_its_session_waits_for_its_day(city):
    session(session(city, 1, date="2027-01-16"), 2, date="2027-02-01").play()
    assert order(city) == "S1 D1 S2"
    assert feed(city)["notes/sessions/session-2.html"] == "2027-02-01T12:00:00Z"


def test_each_face_has_the_history_of_its_own_time(city):
    city.write("Mara Venn.md", "A face.").write("Ivo.md", "Her heir.")
    city.play(scenes=[{"faction": "Ash", "world": "The weir is built."}])
    city.play(scenes=[{"faction": "Ash", "face": "Ivo"}])
    city.play(scenes=[{"faction": "Ash", "world": "The weir bursts."}])
    old, new = city.page("notes/mara-venn.html"), city.page("notes/ivo.html")
    assert "Once the face of" in old and "until downtime 2" in old and "since downtime 2" in new
    assert "is built" in old and "bursts" not in old
    assert "bursts" in new and "is built" not in new


def test_a_face_has_no_part_in_raids_between_factions(city):
    city.write("Mara Venn.md", "A face.")
    city.play({"faction": "Ash", "move": "attack", "target": "Birch"})
    assert "attacked" not in city.page("notes/mara-venn.html")


def test_a_sheet_links_to_the_notes_that_it_names(city):
    city.write("The Lamp.md", "Brass.").write("Kit.md", "Ours.").sheet("Old Tom.md", hidden=True)
    assert 'the-lamp.html">Relic: The Lamp</a>' in city.page("factions/ash.html")
    assert 'kit.html">Kit</a>' in city.page("party.html") and "old-tom" not in city.public()


def test_a_session_written_as_a_list_is_quoted_an_item_at_a_time(city):
    text = "# Wolves\n\n## Recap\n- Fled from Birch\n- Met Mara Venn\n- Loot: 30 gp\n"
    city.write("Mara Venn.md", "A face.").write("Sessions/2026-03-05 Wolves.md", text).play()
    assert '"quote">Met Mara Venn<' in city.page("notes/mara-venn.html")
    assert '"quote">Fled from Birch<' in city.page("party.html")
    assert "<p>Fled from Birch. Met Mara Venn. Loot: 30 gp.<" in city.page("recaps/index.html")
    assert city.page("notes/sessions/2026-03-05-wolves.html").count(">Wolves</h") == 1


def test_the_aspiration_of_a_member_who_is_gone_is_not_offered(city):
    members = [{"name": name, "aspiration": f"Avenge {name}, at d4"} for name in ("Kit", "Dov")]
    city.sheet("party.md", name="Us", members=members)
    city.plan(scenes=[{"member": "Dov", "drop": True}], announced=True)
    home = city.page("index.html")
    assert "Support “Avenge Kit”" in home and "Support “Avenge Dov”" not in home


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_passing_over_routine_moves_loses_nothing(tmp_path, rules):
    edition = story_of(long_game(tmp_path / "game", rules, "kettle", 12), audience=GM).edition
    for chapter in edition.chapters:
        assert chapter.world_changes == [each for each in chapter.told if each.world]
        for id in edition.board:
            notable = chapter.notable(frozenset({id}))
            assert lines_about(id, notable) == lines_about(id, chapter.told)
        passed_over = [each for each in chapter.told if each not in chapter.notable(frozenset())]
        assert {concern.role for each in passed_over for concern in each.concerns} <= {"tag"}


def test_a_thing_that_is_lost_in_a_raid_has_that_in_its_history(city):
    raid = {"faction": "Birch", "move": "attack", "target": "Ash", "take": "Relic: The Lamp"}
    city.write("The Lamp.md", "Brass.").play(raid | {"rolled": {"own": 6, "power": 1}})
    assert "Birch attacked Ash and won" in city.page("notes/the-lamp.html")


def test_a_long_story_is_listed_over_several_pages(game):
    for number in range(1, 27):
        game.write(f"Session {number}.md", "We played.")
    site = game.site()
    assert site["recaps/index.html"].count(b'<li class="session">') == 25
    assert b">Session 1</a>" in site["recaps/index_2.html"] and not dead_links(site)


def test_a_note_that_the_game_never_names_has_the_sessions_that_link_to_it(city):
    city.write("The Weir.md", "A place.")
    for number, text in enumerate(
        ("We found [[The Weir]].", "Rain.", "Ice. [[The Weir]] broke."), 1
    ):
        session(city, number, text)
    session(city, 4, "A ghoul is under [[The Weir]].", hidden=True)
    session(city, 5, "Sun. %% So is [[The Weir]]. %%")
    quotes = re.findall('"quote">(.*?)<', city.page("notes/the-weir.html"))
    assert quotes == ["The Weir broke.", "We found The Weir."]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# The heist\n\nWe ran.", "The heist"),
        ("# Session 12: The heist\n\nWe ran.", "The heist"),
        ("# Recap\n\nWe ran.", "Session 12"),
        ("# The road\n\nWe ran.\n\n# Loot\n\nNone.", "Session 12"),
        ("# GM Notes\n\nThey will run.", "Session 12"),
    ],
)
def test_a_session_named_by_its_number_takes_its_title_from_its_heading(game, text, title):
    assert story_of(game.write("Session 12.md", text)).episodes[0].title == title
    assert game.page("notes/session-12.html").count(f">{title}</h") == 1


def test_a_sessions_own_keys_raise_no_question(game):
    game.write("Sessions/Session 1.md", "---\ndate: 2026-05-14\nloot: a key\n---\nIt rained.")
    assert [each["id"] for each in json.loads(game.run("review", "--json"))] == ["property loot"]


def test_a_place_groups_the_notes_that_point_to_it(example):
    page = example.page("notes/people/nine-toes.html") + example.page("factions/the-mudlarks.html")
    assert re.search(r"Serves: The Mudlarks</h2>\s*<ul[^>]*>\s*<li><a[^>]*>Nine-Toes", page)


def test_search_has_the_rules_and_the_record_under_an_edited_recap(game):
    game.faction("Ash", power="d8", wealth="d8").play(
        scenes=[{"faction": "Ash", "why": "Zqdiggings."}]
    )
    entry = game.read("journal/001.md")
    game.write("journal/001.md", re.sub(r"- \*Ash\* · Zqdiggings.", "Mine.", entry))
    index = "".join(e.decode() for name, e in game.site().items() if "search/text" in name)
    assert (
        "Mine." in index
        and re.search(r"recaps/001.html[^\]]*Zqdiggings", index)
        and re.search(r"rules.html[^\]]*[Ii]nterfere", index)
    )
