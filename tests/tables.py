"""Tiny campaigns for tests, and the commands run on them."""

import json
import shutil
import textwrap
from pathlib import Path

import yaml
from click.testing import CliRunner

from zidara_journal.__main__ import zidara
from zidara_journal.campaign.campaign import load

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"
EXAMPLES = ROOT / "campaigns"


def run(*words, code=0):
    """Any exception that isn't an exit is a traceback for a user, and fails the test."""
    result = CliRunner().invoke(zidara, [str(word) for word in words], catch_exceptions=False)
    assert code is None or result.exit_code == code, result.output
    return result.output


def snapshot(folder):
    """Every file but those that keep what changes replaced."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.parent.name != ".zidara-changes"
    }


class Game:
    def __init__(self, root, rules="zidara", **settings):
        self.root = root
        if not (root / "campaign.yaml").exists():
            self.write(
                "campaign.yaml",
                yaml.safe_dump({"title": "Test", "rules": rules, "seed": "fixed"} | settings),
            )

    @classmethod
    def copy_of(cls, source, root):
        return cls(
            shutil.copytree(
                source, root, ignore=shutil.ignore_patterns("site", "site-gm"), dirs_exist_ok=True
            )
        )

    def write(self, file, text):
        path = self.root / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return self

    def read(self, file):
        return (self.root / file).read_text("utf-8")

    def replace(self, file, old, new):
        assert old in self.read(file)
        return self.write(file, self.read(file).replace(old, new).encode())

    def sheet(self, file, prose="", **front):
        return self.write(
            file,
            f"---\n{yaml.safe_dump(front, sort_keys=False, allow_unicode=True, width=999)}---\n{prose}",
        )

    def faction(self, name, prose="", **front):
        return self.sheet(f"factions/{name.lower()}.md", prose, name=name, **front)

    def run(self, command, *words, code=0):
        return run(command, self.root, *words, code=code)

    def plan(self, **plan):
        """Every faction that the plan doesn't move holds still, so that a test sees one rule."""
        orders = list(plan.get("factions", ()))
        moved = {
            order["faction"]
            for order in orders
            if not (order.get("paid_by") or order.get("move") == "buy")
        }
        (self.root / "next.yaml").unlink(missing_ok=True)
        still = [
            each.name for each in load(self.root).turn().board.active() if each.name not in moved
        ]
        plan["factions"] = orders + [{"faction": name, "move": "none"} for name in still]
        return self.write("next.yaml", yaml.safe_dump(plan, sort_keys=False, allow_unicode=True))

    def play(self, *factions, **plan):
        self.plan(factions=factions, **plan).run("resolve")
        return self

    def refused(self, *factions, **plan):
        self.plan(factions=factions, **plan)
        before = snapshot(self.root)
        said = self.run("resolve", code=1)
        assert snapshot(self.root) == before
        assert "next.yaml:" in said
        return said

    def status(self, *words):
        said = self.run("status", "--json", *words)
        return json.loads(said[said.index("{\n") :])

    def __getitem__(self, name):
        status = self.status()
        sides = [*status["factions"], *status["gone"]]
        return status.get(name) or next(each for each in sides if each["name"] == name)

    def reminders(self):
        return [each["kind"] for each in self.status()["reminders"]]

    def events(self, kind=None):
        return [
            each for each in load(self.root).history[-1].entry.events if kind in (None, each.kind)
        ]

    def site(self, *words):
        self.run("build", "--no-pdf", *words)
        return snapshot(self.root / ("site-gm" if "--gm" in words else "site"))

    def public(self, *words):
        """Every name and every byte of text that players get."""
        files = self.site(*words)
        texts = (
            data.decode(errors="replace")
            for name, data in files.items()
            if not name.endswith(".woff2")
        )
        return "\n".join([*files, *texts])

    def page(self, name):
        return self.site()[name].decode()
