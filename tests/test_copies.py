"""The names that sync tools and file managers give to copies."""

import pytest

from zidara_journal.copies import original_of

COPIES = [
    "Inn (conflicted copy 2027-01-02)",
    "Inn (Ana's conflicted copy 2027-01-02) (1)",
    "Inn (In Konflikt stehende Kopie von Ana 2027-01-02)",
    "Inn (Anan ristiriitainen versio 2027-01-02)",
    "Inn (Case Conflict)",
    "Inn.sync-conflict-20270102-101500-ABCDEFG",
    "Inn_conflict-20270102-101500",
    "Inn-DESKTOP-4F2K9QX",
    "Inn-DESKTOP-4F2K9QX-2",
    "Inn-Ana’s MacBook Air",
    "Inn 2",
    "Inn (1)",
    "Inn(2)",
    "Inn copy",
    "Inn copy 2",
    "Inn (another copy)",
    "Inn - Copy (2)",
    "Inn - Copy - Copy",
    "Inn - Kopie",
    "Inn — копия",
    "Innのコピー",
    "Inn - 副本",
    "Copy of Inn",
    "Copy of Inn (1)",
    "Kopie (2) von Inn",
    "Copie de Inn",
]


@pytest.mark.parametrize("loosely", [False, True])
@pytest.mark.parametrize("extension", [".md", ""])
def test_a_copy_is_traced_to_its_original(extension, loosely):
    for stem in COPIES:
        found = original_of(stem + extension, {f"Inn{extension}"}, loosely)
        assert found == f"Inn{extension}", stem


@pytest.mark.parametrize(
    "name", ["Inn (Eelgate).md", "Inn - Cellar.md", "Inn-keeper.md", "Inn-VIII.md", "Old Inn.md"]
)
def test_a_name_that_only_extends_another_counts_only_loosely(name):
    assert original_of(name, {"Inn.md"}) is None
    assert original_of(name, {"Inn.md"}, loosely=True) == "Inn.md"


def test_a_series_is_no_copy():
    assert original_of("Session 2.md", {"Session.md", "Session 1.md"}) is None
    assert original_of("Session 10.md", {"Session 1.md"}, loosely=True) is None


@pytest.mark.parametrize("name", ["Inn.md", "Innkeeper.md", "Inn 2.png", "Mill 2.md", ""])
def test_other_names_are_no_copies(name):
    assert original_of(name, {"Inn.md"}, loosely=True) is None
