"""`publish`, to folders, zips and bare repositories on disk."""

import io
import os
import random
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pexpect
import pytest
from PIL import Image

from tests.desks import Desk, words
from tests.tables import ROOT, snapshot
from tests.terminals import spawn
from zidara_journal.campaign.campaign import load
from zidara_journal.hosts import target_for
from zidara_journal.hosts.git import GitError, Scratch
from zidara_journal.jobs.publication import prepare, send, send_as_shown
from zidara_journal.problems import CampaignError

TARGETS = ["site.zip", "out", "wiki.git"]


@pytest.fixture(autouse=True)
def gitconfig(tmp_path, monkeypatch):
    """No identity, and no way to reach anything but this disk."""
    path = tmp_path / "gitconfig"
    path.write_text("[user]\nuseConfigOnly = true\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(path))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.chdir(tmp_path)
    git(tmp_path, "init", "--bare", "--initial-branch=main", "wiki.git")
    return path


@pytest.fixture
def wiki(game):
    return game.write("Inn.md", "The inn is warm.\n\nIts cellar floods.\n").write(
        "Mill.md", "Flour.\n"
    )


def git(folder, *words):
    who = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"]
    done = subprocess.run(["git", *who, "-C", folder, *words], capture_output=True, check=True)
    return done.stdout


def push_by_hand(files, branch="main"):
    work = Path("by-hand")
    shutil.rmtree(work, ignore_errors=True)
    git(".", "clone", "wiki.git", work)
    for name, data in files.items():
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        (work / name).write_bytes(data)
    git(work, "add", "--all")
    git(work, "commit", "-m", "By hand")
    git(work, "push", "origin", f"HEAD:refs/heads/{branch}")


def held(target, branch="main"):
    if target == "out":
        return snapshot(Path(target))
    data = (
        Path(target).read_bytes()
        if target == "site.zip"
        else git(target, "-c", "core.autocrlf=false", "archive", "--format=zip", branch)
    )
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def publish(game, to=None, code=0):
    return game.run("publish", "--no-pdf", "--yes", *([f"--to={to}"] if to else []), code=code)


def prepared(game, to=""):
    return prepare(load(game.root), to, pdf=False, base=Path())


def picture(colour):
    data = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(data, "png")
    return data.getvalue()


def as_if_on_disk(gitconfig, url):
    gitconfig.write_text(f'[url "{Path("wiki.git").resolve().as_posix()}"]\ninsteadOf = {url}\n')


@pytest.mark.parametrize("target", TARGETS)
def test_it_sends_the_players_site_and_nothing_else(wiki, target):
    wiki.write("GM/Plot.md", "The miller did it.\n")
    publish(wiki, target)
    sent, built = held(target), wiki.site()
    assert {name: sent[name] for name in sent if name[0] != "."} == {
        name: built[name] for name in built if name[0] != "."
    }
    assert not any(b"miller did" in data for data in sent.values())
    assert load(wiki.root).settings.publish_to == f"../{target}"
    assert "already up to date" in publish(wiki)


@pytest.mark.parametrize("target", TARGETS)
def test_news_comes_from_the_target_on_any_machine(wiki, target, tmp_path, monkeypatch):
    wiki.write("map.png", picture("red")).write("Map.md", "![The coast](map.png)\n")
    publish(wiki, target)
    wiki.root = wiki.root.rename(tmp_path / "moved")
    monkeypatch.setenv("ZIDARA_CACHE", str(tmp_path / "another-cache"))
    wiki.write("Inn.md", "The inn is warm.\n\nA ghost walks.\n").write("Ford.md", "Wet.\n")
    wiki.write("Mill.md", "---\nhidden: true\n---\nFlour.\n").write("map.png", picture("blue"))
    news = prepared(wiki).news
    assert [(each.kind, each.title, each.passages, each.changed) for each in news.added] == [
        ("page", "Ford", ("Wet.",), False),
        ("passages", "Inn", ("A ghost walks.",), False),
        ("image", "The coast", (), True),
    ]
    assert [(each.kind, each.title, each.passages) for each in news.withdrawn] == [
        ("passages", "Inn", ("Its cellar floods.",)),
        ("page", "Mill", ("Flour.",)),
    ]
    publish(wiki)
    assert not any(b"Flour" in data for data in held(target).values())


def test_what_changes_on_every_page_is_no_news(example):
    publish(example, "out")
    example.replace("campaign.yaml", "title: Low Water", "title: High Water")
    assert {each.path for each in prepared(example).news.added} == {"index.html"}


@pytest.mark.parametrize("seed", range(3))
def test_every_new_word_in_a_note_is_shown(wiki, seed):
    forms = ["{}", "## {}", "- {}", "> {}", "> [!note] {}", "| a |\n|-|\n| {} |", "```\n{}\n```"]
    forms += [
        "<aside><ul><li>{}</li></ul></aside>",
        "[a](https://example.org/{})",
        '[a](Inn.md "{}")',
    ]
    forms += ['<p class="listing">{}</p>', "<details><summary>a</summary>{}</details>"]
    random.Random(seed).shuffle(forms)
    publish(wiki, "out")
    wiki.write("Mill.md", "\n\n".join(form.format(f"w{n}x") for n, form in enumerate(forms)))
    publication = prepared(wiki)
    shown = " ".join(text for each in publication.news.added for text in each.passages)
    page = publication.after.pages["notes/mill.html"].decode()
    words = [word for n in range(len(forms)) if (word := f"w{n}x") in page]
    assert len(words) > 10 and [word for word in words if word not in shown] == []


def test_what_names_something_hidden_is_flagged(wiki):
    wiki.faction("Ashen Hand", hidden=True, power="d6", wealth="d6", influence="d6")
    wiki.write("GM/Black Ledger.md", "Debts.\n")
    publish(wiki, "out")
    wiki.write("Mill.md", "The Ashen Hand owns it.\n\n![](black-ledger.png)\n")
    wiki.write("black-ledger.png", picture("red"))
    assert [(each.kind, each.names) for each in prepared(wiki).news.flagged] == [
        ("passages", ("Ashen Hand",)),
        ("image", ("Black Ledger",)),
    ]
    assert "! The Ashen Hand owns it." in publish(wiki)


@pytest.mark.parametrize("target", TARGETS)
def test_with_no_terminal_and_no_yes_nothing_is_sent(wiki, target, tmp_path):
    before = snapshot(tmp_path)
    said = wiki.run("publish", "--no-pdf", "--to", target, code=1)
    assert "Inn" in said and "--yes" in said and snapshot(tmp_path) == before


@pytest.mark.parametrize("target", TARGETS)
def test_only_what_was_shown_is_sent(wiki, target):
    to = f"../{target}"
    shown = prepare(load(wiki.root), to, pdf=False)
    wiki.write("Mill.md", "Bran.\n")
    with pytest.raises(CampaignError, match="nothing was sent"):
        send_as_shown(load(wiki.root), to, shown.fingerprint, pdf=False)
    send_as_shown(load(wiki.root), to, prepared(wiki, target).fingerprint, pdf=False)
    with pytest.raises(CampaignError, match="nothing was sent"):
        send(load(wiki.root), shown)
    assert b"Bran" in held(target)["notes/mill.html"]


def test_a_site_is_one_commit_that_keeps_the_hosts_files(wiki):
    kept = {"README.md": b"Hello\r\n", "LICENSE": b"Mine", "CNAME": b"wiki.example.org"}
    push_by_hand(kept)
    publish(wiki, "wiki.git")
    publish(wiki.write("Mill.md", "Bran.\n"))
    assert git("wiki.git", "rev-list", "--all", "--count") == b"2\n"
    assert held("wiki.git").items() >= (kept | {".nojekyll": b""}).items()


@pytest.mark.parametrize("ours_first", [False, True])
@pytest.mark.parametrize("name", ["campaign.yaml", "notes/mine.html", "docs/README.md"])
def test_a_branch_with_other_files_is_refused(wiki, name, ours_first):
    if ours_first:
        publish(wiki, "wiki.git")
    push_by_hand({name: b"mine"})
    before = snapshot(Path("wiki.git"))
    assert f"such as {name}" in publish(wiki, "wiki.git", code=1)
    assert snapshot(Path("wiki.git")) == before
    publish(wiki, "wiki.git#pages")
    assert "index.html" in held("wiki.git", "pages") and held("wiki.git")[name] == b"mine"


def test_a_push_that_slips_in_is_not_overwritten(wiki, monkeypatch):
    publish(wiki, "wiki.git")
    commit = Scratch.commit

    def late(*arguments):
        commit(*arguments)
        push_by_hand({"CNAME": b"wiki.example.org"})

    monkeypatch.setattr(Scratch, "commit", late)
    assert "nothing was sent" in publish(wiki, code=1) and "CNAME" in held("wiki.git")


def test_the_gms_git_settings_change_nothing(wiki, gitconfig, tmp_path, monkeypatch):
    for name in ("pre-commit", "pre-push", "reference-transaction"):
        wiki.write(f".hooks/{name}", "#!/bin/sh\nexit 1\n")
        (wiki.root / ".hooks" / name).chmod(0o755)
    wiki.write(".ignore", "*.html\n").write("zidara-theme/assets/site.js", b"1;\r\n2;\r\n")
    git(wiki.root, "init")
    git("wiki.git", "config", "core.hooksPath", "hooks")
    folder = wiki.root.as_posix()
    gitconfig.write_text(
        f"[core]\nautocrlf = true\nhooksPath = {folder}/.hooks\nexcludesFile = {folder}/.ignore\n"
        "[commit]\ngpgSign = true\n[push]\ngpgSign = true\n[safe]\nbareRepository = explicit\n"
    )
    own = snapshot(wiki.root / ".git")
    with monkeypatch.context() as patch:
        patch.setenv("GIT_DIR", f"{folder}/.git")
        patch.setenv("GIT_OBJECT_DIRECTORY", f"{folder}/.git/objects")
        publish(wiki, "wiki.git")
        assert prepared(wiki).is_current
    assert snapshot(wiki.root / ".git") == own
    assert "campaign's own" in publish(wiki, wiki.root / ".git", code=1)


def test_a_failed_push_leaves_the_last_site_up(wiki):
    publish(wiki, "wiki.git")
    before = held("wiki.git")
    git("wiki.git", "config", "receive.denyNonFastForwards", "true")
    said = publish(wiki.write("Mill.md", "Bran.\n"), code=1)
    assert "still up" in said and "allow force pushes" in said and held("wiki.git") == before
    assert "no such repository" in publish(wiki, "other.git", code=1)
    assert load(wiki.root).settings.publish_to == "../wiki.git"


def test_without_git(wiki, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "needs git" in publish(wiki, "wiki.git", code=1)


@pytest.mark.parametrize(
    ("url", "branch", "extra", "address"),
    [
        ("https://github.com/Ana/wiki.git", "gh-pages", ".nojekyll", "https://ana.github.io/wiki/"),
        ("git@github.com:ana/ana.github.io", "main", ".nojekyll", "https://ana.github.io/"),
        (
            "ssh://git@codeberg.org/ana/wiki",
            "pages",
            "index.html",
            "https://ana.codeberg.page/wiki/",
        ),
        ("https://gitlab.com/ana/games/wiki", "pages", ".gitlab-ci.yml", "Deploy and then Pages"),
    ],
)
def test_each_host_gets_its_branch(wiki, gitconfig, url, branch, extra, address):
    push_by_hand({"README.md": b"Hello"})
    as_if_on_disk(gitconfig, url)
    assert address in publish(wiki, url)
    assert extra in held("wiki.git", branch) and prepared(wiki).is_current


def test_a_site_that_was_pushed_by_hand_is_replaced_where_it_is(wiki, gitconfig):
    push_by_hand(wiki.site())
    as_if_on_disk(gitconfig, "https://github.com/ana/wiki")
    publish(wiki.write("Mill.md", "Bran.\n"), "github.com/ana/wiki")
    assert git("wiki.git", "branch") == b"* main\n"
    assert b"Bran" in held("wiki.git")["notes/mill.html"]


@pytest.mark.parametrize("sign_in", ["ana:hunter2", "hunter2", "ana:a@b/hunter2"])
def test_no_password_is_kept_or_said(wiki, gitconfig, sign_in, monkeypatch):
    url = f"https://{sign_in}@example.invalid/ana/wiki"
    as_if_on_disk(gitconfig, url)
    said = publish(wiki, url)
    for failure, meaning in (
        ("Authentication failed for", "sign-in"),
        ("odd hunter2", "Git failed"),
    ):

        def fail(*_, failure=failure):
            raise GitError(f"fatal: {failure} '{url}'")

        monkeypatch.setattr(Scratch, "push", fail)
        assert meaning in (said := said + publish(wiki, url, code=1))
    assert "hunter2" not in said + wiki.read("campaign.yaml")
    assert load(wiki.root).settings.publish_to == "https://example.invalid/ana/wiki"


@pytest.mark.parametrize(
    "typed",
    [
        "--mirror",
        "ext::helper",
        "hunter2@example.invalid/ana/wiki",
        "ssh://-v/wiki",
        "git@host.invalid:-v",
        "wiki.git#--force",
        "wiki.git#a:b",
        "https://example.invalid/wiki?token=hunter2",
        "https://ana:hunter2#x@example.invalid/wiki",
        "https://ana:1/hunter2#x@example.invalid/wiki",
        "https://ana.github.io/wiki/",
        "https://github.com/ana/wiki/settings/pages",
    ],
)
def test_what_is_no_target_is_refused(typed, tmp_path):
    with pytest.raises(CampaignError) as error:
        target_for(typed, tmp_path / "game", tmp_path)
    assert "hunter2" not in str(error.value)


def test_a_zip_replaces_only_our_own(wiki):
    Path("text.zip").write_text("mine")
    publish(wiki, "site.zip")
    for name in ("site.zip", "other.zip"):
        with zipfile.ZipFile(name, "a") as archive:
            archive.writestr("mine.txt", "mine")
    for name in ("text.zip", "site.zip", "other.zip"):
        before = Path(name).read_bytes()
        assert "didn't make" in publish(wiki, name, code=1) and Path(name).read_bytes() == before


def test_a_zip_is_written_whole_or_not_at_all(wiki, tmp_path, monkeypatch):
    publish(wiki, "site.zip")
    before = snapshot(tmp_path)

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(zipfile.ZipFile, "writestr", full)
    assert "No space" in publish(wiki, code=1) and snapshot(tmp_path) == before


def test_a_zip_is_never_in_a_site(wiki):
    publish(wiki.write("Mill.md", "![[site.zip]] [all](site.zip)\n"), wiki.root / "site.zip")
    assert prepared(wiki).is_current and not any(name.endswith(".zip") for name in wiki.site())
    assert "inside a built site" in publish(wiki, wiki.root / "site" / "site.zip", code=1)


def test_a_folder_follows_the_output_folders_rules(wiki, tmp_path):
    wiki.site("--gm")
    assert "other edition" in publish(wiki, wiki.root / "site-gm", code=1)
    assert "campaign itself" in publish(wiki, tmp_path, code=1)
    assert "nowhere to publish" in publish(wiki, code=1)


@pytest.mark.parametrize(("answer", "is_sent"), [("", False), ("y", True)])
def test_at_a_terminal_it_asks(wiki, answer, is_sent):
    words = ["-m", "zidara_journal", "publish", str(wiki.root), "--no-pdf", "--to", "site.zip"]
    child = spawn(sys.executable, words, env=os.environ | {"PYTHONPATH": str(ROOT)}, timeout=60)
    child.expect("New page: Inn.*Publish to")
    child.sendline(answer)
    child.expect(pexpect.EOF)
    assert Path("site.zip").exists() == is_sent


def test_the_news_lists_each_thing_once_and_by_a_name(game):
    picture = io.BytesIO()
    Image.new("RGB", (40, 40), "teal").save(picture, "PNG")
    game.write("picture-82017b60.png", picture.getvalue())
    game.faction("Abbey", power="d6", wealth="d6", relations={"Mill": "Enemy"})
    game.faction("Mill", power="d6", wealth="d6", image="picture-82017b60.png")
    game.play({"faction": "Mill", "move": "scheme"})
    added = prepare(load(game.root), "site.zip", pdf=False).news.added
    titles = [item.title for item in added]
    assert len(titles) == len(set(titles)), titles
    assert [item.title for item in added if item.kind == "image"] == ["A picture in “Mill”"]


def test_the_desk_leads_from_a_zip_to_a_host(wiki):
    desk = Desk(wiki.root)
    shown = desk.post("/publish", {"to": "site.zip"}).text
    fingerprint = re.search(r'name="fingerprint" value="(\w+)"', shown)[1]
    after = desk.post("/publish/send", {"to": "site.zip", "fingerprint": fingerprint})
    assert re.search("Download the zip.*netlify.com/drop.*Make a zip", words(after))
    assert "./site.zip" not in after.text
    assert re.search("Make a zip.*Your last zip.*Download", words(desk.get("/publish")))


def test_the_desk_says_when_players_get_the_draft_of_an_edited_recap(game):
    game.faction("Mill", power="d6", wealth="d6").play()
    file = load(game.root).history[0].entry.file
    game.write(
        file, game.read(file).replace("## GM record", "We hate Mill.\n\n## GM record").encode()
    )
    game.faction("Mill", power="d6", wealth="d6", hidden=True)
    said = words(Desk(game.root).post("/publish", {"to": "site.zip"}))
    assert "drafted recap of downtime 1, and not yours, because it names Mill" in said


def test_an_old_passage_that_names_what_is_being_withdrawn_is_flagged(wiki):
    wiki.write("Ida Vane.md", "A clerk.\n").write("Mill.md", "We met Ida Vane here.\n")
    publish(wiki, "out")
    wiki.write("Ida Vane.md", "---\nhidden: true\n---\nA clerk.\n")
    assert "! We met Ida Vane here." in publish(wiki)
    assert not prepared(wiki).news.flagged


def test_a_ladder_is_news_by_its_rung(wiki):
    wiki.faction("Ash", power="d6", wealth="d6").play()
    publish(wiki, "out")
    wiki.play(scenes=[{"faction": "Ash", "standing": "+1"}])
    said = " ".join(text for each in prepared(wiki).news.added for text in each.passages)
    assert "Standing: Friendly" in said and "EnemyWary" not in said
