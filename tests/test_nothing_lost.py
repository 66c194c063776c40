"""Kills, full disks, two commands at once, and folders that aren't ours."""

import errno
import os
import pathlib
import re
import shutil
import subprocess
import sys
from itertools import count

import pytest

from tests.tables import Game, run, snapshot
from zidara_journal.__main__ import zidara
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import resolve as resolving
from zidara_journal.downtime import undo as undoing
from zidara_journal.problems import CampaignError

WRITES = [
    (pathlib.Path, "replace"),
    (pathlib.Path, "unlink"),
    (pathlib.Path, "mkdir"),
    (pathlib.Path, "write_bytes"),
    (os, "fsync"),
]
needs_fork = pytest.mark.skipif(
    not hasattr(os, "fork"), reason="Killing a command half way needs fork."
)


def at_write(number, patch, disaster, writes=WRITES):
    calls = count(1)

    def wrapped(real):
        def call(*arguments, **more):
            if next(calls) == number:
                disaster()
            return real(*arguments, **more)

        return call

    for owner, name in writes:
        patch.setattr(owner, name, wrapped(getattr(owner, name)))


def killed_at(number, *words):
    """Whether the command was still running at that write."""
    if not (child := os.fork()):
        try:
            at_write(number, pytest.MonkeyPatch(), lambda: os._exit(9))
            zidara.main(list(map(str, words)), standalone_mode=False)
        finally:
            os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9


@needs_fork
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("command", ["resolve", "resolve --count 2", "undo", "record --why Rain."])
def test_a_kill_at_any_write_leaves_it_as_before_or_as_after(sample, tmp_path, command):
    sample.run("resolve")
    sample.run("open")
    done = Game.copy_of(sample.root, tmp_path / "done")
    done.run(*command.split())
    for number in count(1):
        game = Game.copy_of(sample.root, tmp_path / str(number))
        was_killed = killed_at(number, *command.split(), game.root)
        game.run("status")
        assert snapshot(game.root) in (snapshot(sample.root), snapshot(done.root))
        if not was_killed:
            break
    assert number > 4


@needs_fork
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_killed_build_is_mended_by_the_next(game, tmp_path):
    game.write("Old.md", "Soon secret.").site()
    game.write("Old.md", "#secret").write("New.md", "Fresh.")
    expected = Game.copy_of(game.root, tmp_path / "cold").site()
    for number in count(1, 2):
        copy = Game(shutil.copytree(game.root, tmp_path / str(number)))
        was_killed = killed_at(number, "build", "--no-pdf", copy.root)
        assert copy.site() == expected
        if not was_killed:
            break


@pytest.mark.parametrize("command", ["resolve", "undo", "build --no-pdf"])
def test_a_full_disk_changes_nothing(sample, command):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    sample.run("resolve")
    sample.site()
    sample.write("New.md", "Fresh.")
    before = snapshot(sample.root)
    for number in (1, 2):
        with pytest.MonkeyPatch.context() as patch:
            at_write(number, patch, full, WRITES[-2:])
            said = sample.run(*command.split(), code=1)
        assert "No space left" in said
        assert ("out of date" in said) == command.startswith("build")
        assert snapshot(sample.root) == before
    sample.run(*command.split())


def test_of_two_commands_that_read_the_same_campaign_only_one_writes(sample):
    sample.run("resolve")
    first, second = load(sample.root), load(sample.root)
    resolving.resolve(first).save()
    after = snapshot(sample.root)
    for late in (
        lambda: resolving.resolve(second, form="yaml").save(),
        lambda: undoing.undo(second),
    ):
        with pytest.raises(CampaignError, match="nothing was written"):
            late()
    assert snapshot(sample.root) == after


def test_real_processes_at_once(sample):
    command = [sys.executable, "-m", "zidara_journal", "resolve", str(sample.root)]
    racers = [
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        for _ in range(4)
    ]
    said = [racer.communicate()[0] for racer in racers]
    assert not any("Traceback" in each for each in said)
    assert sample.status()["downtime"] == [racer.returncode for racer in racers].count(0) > 0
    assert "No problems" in sample.run("check")


@pytest.mark.parametrize("out", [".", "..", "factions", "../theirs"])
def test_folders_that_are_not_ours_are_refused_untouched(sample, out):
    sample.write("../theirs/thesis.txt", "Years of work.")
    before = snapshot(sample.root.parent)
    sample.run("build", "--out", sample.root / out, code=1)
    assert snapshot(sample.root.parent) == before


def test_the_two_editions_never_share_a_folder(sample, tmp_path):
    assert "players' site" in sample.run("build", "--gm", "--out", sample.root / "site", code=1)
    sample.run("build", "--no-pdf", "--out", tmp_path / "public")
    sample.site("--gm")
    assert "players' site" in sample.run("build", "--gm", "--out", tmp_path / "public/gm", code=1)
    assert "players' site" in sample.run(
        "print", "--what", "cards", "--gm", "--out", tmp_path / "public/a.pdf", code=1
    )
    assert "other edition" in sample.run("build", "--out", sample.root / "site-gm", code=1)


def test_other_files_in_the_site_are_left_alone(sample):
    sample.write("site/CNAME", "example.org").write("site/.git/HEAD", "x").site()
    sample.write("site/extra.txt", "Mine.").write("keep.txt", "Mine too.")
    sample.replace("site/.zidara-files", '"404.html"', '"404.html", "../keep.txt"')
    assert {"CNAME", ".git/HEAD", "extra.txt"} <= sample.site().keys()
    assert sample.read("keep.txt") == "Mine too."


def test_links_never_reach_outside(game, tmp_path):
    (tmp_path / "outside").mkdir()
    for name in ("diary.md", "scan.pdf"):
        (tmp_path / "outside" / name).write_text("PRIVATE")
        (game.root / name).symlink_to(tmp_path / "outside" / name)
    (game.root / "folder").symlink_to(tmp_path / "outside")
    game.write(
        "A.md",
        f"![[diary]] ![[../outside/diary]] [x](../outside/scan.pdf) ![]({tmp_path}/outside/scan.pdf) [[scan.pdf]] [c](campaign.yaml)",
    )
    assert "PRIVATE" not in game.public() + game.public("--gm")
    assert "campaign.yaml" not in " ".join(game.site())


def test_file_names_are_valid_everywhere(game):
    for name in (
        "con",
        "AUX",
        "a:b?*",
        "Twin",
        "twin",
        "twin.",
        "index",
        "é",
        "e\u0301 ",
        "…",
        "x" * 200,
        "nul/com1",
    ):
        game.write(f"N/{name}.md", "Text.")
    names = list(game.faction("Con", power="d4", wealth="d4").site())
    assert len({name.casefold() for name in names}) == len(names)
    assert sum(name.startswith("notes/n/") for name in names) == 13
    for part in (part for name in names for part in name.split("/")):
        assert (
            not re.search(r'[<>:"\\|?*]|[. ]$|^(con|aux|nul|com1)(\.|$)', part, re.IGNORECASE)
            and len(part) < 80
        )


def test_a_cache_that_is_damaged_or_missing_changes_nothing(sample, tmp_path, monkeypatch):
    sample.run("resolve")
    expected = sample.site()
    load(sample.root).cache.path.write_bytes(b"not a database" * 99)
    assert sample.site() == expected
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("ZIDARA_CACHE", str(tmp_path / "file" / "cache"))
    assert sample.site() == expected
    assert "Vane" in run("status", sample.root)
