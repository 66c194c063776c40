"""Every change is kept, and can be taken back."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.tables import run, snapshot
from zidara_journal import disk
from zidara_journal.campaign.file_edits import save
from zidara_journal.campaign.settings_edits import save_settings
from zidara_journal.disk import kept


def edit(game, file, text):
    save(game.root, file, text, disk.digest(game.root / file))


def everything(game):
    folders = {path for path in game.root.rglob("*") if path.is_dir()}
    return snapshot(game.root), folders - {game.root / kept.FOLDER}


def test_reverts_walk_back_to_the_very_same_folder(sample):
    steps = [
        ("record", "--why", "A fire", "--faction", "Harbour Guild", "--set", "wealth=-1"),
        ("resolve",),
        ("add", "--roll", "--name", "The Carters"),
        ("open",),
        ("undo",),
    ]
    states = []
    for step in steps:
        states.append(everything(sample))
        sample.run(*step)
    listed = [line.split("  ")[-1] for line in sample.run("changes").splitlines()[:5]]
    assert listed[:3] == [
        "Recorded the scene “Harbour Guild: A fire”",
        "Wrote downtime 1",
        "Added the sheet of The Carters",
    ]
    assert listed[3:] == ["Planned 4 orders", "Reopened downtime 1"]
    for state, what in zip(states[::-1], listed[::-1], strict=True):
        assert f"Took back: {what}." in sample.run("revert")
        assert everything(sample) == state
    assert "no change to take back" in sample.run("revert", code=1)


def test_a_revert_can_be_reverted(game):
    edit(game, "People/Ana.md", "An evening's work")
    assert game.run("revert").endswith(" 2\n")
    assert not (game.root / "People").exists()
    assert "taken back already" in game.run("revert", 1, code=1)
    assert "Put back: Added the note “Ana”" in game.run("revert", 2)
    assert game.read("People/Ana.md") == "An evening's work\n"
    assert "Took back: Added the note “Ana”" in game.run("revert")


def test_an_older_change_goes_alone_unless_its_file_has_changed(game):
    for file, text in (("Ana.md", "one"), ("Bo.md", "two"), ("Ana.md", "three")):
        edit(game, file, text)
    assert "First take back change 3: Edited the note “Ana”" in game.run("revert", 1, code=1)
    game.run("revert", 2)
    assert sorted(snapshot(game.root)) == ["Ana.md", "campaign.yaml"]
    game.write("Ana.md", "typed elsewhere")
    assert "another program" in game.run("revert", code=1)
    assert game.read("Ana.md") == "typed elsewhere"


def test_a_change_that_the_journal_depends_on_stays(sample):
    sample.run("add", "--roll", "--name", "The Carters")
    sample.run("resolve")
    before = everything(sample)
    assert "later changes first" in sample.run("revert", 1, code=1)
    assert everything(sample) == before


def test_a_mistake_and_its_mending_can_both_be_taken_back(game):
    sound = game.read("campaign.yaml")
    edit(game, "campaign.yaml", "title: [")
    edit(game, "campaign.yaml", sound)
    assert "campaign.yaml has a mistake" in game.run("revert")
    game.run("revert")
    assert game.read("campaign.yaml") == sound


@pytest.mark.parametrize(
    ("hidden", "said"),
    [("---\nhidden: true\n---\nShe is a spy.", ": Ana."), ("She is %%a spy%%.", ": more of Ana.")],
)
def test_a_revert_says_what_it_unhides(game, hidden, said):
    game.write("Ana.md", "She is a spy.")
    edit(game, "Ana.md", "She is a cook.")
    assert "Players" not in game.run("revert")
    edit(game, "Ana.md", hidden)
    assert f"Players will now see what was hidden{said}" in game.run("revert")


def test_taking_back_a_hiding_scene_says_so_and_leaves_the_site_buildable(sample):
    sample.run("resolve")
    sample.run("record", "--faction", "Harbour Guild", "--set", "hide=faction")
    assert "Harbour Guild" in sample.run("revert").partition("what was hidden")[2]
    assert "Harbour Guild" in sample.public()


def test_what_is_kept_is_neither_published_nor_in_git(game):
    game.write("Ana.md", "Zugzwang")
    edit(game, "Ana.md", "A cook")
    assert "Zugzwang" not in game.public() + game.public("--gm")
    if shutil.which("git"):
        subprocess.run(["git", "init", "-q", game.root], check=True)
        status = ["git", "-C", game.root, "status", "--short", "-uall"]
        assert kept.FOLDER not in subprocess.check_output(status, text=True)


def test_starting_a_campaign_and_saving_nothing_new_are_no_changes(tmp_path):
    run("new", tmp_path / "new", "--seed", "1")
    save_settings(tmp_path / "new", {"rules": "zidara"})
    assert "No changes" in run("changes", tmp_path / "new")


def test_only_the_latest_are_kept(game, monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 3)
    for n in range(6):
        edit(game, "Ana.md", str(n))
    for _ in range(3):
        game.run("revert")
    game.run("revert", code=1)
    assert game.read("Ana.md") == "2\n"


def test_a_damaged_change_is_passed_over(game):
    edit(game, "Ana.md", "one")
    game.write(kept.file_of(2), "not a zip")
    assert "Ana" in game.run("changes")
    assert "no change 2" in game.run("revert", 2, code=1)


def test_commits_in_one_action_are_one_change(game):
    before = everything(game)
    with disk.action("Set the cover"):
        edit(game, "images/a.svg", "<svg/>")
        save_settings(game.root, {"cover": "images/a.svg"})
        save_settings(game.root, {"title": "New"})
    assert "Took back: Set the cover." in game.run("revert")
    assert everything(game) == before


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("ends", [(b"\r\n", b"\r\n"), (b"\r\n", b"\n"), (b"\n", b"\n")])
def test_a_file_keeps_its_line_ends_and_its_mode(game, start, ends):
    old = start + b"title: Old%s# Mine%sseed: a%s" % (ends[0], ends[1], ends[0])
    game.write("campaign.yaml", old)
    (path := game.root / "campaign.yaml").chmod(0o600)
    mode = path.stat().st_mode
    save_settings(game.root, {"title": "New"})
    assert (path.read_bytes(), path.stat().st_mode) == (old.replace(b"Old", b"New"), mode)
    game.run("revert")
    assert (path.read_bytes(), path.stat().st_mode) == (old, mode)


def test_a_command_that_dies_while_trying_a_change_leaves_none(game):
    game.write("Ana.md", "one").write("Bo.md", "two")
    before = everything(game)
    script = (
        "import os, pathlib, sys\nfrom zidara_journal import disk\nroot = pathlib.Path(sys.argv[1])\n"
        "files = {'Ana.md': None, 'Bo.md': b'new', 'New/Cy.md': b'three'}\n"
        "with disk.trying(root, disk.fitted(root, files)):\n    os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, game.root], check=True, env=os.environ)
    assert game.read("Bo.md") == "new"
    game.run("status")
    assert everything(game) == before
