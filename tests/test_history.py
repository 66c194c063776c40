"""Renames, undo, the seed and the cache: the same files always give the same history."""

import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.tables import EXAMPLES, Game, run, snapshot
from zidara_journal.campaign.campaign import load

GUILD, ESTATE = "factions/harbour-guild.md", "factions/vane-estate.md"


def undo_and_redo(game, count):
    before = snapshot(game.root)
    for _ in range(count):
        game.run("undo")
    game.run("status", "--players")
    for _ in range(count):
        game.run("resolve")
    assert snapshot(game.root) == before


def test_every_name_that_a_faction_has_had_keeps_working(sample):
    sample.run("resolve")
    for old, new in (("The Harbour Guild", "The Dockers"), ("The Dockers", "The Porters")):
        sample.replace(GUILD, f"name: {old}", f"name: {new}").run("resolve")
    assert sample["The Vane Estate"]["relations"] == {"The Porters": "Wary"}
    for name in ("The Harbour Guild", "The Dockers"):
        sample.run("record", "--faction", name, "--set", f"want=Not to be {name}.")
        assert sample["The Porters"]["want"] == f"Not to be {name}."
    sample.run("resolve")
    assert "No problems" in sample.run("check")


@pytest.mark.parametrize("count", [1, 2, 3])
def test_undoing_past_a_rename_keeps_one_faction(sample, count):
    sample.run("resolve")
    sample.replace(GUILD, "name: The Harbour Guild", "name: The Dockers").run("resolve")
    (sample.root / GUILD).rename(sample.root / "factions/zz.md")
    sample.run("resolve")
    undo_and_redo(sample, count)


def test_a_plan_may_use_the_name_from_before_the_undo(sample):
    sample.run("resolve")
    sample.replace(GUILD, "name: The Harbour Guild", "name: The Dockers").run("undo")
    sample.run("resolve")
    assert len(sample.status()["factions"]) == 3


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_a_sheet_that_left_and_came_back_waits_for_its_downtime(sample, count):
    sample.run("resolve")
    sheet = sample.read(ESTATE)
    (sample.root / ESTATE).unlink()
    sample.write("next.yaml", "left: The Vane Estate\n").run("resolve", "--count", 2)
    sample.write(ESTATE, sheet).run("resolve")
    undo_and_redo(sample, count)


def test_a_faction_added_while_downtimes_are_undone_takes_nobodys_place(sample):
    sample.run("resolve", "--count", 2)
    sample.faction("Late", power="d4", wealth="d4", want="To be late.").run("resolve")
    for _ in range(2):
        sample.run("undo")
    sample.faction("Early", power="d6", wealth="d6").run("resolve")
    sample.run("resolve")
    names = [{each["name"] for each in sample.status("--at", at)["factions"]} for at in (2, 3)]
    assert ("Early" in names[0], names[1] - names[0]) == (True, {"Late"})


@pytest.mark.parametrize("name", ["low-water", "the-hollin-march"])
def test_undo_and_resolve_give_the_same_files(tmp_path, name):
    game = Game.copy_of(EXAMPLES / name, tmp_path)
    game.run("resolve", "--count", 2)
    before = snapshot(game.root)
    count = game.status()["downtime"]
    for _ in range(count):
        game.run("undo")
    game.run("resolve", "--count", count)
    assert snapshot(game.root) == before


@pytest.mark.parametrize("blank", ["", "seed:\n", "settings:\n  seed:\n"])
@pytest.mark.parametrize("command", ["open", "resolve"])
def test_a_seed_is_made_at_the_first_roll_and_kept(sample, tmp_path, blank, command):
    typed = f"# Mine.\ntitle: Ours  # for now\n{blank}rules: zidara\n"
    other = Game.copy_of(sample.write("campaign.yaml", typed).root, tmp_path / "other")
    sample.run("record", "--why", "Rain.")
    assert sample.read("campaign.yaml") == typed
    for game in (sample, other):
        game.run(command)
    seed = load(sample.root).settings.seed
    assert len(seed) == 16 and seed != load(other.root).settings.seed
    assert sample.read("campaign.yaml").startswith("# Mine.\ntitle: Ours  # for now\n")
    sample.run("resolve")
    assert load(sample.root).settings.seed == seed


def test_a_dry_run_with_no_seed_writes_nothing_and_shows_the_real_dice(sample):
    before = snapshot(sample.write("campaign.yaml", "title: Ours\n").root)
    shown = sample.run("resolve", "--dry-run", "--count", 5)
    assert snapshot(sample.root) == before
    assert sample.run("resolve", "--count", 5).splitlines()[:-1] == shown.splitlines()[:-1]


@pytest.mark.parametrize(
    "damage",
    [
        "CAST(replace(value, 'd8', 'd4') AS BLOB)",
        "substr(value, 1, 40)",
        "(SELECT max(value) FROM made)",
        "NULL",
        "7",
    ],
)
def test_a_damaged_value_in_the_cache_is_a_miss(sample, tmp_path, damage):
    sample.run("resolve", "--count", 2)
    sample.site()
    cold = Game.copy_of(sample.root, tmp_path / "cold")
    with closing(sqlite3.connect(load(sample.root).cache.path)) as database, database:
        database.execute(f"UPDATE made SET value = {damage}")
    for game in (sample, cold):
        game.run("resolve")
        game.site()
    assert snapshot(sample.root) == snapshot(cold.root)


def test_reading_the_cache_writes_nothing(sample):
    cache = load(sample.root).cache
    cache.put_many({"key": b"value"})
    before = cache.path.read_bytes()
    assert cache.get_many(["key"]) == {"key": b"value"}
    assert cache.path.read_bytes() == before


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
@pytest.mark.parametrize("seed", range(4))
def test_any_edits_of_sheets_outlive_any_undoing(tmp_path, rules, seed):
    random, game, removed = Random(seed), tmp_path / "game", {}
    run("new", game, "--rules", rules, "--seed", seed)
    game = Game(game)
    game.run("resolve")
    for number in range(5):
        sheet = random.choice(sorted(game.root.glob("factions/*")))
        text, edit = sheet.read_text("utf-8"), random.choice("rrmhlbbn")
        name = re.search(r"(?m)^name: .*", text)[0]
        if edit == "r":
            sheet.write_text(text.replace(name, f"name: Renamed {number}"), "utf-8")
        elif edit == "m":
            sheet.rename(sheet.with_stem(f"moved{number}"))
        elif edit == "h" and "\nhidden:" not in text:
            sheet.write_text(text.replace(name, f"{name}\nhidden: true"), "utf-8")
        elif edit == "l" and not removed:
            removed[sheet] = text
            sheet.unlink()
            game.write("next.yaml", name.replace("name:", "left:"))
        elif edit == "b" and removed:
            sheet, text = removed.popitem()
            sheet.write_text(text, "utf-8")
        elif edit == "n":
            game.run("add", "--roll")
        game.run("resolve")
    undo_and_redo(game, random.randint(1, 6))
