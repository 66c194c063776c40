"""The manual is true."""

import re
import shlex

import pytest

from tests.tables import ROOT, Game, run
from zidara_journal.__main__ import zidara
from zidara_journal.campaign.settings import Settings
from zidara_journal.rulesets import load_ruleset

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def manual(*names):
    return "\n".join((ROOT / "docs" / f"{name}.md").read_text("utf-8") for name in names)


def test_the_steps_in_a_terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, text in re.findall(r"```(\w+)\n(.*?)```", manual("terminal"), re.DOTALL):
        if language == "yaml":
            game = Game(tmp_path / "harbour")
            game.write("next.yaml", game.read("next.yaml") + text)
        for program, *words in map(shlex.split, text.splitlines() if language == "sh" else ()):
            {"cd": monkeypatch.chdir, "zidara": run}[program](*words)
    assert "strongbox" in game.read("site/recaps/001.html") and game.events("goal")
    assert all(
        (game.root / name).exists()
        for name in ("cards.pdf", "site/handouts/party.pdf", "site-gm/prep.html")
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or re.search(
            rf"(?im)^#+ {anchor.replace('-', '[,:]?[ -]')}$", target.read_text("utf-8")
        )


def test_every_option_and_setting_is_in_it():
    options = {
        name
        for command in zidara.commands.values()
        for each in command.params
        for name in each.opts
        if name.startswith("--")
    }
    assert [name for name in options if name not in manual("commands", "printing")] == []
    assert [name for name in Settings.field_names() if f"`{name}`" not in manual("files")] == []
    assert [
        name
        for name in load_ruleset("operations").settings.field_names()
        if f"`{name}`" not in manual("operations")
    ] == []
