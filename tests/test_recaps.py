"""What a drafted recap promises, held over long campaigns and shown in small ones."""

import re
from itertools import pairwise

import pytest

from tests.long_games import long_game, viewer_of
from tests.tables import ROOT, Game
from zidara_journal.audience import GM, TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.recaps.grammar import as_person, in_form, short_names
from zidara_journal.recaps.naming import Naming, Word
from zidara_journal.recaps.tags import as_thing
from zidara_journal.recaps.verbs import as_verb
from zidara_journal.recaps.wording import is_bare, wording_of
from zidara_journal.rules.grammar import own
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rulesets.zidara.generator.tables import AGENDAS
from zidara_journal.text.names import unstressed

GAMES = [
    ("zidara", "kettle", True),
    ("zidara", "tallow", False),
    ("operations", "kettle", True),
    ("operations", "tallow", False),
]
WORDS_FOR = {"Enemy": "enemy|enmity"}


@pytest.fixture(scope="module", params=GAMES, ids=lambda game: "-".join(map(str, game)))
def viewer(request, tmp_path_factory):
    rules, seed, players = request.param
    return viewer_of(long_game(tmp_path_factory.mktemp("long") / "game", rules, seed, 30, players))


def recaps(viewer):
    return [(played, viewer.recap(played.entry.number)) for played in viewer.history]


def names_it(text, name):
    return name.removeprefix("The ") in text


def test_nothing_of_weight_is_left_out(viewer):
    for played, recap in recaps(viewer):
        text = recap.text
        for step in played.steps:
            event, before, after = step.event, viewer.view(step.before), viewer.view(step.after)
            world = event.choices.get("world") or event.stated_facts().get("world")
            assert event.hidden or not world or world in text
            for id, was in before.items():
                now = after[id]
                if now.ladders != was.ladders:
                    rung = now.ladders[0].text
                    assert names_it(text, now.name), text
                    assert re.search(WORDS_FOR.get(rung, rung), text, re.IGNORECASE), text
                assert now.ended == was.ended or names_it(text, now.name)
                assert all(each.text in text for each in now.revealed if each not in was.revealed)
                wars = [[e for e in each.relations if e.label == "At war"] for each in (was, now)]
                assert wars[0] == wars[1] or (
                    re.search(r"\b(war|peace)\b", text) and names_it(text, now.name)
                )
                if event.kind in ("happens", "finished"):
                    for done in {each.name for each in was.tracks} - {
                        each.name for each in now.tracks
                    }:
                        assert id != event.actor or done.split(" ", 2)[-1] in text


def test_a_recap_says_only_what_the_dice_and_the_boards_do(viewer):
    """Each phrasing belongs to an entry, and each entry's name is a claim that can be checked."""
    wording = wording_of(viewer.rules.name)
    for played, recap in recaps(viewer):
        kinds = set()
        for step in played.steps:
            if beat := viewer.beat(step, played.entry.number):
                kinds |= {beat.kind, beat.names.get("loss", ""), beat.names.get("pay", "")}
                kinds |= {each.kind for each in beat.details}
                _check_claims(beat, step)
        for phrasing in recap.phrasings:
            homes = [
                kind
                for kind, uses in wording.entries.items()
                if any(phrasing in text.splitlines() for text in uses.values())
            ]
            frames = (
                "lead",
                "rest",
                "quiet",
                "calm",
                "grudge",
                "overdue",
                "looming",
                "slipping",
                "restless",
                "short",
                "at war",
                "last stand",
            )
            assert any(
                home.startswith(frames) or any(f"{kind}.".startswith(f"{home}.") for kind in kinds)
                for home in homes
            ), phrasing


def _check_claims(beat, step):
    facts = step.event.stated_facts()
    won = bool(facts.get("won") or facts.get("beat") or int(facts.get("degree", 0)) > 0)
    if ".won" in beat.kind and beat.move != "alliance":
        assert won, beat
    if ".lost" in beat.kind and beat.move != "search":
        assert not won or not facts.get("points"), beat
    for detail in beat.details:
        move, *rest = detail.kind.split(".")
        if move == "standing":
            rungs = [
                (step.before.factions[id].standing, now.standing)
                for id, now in step.after.factions.items()
                if names_it(detail.names["side"], now.name)
            ]
            assert all((new > old, str(new)) == (rest[0] == "rose", rest[1]) for old, new in rungs)
        if move in ("loss", "grew") and rest[0] in ("power", "wealth"):
            id = step.event.target if move == "loss" else step.event.actor
            old, new = (board.side(id).die(rest[0]) for board in (step.before, step.after))
            assert (new > old) if move == "grew" else (new < old)


def test_no_title_comes_twice(viewer):
    titles = [viewer.title(played.entry.number) for played in viewer.history]
    assert len(set(titles)) == 30


def test_no_pattern_is_in_two_recaps_running(viewer):
    for (_, one), (_, following) in pairwise(recaps(viewer)):
        assert one.phrasings and set(one.phrasings).isdisjoint(following.phrasings)


def test_no_phrase_comes_twice_in_a_recap(viewer):
    for _, recap in recaps(viewer):
        ours = [
            re.split(r"\{[^}]*\}", re.sub(r"[\[\],]", "", each.lower())) for each in recap.phrasings
        ]
        runs = [run.split() for phrasing in ours for run in phrasing]
        phrases = [" ".join(words[n : n + 3]) for words in runs for n in range(len(words) - 2)]
        assert len(set(recap.phrasings)) == len(recap.phrasings)
        assert len(set(phrases)) == len(phrases), recap.text


def test_the_prose_is_whole_and_holds_no_notation(viewer):
    for _, recap in recaps(viewer):
        assert not re.search(
            r"[{}\[\]*−→]|\bd\d+\b|\bWP\b|  |\.\.| [.,]|(^|\. )[a-z]", recap.text
        ), recap.text


def test_a_draft_is_the_same_thirty_downtimes_later(viewer):
    for played, recap in recaps(viewer):
        assert recap.markdown(lambda number: f"{number:03}.md") == played.entry.recap.strip()
        assert viewer.title(played.entry.number) == played.entry.title


def test_no_two_factions_roll_the_same_agenda(viewer):
    for played in viewer.history:
        sides = played.board.active()
        names = [item.name for side in sides for _, item in side.items() if item.CLIMBS]
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_both_odd_and_even_downtimes_have_phrasings_of_their_own(rules):
    wording, lanes = wording_of(rules), {}
    for kind, uses in wording.entries.items():
        for use in uses.keys() - {
            "record",
            "world",
            "recalled",
            "harm",
            "always",
            "unless why",
            "label",
        }:
            tiers = (
                []
                if use.startswith("title") or kind.startswith("pay")
                else wording.tiers(kind, use)
            )
            for tier in (tier for tier in tiers if not is_bare(tier[0])):
                assert len(tier) > 1, (kind, use)
                for place, phrasing in enumerate(tier):
                    assert lanes.setdefault(phrasing, place % 2) == place % 2, phrasing


@pytest.mark.parametrize(
    ("name", "to", "did"),
    [
        ("Buy the deciding vote", "to buy the deciding vote", "bought the deciding vote"),
        ("Marry into old money.", "to marry into old money", "married into old money"),
        (
            "Slip six crates past customs",
            "to slip six crates past customs",
            "slipped six crates past customs",
        ),
        (
            "Find the founder's missing will",
            "to find the founder's missing will",
            "found the founder's missing will",
        ),
        ("Get rich and retire", "to get rich and retire", ""),
        ("Control of the docks", "", ""),
        ("Open season", "", ""),
        ("Raise her son", "to raise her son", "raised her son"),
        ("Hang Mylera!", "to hang Mylera", "hanged Mylera"),
        ("Kidnap and sacrifice the heir", "to kidnap and sacrifice the heir", ""),
        ("Vane comes home", "", ""),
        ("Clear my name", "to clear their name", "cleared their name"),
        ("Make them fear me", "", ""),
        ("Prove myself to Nan", "to prove themselves to Nan", "proved themselves to Nan"),
        ("Find who framed me", "to find who framed them", "found who framed them"),
        ("Own a horse", "to own a horse", "got a horse"),
        ("Burn Corvin at dawn", "to burn Corvin at dawn", "burned Corvin at dawn"),
        ("Clear our names", "to clear their names", "cleared their names"),
        ("Burn what is left", "to burn what is left", "burned what is left"),
        ("Seize The Iron Throne", "", ""),
        ("Kill the king. Blame the queen", "", ""),
        ("Die Stadt erobern", "", ""),
    ],
)
def test_an_agenda_is_a_verb_only_where_that_is_safe(name, to, did):
    assert (as_verb(name, "to"), as_verb(name, "did")) == (to, did)


@pytest.mark.parametrize(
    "name", ["Where is Sister Agnes?", "A new king rises", "Curfew", "General strike!!"]
)
def test_an_agenda_that_is_no_verb_is_never_the_object_of_ours(game, name):
    game.faction("Ash", power="d8", wealth="d8", agendas=[{"name": name, "die": "d8"}])
    for _ in range(4):
        game.play()
        quoted = re.findall(rf"(.{{2}})“{re.escape(name[:6])}", last(game).text)
        assert set(quoted) <= {": ", " ("}
    assert name[:6] in " ".join(recap.text for _, recap in recaps(viewer_of(game)))


def test_a_face_that_is_the_faction_itself_is_no_name():
    assert as_person("Herself") == ""


def test_the_gms_words_stand_just_before_ours_for_the_same_thing(town):
    scenes = [{"why": "The heist began."}, {"member": "Dov", "drop": True, "why": "Dov fell."}]
    recap = last(town.play(scenes=scenes))
    (before, passages, _), *_ = recap.sections
    assert [each.words for each in before] == ["Dov fell."] and "Dov" in passages[0].story
    assert [(each.label, each.words) for each in recap.rest] == [("Meanwhile", "The heist began.")]
    assert "Dov" in viewer_of(town).title(1)


def test_a_rolled_agenda_gives_its_rival_an_article(town):
    town.faction("City Watch", power="d4", wealth="d4").play()
    town.replace("factions/birch.md", "power:", "relations: {City Watch: Enemy}\npower:")
    row = next(n for n, each in enumerate(AGENDAS, 1) if "{" in each.names[0])
    town.play({"faction": "Birch", "move": "scheme", "rolled": {"d12": row}})
    assert (
        " the City Watch"
        in next(iter(load(town.root).turn().board.side("f2").agendas.values())).name
    )


def test_names_are_worked_in_only_where_that_is_safe():
    assert [as_person(e) for e in ("Ida Marr, a clerk", "A masked woman", "their oldest aunt")] == [
        "Ida Marr",
        "",
        "",
    ]
    assert [as_thing(e) for e in ("Relic: The Orb", "A boat", "Brutal")] == [
        "the Orb",
        "a boat",
        "“Brutal”",
    ]
    assert [own(e) for e in ("Ash", "the Rooks", "St Anne's")] == [
        "Ash’s",
        "the Rooks’",
        "St Anne's",
    ]
    names = "The Salt Exchange", "The Red Hand", "The Black Hand", "The Old Ones", "House Orrow"
    assert short_names(names) == {"the Salt Exchange": "the Exchange"}
    names = "Eel Street Boys", "Lady Isaude Voss", "Queen of Knives", "The Ship at Sea"
    assert short_names(names) == {"the Eel Street Boys": "the Boys", "Lady Isaude Voss": "Voss"}
    assert (
        unstressed("The *Patience*, **twice**; 2 * 3 * 4, a_b_c")
        == "The Patience, twice; 2 * 3 * 4, a_b_c"
    )


@pytest.fixture
def town(tmp_path):
    game = Game(tmp_path)
    game.sheet("party.md", name="The Rooks", power="d8", members=["Wren", "Dov"])
    agendas = [{"name": "Buy the deciding vote", "die": "d10"}]
    game.faction("Ash", power="d8", wealth="d8", agendas=agendas, face="Ida Marr")
    return game.faction("Birch", power="d8", wealth="d8")


def advance(own, **more):
    return {"faction": "Ash", "move": "advance", "rolled": {"own": own, "agenda": 5}, **more}


def attack(faction, target, own):
    return {
        "faction": faction,
        "move": "attack",
        "target": target,
        "rolled": {"own": own, "power": 4},
    }


def last(game, audience=TABLE):
    viewer = viewer_of(game, audience)
    return viewer.recap(len(viewer.history))


def links(recap):
    return [
        e.link
        for paragraph in recap.paragraphs
        for each in paragraph
        for e in each.pieces
        if e.link
    ]


def test_a_third_failure_is_told_as_one_and_links_to_the_first(town):
    town.play().play(advance(1)).play(advance(1)).play(advance(1))
    assert re.search("third|since downtime 2", last(town).text) and links(last(town)) == [2]


def test_a_hidden_failure_is_not_counted(town):
    town.play(advance(1)).play(advance(1, hidden=True)).play(advance(1))
    assert not re.search("third|since", last(town).text)
    town.play(advance(1))
    assert re.search("third|since downtime 1", last(town).text)


def test_a_revenge_links_back_on_the_site_before_and_after_the_gm_edits_it(town):
    town.play(attack("Ash", "Birch", 8)).play().play(attack("Birch", "Ash", 6))
    assert re.search("revenge|score", viewer_of(town).title(3))

    def story():
        return re.search(
            r'class="prose story">(.*?)</div>', town.page("recaps/003.html"), re.DOTALL
        )[1]

    assert 'recaps/001.html">' in story() and "](001.md)" in town.read("journal/003.md")
    town.replace("journal/003.md", "\n## GM record", "It rained.\n\n## GM record")
    assert "It rained." in story() and 'recaps/001.html">' in story()


def test_an_edited_recap_is_withheld_once_an_agenda_worked_into_it_is_hidden(town):
    town.play(advance(8)).play(advance(8))
    town.replace("journal/001.md", "\n## GM record", "ZQX.\n\n## GM record")
    town.write(
        "journal/002.md",
        re.sub(
            r"(?s)(\n---\n).*?(## GM)",
            r"\1Ash nearly bought the deciding vote. ZQX.\n\n\2",
            town.read("journal/002.md"),
            count=1,
        ).encode(),
    )
    assert "ZQX" in town.page("recaps/002.html")
    town.replace("factions/ash.md", "power:", "hidden: true\npower:")
    assert "deciding vote" not in town.public()


def test_a_quiet_downtime_takes_two_sentences(town):
    for recap in (last(town.play()), last(town.play(advance(1)))):
        assert len(recap.paragraphs) == 1 and recap.text.count(".") == 2


def test_the_crew_leads_and_the_recap_closes_on_what_is_coming(town):
    strike = {
        "move": "strike",
        "target": "Birch",
        "by": "Wren",
        "slots": 2,
        "rolled": {"own": 4, "power": 1},
    }
    town.play(advance(8), crew=[strike])
    first, *_, close = last(town).paragraphs
    assert "Wren" in first[0].story and "Birch" in viewer_of(town).title(1)
    assert "the deciding vote" in close[0].story


def test_a_hidden_scene_gives_only_what_the_board_shows(town):
    town.play().play(scenes=[{"faction": "Ash", "standing": "-1", "why": "ZQX.", "hidden": True}])
    assert "wary" in last(town).text.lower() and "ZQX" not in town.public()
    assert [e.hidden for e in last(town, audience=GM).rest if "ZQX." in e.words] == [True]


def test_a_hidden_scene_that_shows_in_part_opens_no_thread(town):
    scene = {"faction": "Ash", "done": True, "pay": "favour", "hidden": True}
    town.play().play(scenes=[scene])
    assert "friendly" in last(town).text.lower() and "call in a favour" not in town.public()


def test_a_member_who_is_gone_is_told_of_in_words(town):
    town.play().play(scenes=[{"member": "Dov", "drop": True, "why": "The *Patience* sank."}])
    page = town.page("recaps/002.html")
    assert "Dov" in last(town).text and "The Patience sank." in page and "Dov is gone" in page
    assert "−" not in page and "(gone)" not in page


def test_a_member_who_is_gone_takes_their_aspiration_along(town):
    members = [{"name": "Wren", "aspiration": "Find the ferry, at d12"}, "Dov"]
    assert "Find the ferry" in town.sheet("party.md", members=members).play().page("party.html")
    town.play(scenes=[{"member": "Wren", "drop": True}])
    assert not viewer_of(town).view(load(town.root).history[-1].board)["party"].tracks


def test_a_roll_has_one_result_on_every_page(town):
    town.play(attack("Ash", "Birch", 1))
    for page in map(town.page, ("factions/ash.html", "factions/birch.html", "recaps/001.html")):
        assert "outcome lost" in page and "outcome won" not in page
    assert "lost in a row" in town.page("factions/ash.html")


def test_the_loss_of_a_member_leads(town):
    town.play(attack("Ash", "Birch", 8), scenes=[{"member": "Dov", "drop": True}])
    assert "Dov" in viewer_of(town).title(1) and "Dov" in last(town).paragraphs[0][0].story


def test_a_scene_is_recorded_in_sentences(town):
    dropped = {"faction": "Ash", "agenda": "Buy the deciding vote", "drop": True, "wealth": "+1"}
    page = town.play().play(scenes=[dropped]).page("recaps/002.html")
    assert "Ash’s Wealth rose from d8 to d10. Ash gave up “Buy the deciding vote”." in page


def test_two_scenes_never_run_together(town):
    recap = last(
        town.play(
            scenes=[
                {"faction": "Birch", "why": "She shot Pa"},
                {"faction": "Ash", "why": "Locked her up"},
            ]
        )
    )
    assert [(e.label, e.words) for e in recap.rest] == [
        ("Birch", "She shot Pa."),
        ("Ash", "Locked her up."),
    ]
    assert not any("Pa" in each.story for paragraph in recap.paragraphs for each in paragraph)


def test_a_short_name_serves_throughout(game):
    game.faction("Consolidated Meridian Rail", power="d8", wealth="d8", short="the Company")
    game.faction("Birch", power="d6", wealth="d6")
    game.play(
        attack("Consolidated Meridian Rail", "Birch", 8),
        scenes=[{"faction": "Consolidated Meridian Rail", "why": "Rails."}],
    )
    assert (
        "Meridian" not in last(game).text + viewer_of(game).title(1)
        and last(game).sections[0].before[0].label == "The Company"
    )


def test_a_pressure_that_no_one_deals_with_is_in_the_gms_prep(town):
    assert b"ignored once" in town.play(pressure="Ash").site("--gm")["prep.html"]


def test_an_ignored_pressure_that_a_scene_dealt_with_may_still_be_settled(town):
    town.play(pressure="Ash").play(scenes=[{"faction": "Ash", "why": "Jailed them."}])
    town.play(scenes=[{"faction": "Ash", "settle": "ignored"}])
    assert b"ignored once" not in town.site("--gm")["prep.html"]


def test_a_scene_about_a_faction_deals_with_its_pressure(town):
    town.play(pressure="Ash", scenes=[{"faction": "Ash", "why": "Jailed them."}])
    assert town.status()["reminders"] == [] and "put off" not in last(town).text
    town.play(pressure="Ash").play(pressure="Ash")
    assert len(town.status()["reminders"]) == 1


def test_a_war_leads_and_its_blows_are_no_revenge(town):
    dropped = {"faction": "Ash", "agenda": "Buy the deciding vote", "drop": True}
    war = [dropped, {"faction": "Ash", "war": "Birch"}]
    town.play(attack("Ash", "Birch", 8), scenes=war, cost="The old bridge")
    assert "war" in last(town).paragraphs[0][0].story.split(".")[0]
    assert "The cost of the war: The old bridge." in last(town).text
    town.play(attack("Birch", "Ash", 6))
    assert not re.search("revenge|grudge|owed|paid Ash back", last(town).text)


def test_a_recap_closes_on_a_side_that_one_more_defeat_would_break(town):
    town.faction("Cedar", power="d4", wealth="d4").play()
    beaten_off = attack("Cedar", "Birch", 1)
    scenes = [{"faction": "Birch", "war": "Cedar"}]
    town.play(attack("Birch", "Cedar", 8), beaten_off, scenes=scenes)
    close = last(town).paragraphs[-1][0].story
    assert "Cedar" in close and "Birch" in close


def test_what_does_not_move_does_not_close_every_recap(town):
    town.faction("Cedar", power="d4", wealth="d4", agendas=["Build a wall, at d4"])
    closes = [last(town.play()).text for _ in range(4)]
    assert any("wall" in each for each in closes) and any("vote" in each for each in closes)


@pytest.fixture
def realm(tmp_path):
    game = Game(tmp_path, "operations").sheet("nation.md", name="Realm", settlements=["Ford"])
    figures = {"power": 3, "reputation": 3, "resources": 3, "size": 200, "wp": 90}
    goals = [{"name": "Hold the mint", "subject": "the mint"}]
    game.faction("Ash", goals=goals, **figures).faction("Birch", goals=goals, **figures)
    return game.faction("Cedar", secrecy="disguised", cover="The Almoners", **figures)


def operate(game, *orders, **plan):
    still = [
        {"faction": e, "operation": "none"}
        for e in ("Ash", "Birch", "Cedar")
        if all(e != o["faction"] for o in orders)
    ]
    game.write("next.yaml", repr({"factions": [*orders, *still], **plan})).run("resolve")
    return game


def test_an_unmasking_is_told(realm):
    operate(operate(realm), scenes=[{"faction": "Cedar", "secrecy": "open"}])
    assert "Almoners" in last(realm).text and "Cedar" in last(realm).text
    assert "Almoners" in viewer_of(realm).title(2)
    before = realm.page("recaps/001.html").split("What changed")[1]
    assert "Almoners</a>" in before and "Cedar</a>" not in before


def test_a_battle_can_be_followed_round_by_round(realm):
    rolled = {"own": [12, 20], "against": [1]}
    operate(
        realm,
        {"faction": "Ash", "operation": "faction conflict", "target": "Birch", "rolled": rolled},
    )
    # Armies of 200 have ACR 1: 5 hit points, and a defence of 11.
    assert re.findall("<li>(Ash rolled.*?)</li>", realm.page("recaps/001.html")) == [
        "Ash rolled 12 and did 2 damage, leaving Birch with 3 of 5 hit points. Birch rolled 1 and missed.",
        "Ash rolled 20 and did 10 damage, leaving Birch with 0 of 5 hit points. Birch lost the round to a fumble.",
    ]
    assert "Wealth Points" in realm.page("recaps/001.html")


def test_odds_name_each_margin_and_leave_out_one_that_is_out_of_reach(realm):
    realm.write("next.yaml", "factions: [{faction: Ash, operation: advance goal}]")
    realm.replace("factions/ash.md", "subject: the mint", "subject: the mint\n  dc: 19")
    # With +3 against DC 19, it takes a 16 to succeed, and no roll does so by 10.
    said = " ".join(realm.run("status").split())
    assert "DC 19: 25% succeed" in said and " 0% succeed" not in said


def test_an_ally_is_no_stranger(realm):
    realm.replace("factions/ash.md", "power:", "player: true\npower:")
    realm.replace("factions/birch.md", "subject: the mint", "subject: the mint\n  secret: true")
    operate(realm, {"faction": "Ash", "operation": "alliance", "target": "Birch"})
    [card] = [e for e in realm.page("factions/index.html").split("<article") if ">Birch</a>" in e]
    assert "Allied with" in card and "Little is known" not in card


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_the_last_releases_drafts_are_still_drafts(rules, tmp_path):
    game = Game.copy_of(ROOT / "tests" / "format-1" / rules, tmp_path)
    drafts = [each.entry for each in load(game.root).history if each.entry.is_drafted("recap")]
    assert drafts and all(each.recap.strip() for each in drafts)
    opening = viewer_of(game).recap(drafts[0].number).text
    assert opening.split()[0] in game.page(f"recaps/{drafts[0].number:03}.html")


def strike(own):
    return {"move": "strike", "target": "Birch", "rolled": {"own": own, "power": 4}}


def visit(row):
    return {"faction": "Birch", "move": "move on the crew", "rolled": {"d2": 1, "d12": row}}


def test_a_blow_and_its_answer_share_a_paragraph(town):
    town.play(attack("Ash", "Birch", 8), attack("Birch", "Ash", 6))
    first, _ = last(town).paragraphs
    assert len(first) == 2 and re.search("straight back|in kind", first[1].story)


def test_no_sentence_points_back_past_the_one_before(town):
    town.faction("Cedar", power="d8", wealth="d8").faction("Elm", power="d8", wealth="d8").play()
    town.play(attack("Ash", "Birch", 8), attack("Birch", "Cedar", 6))
    assert re.search("Smarting|that front", last(town).text)
    town.play().play().play().play()
    town.play(attack("Ash", "Elm", 8), attack("Birch", "Ash", 6), attack("Elm", "Cedar", 6))
    assert not re.search("Smarting|that front", last(town).text)


def test_a_finished_goal_is_told_before_the_crews_lesser_work(town):
    projects = ["Dig a well, at d4"]
    town.sheet("party.md", name="The Rooks", goal="Buy a ship, at d12", projects=projects).play()
    orders = [{"move": move, "rolled": {"own": 2, move: 1}} for move in ("project", "goal")]
    assert "bought a ship" in last(town.play(crew=orders)).paragraphs[0][0].story


def test_the_gm_is_reminded_of_an_agenda_that_names_a_fallen_faction(town):
    town.faction("Cedar", power="d4", wealth="d4", agendas=["Ruin Birch"]).play()
    assert "names Birch" not in town.run("status")
    town.play(scenes=[{"faction": "Birch", "broken": True}])
    assert "“Ruin Birch” names Birch" in " ".join(town.run("status").split())
    assert "names Birch" not in town.run("status", "--players") + town.public()


def test_a_faction_is_named_in_full_once(town):
    town.faction("The Salt Exchange", power="d8", wealth="d8").play()
    town.play(crew=[strike(8) | {"target": "The Salt Exchange"}])
    assert last(town).text.count("Salt Exchange") == 1 and last(town).text.count("Rooks") == 1
    assert "the exchange" in last(town).text.lower()


def test_no_short_name_could_mean_the_crew(town):
    town.faction("The Black Rooks", power="d8", wealth="d8").play()
    text = last(town.play(crew=[strike(8) | {"target": "The Black Rooks"}])).text
    assert text.count("Black Rooks") > 1


def test_an_agenda_is_spelt_out_once_in_a_paragraph(town):
    rolled = {"own": 1, "power": 4, "agenda": 5}
    town.play(advance(8), crew=[{"move": "interfere", "target": "Ash", "rolled": rolled}])
    meddling, advancing = last(town).paragraphs[0]
    assert "the deciding vote" in meddling.story and "the deciding vote" not in advancing.story
    assert "their plan" in advancing.story


def test_a_recovery_links_back_to_the_loss(town):
    town.play(attack("Ash", "Birch", 8) | {"take": "power"})
    town.play({"faction": "Birch", "move": "recover"})
    assert "Ash’s attack" in last(town).text and links(last(town)) == [1]


def test_revealing_a_hunter_leaves_the_old_recap_and_links_to_it(town):
    before = last(town.play(visit(6))).text
    town.play(scenes=[{"faction": "Birch", "reveal": "hunter"}])
    assert viewer_of(town).recap(1).text == before and "hunter" not in before
    assert "hunter" in last(town).text and links(last(town)) == [1]


def test_every_open_blow_at_the_crew_is_told(town):
    names = "Cedar", "Elm", "Fir", "Hazel", "Larch"
    for name in names:
        town.faction(name, power="d6", wealth="d6")
    text = last(town.play(*(visit(9) | {"faction": name} for name in names))).text
    assert all(name in text for name in names)


@pytest.mark.parametrize(
    ("tag", "forms"),
    [
        ("Thick Walls", ("thick walls", "", "")),
        ("Private Bailiffs", ("Private Bailiffs", "", "")),
        ("Ledger: The Red Book", ("", "the Red Book", "")),
        ("Owns the Deeds", ("", "the Deeds", "")),
        ("A boat", ("", "the boat", "")),
        ("Ruthless", ("", "", "being Ruthless")),
        ("Knows the Flats", ("", "", "knowing the Flats")),
        ("Never Sleeps", ("", "", "")),
    ],
)
def test_a_tag_is_worked_in_only_where_that_is_safe(tag, forms):
    assert tuple(in_form(tag, form) for form in ("asset", "the", "being")) == forms


def test_the_gms_pressures_stand_apart_in_their_own_words(town):
    pressures = {"world": "Bread is dear.", "party": "The boat leaks"}
    text = last(town.play(pressures=pressures, ignored=["party"], crew=[strike(8)])).text
    assert re.search(r"In the wider world: Bread is dear\. [^.]*: The boat leaks\.", text)


def test_a_fall_is_told_as_the_result_of_the_blow(town):
    town.faction("Cedar", power="d2", wealth="d4").play(scenes=[{"faction": "Ash", "power": "+1"}])
    blow = attack("Birch", "Cedar", 8) | {"take": "power", "rolled": {"own": 8, "power": 1}}
    town.play(blow, scenes=[{"faction": "Birch", "war": "Cedar"}])
    [fall] = [e for each in last(town).paragraphs for e in each if "won the war" in e.story]
    assert re.search("broken|fell|rebuild", fall.story) and "Birch" in fall.story.split(".")[0]


def test_they_is_not_used_where_it_could_mean_the_other_side():
    naming = Naming({name: name for name in ("Ash", "Birch", "Cedar")})

    def said(one, verb, other):
        words = Word(one, name=one), Word(f" {verb} "), Word(other, name=other)
        return "".join(each.text for each in naming.worded(words))

    assert said("Ash", "beat off", "Birch") == "Ash beat off Birch"
    assert said("Ash", "attacked", "Cedar") == "Ash attacked Cedar"
    assert said("Ash", "robbed", "Cedar") == "They robbed Cedar"


def test_a_close_on_other_business_keeps_one_subject(viewer):
    wording = wording_of(viewer.rules.name)
    busy = {e for uses in wording.entries.values() for e in uses.get("busy", "").splitlines()}
    for _, recap in recaps(viewer):
        for clause, frame in pairwise(recap.phrasings):
            assert frame not in busy or clause.startswith("{who} ")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("City Watch", "the City Watch"),
        ("Church of St. Orrin", "the Church of St. Orrin"),
        ("Thieves' Guild", "the Thieves' Guild"),
        ("Gutter Saints", "the Gutter Saints"),
        ("The Red Hand", "the Red Hand"),
        ("Vane's Company", "Vane's Company"),
        ("Corvane and Sons", "Corvane and Sons"),
        ("House Orrow", "House Orrow"),
        ("Order Sixty", "Order Sixty"),
        ("Lady Vex", "Lady Vex"),
    ],
)
def test_a_body_of_people_takes_its_article(name, said):
    assert in_prose(name) == said


def test_the_same_move_twice_is_told_once(town):
    text = last(town.play(visit(12), visit(12) | {"spend": True})).text
    assert text.count("street") <= 1 and re.search("second time|same again", text)


def test_a_link_that_players_lose_leaves_a_marked_gap(town):
    town.write("GM/Zq.md", "Hush.").play(scenes=[{"why": "Word came from [[Zq]]."}])
    assert "Word came from […]." in last(town).text and "Zq" not in town.public()


def test_a_run_of_failures_is_counted_across_a_pause(town):
    town.play(attack("Ash", "Birch", 1)).play(attack("Ash", "Birch", 1))
    for _ in range(8):
        town.play()
    assert "third" in last(town.play(attack("Ash", "Birch", 1))).text


def test_wealth_that_a_faction_loses_is_not_told_as_the_crews_gain(town):
    order = {"move": "interfere", "target": "Birch", "take": "wealth"}
    for _ in range(2):
        told = last(town.play(crew=[order | {"rolled": {"own": 8, "power": 1}}])).paragraphs[0][0]
        loss = told.story.split(". ")[1]
        assert "Birch" in loss and not re.search("crew|They", loss)


def test_a_verb_agrees_with_a_name():
    names = "the Brethren", "the Rooks", "the Guild"
    assert [in_form(each, "+strikes").split()[-1] for each in names] == [
        "strike",
        "strike",
        "strikes",
    ]
