"""Each mistake is reported with its file, its line, its cause and its mend, and nothing is written."""

import pytest

from tests.tables import run, snapshot

ESTATE, PLAN = "factions/vane-estate.md", "next.yaml"
MISTAKES = {
    "a misspelt key": (PLAN, "slots: 2", "slts: 2", 20, "Did you mean “slots”"),
    "a misspelt name": (
        PLAN,
        "target: The Vane Estate",
        "target: Vain Estate",
        19,
        "Did you mean “The Vane Estate”",
    ),
    "a misspelt move": (PLAN, "move: advance", "move: advnce", 8, "Did you mean “advance”"),
    "a misspelt stat": (ESTATE, "power:", "powr:", 3, "Did you mean “power”"),
    "a misspelt secret": (ESTATE, "secret:", "secert:", 13, "Did you mean “secret”"),
    "a misspelt hidden": (ESTATE, "want:", "hiden: true\nwant:", 5, "Did you mean “hidden”"),
    "a misspelt hidden in an agenda": (
        ESTATE,
        "die: d10}",
        "die: d10, hiden: true}",
        7,
        "Did you mean “hidden”",
    ),
    "a misspelt setting": (
        "campaign.yaml",
        "seed:",
        "exlude: GM\nseed:",
        4,
        "Did you mean “exclude”",
    ),
    "a repeated key": (ESTATE, "wealth: d10", "wealth: d10\nwealth: d4", 5, "given twice"),
    "a repeated key in another case": (
        ESTATE,
        "wealth: d10",
        "wealth: d10\nWealth: d4",
        4,
        "given twice",
    ),
    "a tab": (PLAN, "    move: advance", "\tmove: advance", 8, "Use spaces"),
    "a d7": (ESTATE, "power: d12", "power: d7", 3, "Use d2, d4"),
    "a roll that the die can't show": (PLAN, "own: 7", "own: 9", 21, "a d8 can't show 9"),
    "a die that no roll used": (PLAN, "d12: 7}", "d12: 7, own: 3}", 11, "No roll used “own: 3”"),
    "three agendas": (ESTATE, "agendas:", "agendas:\n  - One\n  - Two", 6, "two agendas at most"),
    "two sheets with one name": (
        ESTATE,
        "name: The Vane Estate",
        "name: Quiet Order",
        2,
        "has this name too",
    ),
    "an unknown relation": (
        ESTATE,
        "  The Harbour Guild: Wary",
        "  Harbor Guild: Wary",
        16,
        "Did you mean “The Harbour Guild”",
    ),
    "a merge conflict": (
        ESTATE,
        "wealth: d10",
        "<<<<<<< HEAD\nwealth: d10\n=======\nwealth: d8\n>>>>>>> main",
        4,
        "merge conflict",
    ),
    "an open bracket": (PLAN, "d12: 7}", "d12: 7", 11, "isn't closed"),
    "open front matter": ("factions/quiet-order.md", "Neutral\n---", "Neutral", 1, "never closed"),
    "a newer format": ("campaign.yaml", "format: 1", "format: 2", 1, "Upgrade"),
    "an unknown ruleset": (
        "campaign.yaml",
        "rules: zidara",
        "rules: operation",
        3,
        "Did you mean “operations”",
    ),
    "a stale plan": (PLAN, "downtime: 1", "downtime: 4", 1, "1 is next"),
}


def fails(game, *commands):
    before = snapshot(game.root)
    said = [game.run(*command.split(), code=1) for command in commands or ("resolve", "check")]
    assert snapshot(game.root) == before
    return said


@pytest.mark.parametrize(("file", "old", "new", "line", "words"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake(sample, file, old, new, line, words):
    for said in fails(sample.replace(file, old, new)):
        assert any(
            each.startswith(f"{file}:{line}: ") and words in each for each in said.splitlines()
        ), said


def test_all_mistakes_come_in_one_run(sample):
    sample.replace("factions/quiet-order.md", "power: d8", "power: d7").replace(
        "party.md", "wealth: d4", "wealth: lots"
    )
    sample.replace(PLAN, "d6: 5", "d6: five").replace(PLAN, "slots: 2", "slots: 3")
    places = [line.split(": ")[0] for line in fails(sample)[0].splitlines()]
    assert sorted(places) == [
        "factions/quiet-order.md:3",
        "next.yaml:11",
        "next.yaml:20",
        "party.md:4",
    ]


def test_an_ambiguous_name(sample):
    for file in (ESTATE, "factions/quiet-order.md"):
        sample.replace(file, "power:", "aliases: [Them]\npower:")
    assert "could mean" in fails(sample.replace(PLAN, "target: The Vane Estate", "target: Them"))[0]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_that_is_not_utf_8(sample, encoding):
    sample.write(ESTATE, sample.read(ESTATE).replace("Old", "Olé").encode(encoding))
    assert "isn't UTF-8" in fails(sample)[0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda journal: (journal / "002.md").unlink(),
            "journal/003.md:1: The entry for downtime 2 is missing",
        ),
        (lambda journal: (journal / "002.yaml").write_text(""), "two entries for downtime 2"),
        (
            lambda journal: (journal / "002 (conflicted copy).md").write_text(""),
            "a second or a misplaced entry",
        ),
        (
            lambda journal: (journal / "004.md").write_text("My own note."),
            "journal/004.md:1: An entry holds one record",
        ),
        (
            lambda journal: (journal / "004.md").write_bytes((journal / "003.md").read_bytes()),
            "for downtime 3, not 4",
        ),
    ],
)
def test_the_journals_numbers(sample, change, words):
    sample.run("resolve", "--count", 3)
    change(sample.root / "journal")
    assert words in fails(sample, "resolve", "build")[1]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{from: d10, to: d8}", "{from: d4, to: d8}", "doesn't follow"),
        ("format: 1", "format: 9", "Upgrade"),
        ("format: 1", "", "has lost its “format”"),
        ("downtime: 1", "downtime:", "has lost its “downtime”"),
    ],
)
def test_an_edited_entry(sample, old, new, words):
    sample.run("resolve")
    assert words in fails(sample.replace("journal/001.md", old, new))[0]


def test_the_audit_warns_of_a_changed_die_and_history_stands(sample):
    sample.run("resolve")
    sample.replace("journal/001.md", "power: 9 on d12", "power: 2 on d12")
    assert "warning: From here on" in sample.run("check")
    assert sample["The Vane Estate"]["wealth"] == "d10"


@pytest.mark.parametrize(
    "template",
    [
        "{% if %}",
        "{{ nothing.here }}",
        "{{ look.__class__.__mro__ }}",
        "{% include '../../campaign.yaml' %}",
        "{{ 1 // 0 }}",
    ],
)
def test_an_error_in_a_template(sample, template):
    for said in fails(
        sample.write("zidara-theme/site/home.html", f"<p>\n{template}"), "build --no-pdf", "check"
    ):
        assert "zidara-theme/site/home.html:2: This template fails" in said


@pytest.mark.parametrize(
    "text",
    [b"---\n[oops\n---\nPlain", b"---\ntitle: x\nPlain", b"Plain \xff", b"+++\na=1\n+++\nPlain"],
)
def test_a_fault_in_a_note_withholds_it_and_the_build_goes_on(sample, text):
    assert "Bad.md:" in sample.write("Bad.md", text).run("build", "--no-pdf")
    assert "Plain" not in sample.public()


def test_half_a_sheet_gets_a_warning(sample):
    assert "factions/x.md:2: warning" in sample.write("factions/x.md", "---\npower: d6\n---\n").run(
        "status"
    )


def test_table_dice_are_asked_for(sample):
    sample.replace("campaign.yaml", "seed:", "dice: table\nseed:").replace(
        PLAN, ", power: 9, agenda: 4", ""
    )
    assert (
        "next.yaml:18: The table rolls the dice here, and The Crew needs d12 and d10"
        in fails(sample, "resolve")[0]
    )


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (BOMB, "expands to more than"),
        ("a: " + "[ " * 200_000, "levels deep"),
        ("a:\n" + "- " * 200_000, "levels deep"),
        ("a: &a [*a]", "levels deep"),
        ("#" * 2_000_001, "over 2 MB"),
    ],
    ids=range(5),
)
def test_limits(sample, text, words):
    assert words in fails(sample.write(PLAN, text))[0]


def test_a_wrong_call_exits_with_2_and_a_missing_campaign_with_1(sample, tmp_path):
    assert "1000" in sample.run("resolve", "--count", 1001, code=2)
    assert "goes up to 0" in sample.run("status", "--at", 3, code=2)
    assert "needs a terminal" in sample.run("play", code=2)
    assert "zidara new" in run("status", tmp_path / "nowhere", code=1)


def test_a_party_sheet_that_was_emptied_is_no_edit(sample):
    sample.run("resolve")
    assert "party.md:1: This sheet is gone or empty" in fails(sample.write("party.md", ""))[0]


def test_an_impossible_roll_comes_in_the_same_run_as_a_wrong_name(sample):
    sample.replace(PLAN, "own: 7", "own: 17").replace(
        PLAN, "faction: The Quiet Order", "faction: Quiet Odor"
    )
    assert [line.split(": ")[0] for line in fails(sample)[0].splitlines()] == [
        "next.yaml:12",
        "next.yaml:21",
    ]


def test_a_plan_that_notepad_saved_as_text(sample):
    (sample.root / PLAN).rename(sample.root / "next.yaml.txt")
    assert "Rename it to next.yaml" in fails(sample)[0]
