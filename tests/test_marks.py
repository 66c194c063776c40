"""Marks are sure, doubtful or none. ZQX is the secret, and OPEN is public."""

import json
from random import Random

import pytest

from tests.bodies import as_written
from zidara_journal.audience import GM, TABLE
from zidara_journal.marks.words import WORDS
from zidara_journal.notes.note import NoteFile, read_note
from zidara_journal.notes.settings import NoteSettings
from zidara_journal.text.names import flatten


def read(text, audience=TABLE, shown=()):
    return read_note(
        NoteFile(text.encode(), frozenset(map(flatten, shown))),
        NoteSettings(WORDS, audience, False, frozenset()),
    )


def doubts_in(text):
    findings = read(text).findings
    return [mark.id for mark in (*findings.marks, *findings.parts) if not mark.sure]


def with_every_doubt_shown(text):
    shown = []
    while more := [
        m.id for m in read(text, shown=shown).findings.parts if not m.sure and m.id not in shown
    ]:
        shown += more
    return as_written(read(text, shown=shown).note.body)


SURE = [
    "**GM Notes**\nThe cook lies.\n\nZQX",
    "**GM Notes:**\n\nThe cook lies.\n\nZQX",
    "🔒 **GM Notes**\n\nThe cook lies.\n\nZQX",
    ":lock: __DM’s notes__ 🔒\n\nZQX",
    "- Ale\n- Stew\n**GM Notes**\n\nThe cook lies.\n\nZQX",
    "| a | b |\n|-|-|\n| c | d |\n**GM Notes**\n\nZQX",
    "<div>Menu</div>\n**GM Notes**\n\nZQX",
    "<p><strong>GM Notes</strong></p>\n\n<p>ZQX</p>",
    "> [!info] Staff\n> A cook\n**GM Notes**\n\nZQX",
    "> [!info] Staff\n> ```dataview\n> LIST\n## GM Notes\n\nZQX",
    "> [!info] Staff\n> ```dataview\n> LIST\n\n%% ZQX %%\n\n```\ncode\n```",
    "```js\ncode\n\n## GM Notes\n\nZQX\n\n```js\nmore\n```",
    "```\ncode\n\nGM: ZQX\n\n```\nmore\n```",
    "**GM Notes**\n---\nZQX",
    "**GM Notes**\n\n---\n\nZQX",
    "**GM Notes**\n\na\n\n**Secrets**\n\nZQX",
    "GM NOTES\n\nZQX",
    "**GM** **Notes**\n\nZQX",
    "<font color=red>GM Notes</font>\n\nZQX",
    "**GM Notes** - do not read aloud\n\nZQX",
    "![GM: ZQX](ZQX.png)",
    "--- G.M. only ---\n\nZQX",
    "[GM ONLY]\n\nZQX",
    "**Game Master Notes**\n\nZQX",
    "**DM Eyes Only**\n\nZQX",
    "## GM Notes\n```sh\n# a comment\n```\nZQX",
    "<!-- GM only -->\n\nZQX",
    "%% DM notes below %%\n\nZQX",
    "<!-- GM only -->\n\na\n\n<!-- end of act 1 -->\n\nZQX\n\n<!-- /GM only -->",
    "<!-- GM only -->\n<!-- GM only -->\na\n<!-- /GM only -->\nZQX\n<!-- /GM only -->",
    "<!-- GM only -->\n<!-- secret -->\na\n<!-- /secret -->\nZQX",
    "He lies, ZQX. %%GM only%%",
    "The cook (GM: he (ZQX) is ZQX) smiles.",
    "The cook [**DM note:** ZQX\nZQX] smiles.",
    "The cook (GM: a\n\nZQX",
    "The cook smiles. **Secret:** ZQX\nZQX",
    "The cook is ZQX (GM only).",
    "- Ale\n- (GM) ZQX\n\n  ZQX\n  - ZQX",
    "- [ ] GM: ZQX",
    "GM: it goes like this:\n\n1. ZQX\n\n2. ZQX",
    "DM - ZQX",
    "a[^1]\n\n[^1]: GM note: ZQX",
    "Name | GM notes\n-|-\nAl | ZQX",
    "| Name | Secret | Job |\n|-|-|-|\n| Al | x | ZQX | baker |",
    "| a | b |\n|-|-|\n| **GM only** | |\n| c | ZQX |",
    '<span style="opacity: 0">ZQX</span>',
    "| Name | Secret |\n| Bob | ZQX |",
    "| a | b | c | d |\n|-|-|-|-|\n| Age | 40 | **Secret** | ZQX |",
    "| Age | 40 | **Secret** | ZQX |\n|-|-|-|-|",
    "The cook is a ZQX — GM only",
    "ZQX - GM only",
    "The maid is a ZQX **GM ONLY**",
    "The maid is a ZQX. _DM only._",
    "The ZQX is the one who\nlies (GM only).",
    "(GM: 1) ZQX 2) ZQX)",
    "(GM: a) ZQX b) ZQX",
    "(GM: he smiles :) and ZQX)",
    "<aside>\n💡 GM Note: x\n\nZQX\n\n</aside>",
    "<aside>\n💡\n\n**GM Notes**\n\nZQX\n\n</aside>",
    '!!! secret "Truth"\n    ZQX\n\n    ZQX',
    '??? note "GM notes"\n\nZQX',
    '<div id="gm-notes">\n\nZQX\n\n</div>',
    '<h2 id="gm-notes">GM Notes</h2>\n\nZQX',
    "## GM Notes {#gm-notes}\n\nZQX",
    "- GM: a\n\n  > ZQX",
    "Secret:: ZQX",
]
DOUBTFUL = {
    "## The Lighthouse Keeper\n\nZQX": "heading The Lighthouse Keeper",
    "## Notes for the GM\n\nZQX": "heading Notes for the GM",
    "## Hidden Valley\n\nZQX": "heading Hidden Valley",
    "## Motives (secret)\n\nZQX": "heading Motives (secret)",
    "## ShopKeeper\n\nZQX": "heading ShopKeeper",
    "## Geheimnisse\n\nZQX": "heading Geheimnisse",
    "## Notes du MJ\n\nZQX": "heading Notes du MJ",
    "## Тайны\n\nZQX": "heading Тайны",
    "**Segreti**\n\nZQX": "line Segreti",
    "Caché : ZQX": "line Caché",
    "**Notes (GM)**\n\nZQX": "line Notes (GM)",
    "Note to GM: ZQX": "line Note to GM",
    "Hidden motive: ZQX": "line Hidden motive",
    "- **Dark secret:** ZQX": "line Dark secret",
    "**Hidden motive** – ZQX": "line Hidden motive",
    "Draft: ZQX ft": "line Draft",
    "Played in May. DM: ZQX": "phrase DM",
    "A door (hidden) to ZQX": "bracket hidden",
    "> [!quote] Private Jenkins\n> ZQX": "callout Private Jenkins",
    "> [!secret]\n\nZQX": "after secret",
    "| Name | True motive (GM) |\n|-|-|\n| Al | ZQX |": "column True motive (GM)",
    "| Session | DM |\n|-|-|\n| 1 | ZQX |": "column DM",
    "<table><tr><th>Al</th><th>DM</th></tr><tr><td>1</td><td>ZQX</td></tr></table>": "column DM",
    "```encounter\nname: ZQX\n```": "block encounter",
    "```\nSecret: ZQX\n```": "code Secret",
    "**Secrets**\n\na\n\n**Menu**\n\nZQX": "after Secrets",
    "**GM Notes**\n\na\n\n---\n\nZQX": "after GM Notes",
    "## Inn\n\n**GM Notes**\n\na\n\n### Menu\n\nZQX": "after GM Notes",
    "Secrets:\n- a\n\nZQX": "after Secrets",
    "SPOILERS BELOW\n\n## Plot\n\nZQX": "notice SPOILERS BELOW",
    "Spoiler alert!\n\nZQX": "notice Spoiler alert",
    "Take care. Spoilers ahead, so stop.\n\nZQX": "notice Spoilers ahead",
    "The rest of this page is GM only.\n\n# A\n\nZQX": "notice The rest of this page is GM only",
    "> [!warning] GM only below\n\nZQX": "notice GM only below",
    "Motives (GM only)\n\nZQX": "after GM only",
    "| | |\n|-|-|\n| Name | GM Notes |\n| Bob | ZQX |": "column GM Notes",
    "| a | b |\n|-|-|\n| c | d |\n| **Name** | **Secret** |\n| Bob | ZQX |": "column Secret",
    "| a | b |\n|-|-|\n| ZQX | GM only |": "row GM only",
    "<table><tr><td>Name</td><td>GM Notes</td></tr><tr><td>Bob</td><td>ZQX</td></tr></table>": "column GM Notes",
    "## GM情報\n\nZQX": "heading GM情報",
    "## DM笔记\n\nZQX": "heading DM笔记",
    "## Not for players\n\nZQX": "heading Not for players",
    "## Referee Notes\n\nZQX": "heading Referee Notes",
    "## Keep hidden from players\n\nZQX": "heading Keep hidden from players",
    "## What the players don't know\n\nZQX": "heading What the players don't know",
    "## Behind the screen\n\nZQX": "heading Behind the screen",
    "SPOILER! He is ZQX": "line SPOILER",
    "Note for the GM when they all get to the foot of the stairs: ZQX": "line Note for the GM",
    "a[^1]\n\n[^1]: GM: a\n\n    ZQX": "phrase GM",
    "He is ||ZQX [[a|b]]|| now": "block ||spoiler||",
    ">!ZQX!<": "block >!spoiler!<",
    "He is kind {>> ZQX <<} to all": "block {>>comment<<}",
    "He is kind {{secret ZQX {{a}} ZQX}} to all": "block secret",
    "{{< spoiler >}}\na\n\nZQX\n{{< /spoiler >}}\n\nb": "block spoiler",
    "a\n\n<!-- hide -->\nZQX\n<!-- /hide -->\n\nb": "marker hide",
    "The cook, who is old, and tall, is friendly - GM: he is ZQX.": "phrase GM",
    "He is nice - GM: ZQX": "phrase GM",
    "The cook is friendly (note to DM: ZQX). He sells pies.": "bracket note to DM",
}


@pytest.mark.parametrize("text", SURE)
def test_no_answer_to_a_doubt_shows_what_is_sure(text):
    text = f"OPEN\n\n{text}\n"
    assert "ZQX" not in with_every_doubt_shown(text) and "OPEN" in as_written(read(text).note.body)
    assert "ZQX" in as_written(read(text, audience=GM).note.body)


@pytest.mark.parametrize(("text", "id"), DOUBTFUL.items())
def test_a_doubt_is_withheld_until_it_is_answered(text, id):
    text = f"OPEN\n\n{text}\n"
    assert "ZQX" not in as_written(read(text).note.body) and "OPEN" in as_written(
        read(text).note.body
    )
    assert doubts_in(text) == [id]
    assert "ZQX" in as_written(read(text, shown=[id]).note.body)


@pytest.mark.parametrize(
    "text",
    [
        "## The Secret Stair\n\nOPEN",
        "The innkeeper said: OPEN",
        "Hidden in the cliffs is an OPEN cave.",
        "A **secret** door is OPEN.",
        "- Private rooms are OPEN\n- Ask the DM",
        "**Private rooms** are OPEN.",
        "## Arms Cache\n\nOPEN",
        "At 10:30 the keeper is OPEN.",
        "See [secret](https://example.org/gm:1) and [[GM Notes]]. OPEN",
        "| Door | State |\n|-|-|\n| OPEN | Hidden |",
        "**GM Notes**\n\na\n\n## Menu\n\nOPEN",
        "## Inn\n\n**GM Notes**\n\na\n\n---\n\n## Menu\n\nOPEN",
        "<!-- GM only -->\na\n<!-- end GM only -->\nOPEN",
        "%% a secret door is here %%\n\nOPEN",
        "The cook (GM: a) is OPEN.",
        "- GM: a\n- OPEN",
        "[[GM Notes]]\n\nOPEN\n\n[Secrets](a.md)\n\nOPEN",
        "> [!note]\n> ## GM Notes\n> a\n\nOPEN",
        "```md\n%% a %% <!-- GM only -->\n```\nOPEN",
        "Intro\n\nThe cook is a spy (GM only)\n\nOPEN",
        "- Rope\n  > [!secret]\n  > cursed\n- OPEN",
        "## GM Notes {#gm-notes}\n\na\n\n## Menu\n\nOPEN",
        "It is a secret.\n\nThe keeper is below.\n\nThe key is hidden below.\n\nOPEN",
        "OPEN, but he keeps it **secret**. If in doubt, ask the GM",
        "They trade OPEN in **secret information**",
        "Visibility: poor\n\nHidden: no\n\nOPEN",
        "```meta-bind-button\nhidden: true\n```\n\nOPEN",
        "| a | b | c | d |\n|-|-|-|-|\n| a || OPEN ||\n\n`a ||b|| c`",
        "The cook (GM: room 1) is OPEN.\n\n1) Ale",
        "<aside>\nGM: a\n</aside>\n\nOPEN",
        "<aside>\n**GM Only**\n\na\n</aside>\n\nOPEN",
        "The players ask the judge, and no players are hurt. OPEN",
        "!!! secret\n    a\n\nOPEN",
    ],
)
def test_unmarked_text_is_public_with_no_question(text):
    assert "OPEN" in as_written(read(text).note.body)
    assert doubts_in(text) == []


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("# Bob\n\nVisibility: GM only", "key Visibility: GM only"),
        ("# Bob\n\nAge: 4\nGM Only: Yes", "key GM Only: Yes"),
        ("# Bob\n\n**Hidden:** Yes", "key Hidden: Yes"),
        ("# Bob\n\nTags: NPC, Secret", "tag Secret"),
        ("visibility:: gm", "key visibility: gm"),
        ("Bob [visibility:: gm] is here.", "key visibility: gm"),
        ("---\nhide: true\n---", "key hide: true"),
    ],
)
def test_a_property_in_the_text_puts_the_whole_note_in_doubt(game, text, id):
    assert doubts_in(text) == [id]
    assert "ZQX" not in game.write("A.md", f"{text}\n\nZQX").public()


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("He is nice - GM: x", "<p>He is nice</p>"),
        ("He is nice (note to DM: spy). He sells pies.", "<p>He is nice. He sells pies.</p>"),
        ("He (GM: 1) spies 2) poisons) cooks.", "<p>He cooks.</p>"),
        ("- Rope\n  > [!secret]\n  > cursed\n- Oil", "<li>Rope</li>\n<li>Oil</li>"),
    ],
)
def test_only_the_marked_words_go(text, html):
    assert html in as_written(read(text).note.body)


def test_a_callout_leaves_the_gms_list_whole():
    html = as_written(read("- Rope\n  > [!secret]\n  > cursed\n- Oil", audience=GM).note.body)
    assert html.count("<ul>") == 1 and html.index("gm-only") < html.index("</li>")


@pytest.mark.parametrize(
    ("text", "looks_public"),
    [
        ("Played in May. DM: Ana", True),
        ("Draft: 12 ft", True),
        ("He is nice - GM: he is the spy", False),
        ("**Keeper:** the butler did it", False),
    ],
)
def test_only_a_name_or_a_figure_is_suggested_as_public(text, looks_public):
    assert [mark.looks_public for mark in read(text).findings.parts] == [looks_public]


def test_a_fence_that_is_never_closed_ends_with_its_callout():
    html = as_written(read("> [!info]\n> ```dataview\n> LIST\n## Overview\nOPEN\n").note.body)
    assert "Overview</h2>" in html and "<p>OPEN</p>" in html


def test_a_hidden_column_leaves_a_whole_table():
    html = as_written(read("| Name | Secret | Job |\n|-|-|-|\n| Al | ZQX | baker |\n").note.body)
    assert "<td>Al</td>\n<td>baker</td>" in html and html.count("<th>") == 2


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("a\n**GM Notes**\nZQX", '<p>a</p>\n<div class="gm-only">'),
        ("- a\n- GM: ZQX", '<li><span class="gm-only">GM: ZQX</span></li>'),
        ("a (GM: *ZQX*) b", '<span class="gm-only"> (GM: <em>ZQX</em>)</span> b'),
        ("a %% *ZQX* <b> %%", '<span class="gm-only comment">*ZQX* &lt;b&gt;</span>'),
    ],
)
def test_the_gm_sees_what_is_withheld(text, html):
    assert html in as_written(read(text, audience=GM).note.body)


LABELS = [
    *("GM Notes", "DM only", "Secrets", "Spoiler", "Keeper's notes", "Notes for the GM"),
    *("True motive (GM)", "Hidden motive", "Motives (secret)", "Geheim", "Secreto", "Draft"),
]
DRESSES = ["{}", "**{}**", "__{}__", "🔒 {}", "*{}*", "<b>{}</b>", "=={}==", "1. {}", "{} ⚠️"]
FORMS = [
    "## {}\n\nZQX\n\n### ZQX\n\n- ZQX",
    "###### {}\nZQX",
    "<h3>{}</h3>\nZQX",
    "{}\n===\nZQX",
    "{}: ZQX\nZQX",
    "{}:\nZQX\n\nZQX",
    "{}:\n\n- ZQX\n\n---\n\nZQX",
    "- {}: ZQX\n  - ZQX\n\n  ZQX",
    "> {}: ZQX\n> ZQX",
    "> [!note]- {}\n> ZQX\n>\n> > ZQX\nZQX",
    "Words. {}: ZQX",
    "Words ({}: ZQX) words",
    "\n| a | {} |\n|-|-|\n| b | ZQX |\n| c | ZQX |",
    "<details><summary>{}</summary>\n\nZQX\n\n</details>",
]
AROUND = [
    *(
        "Words.",
        "- a\n- b",
        "1. a\n   - b",
        "> a",
        "> [!info] a\n> b",
        "| a | b |\n|-|-|\n| c | d |",
    ),
    *(
        "<div>a</div>",
        "<div>",
        "```\na\n```",
        "```js\na",
        "~~~",
        "> ```\n> a",
        "---",
        "## A",
        "a\n===",
    ),
    *("    a", "`a", "[a]: b", "[^1]: a", "**A**", "%% a %%", "<!-- a -->", "![[a]]", "$$"),
]


@pytest.mark.parametrize("seed", range(4))
def test_no_mark_lets_its_text_out_however_it_is_dressed_and_placed(seed):
    random = Random(seed)
    for _ in range(500):
        label = random.choice((str, str.upper, str.lower))(random.choice(LABELS))
        if random.random() < 0.2:
            marked = (
                f"{random.choice(('**{}**', '🔒 **{}**', '<b>{}</b>')).format(label)}\nZQX\n\nZQX"
            )
        else:
            marked = random.choice(FORMS).format(random.choice(DRESSES).format(label))
        pieces = [*random.choices(AROUND, k=random.randint(0, 3)), marked]
        pieces += random.choices(AROUND, k=random.randint(0, 2))
        text = "Start\n\n" + "".join(each + random.choice(("\n", "\n\n")) for each in pieces)
        assert "ZQX" not in json.dumps(read(text).note), text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<div>" * 600, "HTML tags are open"),
        ("<b>a " * 600, "HTML tags are open"),
        ("| a | b |\n|-|-|\n" + "| c | d |\n" * 40_000, "table cells"),
        ("".join(f"a[^{n}]\n\n[^{n}]: b\n\n" for n in range(1100)), "footnotes"),
    ],
    ids=range(4),
)
def test_a_note_that_would_take_minutes_is_refused(game, text, cause):
    said = game.write("A.md", f"ZQX\n\n{text}").run("build", "--no-pdf")
    assert "A.md:" in said and cause in said and "ZQX" not in game.public()
