"""Publishing keeps what the GM made at the target: their commits, and their files."""

from pathlib import Path

import pytest

from tests.test_publish import git, gitconfig, held, publish, push_by_hand, wiki  # noqa: F401

pytestmark = pytest.mark.usefixtures("gitconfig")


@pytest.fixture
def notes(wiki):  # noqa: F811
    return wiki


def commits(*more):
    return git("wiki.git", "rev-list", *more, "main").decode().split()


def all_history():
    return git("wiki.git", "log", "--all", "-p", "-m", "--text")


def hide_the_mill(game):
    return game.write("Mill.md", "---\nhidden: true\n---\nFlour.\n")


def test_the_gms_commits_stay_and_ours_are_replaced(notes):
    for text in (b"One", b"Two", b"Three"):
        push_by_hand({"README.md": text})
    theirs = commits()
    publish(notes, "wiki.git")
    assert commits()[1:] == theirs and b"Flour" in all_history()
    publish(hide_the_mill(notes))
    assert commits()[1:] == theirs and b"Flour" not in all_history()


def test_a_commit_on_top_of_our_site_stays_while_nothing_is_withdrawn(notes):
    publish(notes, "wiki.git")
    push_by_hand({"CNAME": b"wiki.example.org"})
    before = commits()
    for name in ("Ford", "Weir"):
        publish(notes.write(f"{name}.md", "Wet."))
        assert commits()[1:] == before


@pytest.mark.parametrize("publishes_between", [False, True])
def test_what_is_withdrawn_leaves_the_history_under_the_gms_commits(notes, publishes_between):
    push_by_hand({"README.md": b"One"})
    [first] = commits()
    publish(notes, "wiki.git")
    push_by_hand({"CNAME": b"wiki.example.org"})
    push_by_hand({"README.md": b"Two"})
    theirs = ("log", "--author=a@example", "--format=%an %ae %at %cn %ct %B", "--patch", "main")
    before = git("wiki.git", *theirs)
    if publishes_between:
        publish(notes.write("Ford.md", "Wet."))
    assert "made again" in publish(hide_the_mill(notes))
    assert b"Flour" not in all_history() and git("wiki.git", *theirs) == before
    assert len(commits()) == 4 and commits()[-1] == first
    kept = commits()[1:]
    assert "made again" not in publish(notes.write("Inn.md", "Shut."))
    assert commits()[1:] == kept and held("wiki.git")["CNAME"] == b"wiki.example.org"


def test_the_gm_is_told_that_a_site_they_pushed_stays_in_the_history(notes):
    push_by_hand(notes.site())
    theirs = commits()
    assert "can still be read" in publish(hide_the_mill(notes), "wiki.git")
    assert commits()[1:] == theirs and "notes/mill.html" not in held("wiki.git")


@pytest.mark.parametrize("name", ["index 2.html", "index (1).html", "notes copy/inn.html"])
def test_a_page_of_the_gms_own_stays_whatever_its_name(notes, name):
    publish(notes, "out")
    mine = Path("out", name)
    mine.parent.mkdir(exist_ok=True)
    mine.write_text("<p>My own words.</p>")
    publish(notes.write("Ford.md", "Wet."))
    assert mine.read_text() == "<p>My own words.</p>"


@pytest.mark.parametrize("original", ["index.html", "assets/site.css"])
def test_a_copy_that_the_gm_has_changed_is_named_and_left(notes, original):
    publish(notes, "out")
    mine = Path("out", original.replace(".", " 2."))
    mine.write_bytes(Path("out", original).read_bytes() + b"My own words.")
    assert mine.name in publish(notes, code=1)
    assert mine.read_bytes().endswith(b"My own words.")
