"""The board and the downtime at the desk give what the GM asked for."""

import html
import re

import pytest

from tests.desks import Desk, words
from tests.tables import Game
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime import step
from zidara_journal.downtime.dialogues import orders, scenes


@pytest.fixture
def two(game):
    game.faction("Ash", power="d6", wealth="d10", agendas=[{"name": "Ruin Elm", "die": "d6"}])
    return game.faction("Elm", power="d6", wealth="d6", agendas=["Dig"])


def record(desk, game, side, label, code=200, **more):
    ready = next(e for e in scenes.ready_scenes(load(game.root), side) if e.label == label)
    return desk.post(f"/record/{side}", {"scene": ready.id, **more}, code)


def press(desk, label):
    form = rf'action="(/record/\w+)"(?:(?!</form>).)*?value="(\w+)" aria-label="{label}'
    address, scene = re.search(form, html.unescape(desk.get("/").text), re.DOTALL).groups()
    return desk.post(address, {"scene": scene})


@pytest.mark.parametrize("die", ["d8", "d12", "d4"])
def test_a_die_chosen_on_the_sheet_is_the_die_on_the_board(two, die):
    record(desk := Desk(two.root), two, "f1", "Wealth down")
    desk.post("/sheets/f1", {"q:wealth": die, "was:wealth": "d10", "save": ""})
    assert two["Ash"]["wealth"] == die


@pytest.mark.parametrize("is_written", [False, True])
@pytest.mark.parametrize("starts_hidden", [False, True])
def test_the_sheet_says_whether_players_know_the_faction(two, starts_hidden, is_written):
    two.faction("Ash", power="d6", wealth="d6", hidden=starts_hidden).play()
    id = next(e.id for e in load(two.root).recorded_board.active() if e.name == "Ash")
    record(Desk(two.root), two, id, "Reveal the faction" if starts_hidden else "Hide the faction")
    if is_written:
        two.run("resolve")
    desk, now, other = Desk(two.root), *(("no", "yes") if starts_hidden else ("yes", "no"))
    assert f'name="was:hidden" value="{now}"' in desk.get(f"/sheets/{id}").text
    desk.post(f"/sheets/{id}", {"q:want": "Gold", "save": ""})
    assert load(two.root).turn().board.side(id).hidden != starts_hidden
    desk.post(f"/sheets/{id}", {"q:hidden": other, "was:hidden": now, "save": ""})
    assert load(two.root).turn().board.side(id).hidden == starts_hidden


@pytest.mark.parametrize(("answer", "is_public"), [({"q:public": "yes"}, True), ({}, False)])
def test_a_reminder_is_an_open_thread_only_if_the_gm_says_so(two, answer, is_public):
    scene = {"q:kind": "Remind me of something", "q:remind": "ZQX owes us", "save": ""}
    Desk(two.root).post("/scene", scene | answer)
    two.run("resolve")
    assert ("ZQX" in two.public()) == is_public


@pytest.mark.parametrize("real", ["yes", "no"])
def test_a_cleared_die_is_asked_for(two, real):
    two.plan(factions=[{"faction": "Ash", "move": "advance"}])
    (desk := Desk(two.root)).post("/downtime/dice", {"real": real})
    key = step.step(load(two.root)).asked[0].question.key
    desk.post("/downtime/answers", {f"q:{key}": "3", f"was:{key}": "none"})
    assert "type what it shows" in words(
        desk.post("/downtime/answers", {f"q:{key}": "", f"was:{key}": "3"})
    )
    assert step.step(load(two.root)).waiting.question.key == key


def test_a_form_left_open_is_refused_only_if_it_is_sent_twice(two):
    desk = Desk(two.root)
    old = desk.version("/settings")
    record(desk, two, "f2", "Power up")
    record(desk, two, "f1", "Wealth down", version=old)
    record(desk, two, "f1", "Wealth down", 409, version=old)
    desk.post(
        "/scene", {"q:kind": "The world changed", "q:world": "Rain", "save": "", "version": old}
    )
    assert two["Ash"]["wealth"] == "d8" and len(load(two.root).plan.plan.scenes) == 3


def test_a_second_take_back_from_one_page_takes_nothing(two):
    desk = Desk(two.root)
    record(desk, two, "f1", "Wealth down")
    record(desk, two, "f1", "Wealth down")
    drawn = {"version": desk.version("/settings")}
    desk.post("/scene/0/remove", drawn)
    desk.post("/scene/0/remove", drawn, 409)
    assert two["Ash"]["wealth"] == "d8"


def test_a_war_declared_after_opening_gives_both_sides_their_standing_orders(two):
    def moves():
        return sorted((e.faction, e.move) for e in load(two.root).plan.plan.factions)

    (desk := Desk(two.root)).post("/downtime/open")
    peaceful = moves()
    desk.post(
        "/scene", {"q:kind": "War was declared", "q:faction": "Ash", "q:war": "Elm", "save": ""}
    )
    assert moves() == [(name, move) for name in ("Ash", "Elm") for move in ("advance", "attack")]
    desk.post("/scene/0/remove")
    assert moves() == peaceful


def test_no_attack_is_offered_on_a_hidden_faction_that_it_hasnt_met(two):
    def targets(mover):
        return {each.order.get("target") for each in orders.offers(load(two.root), mover)}

    two.faction("Oak", power="d6", wealth="d6", hidden=True)
    two.faction("Elm", power="d6", wealth="d6", relations={"Oak": "Enemy"})
    assert "Oak" not in targets("f1") and "Oak" in targets("f2") and "Ash" in targets("f3")


def test_a_track_is_pressed_and_an_owed_thing_is_ticked(two):
    two.play(scenes=[{"remind": "Pay the ferryman"}])
    press(desk := Desk(two.root), "“Ruin Elm” up")
    assert two["Ash"]["agendas"][0]["die"] == "d8"
    press(desk, "“Ruin Elm” down")
    press(desk, "Settle: Pay the ferryman")
    assert "Recorded. Standing up (Ash). Undo" in words(press(desk, "Standing up"))
    assert two["Ash"]["agendas"][0]["die"] == "d6" and two.reminders() == []


def test_no_recorded_scene_is_a_blank_row(two):
    two.play(scenes=[{"remind": "Pay"}]).plan(
        scenes=[{"settle": "note"}, {"faction": "Ash", "power": "d6"}]
    )
    rows = re.findall(
        r"<li><span>(.*?)</span><form[^>]*remove", Desk(two.root).get("/").text, re.DOTALL
    )
    assert len(rows) == 2 and all(row.strip() for row in rows)


def test_owed_things_and_goals_take_a_factions_new_name(two):
    two.play(scenes=[{"remind": "Ask Elm for rope"}, {"faction": "Elm", "rename": "Old Elm Row"}])
    said = words(Desk(two.root).get("/"))
    assert "Ask Old Elm Row for rope" in said and "Ruin Old Elm Row" in said


def test_what_it_is_stays_beside_what_people_say(game):
    sheet = {"q:name": "Ash", "q:what": "A choir of spies", "q:about": "Never trust a tenor."}
    Desk(game.root).post("/sheets/new", sheet | {"save": ""})
    assert "A choir of spies. Never trust a tenor." in game.read("factions/ash.md")


def test_a_refusal_at_the_desk_doesnt_speak_of_keys(two):
    two.plan(factions=[{"faction": "Ash", "move": "scheme"}, {"faction": "Ash", "move": "scheme"}])
    assert "“spend: true”" in two.run("resolve", code=1)
    assert "spend:" not in words(Desk(two.root).post("/downtime/commit", code=422))


@pytest.mark.parametrize("folder", ["Journal", "journal"])
def test_a_vaults_own_journal_is_notes(tmp_path, folder):
    game = (
        Game(tmp_path).write(f"{folder}/001.md", "Day one.").write(f"{folder}/003.md", "Day three.")
    )
    game.faction("Ash", power="d6", wealth="d6")
    assert "The board" in words(Desk(game.root).get("/"))
    game.play().play().run("undo")
    assert "Day one." in game.public() and len(load(game.root).history) == 1
    assert game.read(f"{folder}/001.md") == "Day one."


@pytest.mark.parametrize("is_played", [False, True])
def test_a_pressed_agenda_is_set_and_reworded_on_its_sheet(two, is_played):
    press(desk := Desk((two.play() if is_played else two).root), "“Ruin Elm” up")
    desk.post("/sheets/f1", {"q:agendas/0/die": "d4", "save": ""})
    assert two["Ash"]["agendas"][0]["die"] == "d4"
    desk.post("/sheets/f1", {"q:agendas/0/name": "Burn Elm", "save": ""})
    assert [(e["name"], e["die"]) for e in two["Ash"]["agendas"]] == [("Burn Elm", "d4")]
