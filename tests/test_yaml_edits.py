"""An edit changes its value, and nothing else in the file."""

from random import Random

import pytest

from zidara_journal.campaign.settings_edits import with_settings
from zidara_journal.text.yaml.edits import Editable
from zidara_journal.text.yaml.patch import as_read
from zidara_journal.text.yaml.reader import read_yaml

LIST = "a:  # all\n  - Walls # one\n  # below\n  - Spies  # GM only\n  - Boats\n\nz: 1\n"
SCENES = "a:\n- why: Fire  # GM only\n  # mine\n  wealth: -1 # sure?\n- {why: Rain} # two\n"


@pytest.mark.parametrize(
    ("text", "value", "wanted"),
    [
        ("a: &w X   # mine\nb: *w\n\n", "Z", "a: &w Z   # mine\nb: *w\n\n"),
        ("b: &w X\na: *w # mine\nc: 1\n", "Z", "b: &w X\na: Z # mine\nc: 1\n"),
        ("a: &w X # mine\nb: [*w, 2]\n", None, "b: [X, 2]\n"),
        ("A : 'X'\n", "X", "A : 'X'\n"),
        ("A : Dock #4 # mine\n", "Z", "A : Z # mine\n"),
        ("a: #8a2b1e # red\n", "blue", "a: blue # red\n"),
        ("a: Why: this # GM only\n", "Z", "a: Z # GM only\n"),
        ("a: | # mine\n  # Title\n  b #c\n# next\nb: 1\n", "Z", "a: Z # mine\n# next\nb: 1\n"),
        ("a: [x,  # GM only\n  y]\n", ["x", "z"], "a: [x, z]  # GM only\n"),
        (LIST, ["Walls", "Spies", "Ships"], LIST.replace("Boats", "Ships")),
        (LIST, ["Walls", "Boats"], LIST.replace("  - Spies  # GM only\n", "")),
        (LIST, ["Our spies"], "a:  # all\n  # below\n  - Our spies  # GM only\n\nz: 1\n"),
        (
            LIST,
            ["Spies", "Walls"],
            "a:  # all\n  # below\n  - Spies  # GM only\n  - Walls # one\n\nz: 1\n",
        ),
        (LIST, None, "  # below\n\nz: 1\n"),
        (
            "a:\n  Old: 1 # GM only\n  B: 2\n",
            {"B": 3, "New": 1},
            "a:\n  New: 1 # GM only\n  B: 3\n",
        ),
        (
            SCENES,
            [{"why": "Fire", "wealth": -2}, {"why": "Hail"}],
            SCENES.replace("-1", "-2").replace("Rain", "Hail"),
        ),
    ],
)
def test_only_the_value_changes(text, value, wanted):
    edited = Editable(text, "")
    edited.set("a", value)
    assert edited.text == wanted


def test_a_comment_stays_with_an_item_that_loses_its_line():
    edited = Editable(SCENES, "")
    edited.replace("a", 0, {"wealth": -1})
    assert edited.text.startswith("a:\n  # mine\n- wealth: -1 # sure?  # GM only\n")
    edited.remove("a", 0)
    assert edited.text == "a:\n  # mine\n- {why: Rain} # two\n"


def test_a_setting_is_changed_where_it_stands():
    text = "settings:\n    Name: Old # mine\n    # dice\n    seed: a\n"
    assert with_settings(text, "", {"title": "New"}) == text.replace("Old", "New")


def test_any_edit_reads_back_as_it_was_meant():
    def value(depth):
        kind = dice.randrange(4) if depth else 0
        if kind < 2:
            return dice.choice(["x", "Dock #4", "a: b", "[[A]]", "it's", "- z", "|", "*w", 3, True])
        many = [value(depth - 1) for _ in range(dice.randrange(4))]
        return dict(zip(dice.sample("pqrs", 3), many, strict=False)) if kind == 2 else many

    for seed in range(150):
        dice, edited, wanted = Random(seed), Editable("", ""), {}
        for _ in range(8):
            key, new = dice.choice("ab"), value(3)
            if isinstance(wanted.get(key), list) and dice.random() < 0.5:
                edited.append(key, new)
                wanted[key] = [*wanted[key], as_read(new)]
            else:
                edited.set(key, new)
                wanted[key] = as_read(new)
            place = dice.randrange(len(edited.lines))
            edited.lines[place] += dice.choice(["", " # end"])
            edited.lines.insert(place, dice.choice(["", "# own", "    # own"]))
            # The reader takes one bare list in another for a wikilink.
            if "[[" in edited.text.replace('"[[', ""):
                break
            assert read_yaml(edited.text, "").data == wanted, (seed, edited.text)
