"""The dialogues and the runner, handed their answers."""

from random import Random

import pytest

from tests.tables import EXAMPLES, Game, snapshot
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import stage
from zidara_journal.downtime.dialogues import orders, scenes, sheets
from zidara_journal.downtime.start import new_campaign
from zidara_journal.downtime.step import answer, commit, step, use_real_dice
from zidara_journal.downtime.undo import undo
from zidara_journal.problems import CampaignError
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.contract import NewSheet
from zidara_journal.rules.dialogues.asking import fill
from zidara_journal.rulesets import load_ruleset

BOTH = pytest.mark.parametrize("name", ["low-water", "the-hollin-march"])


def whim(random, question):
    if question.kind == "many":
        return "\n".join(each for each in question.options if random.random() < 0.5)
    if question.kind == "die":
        return random.choice(["", str(random.randint(1, max(question.pool)))])
    if question.kind == "number":
        return random.choice([question.default, "2", "-1"])
    if question.kind == "one":
        return random.choice(list(question.options))
    return random.choice([question.default, f"Word, {random.randrange(999)}: x"])


def whimsical(random, dialogue):
    answers = {}
    while True:
        form = fill(dialogue, answers, "seed")
        keys = [each.question.key for each in form.fields]
        assert len(keys) == len(set(keys))
        unasked = [e.question for e in form.fields if e.question.key not in answers]
        if not unasked:
            return form
        question = unasked[0]
        assert all(isinstance(label, str) and label for label in question.options.values())
        keeps = question.detail and random.random() < 0.8
        answers[question.key] = question.default if keeps else whim(random, question)


def opened(tmp_path, name):
    game = Game.copy_of(EXAMPLES / name, tmp_path)
    (tmp_path / "next.yaml").unlink(missing_ok=True)
    return game, load(tmp_path)


def rolled_out(campaign, give):
    while due := next(
        (e for e in step(campaign).asked if e.source in ("missing", "default")), None
    ):
        campaign = answer(campaign, {due.question.key: give(due.question)}, confirms=True)
    return campaign


@BOTH
@pytest.mark.parametrize("seed", range(3))
def test_whatever_a_form_accepts_is_saved_and_resolves(tmp_path, name, seed):
    (game, campaign), random = opened(tmp_path, name), Random(seed)
    if (form := whimsical(random, sheets.sheet_dialogue(campaign))).ok:
        campaign = sheets.save_sheet(campaign, "", form.result)
    for _ in range(2):
        for _ in range(8):
            if (form := whimsical(random, scenes.scene_dialogue(campaign))).ok:
                campaign = stage.put(campaign, "scenes", form.result)
        campaign = stage.open_plan(campaign)
        for _ in range(5):
            old = random.choice([None, *orders.planned(campaign)])
            if found := orders.offers(campaign, replacing=old):
                offer, index = random.choice(found), old and old.index
                dialogue = orders.order_dialogue(campaign, offer.key, offer.order, index)
                assert fill(dialogue, {}).result == offer.order
                form = whimsical(random, dialogue)
                campaign = stage.put(
                    campaign, offer.key, form.result if form.ok else offer.order, index
                )
            while broken := [each for each in orders.planned(campaign) if each.why_not]:
                campaign = stage.remove(campaign, broken[0].key, broken[0].index)
        if (form := whimsical(random, orders.plan_dialogue(campaign))).ok:
            campaign = stage.set_keys(campaign, form.result)
        assert orders.left_to_spend(campaign).keys() <= campaign.turn().board.sides().keys()
        campaign = use_real_dice(stage.announce(campaign), seed == 0)
        outcome = commit(rolled_out(campaign, lambda each: whim(random, each)))
        campaign = load(tmp_path)
        assert outcome.campaign.recorded_board == campaign.recorded_board
    assert "rules give another result" not in game.run("check")


@BOTH
def test_every_ready_scene_is_accepted_and_changes_the_board(tmp_path, name):
    _, campaign = opened(tmp_path, name)
    board = campaign.turn().board
    for id in (board.active()[0].id, PARTY):
        ready = scenes.ready_scenes(campaign, id)
        assert ready and len({each.id for each in ready}) == len(ready)
        for each in ready:
            changed = stage.with_item(campaign, "scenes", each.written("A, b", "Why not?"), None)
            assert changed.turn().board != board


def test_a_die_at_its_end_has_no_ready_step(game):
    game.faction("Ash", power="d12", wealth="d2", standing="Ally", secret="Broke.")
    labels = {each.label for each in scenes.ready_scenes(load(game.root), "f1")}
    steps = {"Power down", "Wealth up", "Standing down"}
    assert labels == steps | {"Give a tag", "Reveal its secret", "Hide the faction"}


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_a_new_faction_has_only_what_was_shown_and_one_field_rolls_alone(tmp_path, rules):
    new_campaign(tmp_path, load_ruleset(rules), 3, "seed", title="Ours: #1")
    campaign = load(tmp_path)
    dialogue = sheets.sheet_dialogue(campaign)
    form = fill(dialogue, {}, "one")
    assert form.ok and form == fill(dialogue, {}, "one") and campaign.settings.title == "Ours: #1"
    for key in form.result.front:
        assert any(f"{shown}/".startswith(f"{key}/") for shown in form.answers)
    assert "relations" not in form.result.front
    again = fill(dialogue, form.answers, "two", rolling="name").answers
    assert [key for key in again if again[key] != form.answers[key]] == ["name"]
    before = snapshot(tmp_path)
    assert sheets.preview(campaign, "", form.result).name == form.answers["name"]
    assert snapshot(tmp_path) == before
    taken = fill(dialogue, {"name": campaign.roster.factions[0].name.upper()})
    assert [each.question.key for each in taken.fields if each.refused] == ["name"]


@BOTH
def test_a_sheet_posted_back_as_it_was_shown_has_no_changes(tmp_path, name):
    _, campaign = opened(tmp_path, name)
    for id in sheets.sheet_files(campaign):
        dialogue = sheets.sheet_dialogue(campaign, id)
        form = fill(dialogue, fill(dialogue, {}).answers, "other")
        assert form.ok and form.result.front == {}


def test_an_edit_rewrites_only_what_changed(game):
    text = "---\n# Mine.\nname: Ash\nPower: D6 # weak\nwealth: d6\ntags: [{name: Loud, thing: yes}]\n---\nProse.\n"
    campaign = load(game.write("factions/ash.md", text).root)
    form = fill(sheets.sheet_dialogue(campaign, "f1"), {"wealth": "d8", "tags/0/name": "Louder"})
    assert form.result.front == {"wealth": "d8", "tags": [{"name": "Louder", "thing": "yes"}]}
    sheets.save_sheet(campaign, "f1", NewSheet({"wealth": "d8"}, ""))
    assert game.read("factions/ash.md") == text.replace("wealth: d6", "wealth: d8")
    with pytest.raises(CampaignError, match="has changed"):
        sheets.save_sheet(campaign, "f1", NewSheet({"wealth": "d2"}, ""))


def test_rewording_a_mark_away_keeps_the_faction_hidden(game):
    campaign = load(game.faction("Ash", power="d6", wealth="d6", secret=True).root)
    campaign = sheets.save_sheet(campaign, "f1", NewSheet({"secret": "It is broke."}, ""))
    assert campaign.turn().board.factions["f1"].hidden


def test_a_faction_renamed_before_its_first_downtime_keeps_its_rivals_and_orders(game):
    game.faction("Ash", power="d6", wealth="d6")
    game.faction("Elm", power="d6", wealth="d6", relations={"Ash": "Enemy"})
    campaign = load(
        game.plan(factions=[{"faction": "Elm", "move": "attack", "target": "Ash"}]).root
    )
    campaign = sheets.save_sheet(campaign, "f1", NewSheet({"name": "Oak"}, ""))
    assert [each.title for each in orders.planned(campaign, "f2")] == ["Attack Oak"]
    assert game["Elm"]["relations"] == {"Oak": "Enemy"}


def test_the_crew_is_made_in_the_gms_words(tmp_path):
    new_campaign(tmp_path, load_ruleset("zidara"))
    campaign = load(tmp_path)
    answers = {"name": "Us", "members/2/name": "Wren", "members/2/resolve": "3"}
    answers |= {"members/2/aspiration/0/name": "Fly", "goal/0/name": "Win"}
    form = fill(sheets.sheet_dialogue(campaign, PARTY), answers)
    crew = sheets.save_sheet(campaign, PARTY, form.result).turn().board.party
    assert [(each.name, each.resolve) for each in crew.members.values()] == [("Wren", 3)]
    assert [e.name for e in (*crew.goals.values(), *crew.aspirations.values())] == ["Win", "Fly"]


@pytest.fixture
def duel(game):
    game.faction("Ash", power="d6", wealth="d6", agendas=["Rise, at d4"], tags=["Loud"])
    game.faction("Elm", power="d8", wealth="d6", agendas=[{"name": "Creep", "hidden": True}])
    game.plan(factions=[{"faction": name, "move": "advance"} for name in ("Ash", "Elm")])
    return use_real_dice(load(game.root), True)


def test_real_dice_stop_at_the_first_missing_and_outlast_a_mended_order(duel):
    assert [each.hidden for each in orders.planned(duel)] == [False, True]
    for face in "5", "2", "8":
        duel = answer(duel, {step(duel).waiting.question.key: face})
    assert [each.source for each in step(duel).asked] == ["typed", "typed", "typed", "missing"]
    with pytest.raises(CampaignError, match="can't show 3"):
        answer(duel, {"f2/advance/1/agenda": "3"})
    with pytest.raises(CampaignError, match="still to be rolled"):
        commit(duel)
    duel = stage.put(duel, "factions", {"faction": "Ash", "move": "advance", "using": ["Loud"]}, 0)
    assert "now calls for d8" in step(duel).waiting.refused
    duel = answer(duel, {"f1/advance/1/own": ""})
    assert [each.source for each in step(duel).asked] == ["rolled", "typed", "typed", "missing"]
    assert len(step(answer(duel, {"f1/advance/1/agenda": None})).asked) == 2


@pytest.mark.parametrize(("spend", "paid"), [("no", False), ("Yes", True)])
def test_an_order_is_replaced_by_one_that_is_paid_for_alike(game, spend, paid):
    game.faction("Ash", power="d6", wealth="d6", agendas=["Rise"])
    game.write("next.yaml", f"factions: [{{Faction: Ash, move: Advance, spend: {spend}}}]")
    campaign = load(game.root)
    found = orders.offers(campaign, replacing=orders.planned(campaign)[0])
    attacks = [each for each in found if each.order["move"] == "attack"]
    assert attacks and all(bool(each.cost.wealth) == paid for each in attacks)


def test_a_stale_campaign_writes_nothing(duel):
    changed = stage.set_keys(duel, {"title": "Mine"})
    assert stage.version(changed) == stage.version(load(duel.root)) != stage.version(duel)
    with pytest.raises(CampaignError, match="changed"):
        stage.set_keys(duel, {"title": "Theirs"})


@BOTH
def test_the_same_answers_in_any_order_give_the_same_entry(tmp_path, name, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1")
    (_, one), (_, other) = opened(tmp_path / "one", name), opened(tmp_path / "other", name)
    scene = {"why": "It rained."}
    one = stage.announce(stage.open_plan(stage.put(one, "scenes", scene)))
    one = rolled_out(use_real_dice(one, False), lambda question: question.default or "")
    other = stage.put(stage.announce(stage.open_plan(other)), "scenes", scene)
    [played] = commit(one).played
    commit(other)
    text = (one.root / played.entry.file).read_bytes()
    assert text == (other.root / played.entry.file).read_bytes()
    commit(undo(load(other.root)))
    assert text == (other.root / played.entry.file).read_bytes()
