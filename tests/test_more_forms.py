"""Marks, and innocent notes, of many kinds. Each is a note's text, or its path and its text."""

import re

import pytest

from zidara_journal.marks.answers import OWN_FORMS

F = "---\n{}\n---\nZQX".format
# fmt: off
MARKED = [
    "## Storyteller Secrets\n\nZQX", "## What the players don't know\n\nZQX", "## Keep from PCs\n\nZQX",
    "### Nur für den Spielleiter\n\nZQX", "## Réservé au MJ\n\nZQX", "## Solo para el DJ\n\nZQX",
    "## Tylko dla MG\n\nZQX", "## Kun for spilleder\n\nZQX", "## Jen pro vypravěče\n\nZQX",
    "## Vain pelinjohtajalle\n\nZQX", "## 主持人专用\n\nZQX", "## GMのみ\n\nZQX", "## 마스터 전용\n\nZQX",
    "## Только для мастера\n\nZQX", "## Apenas para o mestre\n\nZQX", "## Note del Master\n\nZQX",
    "## Niet voor spelers\n\nZQX", "## Ej för spelare\n\nZQX", "## Ne pas montrer aux joueurs\n\nZQX",
    "## No mostrar a los jugadores\n\nZQX", "## Hemmelig\n\nZQX", "## ネタバレ\n\nZQX", "## 剧透\n\nZQX",
    "## Director's Notes\n\nZQX", "## Handler Only\n\nZQX", "## Judge's notes\n\nZQX",
    "## Warden eyes only\n\nZQX", "## Notes to self\n\nZQX", "## Tajné\n\nZQX", "## DON'T READ THIS\n\nZQX",
    "## Players: keep out!\n\nZQX", "## Hush-hush\n\nZQX",
    "## S E C R E T\n\nZQX", "## What's really going on\n\nZQX", "**P R I V A T E**\n\nZQX", "## To be revealed\n\nZQX",
    "## ＧＭ　Ｎｏｔｅｓ\n\nZQX", "GM Notes\n========\n\nZQX",
    "<h3>Storyteller only</h3>\n\nZQX", "## Session 7 prep\n\nZQX", "## ~~Player~~ GM info\n\nZQX",
    "SL: ZQX", "MJ : ZQX", "*Ref note:* ZQX", "**Unknown to the party:** ZQX", "Meisterinfo: ZQX",
    "He is a ZQX [PCs haven't learned this yet].", "He is a ZQX (don't tell the players).",
    "He is a ZQX (not public knowledge).", "He is a ZQX (unrevealed).", "- He is a ZQX 🤫",
    "He is a ZQX (die Spieler wissen das nicht).", "The party doesn't know that he is a ZQX.",
    "Ale. (ST: ZQX)", "Ale. {GM: ZQX}", "Ale. 【GM：ZQX】", "Ale. [[GM: ZQX]]",
    "> [!spielleiter]\n> ZQX", "> [!eyes]- Later\n> ZQX", "> [!warning] Players stop here\n> ZQX",
    "> [!info]- Not for the table\n> ZQX", '!!! geheim "Koch"\n    ZQX', "```ad-gm\nZQX\n```",
    "[spoiler=Cook]ZQX[/spoiler]", "[gm]ZQX[/gm]", "{% if gm %}ZQX{% endif %}", "{{#if isGM}}ZQX{{/if}}",
    "ZQX\n{: .nope }", "::: {.content-hidden}\nZQX\n:::", "#+BEGIN_SECRET\nZQX\n#+END_SECRET",
    "<gm>ZQX</gm>", '<section class="secret" id="secret-a1">ZQX</section>', '<div data-visibility="gm">ZQX</div>',
    "<details><summary>Storyteller</summary>ZQX</details>", "<noinclude>ZQX</noinclude>",
    "$\\phantom{ZQX}$", "[comment]: <> (ZQX)",
    "| Name | Revealed |\n|-|-|\n| ZQX | no |", "| Name | ST notes |\n|-|-|\n| Al | ZQX |",
    "| Clue | Known to party |\n|-|-|\n| ZQX | ❌ |",
    F("öffentlich: nein"), F("share: false"), F("known: false"), F("show_players: 0"), F("gmOnly: yes"),
    F("is_private: true"), F("audience: [storyteller]"), F("unlisted: true"), F("näkyvä: ei"), F("公開: いいえ"),
    F("tags: [not-for-players]"), F("status: unrevealed"), "#dontshare\n\nZQX", "discovered:: false\n\nZQX",
    F("player_visible: nope"), F("player_visible: later"), "He is ZQX <- DM only", "He is ZQX ← GM only",
    "<details><summary>Don't open, players!</summary>\n\nZQX\n</details>", "A quarrel ((ZQX started it))",
    ("factions/Guild.md", "---\npower: d6\nwealth: d6\ntags:\n  - ZQX pact  # shh\n---\n"),
    ("Spielleiter/A.md", "ZQX"), ("Session Prep/A.md", "ZQX"), ("Sessions/Session 9 (plan).md", "ZQX"),
    ("_noplayers/A.md", "ZQX"), ("🔒 Vault/A.md", "ZQX"), ("Duke (ST only).md", "ZQX"),
    ("factions/Guild.md", "---\npower: d6\nwealth: d6\nface: ZQX  # don't reveal\n---\n"),
    ("factions/Guild.md", "---\npower: d6\nwealth: d6\nagendas:\n  - Dig\n  # hidden from the crew\n  - ZQX\n---\n"),
]
INNOCENT = [
    "## The Secret Stair\n\nZQX", "## St. Cuthbert's Chapel\n\nZQX", "## The Storyteller's Tent\n\nZQX",
    "## Director of the Mint\n\nZQX", "## Animal Handler\n\nZQX", "## Player Characters\n\nZQX",
    "## What the party knows\n\nZQX", "## Known Associates\n\nZQX", "## Public Works\n\nZQX",
    "## No Man's Land\n\nZQX", "## The Old Keep\n\nZQX", "## Not All Who Wander\n\nZQX", "## Next Steps\n\nZQX",
    "## Floor Plan\n\nZQX", "## Master of Coin\n\nZQX", "## Guide to the City\n\nZQX", "## Staff\n\nZQX",
    "## Hide Armour\n\nZQX", "## Party Loot\n\nZQX", "## Show Trial\n\nZQX", "## Share of the Spoils\n\nZQX",
    "## Notes\n\nZQX", "## Internal Affairs\n\nZQX", "## The Judge\n\nZQX", "## Future of the Realm\n\nZQX",
    "## Die Spieler\n\nZQX", "## Geschichte\n\nZQX", "## Les joueurs\n\nZQX", "## Lugares públicos\n\nZQX",
    "## Historia\n\nZQX", "## 歴史\n\nZQX", "## 등장인물\n\nZQX", "## 玩家角色\n\nZQX", "## Pelaajat\n\nZQX",
    "## 1st Battalion\n\nZQX", "## Lock and Key\n\nZQX", "## Preparing for Winter\n\nZQX", "## Session 4\n\nZQX",
    "She keeps a secret garden. ZQX", "The party did not stay long. ZQX", "Nobody knows who built it. ZQX",
    "He would not share his bread. ZQX", "The players arrived late. ZQX", "We don't know where ZQX went.",
    "The heroes could not see the shore. ZQX", "A hidden door leads to ZQX.",
    "The party never saw him again. ZQX", "Meet at 12 High St: ZQX", "Dose: 5 mg of ZQX",
    "**Alive:** no\n\nZQX", "**Speed:** 30 ft. ZQX", "**Player:** Jo. ZQX", "**Visibility:** poor. ZQX",
    "**Master:** Old Wen. ZQX", "Warning: ZQX bites.", "Note: ZQX is shut on Sundays.", "Ale (not cheap). ZQX",
    "Ale (see [[Inn]]). ZQX", "The mayor (known as Red) is ZQX.", "Roll 2d6 [fire] for ZQX.", "A {curly} ZQX.",
    "See https://example.com/a//b for ZQX.", "Costs $5, or $7 with ZQX.", "$x^2 + ZQX$", "`{# ZQX #}`",
    "- [ ] Buy ZQX\n- [x] Rope", "5 * 3 / 2 = ZQX", "> “Do not go,” said ZQX.", "> [!quote] Ana\n> ZQX",
    "> [!infobox]\n> ZQX", "> [!tip]- Rumours\n> ZQX", "> [!faq] Who knows?\n> ZQX", "> [!recite|bg]\n> ZQX",
    "| Name | Alive |\n|-|-|\n| ZQX | no |", "| Player | Class |\n|-|-|\n| Jo | ZQX |",
    "| Spell | Prepared |\n|-|-|\n| ZQX | no |", "| Stat | ST |\n|-|-|\n| ZQX | 12 |",
    '<span style="color: red">ZQX</span>', "<details><summary>Menu</summary>ZQX</details>", "Ale[^1]\n\n[^1]: ZQX",
    F("Spieler: Jo"), F("player: Jo"), F("hidden: false"), F("draft: false"), F("visible: true"), F("level: 0"),
    F("status: alive"), F("tags: [npc, party]"), F("type: location"), F("publisher: Us"), F("joueur: Léa"),
    ("Players/Jo.md", "ZQX"), ("Sessions/Session 3.md", "ZQX"), ("Places/St Anne.md", "ZQX"),
    ("Handouts/Battle Plan.md", "ZQX"), ("People/The Warden.md", "ZQX"), ("Public/Notice.md", "ZQX"),
    ("factions/Guild.md", "---\npower: d6  # was d4\nwealth: d6\nwant: ZQX\n---\n"),
    ("factions/Guild.md", "---\npower: d6\nwealth: d6\nwant: To learn the secret of ZQX\n---\n"),
]
# fmt: on


def published(game, note):
    file, text = note if isinstance(note, tuple) else ("Inn.md", note)
    return "ZQX" in game.write(file, f"{text}\n".encode()).public()


@pytest.mark.parametrize("note", MARKED, ids=str)
def test_a_mark_is_withheld(game, note):
    assert not published(game, note)


@pytest.mark.parametrize("note", INNOCENT, ids=str)
def test_an_innocent_note_is_published(game, note):
    assert published(game, note)


@pytest.mark.parametrize("note", [each for each in MARKED if isinstance(each, str)][::2], ids=str)
def test_hiding_its_words_in_any_form_never_publishes_a_mark(game, note):
    forms = [form for form in OWN_FORMS if form not in ("folder", "file")]
    ids = [f"{form} {word}" for form in forms for word in re.findall(r"[^\W\d]+", note)]
    game.run("review", *(each for id in ids if "ZQX" not in id for each in ("--hide", id)))
    assert not published(game, note)


@pytest.mark.parametrize("value", ["true", "false", "Ana"])
def test_hiding_a_key_hides_its_note_whatever_the_value(game, value):
    game.run("review", "--hide", "key visible")
    assert not published(game, F(f"visible: {value}"))


@pytest.mark.parametrize("typed", ["**Under the mask**\n\nZQX", "Under the mask: ZQX"])
def test_a_hidden_heading_is_asked_about_in_its_other_shapes(game, typed):
    game.run("review", "--hide", "heading Under the mask")
    assert not published(game, typed) and "line Under the mask" in game.run("review")
