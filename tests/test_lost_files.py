"""Losing, renaming or copying a file never makes more public, nor shortens history in silence."""

import shutil
from random import Random

import pytest

from tests.tables import SAMPLES, Game, snapshot
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import stage

ORDER, SHEET, FACE = "The Quiet Order", "factions/quiet-order.md", "Sister Anneke"
TALLY = "last-downtime.yaml"
FOR_PLAYERS = ("build --no-pdf", "status --players", "odds --players")
COPIES = (
    "{} (conflicted copy 2027-01-02)",
    "{} (Kopie mit Konflikt von Ana 2027-01-02)",
    "{}.sync-conflict-20270102-101500-ABCDEFG",
    "{}-DESKTOP-4F2K9QX",
    "{}-anas-box",
    "{} 2",
    "{} (1)",
    "{} - Copie",
    "Copy of {}",
)


def hide(game, name=ORDER, what="hide=faction"):
    game.run("record", "--why", "It goes to ground.", "--faction", name, "--set", what)
    return game


def move(game, old, new):
    (game.root / new).parent.mkdir(parents=True, exist_ok=True)
    (game.root / old).rename(game.root / new)
    return game


def refusals(game, commands=FOR_PLAYERS):
    before = snapshot(game.root)
    said = [game.run(*command.split(), code=1) for command in commands]
    assert snapshot(game.root) == before
    return said


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """Two downtimes, of which the second hides a faction, and one that was always hidden."""
    game = Game.copy_of(SAMPLES / "zidara-turn", tmp_path_factory.mktemp("source"))
    game.write(SHEET, game.read(SHEET) + "They meet in the zqcrypt.\n")
    game.sheet("factions/Zqcircle.md", "zqprose", power="d6", wealth="d6", hidden=True)
    game.sheet("factions/Zqwatch.md", "zqwatch", power="d6", wealth="d6", want="zqwant")
    game.run("resolve")
    hide(hide(game), "Zqwatch").run("resolve")
    return game


@pytest.fixture
def played(source, tmp_path):
    return Game.copy_of(source.root, tmp_path / "played")


@pytest.fixture(params=["with a tally", "from before tallies"])
def either(played, request):
    if request.param != "with a tally":
        (played.root / TALLY).unlink()
    return played


@pytest.mark.parametrize("name", ["002 To ground.md", "2 - To ground.md", "002_ground.MD"])
def test_a_title_after_the_number_is_read_and_outlives_an_undo(either, name):
    site = either.site()
    entry = move(either, "journal/002.md", f"journal/{name}").read(f"journal/{name}")
    assert either.site() == site
    either.run("undo")
    either.run("resolve", "--count", 2)
    assert either.read(f"journal/{name}") == entry
    assert either.status()["downtime"] == 3


def test_notes_may_live_in_the_journals_folder(either):
    either.write("journal/002 Our notes.md", "---\ndowntime: 2\n---\nOne.")
    assert "Our notes" in either.write("journal/2027-01-02.md", "Two.").public()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("journal", "Sessions"),
        ("journal/002.md", "journal/.002.md.icloud"),
        ("journal/002.md", "journal/To ground.md"),
        ("journal/002.md", "journal/002.md.txt"),
        ("journal/002.md", "Lore/To ground.md"),
        ("journal/002.md", ".trash/002.md"),
        ("journal/001.md", "Lore/First.md"),
    ],
)
def test_a_record_out_of_its_place_is_named(either, old, new):
    assert all(new in said for said in refusals(move(either, old, new), (*FOR_PLAYERS, "resolve")))


def test_a_campaign_with_no_tally_opens_and_is_not_written_to(played):
    (played.root / TALLY).unlink()
    before = snapshot(played.root)
    for command in ("status", "check", "odds", "forecast --runs 1", "resolve --dry-run"):
        played.run(*command.split())
    assert snapshot(played.root) == before


@pytest.mark.parametrize("left", [0, 1])
def test_deleting_entries_on_purpose_unhides_nothing_unasked(played, left):
    for number in range(left + 1, 3):
        (played.root / f"journal/00{number}.md").unlink()
    assert all(f"write “downtime: {left}”" in said for said in refusals(played, ("status",)))
    played.replace(TALLY, "downtime: 2", f"downtime: {left}")
    for _ in range(2):
        assert all(f"gone hid “{ORDER}”" in said for said in refusals(played))
        played.run("resolve")
    hide(played).replace(TALLY, "  - Zqwatch\n", "")
    assert FACE not in played.public() and "zqwant" in played.public()


def test_an_undone_hiding_stops_all_that_players_get(played):
    played.run("undo")
    assert FACE not in played.public()
    plan = played.read("next.yaml")
    (played.root / "next.yaml").unlink()
    assert all("see it again" in said for said in refusals(played))
    played.write("next.yaml", plan).run("undo")
    assert all("see it again" in said for said in refusals(played))


def test_an_undone_scene_that_made_a_faction_covert_counts_too(tmp_path):
    game = Game(tmp_path, "operations").faction("Ash", power=2, resources=2, reputation=2, size=20)
    game.run("resolve")
    hide(game, "Ash", "secrecy=covert").run("undo")
    assert all("see it again" in said for said in refusals(game))


@pytest.mark.parametrize("copy", COPIES)
def test_a_copy_of_a_hidden_sheet_never_joins(game, copy):
    game.sheet("factions/circle.md", name="Zq Circle", power="d6", wealth="d6", hidden=True)
    file = f"factions/{copy.format('circle')}.md"
    game.sheet(file, want="zq", power="d6", wealth="d6")
    assert all(file in said for said in refusals(game, ("build", "resolve")))


def test_a_sheet_may_be_copied_to_start_another_faction(played):
    text = played.read("factions/vane-estate.md").replace("The Vane Estate", "The Mill")
    assert played.write("factions/vane-estate copy.md", text)["The Mill"]["power"] == "d12"


@pytest.mark.parametrize("file", ["next 2.yaml", ".next.yaml.icloud", "campaign - Copy.yaml"])
def test_another_version_of_the_plan_or_the_settings(played, file):
    played.write(file, "title: Other\n")
    assert file in played.run("status")
    assert all(file in said for said in refusals(played, (*FOR_PLAYERS, "resolve")))


def test_a_sheet_that_is_marked_and_then_deleted(sample):
    sample.run("resolve")
    (sample.replace(SHEET, "power:", "hidden: true\npower:").root / SHEET).unlink()
    assert all(f"left: {ORDER}" in said for said in refusals(sample, (*FOR_PLAYERS, "resolve")))


def test_a_mark_that_is_put_back_after_a_reveal_hides_again(sample):
    def marked(mark):
        return sample.write(SHEET, plain.replace("power:", f"hidden: {mark}\npower:"))

    plain = sample.read(SHEET)
    marked("true").run("resolve")
    hide(sample, what="reveal=faction")
    assert FACE in marked("false").public()
    assert all("marked hidden again" in said for said in refusals(marked("true")))
    sample.run("resolve")
    assert FACE in marked("false").public()
    assert FACE not in marked("true").public()
    sample.run("resolve")
    assert FACE not in sample.public()


@pytest.mark.parametrize("seed", range(6))
def test_no_accident_to_one_sheet_or_entry_unhides_or_shortens(source, tmp_path, seed):
    random = Random(seed)
    files = [each for each in snapshot(source.root) if each.endswith(".md")]
    for attempt in range(12):
        game = Game.copy_of(source.root, tmp_path / str(attempt))
        path = game.root / random.choice(sorted(files))
        folder = random.choice(
            ("", "factions", "factions/old", "journal", "journal/undone", "Lore")
        )
        folder = random.choice((path.parent, game.root / folder))
        stem = random.choice((*COPIES, "{}", "{} Title", "Other", "003")).format(path.stem)
        other = folder / random.choice((f"{stem}.md", f"{stem}.md", f".{stem}.md.icloud"))
        other.parent.mkdir(parents=True, exist_ok=True)
        accident = random.choice(("delete", "move", "move", "copy", "copy"))
        if accident != "delete" and not other.exists():
            shutil.copy(path, other)
        if accident != "copy":
            path.unlink()
        game.run("build", "--no-pdf", code=None)
        if (game.root / "site").exists():
            story, public = (accident, path.name, other), game.public().lower()
            assert "zq" not in public and FACE.lower() not in public, story
            assert "recaps/002.html" in public and "factions/the-vane-estate.html" in public, story


@pytest.mark.parametrize("copy", COPIES)
def test_a_copy_of_a_page_never_outlives_its_hiding(sample, copy):
    page = sample.page("factions/the-quiet-order.html")
    files = [
        f"site/factions/{copy.format('the-quiet-order')}.html",
        f"site/{copy.format('factions')}/the-quiet-order.html",
    ]
    for file in files:
        sample.write(file, page)
    if "anas-box" in copy:
        assert all(file in hide(sample).run("build", "--no-pdf", code=1) for file in files)
    else:
        assert "quiet-order" not in hide(sample).public()


def test_a_copy_that_turns_up_after_its_page_has_gone(sample):
    page = sample.page("factions/the-quiet-order.html")
    hide(sample).site()
    sample.write("site/factions/the-quiet-order 2.html", page)
    assert "the-quiet-order 2.html" in sample.run("build", "--no-pdf", code=1)


@pytest.mark.parametrize("new", ["People/next.yaml", "later.yaml", None])
@pytest.mark.parametrize("by_hand", [False, True])
def test_losing_a_plan_that_hides_something(sample, new, by_hand):
    hide(sample)
    if by_hand:
        (sample.root / TALLY).unlink()
        assert FACE not in sample.public()
    if new:
        move(sample, "next.yaml", new)
    else:
        (sample.root / "next.yaml").unlink()
    assert all(f"gone hid “{ORDER}”" in said for said in refusals(sample))


def test_taking_a_scene_back_through_us_is_the_gms_word(sample):
    campaign = load(hide(sample).root)
    campaign = stage.remove(campaign, "scenes", len(campaign.plan.plan.scenes) - 1)
    stage.set_keys(campaign, {"title": "Still ours to write"})
    assert FACE in sample.public()


def test_what_a_plan_hid_may_be_revealed_later(sample):
    hide(sample).run("resolve")
    hide(sample, what="reveal=faction").run("resolve")
    sample.run("undo")
    sample.run("undo")
    sample.run("resolve", "--count", 2)
    assert FACE in sample.public()


def test_losing_what_was_undone(played):
    played.run("undo")
    played.run("undo")
    shutil.rmtree(played.root / "journal/undone")
    assert all(f"gone hid “{ORDER}”" in said for said in refusals(played))


@pytest.mark.parametrize(
    "file",
    ["Plots old/A.md", "Plots copy/A.md", "Copy of Plots/A.md", "People/Wip 2.md", "a.x 2.md"],
)
def test_a_copy_of_what_is_excluded_is_a_doubt(game, file):
    game.write("campaign.yaml", "exclude: [Plots, People/Wip.md, '*.x.md']\n").write(file, "ZQX")
    game.write("Plots/A.md", "ZQX").write("People/Wip.md", "ZQX")
    public = game.write("Garden Plots/Wipers.md", "OPEN").public()
    assert "ZQX" not in public and "OPEN" in public and "1 question waits" in game.run("check")


def test_a_site_that_has_lost_its_list(sample):
    sample.site()
    (sample.root / "site/.zidara-files").unlink()
    said = " ".join(sample.run("build", "--no-pdf", code=1).split())
    assert "has lost .zidara-files" in said and "Don't publish it yet" in said


def test_a_revealed_faction_whose_sheet_is_still_marked_withholds_only_its_prose(sample):
    sample.replace(SHEET, "power:", "hidden: true\npower:").run("resolve")
    assert f"{SHEET}: all of it" in sample.run("check")
    assert f"{SHEET}: its prose" in hide(sample, what="reveal=faction").run("check")


def test_a_link_finds_a_faction_by_its_old_name(sample):
    sample.run("resolve")
    sample.replace(SHEET, ORDER, "The Hush").run("resolve")
    page = sample.write("A.md", f"[[{ORDER}|the monks]]").page("notes/a.html")
    assert 'the-hush.html">the monks' in page
