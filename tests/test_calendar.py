"""The calendar, what falls due, and the timeline."""

import json
import re
from datetime import date, timedelta
from random import Random

import pytest

from tests.any_game import RULESETS, board, turn, with_settings
from tests.desks import Desk, words
from zidara_journal.campaign.campaign import load
from zidara_journal.problems import Refusal
from zidara_journal.text.calendar import OURS, Calendar, LeapDay, Span, WorldDate

MONTHS = {"Frost": 20, "Thaw": 30, "Ember": 35}
SETTING = {"months": MONTHS, "start": "30 Ember 6", "downtime": "14 days"}
THEIRS = Calendar(
    (*MONTHS.items(), ("Fool’s Day", 1)), ("Sunday", "Toil"), "AE", (LeapDay(1, (4,)),)
)
CALENDARIUM = ".obsidian/plugins/calendarium/data.json"


@pytest.fixture
def game(tmp_path):
    return with_settings(board(tmp_path / "game", "clocks"), calendar=SETTING)


def moments(game, *edition):
    page = game.site(*edition)["timeline.html"].decode()
    lines = re.findall(r'<li class="(?:is-|today).*?</li>', page, re.DOTALL)
    return [" ".join(re.sub("<.*?>", " ", each).split()) for each in lines]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (each, (12, 2, 3))
            for each in ("3rd of Thaw, 12 AE", "12-02-03", "Thaw 3, 12", "3 thaw 12ae")
        ),
        *(
            (each, (12, 2, 3))
            for each in ("Toil, the 3rd day of Thaw in the year 12.", "12-Thaw-3")
        ),
        *[
            ("Thaw 3", (8, 2, 3)),
            ("on the 30th", (7, 2, 30)),
            ("the 35th", (7, 3, 35)),
            ("Emb 2", (7, 3, 2)),
        ],
        *[
            ("21 Frost", (8, 1, 21)),
            ("Fool's Day 9", (9, 4, 1)),
            ("in three weeks", (7, 2, 16)),
            ("Tomorrow", (7, 2, 11)),
            ("in a tenday", (7, 2, 20)),
            ("1 Frost -3", (-3, 1, 1)),
        ],
        *((each, None) for each in ("Soon", "Thaw", "3 Thaw 12 BE", "03/02/12", "12", "12-09-03")),
    ],
)
def test_dates_as_people_type_them(typed, meant):
    assert THEIRS.read(typed, WorldDate(7, 2, 10)) == meant


@pytest.mark.parametrize("typed", ["31 Thaw", "21 Frost 7", "the 40th", "0 Thaw 3"])
def test_a_day_that_there_is_not(typed):
    with pytest.raises(Refusal):
        THEIRS.read(typed, WorldDate(7, 2, 10))


def test_our_own_calendar_counts_as_pythons_does():
    random = Random(1)
    for _ in range(500):
        day, days = date(1, 1, 1) + timedelta(random.randrange(900_000)), random.randrange(2000)
        ours = WorldDate(*day.timetuple()[:3])
        assert OURS.after(ours, Span(days)) == (day + timedelta(days)).timetuple()[:3]
        assert OURS.days_to(ours) == day.toordinal() - 1
        assert OURS.with_weekday(ours).startswith(f"{day:%A}, ")
        assert OURS.read(OURS.text(ours)) == ours


def test_a_plan_with_no_date_is_a_downtime_after_the_last_and_a_new_pace_changes_no_history(game):
    assert game.status()["today"] == "30 Ember 6"
    turn(game)
    assert game.status()["today"] == "9 Frost 7"
    turn(game, date="Thaw 3")
    turn(game, date="The night of knives")
    assert game.status()["today"] == "17 Thaw 7"
    with_settings(game, calendar=SETTING | {"start": "1 Frost 1", "downtime": "1 month"})
    assert [e.entry.date for e in load(game.root).history] == [
        "9 Frost 7",
        "3 Thaw 7",
        "The night of knives",
    ]
    assert "Thaw has no day 31" in game.refused(date="31 Thaw")


@pytest.mark.parametrize("rules", RULESETS)
def test_what_is_due_comes_up_is_marked_once_past_and_is_settled(tmp_path, rules):
    game = with_settings(board(tmp_path, rules), calendar=SETTING)
    turn(game, {"remind": "The xylo eclipse, at last", "due": "the 15th"})
    assert game.status()["reminders"][0] == {
        "kind": "due",
        "text": "The xylo eclipse, at last (due 15 Frost 7, in 6 days)",
    }
    turn(game)
    overdue = "The xylo eclipse, at last (overdue: it was due 15 Frost 7, 8 days ago)"
    assert overdue in words(Desk(game.root).get("/"))
    assert overdue in game.site("--gm")["prep.html"].decode()
    assert "xylo" not in game.public()
    turn(game, {"settle": "The xylo eclipse, at last"})
    assert "overdue" not in game.reminders()


def test_the_timeline_is_in_order_and_has_only_what_players_may_know(game):
    with_settings(game, properties=["in_world_date"])
    game.write("Founding.md", "---\nin_world_date: 2nd of Thaw, 1\n---\nBy [[Ash]].")
    game.write("Myth.md", "---\nin_world_date: Before time\n---\nOld.")
    game.write("Xylo.md", "---\nin_world_date: 1 Thaw 2\nhidden: true\n---\nNo.")
    game.write("Undated.md", "---\nin_world_date: '%%4 Thaw 2%%'\nfc-date: 2-02-05\n---\nNo.")
    fair = {"remind": "The fair", "due": "1 Ember", "public": True}
    turn(
        game,
        {"world": "The well ran dry."},
        fair,
        {"remind": "Xylo", "due": "2 Ember"},
        title="Dust",
    )
    assert moments(game) == [
        "2 Thaw 1 Founding",
        "9 Frost 7 · Turn 1 Dust",
        "9 Frost 7 The well ran dry.",
        "9 Frost 7 Today",
        "1 Ember 7 · Due The fair",
        "Before time Myth",
    ]
    assert 'class="is-note of-f1 "' in game.page("timeline.html")
    assert "2 Ember 7 · Due Xylo GM only" in moments(game, "--gm")


def calendarium(game, **static):
    months = [
        {"name": name, "length": days, "type": "month", "interval": 1}
        for name, days in MONTHS.items()
    ]
    leap = {
        "name": "Extra",
        "timespan": 0,
        "offset": 1,
        "interval": [{"interval": 4}, {"interval": 8, "exclusive": True}],
    }
    calendar = {
        "id": "a",
        "current": {"year": 5, "month": 0, "day": 10},
        "static": {"months": months, "leapDays": [leap], **static},
    }
    with_settings(game, calendar=None, properties=["fc-date"])
    game.write("Flood.md", "---\nfc-date: 5-01-21\n---\nWet.")
    game.write("Fire.md", "---\nfc-date: {year: 3, month: Ember, day: 2}\n---\nHot.")
    return game.write(CALENDARIUM, json.dumps({"calendars": [calendar]}))


def test_calendarium_gives_the_calendar_and_its_notes_dates(game):
    assert moments(calendarium(game)) == ["2 Ember 3 Fire", "10 Frost 5 Today", "21 Frost 5 Flood"]
    calendar = load(game.root).dates.calendar
    assert [calendar.length(year, 1) for year in (4, 5, 9, 13)] == [20, 21, 20, 21]
    turn(with_settings(game, calendar={"downtime": "12 days"}))
    assert game.status()["today"] == "1 Thaw 5"


@pytest.mark.parametrize(
    "static",
    [
        {"useCustomYears": True},
        {"eras": [{"endsYear": True}]},
        {"months": [{"name": "Odd", "length": 3, "interval": 2}]},
        {"months": 3},
    ],
)
def test_one_that_we_cannot_count_is_named_and_its_dates_stay_text(game, static):
    assert "We can't count this calendar" in calendarium(game, **static).run("check")
    assert "timeline.html" not in game.site()


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"start": "40 Ember 6"}, "Give one from 1 to 35"),
        ({"start": "Ember 6"}, "isn't a date with a year"),
        ({"downtime": "a while"}, "isn't a length of time"),
        ({"leap": "every 4 years, in Thw"}, "Did you mean “Thaw”"),
        ({"months": ["Frost", "Thaw"]}, "Each month needs its days"),
    ],
)
def test_a_mistake_has_its_line(game, change, said):
    refusal = with_settings(game, calendar=SETTING | change).run("status", code=1)
    line = int(re.search(r"campaign.yaml:(\d+)", refusal)[1])
    assert said in refusal
    assert game.read("campaign.yaml").splitlines()[line - 1].strip().startswith(next(iter(change)))


def test_it_is_set_at_the_desk(tmp_path):
    desk = Desk((game := board(tmp_path, "zidara")).root)
    desk.post(
        "/house/calendar",
        {"q:kind": "ours", "q:start": "Feb 27, 1920", "q:downtime": "1 week", "save": ""},
    )
    turn(game)
    assert game.status()["today"] == "5 March 1920"
    months = {"q:months/0/name": "Wet", "q:months/0/days": "9", "q:months/1/name": "Dry"}
    desk.post(
        "/house/calendar",
        months | {"q:kind": "own", "q:start": "1 Wet 4", "q:leap/every": "4", "save": ""},
    )
    calendar = load(game.root).dates.calendar
    assert (calendar.months, calendar.length(4, 2)) == ((("Wet", 9), ("Dry", 30)), 31)
    desk.post("/house/calendar", {"q:kind": "", "save": ""})
    assert "calendar" not in game.read("campaign.yaml")


def test_a_rebuild_follows_the_calendar_the_house_rules_and_the_first_clock(tmp_path, monkeypatch):
    game = with_settings(board(tmp_path / "game", "operations"), calendar=SETTING)
    turn(game.write("Inn.md", "An inn."), {"remind": "The fair", "due": "1 Ember", "public": True})
    changes = (
        lambda: with_settings(game, calendar=SETTING | {"months": MONTHS | {"Thaw": 9}}),
        lambda: with_settings(game, dc=11, moves={"gamble": {"own": "power"}}),
        lambda: turn(game, {"clock": "Rust", "size": 4}),
        lambda: calendarium(game),
        lambda: game.replace(CALENDARIUM, '"length": 30', '"length": 31'),
    )
    for number, change in enumerate(changes):
        game.site()
        change()
        rebuilt = game.site()
        with monkeypatch.context() as cold:
            cold.setenv("ZIDARA_CACHE", str(tmp_path / f"cache-{number}"))
            assert game.site() == rebuilt


def test_calendariums_longer_names_and_a_second_calendar(game):
    months = [
        {"name": "Frost (The Long Dark)", "length": 30},
        {"name": "The Feast of Lamps", "length": 1},
    ]
    calendarium(game, months=months).write("Fire.md", "---\nfc-date: -3-FeastOfLamps-01\n---\nHot.")
    assert moments(game) == ["1 The Feast of Lamps -3 Fire", "10 Frost 5 Today", "21 Frost 5 Flood"]
    [first] = json.loads(game.read(CALENDARIUM))["calendars"]
    second = first | {"id": "b", "static": {"months": months[:1]}}
    game.write(CALENDARIUM, json.dumps({"calendars": [first, second]}))
    assert "several calendars" in game.run("check")
