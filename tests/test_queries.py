"""Dataview's language. What is expected follows its manual and its source."""

import html
import random
import re

import pytest

from tests.tables import Game
from zidara_journal.cache import Cache
from zidara_journal.campaign.campaign import load
from zidara_journal.dataview.evaluate import Evaluator
from zidara_journal.dataview.functions import FUNCTIONS
from zidara_journal.dataview.parse import parse
from zidara_journal.dataview.parsed import ParsedQueries
from zidara_journal.dataview.run import run, run_field
from zidara_journal.dataview.shortlist import Shortlists
from zidara_journal.problems import Refusal
from zidara_journal.review.answering import players_sources
from zidara_journal.text.names import unlinked

KEYS = ["trade", "home", "age", "allies", "Born On", "ruler", "stats", "group", "Bonus (melee)"]
SHOWN = "marks: {show: {link Unwritten: [all]}}\n"


def village(game):
    game.write("campaign.yaml", f"seed: s\nproperties: {KEYS}\n{SHOWN}")
    ana = {"Born On": "1990-03-31", "stats": {"Wits": 3}, "Bonus (melee)": "+2", "cult": "zqhide"}
    game.sheet(
        "People/Ana.md",
        "#npc/smith [[Upton]]",
        trade="Smith",
        home="[[Eelgate]]",
        age=40,
        allies=["[[Bo]]", "[[Spy]]", "[[Cy|Cyril]]"],
        **ana,
    )
    game.sheet(
        "People/Bo.md",
        trade="ferryman",
        home="[[Places/Eelgate|the gate]]",
        age=9,
        tags=["npc"],
        aliases=["Bosun"],
    )
    game.write(
        "People/Old/Cy.md",
        "#NPC\n\ntrade:: Smith\n- He lives in [home:: [[Upton]]], aged (age:: 100).",
    )
    game.sheet("People/Spy.md", "#npc", hidden=True, trade="Spy", home="[[Eelgate]]")
    game.sheet("Peoples.md", allies=["[[Unwritten]]"])
    game.sheet("Places/Eelgate.md", "[[Ana]] [[Spy]] %% [[Bo]] %%", ruler="[[Ana]]")
    return game.write("Places/Upton.md", "A town.")


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    return players_sources(load(village(Game(tmp_path_factory.mktemp("village"))).root)).wiki


def answer(wiki, text, shortlists=None):
    page = wiki.pages["Places/Eelgate.md"]
    shortlists = shortlists or Shortlists(wiki.catalogue)
    result = run(parse(text), page, Evaluator(wiki.catalogue, page), shortlists)
    return "; ".join(" | ".join(map(said, line.cells)) for line in result.lines)


def said(cell):
    return ", ".join(unlinked(str(piece)) for piece in cell)


def words(markup):
    article = re.search(r"</h1>(.*)</article>", markup, re.DOTALL)[1]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", article)).split())


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('LIST FROM "People"', "Ana; Bo; Cy"),
        ('list from "People/" and -"People/Old"', "Ana; Bo"),
        ('LIST FROM "People/Bo" OR "Places/Upton.md"', "Bo; Upton"),
        ("LIST FROM #npc", "Ana; Bo; Cy"),
        ("LIST FROM #npc AND !(#npc/smith)", "Bo; Cy"),
        ("LIST WHERE trade = “ferryman”", "Bo"),
        ("LIST FROM [[]]", "Ana; Bo"),
        ("LIST FROM [[#]] // a remark", "Ana; Bo"),
        ("LIST FROM [[Upton]]", "Ana; Cy"),
        ("LIST FROM [[Unwritten]]", "Peoples"),
        ("LIST FROM [[Spy]] or outgoing([[Spy]])", ""),
        ("LIST FROM outgoing([[]])", "Ana"),
        ("LIST WHERE home = this.file.link", "Ana; Bo"),
        ("LIST WHERE [[Eelgate]] = Home", "Ana; Bo"),
        ('LIST WHERE home = link("Upton")', "Cy"),
        ('LIST WHERE home = "Eelgate"', ""),
        ("LIST WHERE home = [[Spy]] OR contains(allies, [[Spy]])", ""),
        ("LIST WHERE contains(allies, [[Unwritten]])", "Peoples"),
        ("LIST WHERE contains(string(home), this.file.name)", "Ana; Bo"),
        ("LIST WHERE contains(file.outlinks, this.file.link)", "Ana; Bo"),
        ('LIST WHERE contains(file.tags, "#npc/s")', "Ana"),
        ('LIST WHERE econtains(file.etags, "#npc")', "Bo"),
        ('LIST WHERE icontains(trade, "FERRY")', "Bo"),
        ("LIST WHERE age < 10", "Bo; Peoples; Eelgate; Upton"),
        ("LIST WHERE age AND age < 10", "Bo"),
        ("LIST WHERE age = 9 OR age = 40 AND allies", "Ana"),
        ('LIST WHERE home.ruler.trade = "Smith"', "Ana; Bo"),
        ("LIST WHERE born-on < date(2000-01-01) AND born_on", "Ana"),
        ("LIST age FROM #npc SORT age DESC", "Cy | 100; Ana | 40; Bo | 9"),
        ("LIST FROM #npc SORT trade, age DESCENDING", "Bo; Cy; Ana"),
        ("LIST FROM #npc LIMIT 2 SORT age", "Bo; Ana"),
        ("LIST FROM #npc LIMIT 1 WHERE age = 9", ""),
        ("LIST FROM #npc SORT file.mtime DESC", "Ana; Bo; Cy"),
        ("LIST WHERE age WHERE age > 10 SORT age LIMIT 1", "Ana"),
        ("LIST WITHOUT ID upper(trade) FROM #npc/smith", "SMITH"),
        ("TABLE length(allies), allies FROM #npc/smith", "Ana | 2 | Bo, Cyril"),
        ("LIST rows.file.link FROM #npc GROUP BY trade", "ferryman | Bo; Smith | Ana, Cy"),
        (
            "TABLE sum(rows.age) FROM #npc GROUP BY home AS Town SORT town DESC",
            "Upton | 100; Eelgate | 49",
        ),
        ("LIST FROM #npc GROUP BY trade WHERE length(rows) > 1", "Smith"),
        ("TABLE a.age FROM #npc/smith FLATTEN allies AS a", "Ana | 9; Ana | 100"),
        ("TABLE WITHOUT ID allies FROM #npc/smith FLATTEN allies", "Bo; Cyril"),
        ("TABLE group, file.folder FROM #npc WHERE age = 100", "Cy |  | People/Old"),
        (
            'TABLE stats.wits, row["Born On"].year, bonus-melee FROM #npc/smith',
            "Ana | 3 | 1990 | +2",
        ),
        (
            "TABLE file.aliases, file.inlinks, file.size, file.ctime WHERE aliases",
            "Bo | Bosun | Ana |  | ",
        ),
    ],
)
def test_queries(wiki, query, expected):
    assert answer(wiki, query) == expected


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 - -4 / 8", "7.5"),
        ("7 % 4", "3"),
        ("1 / 0", ""),
        ("0.1 + 0.2", "0.3"),
        ('"a" + 1 + "\\"" * 2', 'a1""'),
        ('[null < 0, 1 < "0", true = 1, [1] < [1, 0], "a" < "B"]', "true, true, false, true, true"),
        ('[!0, !"", ![], !"0", !null]', "true, true, true, false, true"),
        (
            '[contains(["words"], "word"), econtains(["words"], "word"), contains(null, "a")]',
            "true, false, false",
        ),
        ('[containsword("A word.", "WORD"), containsword("words", "word")]', "true, false"),
        ('{a: 1, "b c": [2, 3]}["b c"][1]', "3"),
        ('default([1, null], "x")', "1, x"),
        ('choice(this.ruler, "ruled", "free")', "ruled"),
        ('join(sort([3, 1, 2]), "-")', "1-2-3"),
        ("map(filter([1, 2, 3], (x) => x > 1), (x) => x * x)", "4, 9"),
        ("[any([0, 1]), all(1, 0), none([1], (x) => x = 2)]", "true, false, true"),
        ("[min(3, 1), max([1, null, 5]), average([1, 2]), product([2, 4])]", "1, 5, 1.5, 8"),
        ("maxby([1, -5], (x) => x * x)", "-5"),
        (
            "[round(2.5), round(1.256, 2), floor(-1.5), ceil(1.2), trunc(-1.7)]",
            "3, 1.26, -2, 2, -1",
        ),
        ('number("18 years")', "18"),
        ("reverse(slice(unique(flat([ [1, 1], [2], 3])), 1))", "3, 2"),
        ('regexreplace("Ann Lee", "(\\w+) (\\w+)", "$2 $1")', "Lee Ann"),
        ('[regexmatch("a", "ab"), regextest("a", "ab")]', "false, true"),
        ('split("a,b;c", "[,;]", 2)', "a, b"),
        (
            '[padleft("7", 3, "0"), substring("hello", 1, 3), truncate("Hello there!", 8)]',
            "007, el, Hello...",
        ),
        ("date(2020-01-31) + dur(1 month)", "2020-02-29"),
        ('(date("2020-01-11") - date(2020-01-01)).days', "10"),
        ("date(2021-03-02) - date(2020-01-01)", "1 year, 2 months, 1 day"),
        ("dateformat(date(2020-01-05), \"d MMMM 'of' yyyy\")", "5 January of 2020"),
        ('link("Ana", "the smith")', "the smith"),
        ("[[Ana]].home.file.name", "Eelgate"),
        ("[[People/Spy]]", ""),
        ("meta(this.ruler).path", "People/Ana.md"),
        ('typeof([[Ana]].age) + typeof([[Ana]]["Born On"])', "numberdate"),
    ],
)
def test_expressions(wiki, expression, expected):
    page = wiki.pages["Places/Eelgate.md"]
    result = run_field(parse(f"LIST {expression}"), page, Evaluator(wiki.catalogue, page))
    assert said(result.lines[0].cells[0]) == expected


def test_a_table_of_those_who_live_here(game):
    query = 'TABLE trade AS "Trade", group FROM "People"\n> WHERE contains(home, this.file.link)\n> SORT file.name DESC'
    village(game).write("Places/Eelgate.md", f"> [!info] Folk\n> ```dataview\n> {query}\n\nAfter.")
    page = game.page("notes/places/eelgate.html")
    assert words(page) == "Folk Name Trade Bo ferryman Ana Smith After."
    assert '<td><a href="../../notes/people/bo.html">Bo</a></td>' in page
    gm = game.site("--gm")["notes/places/eelgate.html"].decode()
    assert re.findall(r'<tr class="gm-only">.*?(Spy)</a>', gm) == ["Spy"]
    assert gm.count('<tr class="gm-only">') == 1


def test_an_empty_result_leaves_no_frame(game):
    fence = "```dataview\nLIST FROM #nobody\n```"
    quoted = fence.replace("\n", "\n> ")
    game.write("A.md", f"Text.\n\n## People\n{fence}\n\n## Places\n> [!info]- Inns\n> {quoted}\n")
    assert words(game.page("notes/a.html")) == "Text."


def test_this_is_the_embedded_note(game):
    village(game).write("Road.md", "![[Sign]]").write("Sign.md", "`= this.file.name` here")
    assert words(game.page("notes/road.html")) == "Sign here"


LEFT_OUT = {
    "LIST FROM #npc WHERE cult": "“cult”",
    "LIST FROM #npc WHERE !Motive OR true": "“Motive”",
    "LIST FROM #npc SORT fear": "“fear”",
    'TABLE row["debt"] FROM #npc': "“debt”",
    "LIST rows.vice FROM #npc GROUP BY trade": "“vice”",
    "LIST FROM #npc WHERE !home.curse": "“curse”",
    "LIST FROM #npc WHERE !file.frontmatter.lie": "“lie”",
    'LIST FROM #npc WHERE !row["pl" + "ot"]': "“plot”",
    "LIST FROM #npc FLATTEN sin AS sin": "“sin”",
    "LIST lenght(trade) FROM #npc": "Did you mean “length”?",
    "LIST choice(1) FROM #npc": "too few",
    "LIST FROM #npc WHERE (": "ends too soon",
    "LIST FROM #npc SORT age; x": "from “; x” on",
    "TASK FROM #npc": "TASK queries",
    "LIST FROM #npc SORT file.mtime LIMIT 1": "times or sizes",
    "LIST date(today) FROM #npc": "depends on the day",
    'LIST FROM #npc WHERE !regextest("(", trade)': "regular expression",
    "LIST FROM #npc WHERE " + "!" * 200 + "1": "nested over",
    "LIST FROM #npc " + "SORT 1 " * 2000: "characters long",
}


def test_a_query_that_cannot_run_is_left_out_and_its_cause_is_named_once(game):
    fences = [f"```dataview\n{each}\n```\n" for each in LEFT_OUT]
    note = "\n".join(["Members:\n", *fences, "```dataviewjs\ndv.list()\n```\n`$= dv.x`"])
    village(game).write("A.md", note).write("B.md", note)
    assert words(game.page("notes/a.html")) == "Members:"
    checked = " ".join(game.run("check").split())
    causes = [*LEFT_OUT.values(), "it is a script"]
    assert {cause: checked.count(cause) for cause in causes} == dict.fromkeys(causes, 1)
    assert "A.md:4: warning: Queries that use “cult”" in checked


@pytest.mark.parametrize(
    "query",
    [
        'LIST "a" * 999999999999',
        'LIST padleft("", 999999999999)',
        'LIST replace("a" * 99999, "a", "b" * 99999)',
        'LIST regexreplace("a" * 99999, "", "b" * 99999)',
        'LIST regextest("(a{9999}){9999}", "a")',
        'LIST contains(split("a" * 99999, ""), split("b" * 99999, ""))',
        "LIST" + " FLATTEN [1, 2, 3, 4, 5, 6, 7, 8]" * 12,
        "LIST FLATTEN 1 AS x" + " FLATTEN list(list(x, x, x, x)) AS x" * 40,
        "LIST" + " GROUP BY row" * 40,
    ],
)
def test_work_is_bounded(wiki, query, monkeypatch):
    monkeypatch.setattr("zidara_journal.limits.QUERY_STEPS_PER_PAGE", 250_000)
    with pytest.raises(Refusal, match="too much work"):
        answer(wiki, query)


ATOMS = [
    *("trade", "home", "age", "allies", "stats", "born-on", "file", "this", "row", "tags"),
    *("file.link", "file.tags", "file.name", "file.outlinks", "this.file.link", "this.ruler"),
    *('"Smith"', '"s"', '""', "9", "0", "-1.5", "null", "true", "[[Bo]]", "[[Spy]]", "[[Eelgate]]"),
    *("dur(2 days)", "date(0001-01-01)", "[]", '["Smith", 9]'),
]


def expression(rng, depth):
    if not depth or rng.random() < 0.2:
        return rng.choice(ATOMS)
    one, other = expression(rng, depth - 1), expression(rng, depth - 1)
    name = rng.choice([each for each in FUNCTIONS if not each.startswith("base ")])
    takes = FUNCTIONS[name].takes.split()
    given = [
        f"(x) => x + {other}" if "function" in each else expression(rng, depth - 1)
        for each in takes
    ]
    sign = rng.choice(["=", "=", "!=", "<", "and", "or", "+", "-", "*", "/"])
    search = rng.choice(["contains", "econtains", "icontains", "startswith"])
    forms = [f"({one} {sign} {other})", f"{search}({one}, {other})", f"{name}({', '.join(given)})"]
    return rng.choice([*forms, *forms, f"!{one}", f"({one})[0]"])


def test_any_expression_runs_and_an_index_never_changes_the_answer(wiki):
    rng, shortlists, ran = random.Random(1), Shortlists(wiki.catalogue), 0
    for _ in range(1200):
        test = expression(rng, rng.randint(1, 3))
        try:
            # Nothing after a LIMIT is looked up in an index.
            scanned = answer(wiki, f"TABLE {test} LIMIT 99 WHERE {test} SORT {test}")
        except Refusal as refusal:
            assert "regular expression" in refusal.what or "listed" in refusal.what, test
            continue
        assert answer(wiki, f"TABLE {test} WHERE {test} SORT {test}", shortlists) == scanned, test
        ran += 1
    assert ran > 1100


def test_a_query_on_every_page_does_not_try_every_note(game):
    game.write("campaign.yaml", "properties: [home]\n")
    for n in range(200):
        game.sheet(f"N{n}.md", "#npc", home=f"[[N{n // 2}]]")
    wiki = players_sources(load(game.root)).wiki
    page = wiki.pages["N7.md"]
    evaluator = Evaluator(wiki.catalogue, page)
    before = evaluator.steps_left
    query = parse('LIST WHERE contains(file.tags, "npc") AND contains(home, this.file.link)')
    assert len(run(query, page, evaluator, Shortlists(wiki.catalogue)).lines) == 2
    assert before - evaluator.steps_left < 100


def test_a_query_comes_out_of_the_cache_as_it_was_parsed(tmp_path):
    rng = random.Random(5)
    texts = [f"TABLE {expression(rng, 2)} FROM #a WHERE {expression(rng, 3)}" for _ in range(50)]
    for _ in ("cold", "again"):
        kept = ParsedQueries([*texts, "TABLE ("], Cache(tmp_path))
        assert [kept.query(text) for text in texts] == list(map(parse, texts))
        with pytest.raises(Refusal):
            kept.query("TABLE (")
