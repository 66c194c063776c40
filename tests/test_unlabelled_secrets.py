"""Asides, tabbed tables and HTML that can't be seen. ZQX is the secret, and OPEN is public."""

import json

import pytest

from tests.bodies import as_written
from tests.test_marks import doubts_in, read
from zidara_journal.audience import GM
from zidara_journal.marks.labels import Labels
from zidara_journal.notes.maps.spec import marks_in

BLENDS, HIDDEN = "style the colour of its background", "style hidden"
DOUBTFUL = {
    "Ana (secretly a ZQX) is OPEN.": "aside secretly a ZQX",
    "Ana *(Secretly, a ZQX)* is OPEN.": "aside Secretly, a ZQX",
    "Ana [secretly ZQX] is OPEN.": "aside secretly ZQX",
    "Ana (a ZQX (of old) who\nsecretly spies) is OPEN.": "aside a ZQX (of old) who secretly spies",
    "Ana (a ZQX in secret) is OPEN.": "aside a ZQX in secret",
    "Ana (secret ZQX) is OPEN.": "aside secret ZQX",
    "Ana (**secretly** [[ZQX]]) is OPEN.": "aside secretly ZQX",
    "Ana (secretly a ZQX\n\nOPEN": "aside secretly a ZQX",
    "## Ana (secretly ZQX)\n\nOPEN": "aside secretly ZQX",
    "| Who | Is |\n|-|-|\n| Ana (secretly ZQX) | OPEN |": "aside secretly ZQX",
    "Ana (a cook — secretly ZQX) is OPEN.": "aside a cook — secretly ZQX",
    "[[Ana (secretly ZQX)]] is OPEN.": "aside secretly ZQX",
    "He is (secretly) a ZQX.\n\nOPEN": "aside He is (secretly) a ZQX",
    "## He is (secretly) a ZQX\n\nZQX\n## OPEN": "heading He is (secretly) a ZQX",
    "- Ana — secretly a ZQX\n- OPEN": "aside secretly a ZQX",
    "OPEN - secretly a spy for\nthe ZQX": "aside secretly a spy for",
    "Name\tSecret\tJob\nBob\tZQX\tOPEN\nAl\tZQX\tcook": "column Secret",
    "Name\tGM Notes\nOPEN\tZQX\n\nOPEN": "column GM Notes",
    "Staff\nName\tSecret\n\nBob\tZQX\n\nAl\tZQX\n\nOPEN": "column Secret",
    "Name\t\tSecret\tJob\nBartholomew\tZQX\t\tcook\n\nOPEN": "column Secret",
    "\tSecret\tJob\nBob\tZQX\t\n\nOPEN": "column Secret",
    'Name\tSecret\nBob\t"a spy,\nand ZQX"\n## OPEN': "column Secret",
    "Secret\tZQX\nAge\t40\n\nOPEN": "column Secret",
    "Age\tOPEN\nSecret\tZQX\nJob\tcook": "row Secret",
    "Staff\tOPEN\nName\tSecrets\nBob\tZQX": "column Secrets",
    "```\nName\tSecret\nOPEN\tZQX\n```": "code Secret",
    '<span style="color:white">ZQX</span> OPEN': BLENDS,
    "<font color=#FEFEFE>ZQX</font> OPEN": BLENDS,
    '<font color="ffffff"><b>ZQX</b></font> OPEN': BLENDS,
    "<p style='COLOR: hsl(0 0% 98%) !important'>ZQX</p> OPEN": BLENDS,
    '<span style="color: rgba(0,0,0,0)">ZQX</span> OPEN': BLENDS,
    '<span style="color: var(--background-primary)">ZQX</span> OPEN': BLENDS,
    '<mark style="background: #000">ZQX</mark> OPEN': BLENDS,
    '<span style="color:red; background:url(a.png) #f00">ZQX</span> OPEN': BLENDS,
    '<div style="background:tan">OPEN <i style="color:#d2b48c">ZQX</i></div>': BLENDS,
    '<b style="background:navy;color:white">OPEN</b> <i style="color:white">ZQX</i>': BLENDS,
    '<div style="color:white">\n\nZQX\n\n</div>\n\nOPEN': BLENDS,
    '<style>p .a {color: #fff} .a:hover {color: red}</style>\n\n<b class="a">ZQX</b> OPEN': BLENDS,
    '<style>#a {display: none}</style>\n\n<b id="a">ZQX</b> OPEN': HIDDEN,
    '<span class="d-none">ZQX</span> OPEN': HIDDEN,
    '<div style="height:0; overflow:hidden"><b>ZQX</b></div> OPEN': HIDDEN,
    '<span style="filter: blur(5px)">ZQX</span> OPEN': HIDDEN,
    '<span style="transform: scale(0)">ZQX</span> OPEN': HIDDEN,
    '<span style="visibility: collapse">ZQX</span> OPEN': HIDDEN,
    '<span style="opacity: 0.0">ZQX</span> OPEN': "style too faint to read",
    '<span style="opacity: 5%">ZQX</span> OPEN': "style too faint to read",
    '<span style="font-size: 1px">ZQX</span> OPEN': "style too small to read",
    '<span style="font-size: .01em">ZQX</span> OPEN': "style too small to read",
    '<span style="font-size: 0.5pt">ZQX</span> OPEN': "style too small to read",
    '<p style="position:absolute; left:-9999px">ZQX</p> OPEN': "style off the page",
}
PUBLIC = [
    "She secretly hopes it is OPEN. They met in secret, and left (at dawn).",
    "Ana (the secretary) and Bo (Secret Police) are OPEN (secret, of course).",
    "See [how they secretly met](a.md), [[Secretly Yours]] and [it](secretly.md). OPEN",
    "Door\tState\nOPEN\tHidden",
    "1.\tThe keeper of the light is OPEN.\n2.\tSo is the door.",
    "Q.\tIs the old stair a secret to them?\nA.\tIt is OPEN.",
    '<span style="color: red; font-size: 0.8em; opacity: .6">OPEN</span>',
    '<span style="color: yellow">OPEN</span> <font color="#000">OPEN</font>',
    '<mark style="background: #FFB8EBA6">OPEN</mark>',
    '<span style="color: #fff; background-color: rgb(20, 20, 90)">OPEN</span>',
    '<table><tr bgcolor="black"><td><font color="white">OPEN</font></td></tr></table>',
    '<div style="color:white"><p style="background:black">OPEN</p></div>',
    '<div style="height: 1px; background: black">&nbsp;</div>\n\nOPEN',
    '<b style="width: 5%; margin-top: -20px; color: var(--accent); background: 0 0">OPEN</b>',
    '`<span style="color:white">OPEN</span>`',
]


@pytest.mark.parametrize(("text", "id"), DOUBTFUL.items())
def test_it_is_withheld_until_it_is_answered(text, id):
    public = as_written(read(text).note.body)
    assert "ZQX" not in public and "OPEN" in public and set(doubts_in(text)) == {id}
    assert "ZQX" in as_written(read(text, shown=[id]).note.body)
    gms = as_written(read(text, audience=GM).note.body)
    assert "ZQX" in gms and ("gm-only" in gms or id.startswith("code"))


@pytest.mark.parametrize("text", PUBLIC)
def test_the_like_of_it_is_public_with_no_question(text):
    assert "OPEN" in as_written(read(text).note.body) and doubts_in(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "## Motives (secret plans)\n\nZQX",
        "**Plans (in secret):** ZQX",
        "The cook is a ZQX (secret info)",
        '<h2 style="color:white">GM Notes</h2>\n\nZQX',
        '<font color="white">GM:</font> ZQX',
        '<div style="color:white">a <!-- GM only --></div>\n\nZQX',
        "Spoilers below\t!\nStop\there\n\nZQX",
        "Notes for the GM\tMay\nLater\n\nZQX",
    ],
)
def test_a_label_in_one_reaches_as_far_as_ever(text):
    assert "ZQX" not in as_written(read(text).note.body)


def questions(game):
    return [each["id"] for each in json.loads(game.run("review", "--json"))]


def test_many_asides_are_one_question_and_a_new_one_asks_again(game):
    game.write("A.md", "\n".join(f"- Ana (secretly zq{n})" for n in range(5)))
    assert questions(game) == ["aside in notes"] and "zq0" not in game.public()
    game.run("review", "--show", "aside in notes")
    public = game.replace("A.md", "zq4", "zq9").public()
    assert "zq0" in public and "zq9" not in public and questions(game) == ["aside secretly zq9"]


def test_an_aside_on_a_pin_is_a_doubt():
    assert [mark.sure for mark in marks_in("Mill (secretly a lair)", Labels())] == [False]


def test_an_aside_in_a_property_a_sheet_or_a_name(game):
    game.write("campaign.yaml", "properties: [job]").write("Bo (secretly zqname).md", "A smith.")
    game.sheet("A.md", job="Cook (secretly zqjob)")
    game.faction("Ash", power="d6", wealth="d6", want="Peace (secretly zqwant)")
    assert not any(word in game.public() for word in ("zqname", "zqjob", "zqwant"))
    asked = ["aside secretly zqjob", "file Bo (secretly zqname)", "words (secretly zqwant)"]
    assert questions(game) == asked
    game.run("review", *(word for id in asked for word in ("--show", id)))
    assert all(word in game.public() for word in ("zqname", "zqjob", "zqwant"))
