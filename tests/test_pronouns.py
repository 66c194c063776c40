"""“She” and “he” in drafted recaps."""

import re

import pytest

from tests.long_games import long_game, viewer_of
from tests.tables import Game
from zidara_journal.recaps.wording import wording_of
from zidara_journal.rules.views.pronouns import pronoun_of

THEY = re.compile(r"\b(they|them|their|themselves)\b", re.IGNORECASE)


@pytest.mark.parametrize(
    ("name", "typed", "face", "pronoun"),
    [
        ("Lady Isaude Voss", "", "", "she"),
        ("Lord Graves", "", "", "he"),
        ("Mr. Pim", "", "", "he"),
        ("the Ash Queen", "", "", "she"),
        ("the Duke of Marr", "", "", "he"),
        ("Old Nettle", "", "Herself.", "she"),
        ("Wren", "He/Him", "", "he"),
        ("Lady Vex", "they", "", ""),
        ("Lady Vex", "xe/xem", "", ""),
        ("Margaret", "", "", ""),
        ("King Street Runners", "", "", ""),
        ("the Queen’s Own", "", "", ""),
        ("Lord and Sons", "", "", ""),
        ("the Church of the Mother", "", "", ""),
    ],
)
def test_a_pronoun_is_typed_or_follows_from_a_title(name, typed, face, pronoun):
    assert pronoun_of(name, typed, face) == pronoun


@pytest.fixture
def town(tmp_path):
    wren = {"name": "Wren", "pronouns": "she/her", "aspiration": "Clear my name, at d6"}
    game = Game(tmp_path).sheet("party.md", name="The Rooks", power="d8", members=[wren])
    game.faction("Nettle", power="d8", wealth="d8", pronoun="he", agendas=["Find my heir, at d8"])
    return game.faction("Birch", power="d8", wealth="d8", tags=["Thick Walls"])


def last(game):
    viewer = viewer_of(game)
    return viewer.recap(len(viewer.history)).text


def test_one_persons_own_plan_is_his(town):
    for own in (8, 1, 1, 1):
        town.play({"faction": "Nettle", "move": "advance", "rolled": {"own": own, "agenda": 5}})
        assert "his heir" in last(town) and not THEY.search(last(town))


def test_the_record_quotes_an_agenda_as_it_was_typed(town):
    town.play({"faction": "Nettle", "move": "advance", "rolled": {"own": 8, "agenda": 5}})
    assert "Nettle advanced “Find my heir”" in town.page("recaps/001.html")
    assert "“Find his heir”" not in town.public()


def test_what_he_takes_from_a_faction_is_still_theirs(town):
    attack = {"move": "attack", "take": "Thick Walls", "rolled": {"own": 8, "power": 1}}
    town.play(attack | {"faction": "Nettle", "target": "Birch"})
    assert "their thick walls" in last(town)


def test_an_aspiration_is_its_owners_and_the_crews_goal_is_not(town):
    work = {"move": "aspiration", "member": "Wren", "rolled": {"own": 8, "aspiration": 1}}
    assert "her name" in last(town.play(crew=[work]))
    town.replace("party.md", "power:", "goal: Clear our debts, at d4\npower:")
    work = {"move": "goal", "by": "Wren", "rolled": {"own": 2, "goal": 1}}
    assert "their debts" in last(town.play(crew=[work]))


def test_an_edited_recap_is_withheld_once_her_aspiration_is_hidden(town):
    town.play().replace(
        "journal/001.md", "\n## GM record", "She will clear her name.\n\n## GM record"
    )
    assert "clear her name" in town.public()
    town.play(scenes=[{"member": "Wren", "hide": "Clear my name"}])
    assert "clear her name" not in town.public()


def test_giving_a_pronoun_later_rewords_the_drafts_and_is_no_news(town):
    town.play({"faction": "Nettle", "move": "advance", "rolled": {"own": 8, "agenda": 5}})
    town.replace("factions/nettle.md", "pronoun: he", "pronoun: she")
    assert "her heir" in last(town) and "pronoun" not in town.play().public().lower()


def test_no_phrasing_has_a_verb_that_only_they_can_take():
    entries = wording_of("zidara").entries
    lines = [
        line for uses in entries.values() for each in uses.values() for line in each.split("\n")
    ]
    assert not [each for each in lines if re.search(r"\b(they|, who) (are|were|have|do)\b", each)]


@pytest.mark.parametrize("seed", ["ember", "sloe"])
def test_a_pronoun_changes_only_pronouns_and_only_beside_its_owner(tmp_path, seed):
    game = long_game(tmp_path / "game", "zidara", seed, 12, True)
    before = viewer_of(game)
    sheet = min(game.root.glob("factions/*.md"))
    name = re.search(r"name: (?:The )?(.*)", sheet.read_text())[1]
    game.replace(f"factions/{sheet.name}", "power:", "pronoun: he\npower:")
    after, changed, called = viewer_of(game), 0, name.lower().split()
    # A recap's short name for “Corvane and Daughters” has none of its words.
    called += ["the firm"] if " and " in name else []
    for number in range(1, 13):
        paragraphs = before.recap(number).paragraphs, after.recap(number).paragraphs
        for old, new in zip(*paragraphs, strict=True):
            old, new = (" ".join(each.story for each in e).lower().split() for e in (old, new))
            differences = {(a, b) for a, b in zip(old, new, strict=True) if a != b}
            assert all(THEY.match(a) and re.match("he|hi[sm]", b) for a, b in differences)
            assert not differences or any(word in " ".join(new) for word in called)
            changed += len(differences)
    assert changed


def test_a_scene_that_opens_with_he_says_who_that_is(town):
    text = last(town.play(scenes=[{"faction": "Nettle", "why": "He wept."}]))
    assert "Nettle" in text[: text.index("He wept.")]


def test_one_person_is_not_told_of_as_his_own_face(town):
    town.faction("The Duke", power="d8", wealth="d8", face="Duke Aldric III").play()
    deal = {"move": "deal", "target": "The Duke", "rolled": {"own": 1, "face": 4}}
    assert all("Aldric" not in last(town.play(crew=[deal])) for _ in range(4))


def test_the_crews_help_always_names_whose_aspiration_it_is(town):
    members = [{"name": name, "aspiration": f"Find my {name}ling, at d8"} for name in "ABC"]
    town.sheet("party.md", name="The Rooks", power="d8", members=members).play()
    for _ in range(4):
        rolled = {"own": 1, "aspiration": 8}
        town.play(crew=[{"move": "aspiration", "member": e, "rolled": rolled} for e in "AB"])
        told = [each for each in last(town).split(". ") if "ling" in each]
        assert len(told) == 2 and all(re.search(r"\b[AB]\b", each) for each in told)
