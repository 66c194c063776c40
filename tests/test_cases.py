"""Small campaigns in cases/. Players get no `zqhide`, and every word that opens with `zqshow`.

A case may also have commands to `do` first, `show_all` to free whatever an answer can, more words
that are `absent`, something that `check` `says`, and what one `page` `reads` and `never_reads`.
"""

import html
import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest

from tests.test_notes import picture
from zidara_journal.text.slugs import slug

FILES = sorted((Path(__file__).parent / "cases").glob("*.toml"))
CASES = [case for file in FILES for case in tomllib.loads(file.read_text("utf-8"))["case"]]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_case(game, case):
    for name, text in case["files"].items():
        game.write(name, picture() if text == "PICTURE" else text.encode())
    for line in case.get("do", ()):
        game.run(*shlex.split(line)[1:])
    for label in json.loads(game.run("review", "--all", "--json")) if "show_all" in case else ():
        game.run("review", "--show", label["id"])
    public = game.public().lower()
    assert [word for word in ("zqhide", *case.get("absent", ())) if word in public] == []
    shown = re.findall(r"zqshow\w*", "\n".join(case["files"].values()))
    assert [word for word in shown if word not in public] == []
    assert "says" not in case or case["says"] in game.run("check")
    if "page" in case:
        page = game.page(f"notes/{slug(case['page'])}.html")
        words = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())
        assert [
            each
            for each in case.get("reads", ())
            if each not in words and not re.search(each, words)
        ] == []
        assert [each for each in case.get("never_reads", ()) if re.search(each, words)] == []
