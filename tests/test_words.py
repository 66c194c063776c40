"""The table of words, and the screen that spares most lines from being read by it."""

from random import Random

import pytest

from tests.test_marks import DOUBTFUL, SURE
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.sift import sift
from zidara_journal.marks.words import VALUES, _table

ENTRIES = sorted(
    {e.rstrip("*") for kind, all in _table().items() if kind not in VALUES for e in all}
)
LABELS = [
    "GM Notes",
    "Secret",
    "DM only",
    "Not for players",
    "Do not share",
    "Spoilers below",
    "🔒",
]
SHAPES = (
    *("## {}\n\nZQX", "**{}**\n\nZQX", "{}: ZQX", "- Ale ({}: ZQX)", "ZQX ({})", "> [!note] {}\n> ZQX"),
    *("| A | {} |\n|-|-|\n| b | ZQX |", "{}\n\nZQX", '<p class="{}">ZQX</p>', "ZQX — {}", "<!-- {} -->\nZQX"),
)  # fmt: skip
DRESS = ("**{}**", "*{}*", "=={}==", "<b>{}</b>", '<i class="a b">{}</i>', "[{}](a b)", "[[Inn|{}]]", "{}\u200b")  # fmt: skip


def dressed(label, random):
    start, end = sorted(random.sample(range(len(label) + 1), 2))
    label = random.choice((str, str.upper, str.lower, str.title))(label)
    return label[:start] + random.choice(DRESS).format(label[start:end]) + label[end:]


@pytest.mark.parametrize("seed", range(4))
def test_the_screen_changes_no_answer(seed):
    random, screened, unscreened = Random(seed), Labels(), Labels()
    unscreened.screen.may_mark = lambda _: True
    labels = [" ".join(random.sample(ENTRIES, random.randint(1, 3))) for _ in range(400)]
    labels += [dressed(each, random) for each in (*labels[:200], *LABELS * 30)]
    for text in (*(random.choice(SHAPES).format(each) for each in labels), *SURE, *DOUBTFUL):
        quick, slow = (sift(text, each, frozenset()) for each in (screened, unscreened))
        assert quick == slow, text


def test_every_name_for_the_gm_is_a_mark_in_any_case():
    for name in (each.rstrip("*") for each in _table()["gm"]):
        for typed in (name, name.upper(), name.title()):
            assert "ZQX" not in sift(f"## {typed}\n\nZQX", Labels(), frozenset())[0], typed
