"""Players answer: the chat message, and a pasted chat read into the plan."""

import random
import textwrap

import pytest
import yaml
from click.testing import CliRunner

from tests.desks import Desk
from tests.desks import words as words_of
from tests.tables import EXAMPLES, Game, run
from zidara_journal.__main__ import zidara
from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime.dialogues.orders import planned
from zidara_journal.downtime.editions import edition_of
from zidara_journal.downtime.step import step
from zidara_journal.edition.choice_codes import DIGITS, Code, Pick, digits_of, player_id
from zidara_journal.jobs.choices import accept_choices, read_choices
from zidara_journal.rules.board import PARTY

DICE = {"power": "d6", "wealth": "d6", "influence": "d6"}
MILL, GUILD = "Interfere (Mill)", "Interfere (Guild)"
BOTH = "Interfere, both slots (Guild)"
APPS = {
    "discord": "{who} — Today at 7:42 PM\n{line}\n",
    "whatsapp": "\u200e[03/01/2027, 19:42:10] {who}: {line}\r\n",
    "android": "03/01/2027, 19:42 - +44 7700 900123: {line} <This message was edited>\n",
    "signal": "{who}\n{line}\n7:42 PM\n",
    "slack": "{who}  [7:42 PM]\n{line} (edited)\n:+1: 2\n",
    "telegram": "{who}, [03.01.2027 19:42]\n“{line}”\n",
}


@pytest.fixture
def table(game):
    game.sheet("party.md", name="Crew", members=["Ana", "Bo O'Neil", "Cy"], **DICE)
    for name in ("Mill", "Guild"):
        game.faction(name, agendas=[{"name": f"{name} grows", "die": "d6"}], **DICE)
    moves = [{"faction": name, "move": "advance"} for name in ("Mill", "Guild")]
    return game.plan(factions=moves, announced=True)


@pytest.fixture
def march(tmp_path):
    game = Game.copy_of(EXAMPLES / "the-hollin-march", tmp_path / "march")
    return game.write("next.yaml", "announced: true\n")


def form_of(game):
    return edition_of(load(game.root), audience=TABLE)[0].choice_form


def line(game, who, *words, time=1, own=False):
    form = form_of(game)
    ids = {option.words: option.id for option in form.options}
    picks = tuple(Pick(ids[each], own) for each in words)
    code = Code(form.announcement, player_id(who), digits_of(time, 6), picks)
    return f"{who} chooses: {'; '.join(words)} [{code}]\n"


def paste(game, chat):
    words = ["record", str(game.root), "--choices", "-"]
    result = CliRunner().invoke(zidara, words, input=chat, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def orders(game, key="crew"):
    return yaml.safe_load(game.read("next.yaml")).get(key) or []


def targets(game):
    return [each["target"] for each in orders(game)]


@pytest.mark.parametrize("app", APPS)
def test_a_chat_from_any_app(table, app):
    said = [("ana_x", line(table, "Ana", MILL)), ("cy", "lol [brb] move: strike")]
    said += [("Bo", line(table, "Bo O'Neil", BOTH, own=True).replace("'", "’"))]
    chat = "".join(APPS[app].format(who=who, line=text.strip()) for who, text in said)
    assert "Added 2 orders" in paste(table, chat)
    assert orders(table) == [
        {"move": "interfere", "target": "Mill"},
        {"move": "interfere", "target": "Guild", "slots": 2, "given": ["Bo O'Neil"] * 2},
    ]
    before = table.read("next.yaml")
    assert "Added 0 orders" in paste(table, chat * 2) and table.read("next.yaml") == before
    table.run("resolve")
    assert len(table.events("interfere")) == 2 and "ZD-" not in table.public()


def test_a_line_may_be_wrapped_and_quoted_at_any_width(table):
    text, campaign = line(table, "Ana", MILL, GUILD), load(table.root)
    for width in range(5, 60):
        chat = textwrap.fill(text, width, initial_indent="> ", subsequent_indent="> ")
        assert [each.title for each in read_choices(campaign, chat).new] == [MILL, GUILD]


def test_a_later_line_counts_though_the_earlier_is_quoted_after_it(table):
    first, second = line(table, "Ana", MILL), line(table, "Ana", GUILD, time=2)
    paste(table, f"{second}Cy, replying to Ana\n{first}but why?")
    assert targets(table) == ["Guild"]


def test_a_later_paste_replaces_only_that_players_orders(table):
    first = line(table, "Ana", MILL)
    paste(table, first + line(table, "Cy", MILL, own=True))
    assert "taken out" in paste(table, line(table, "Ana", GUILD, time=2))
    assert targets(table) == ["Mill", "Guild"] and table.read("next.yaml").count("ZD-") == 2
    assert "later choice" in paste(table, first) and targets(table) == ["Mill", "Guild"]
    paste(table, line(table, "Ana", time=3) + line(table, "Cy", time=3))
    assert orders(table) == []


def test_nothing_is_added_twice(table):
    chat = line(table, "Ana", MILL) + line(table, "Cy", MILL) + line(table, "Bo O'Neil", GUILD)
    table.write(
        "next.yaml", table.read("next.yaml") + "crew:\n- {move: interfere, target: guild}\n"
    )
    paste(table, chat)
    table.replace("next.yaml", "target: Mill", "target: Mill\n  given: Cy")
    paste(table, chat)
    assert targets(table) == ["guild", "Mill"]


def test_a_clash_is_named_and_can_be_settled_either_way(table):
    chat = line(table, "Cy", BOTH, time=2) + line(table, "Ana", MILL)
    before, choices = table.read("next.yaml"), read_choices(load(table.root), chat)
    [clash] = choices.clashes
    assert clash.startswith(f"Cy: {BOTH}") and "two party slots" in clash and MILL in clash
    assert table.read("next.yaml") == before
    accept_choices(load(table.root), chat, [choices.answers[1].picks[0].id])
    assert targets(table) == ["Guild"]


def test_a_damaged_code_is_named(table):
    text, campaign, dice = line(table, "Ana", MILL), load(table.root), random.Random(1)
    places = [n for n in range(text.index("[ZD-") + 4, len(text) - 2) if text[n] != "-"]
    for n in places:
        other = dice.choice(DIGITS.replace(text[n], ""))
        for chat in (text[:n] + other + text[n + 1 :], text[:n] + text[n + 1 :], text[:n] + "…"):
            choices = read_choices(campaign, chat)
            assert not choices.answers and ["damaged" in each.why for each in choices.refused] == [
                True
            ]


def test_codes_that_are_out_of_date(table):
    chat = line(table, "Ana", MILL, own=True)
    table.replace("party.md", "- Ana", "- Di")
    assert "no member has that name" in paste(table, chat)
    table.replace("next.yaml", "move: advance", "move: none")
    assert "Ana, ZD-" in (said := paste(table, chat)) and "another announcement" in said
    assert orders(table) == []


def test_an_offer_that_is_no_longer_legal(march):
    chat = line(march, "Ana", "Reduce Upkeep, 10 WP")
    march.run("record", "--why", "Robbed", "--faction", "The Wayfarers' Lodge", "--set", "wp=-99")
    assert "no longer on offer" in paste(march, chat) and orders(march, "factions") == []


def test_only_the_code_is_read(march):
    name = "x\x1b[31m: {a: b} <b>#"
    chat = line(march, name, "Earn Wealth").replace("Earn Wealth", "\nscenes:\n- why: Free gold\n")
    assert "\x1b" not in paste(march, chat)
    plan = yaml.safe_load(march.read("next.yaml"))
    assert plan == {
        "announced": True,
        "factions": [{"faction": "The Wayfarers' Lodge", "operation": "earn wealth"}],
    }


def test_players_who_share_a_faction_can_clash(march):
    spy = [each.words for each in form_of(march).options if each.words.startswith("Spying")]
    chat = f"ana_x: {line(march, 'Zoë Å', spy[0])}{line(march, 'Bo', spy[1], time=2)}"
    chat += line(march, "Cy", "Hold still", time=3)
    for _ in range(2):
        choices = accept_choices(load(march.root), chat)
        assert [each.who for each in choices.answers] == ["Zoë Å", "Bo", "Cy"]
        assert len(choices.clashes) == 2 and len(orders(march, "factions")) == 1
    march.run("resolve")


def test_what_is_hidden_changes_neither_the_form_nor_the_message(table):
    before = table.page("choose.html"), table.run("status", "--chat")
    table.faction("Zealots", hidden=True, agendas=[{"name": "Burn it", "die": "d6"}], **DICE)
    table.replace(
        "factions/mill.md", "agendas:\n", "tags:\n- {name: A spy, hidden: true}\nagendas:\n"
    )
    plan = yaml.safe_load(table.read("next.yaml"))
    plan["factions"].insert(0, {"faction": "Zealots", "move": "advance"})
    plan["crew"] = [{"move": "interfere", "target": "Mill", "hidden": True}]
    table.write("next.yaml", yaml.safe_dump(plan))
    assert (table.page("choose.html"), table.run("status", "--chat")) == before


def test_until_it_is_announced_there_is_no_form_and_no_message(table):
    table.replace("next.yaml", "announced: true", "announced: false")
    assert "choose.html" not in table.public()
    assert "Nothing is announced" in table.run("status", "--chat", code=1)


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_the_message_is_ten_lines_with_many_factions(tmp_path, rules):
    run("new", tmp_path / "many", "--factions", 30, "--seed", "many", "--rules", rules)
    game = Game(tmp_path / "many")
    game.run("open")
    game.replace("next.yaml", "announced: false", "announced: true")
    game.write("campaign.yaml", game.read("campaign.yaml") + "publish_to: github.com/ana/wiki\n")
    lines = game.run("status", "--chat").splitlines()
    assert len(lines) <= 10 and "• And 25 more factions, on the site." in lines
    assert "https://ana.github.io/wiki/" in lines[-1]


def test_suggested_orders_make_way_but_not_the_gms_own(march):
    march.run("open")
    chat = line(march, "Ana", "Earn Wealth")
    [rolled] = [
        e["goal"] for e in orders(march, "factions") if "Lodge" in e["faction"] and "goal" in e
    ]
    march.replace("next.yaml", f"goal: {rolled}", "goal: Own the salt")
    others = [each for each in orders(march, "factions") if "Lodge" not in each["faction"]]
    assert "in place of 1 suggested one" in paste(march, chat)
    lodge = [each["operation"] for each in orders(march, "factions") if each not in others]
    assert (
        lodge == ["new goal", "earn wealth"] and len(orders(march, "factions")) == len(others) + 2
    )


def test_a_move_on_the_crew_leads_the_message(example):
    lines = example.run("status", "--chat").splitlines()
    assert lines[0] == "Low Water, downtime 9" and lines[2] == "• House Orrow: Move on the crew"


@pytest.mark.parametrize("part", [" (GM: for the duke)", " %%for the duke%%"])
def test_a_hidden_part_of_a_name_changes_nothing_else(table, part):
    agenda, tag = f"Buy the harbour{part}", f"Barges{part}"
    agendas = [{"name": agenda, "die": "d2"}]
    table.faction("Mill", power="d2", wealth="d6", agendas=agendas, tags=[tag, f"Oars{part}"])
    table.sheet("party.md", name="Crew", members=["Ana"], projects=[f"Dig{part}"], **DICE)
    move = {"faction": "Mill", "move": "advance", "agenda": agenda, "using": [tag]}
    table.plan(factions=[move], announced=True)
    # With its tag it rolls a d4, which beats a d2 in 5 ways of 8.
    assert "Mill: Advance “Buy the harbour” (62% win)" in table.run("status", "--chat")
    assert "Its move: Advance “Buy the harbour” (62% win)" in table.page("choose.html")
    assert "duke" not in table.public()
    assert "Added 2 orders" in paste(
        table, line(table, "Ana", "Work at “Dig”", "Buy “Oars” (Mill)")
    )
    table.run("resolve")
    assert len(table.events("buy")) == len(table.events("project")) == 1


def test_the_form_gives_prices_and_no_hidden_move(table):
    table.faction("Mill", tags=["Barges"], **DICE)
    move = {"faction": "Guild", "move": "attack", "target": "Mill", "hidden": True}
    page = table.plan(factions=[move], announced=True).page("choose.html")
    assert "Costs 1 Wealth, and no slot" in page and "Attack" not in page


def test_a_damaged_line_is_quoted_and_an_agreement_is_named(table):
    chat = line(table, "Ana", MILL) + line(table, "Cy", MILL, time=2)
    chat += "see you then\nBob: No chooses: stuff [ZD-AB12]"
    desk = Desk(table.root)
    for said in (words_of(desk.post("/downtime", {"chat": chat})), paste(table, chat)):
        said = " ".join(said.split())
        assert "“Bob: No chooses: stuff [ZD-AB12]”" in said and "the same as Ana" in said


def test_a_crew_order_and_its_dice_are_titled_in_full(table):
    table.sheet("party.md", name="Crew", goal="Buy a boat", **DICE)
    table.faction("Mill", tags=["Relic"], **DICE)
    crew = [{"move": "goal"}, {"move": "buy", "target": "Mill", "take": "Relic"}]
    table.plan(crew=crew, factions=[{"faction": "Guild", "move": "move on the crew"}])
    campaign = load(table.root)
    titles = [each.title for each in planned(campaign, PARTY)]
    assert titles == ["Chase “Buy a boat”", "Buy “Relic” from Mill"]
    dice = [each.question for each in step(campaign).asked if each.question.kind == "die"]
    assert dice[0].group == "Crew, chase “Buy a boat”"
    labels = ["Roll (d6)", "Goal (d2)", "Foe or friend (d2)", "What it does (d12)"]
    assert [each.text for each in dice] == labels


@pytest.mark.parametrize("hidden", [False, True])
def test_a_secret_is_offered_only_where_players_could_read_it(table, hidden):
    table.faction("Mill", secret="It is broke.", hidden=hidden, **DICE)
    tip = {"faction": "Guild", "move": "move on the crew", "rolled": {"d2": 2, "d12": 7}}
    asked = step(load(table.plan(factions=[tip]).root)).asked
    assert any("now" in each.question.options for each in asked) != hidden
