"""Seeded properties of whole campaigns."""

import re
import shutil
from random import Random

import pytest
import yaml

from tests.bodies import as_written
from tests.crawl import Tags, dead_links
from tests.tables import EXAMPLES, Game, run, snapshot
from tests.test_secrecy import HIDDEN_PARTS
from zidara_journal import cache
from zidara_journal.audience import GM, TABLE
from zidara_journal.marks.words import WORDS
from zidara_journal.notes.note import NoteFile, read_note
from zidara_journal.notes.settings import NoteSettings


def campaign_with_secrets(root, rules, seed, secret):
    """The same dice and the same public text, whatever the `secret` word is."""
    run("new", root, "--rules", rules, "--seed", seed)
    game, random = Game(root), Random(seed)
    names = [each["name"] for each in game.status()["factions"]]
    stats = {
        "power": "d10",
        "wealth": "d8",
        "agendas": [f"{secret} plot, at d10"],
        "tags": [f"Relic: {secret}"],
    }
    if rules == "clocks":
        figures = {f"{secret} (secret)": 3, "Tier": 2, "Lair": f"%%{secret}%%"}
        stats = {"stats": figures, "clocks": [f"{secret} plot 3/8"]}
    if rules == "operations":
        stats = {"power": 6, "reputation": 6, "resources": 9, "size": 200, "wp": 90}
        stats["goals"] = [
            {"name": f"{secret} aim", "aim": "reduce", "subject": names[0], "then": secret}
        ]
        game.faction(f"{secret} Ring", secret, secrecy="covert", want=secret, seat=secret, **stats)
        game.sheet(
            "factions/masked.md",
            secret,
            name=f"{secret} Cult",
            secrecy="disguised",
            cover="The Bakers",
            face=secret,
            **stats,
        )
    game.faction(f"{secret} League", f"{secret} [[{names[0]}]]", hidden=True, face=secret, **stats)
    hidden = {"name": f"{secret} scheme", "hidden": True, "then": secret}
    own = {
        "agendas": [hidden | {"die": "d12"}],
        "tags": [{"name": f"{secret} edge", "hidden": True, "fits": ["attack", "defend"]}],
    }
    own = (
        own
        if rules == "zidara"
        else {"goals": [hidden, {"name": f"{secret} wish", "secret": True, "subject": secret}]}
    )
    if rules == "clocks":
        own = {"clocks": [hidden, {"name": "Grow", "size": 24}]}
    game.faction(
        "Open Hall",
        f"Open. %% {secret} %%",
        **stats | own,
        secret=secret,
        plot=secret,
        face=f"[[{secret} plan]]",
    )
    game.write(f"GM/{secret} plan.md", f"{secret} [[Tavern]] #{secret}")
    parts = (
        part.replace("ZQX", secret).replace("zqx", secret)
        for part in random.sample(HIDDEN_PARTS, 8)
    )
    game.write("Tavern.md", "\n\nOpen text.\n\n".join(parts).encode())
    game.replace("campaign.yaml", "publish: all", "publish: all\nurl: https://example.org")
    for _ in range(3):
        game.run(
            "record",
            "--why",
            secret,
            "--faction",
            random.choice(names),
            "--set",
            "hidden=true",
            "--set",
            f"world={secret}",
        )
        game.run("resolve", "--count", 4)
    game.run("open")
    game.replace("next.yaml", "announced: false", f"announced: true # {secret}").replace(
        "next.yaml", "title: ", f"title: {secret} "
    )
    return game.replace("campaign.yaml", f"seed: {seed}", f"seed: {secret}")


@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
@pytest.mark.parametrize("seed", range(5))
def test_changing_every_secret_changes_no_byte_that_players_get(tmp_path, rules, seed):
    sites = []
    for secret in ("Aardvark", "Zyzzogetonic"):
        game = campaign_with_secrets(tmp_path / secret / "game", rules, seed, secret)
        game.run("build", *["--no-pdf"] * bool(seed))
        for what in () if seed else ("cards", "book"):
            game.run(
                "print",
                "--what",
                what,
                "--layout",
                "duplex",
                "--out",
                game.root / f"site/{what}.pdf",
            )
        said = game.run("status", "--players") + game.run("status", "--players", "--json")
        sites.append(snapshot(game.root / "site") | {"status": said.encode()})
        assert secret in game.public("--gm")
    assert [name for name in sites[0] | sites[1] if sites[0].get(name) != sites[1].get(name)] == []
    assert not dead_links(sites[0])


@pytest.mark.parametrize("seed", range(2))
def test_an_incremental_build_equals_a_cold_one(example, tmp_path, monkeypatch, seed):
    random = Random(seed)

    def note():
        return random.choice(sorted(path for path in example.root.glob("P*/*.md")))

    def append(path, text):
        path.write_text(path.read_text("utf-8") + text, "utf-8")

    edits = [
        lambda: append(note(), f"\nSee ![[{note().stem}]] #t{random.randrange(3)}\n"),
        lambda: note().rename(example.root / f"Places/Moved {random.random()}.md"),
        lambda: append(note(), "\n#secret\n"),
        lambda: note().unlink(),
        lambda: append(example.root / "factions/mudlarks.md", "\n#hidden\n"),
        lambda: example.write("zidara-theme/custom.css", f"p {{ order: {random.randrange(9)} }}"),
        lambda: example.write(
            "zidara-theme/parts/link.html", f"<li>{random.randrange(9)} {{{{ page.title }}}}</li>"
        ),
        lambda: append(
            example.root / "campaign.yaml",
            "secret_words: [gm, place]\n" * ("secret_words" not in example.read("campaign.yaml")),
        ),
        lambda: monkeypatch.setattr(cache, "_release", lambda: b"upgraded"),
        lambda: example.run("resolve"),
        lambda: example.run("undo"),
    ]
    example.site()
    for number, edit in enumerate(random.sample(edits, len(edits))):
        edit()
        cold = Game.copy_of(example.root, tmp_path / f"cold-{number}")
        assert example.site() == cold.site()


SCRAPS = [
    ": ",
    "\t",
    "[",
    "{",
    "- ",
    '"',
    "'",
    "#",
    "\n",
    "d7",
    "-1",
    "999999999",
    "true",
    "~",
    "*a",
    "&a ",
    "|",
    "[[x]]",
    "f9",
    "crew",
    "\x1b",
    "é",
    "[]",
    "{}",
]


def mutated(text, random):
    lines = text.split("\n")
    place = random.randrange(len(lines))
    line, at = lines[place], random.randint(0, len(lines[place]))
    words = re.findall(r"[\w.-]+", text)
    lines[place : place + 1] = random.choice(
        [
            [],
            [line, random.choice(lines)],
            [line[:at] + random.choice(SCRAPS) + line[at:]],
            [line.partition(":")[0] + ": " + random.choice([*SCRAPS, *words])],
            [
                line.replace(
                    random.choice(re.findall(r"[\w.-]+", line) or ["x"]), random.choice(words), 1
                )
            ],
        ]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("name", ["low-water", "the-hollin-march"])
@pytest.mark.parametrize("seed", range(3))
def test_no_mutation_of_any_file_gives_a_traceback(tmp_path, name, seed):
    source, random = Game.copy_of(EXAMPLES / name, tmp_path / "source"), Random(seed)
    source.run("open")
    kinds = [
        sorted(source.root.glob(each))
        for each in ("*.yaml", "next.yaml", "*.md", "factions/*", "journal/*", "journal/*", "P*/*")
    ]
    for _ in range(35):
        shutil.rmtree(tmp_path / "game", ignore_errors=True)
        game, path = (
            Game.copy_of(source.root, tmp_path / "game"),
            random.choice(random.choice(kinds)),
        )
        game.write(path.relative_to(source.root), mutated(path.read_text("utf-8"), random).encode())
        for command in ("check", "resolve", random.choice(("status", "undo", "odds", "open"))):
            assert game.run(command, code=None).strip()


PIECES = [
    *"[]()<>|#^=%`*_~!:\\\"'& \t",
    "\n",
    "\n\n",
    "[[",
    "]]",
    "![[",
    "%%",
    "<!--",
    "-->",
    "==",
    "```",
    "> ",
    "> [!a]",
    "> [!gm]",
    "- ",
    "## ",
    "GM Note:",
    "[^1]",
    "[^1]: ",
]
PIECES += [
    "|a|b|\n|-|-|\n",
    "<div>",
    "</div>",
    "<script>",
    "javascript:",
    " onclick=",
    '<a href="',
    "a",
    "Secret",
    "a:: b",
    "`INPUT[a]`",
    " ^id",
    "\ufdd00\ufdd1",
    "www.a.bc",
    "    ",
]


@pytest.mark.parametrize("seed", range(4))
def test_fuzzed_markdown_never_crashes_or_runs(seed):
    random = Random(seed)
    for _ in range(1500):
        text = "".join(random.choices(PIECES, k=random.randint(1, 30)))
        reading = NoteSettings(WORDS, GM if random.random() < 0.5 else TABLE, False, frozenset())
        html = as_written(read_note(NoteFile(text.encode(), body_line=1), reading).note.body)
        for tag, attributes in Tags(html.encode()).found:
            assert tag != "script" and not any(name.startswith("on") for name in attributes), text
            assert not (attributes.get("href") or "").lower().startswith("javascript:"), text


NASTY = """<script>x()</script><img src=x onerror=x()> "'&amp; {{7*7}} **b** [l](javascript:x()) </style> \x1b[31m\x9b ]]>"""


@pytest.mark.parametrize("edition", [(), ("--gm",)])
def test_text_stays_text(game, edition):
    from xml.etree import ElementTree

    game.write(
        "campaign.yaml",
        yaml.safe_dump(
            {
                "title": NASTY,
                "description": NASTY,
                "url": "https://example.org",
                "properties": ["x"],
            }
        ),
    )
    words = dict.fromkeys(("want", "face", "secret"), NASTY) | {
        "tags": [NASTY],
        "agendas": [{"name": NASTY, "die": "d12"}],
    }
    game.sheet("factions/a.md", NASTY, name=NASTY, power="d12", wealth="d6", **words).sheet(
        "party.md", name=f"{NASTY} 2", members=[NASTY]
    )
    game.sheet("<b onclick=x()>'&/A.md", NASTY, title=NASTY, tags=[NASTY], aliases=[NASTY], x=NASTY)
    order = {
        "faction": game.status()["factions"][0]["name"],
        "move": "advance",
        "world": NASTY,
        "next": f"{NASTY} 3",
        "rolled": {"own": 9, "agenda": 1},
    }
    said = game.plan(
        factions=[order],
        title=NASTY,
        date=NASTY,
        scenes=[{"why": NASTY, "faction": NASTY, "reveal": "secret"}],
    ).run("resolve")
    game.play(scenes=[{"why": NASTY}]).replace(
        "journal/002.md", "\n## GM record", "Edited.\n\n## GM record"
    ).plan(announced=True, pressure=NASTY)
    assert not re.search(
        "[\x1b\x9b]", said + game.run("status") + game.run("odds") + game.run("check")
    )
    site = game.site(*edition)
    for name, data in site.items():
        if name.endswith((".svg", ".xml")):
            ElementTree.fromstring(data)
        for tag, attributes in Tags(data).found if name.endswith(".html") else ():
            assert not any(
                key.startswith("on") or (value or "").startswith("javascript")
                for key, value in attributes.items()
            ), name
            assert (
                tag != "script"
                or name == "404.html"
                or re.fullmatch(r"(\.\./)*assets/\w+\.js", attributes["src"])
            ), name
    assert b"<" not in b"".join(data for name, data in site.items() if "assets/search/" in name)
    # A name's marks of emphasis are dropped, so that players get no stray asterisks.
    assert (
        b"{{7*7}} b [l](javascript:x())"
        in site["recaps/002.html"].split(b"prose story")[1].split(b"Edited.")[0]
    )
