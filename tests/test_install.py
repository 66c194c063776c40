"""Installed outside the checkout, from a wheel and from a git address alike."""

import os
import shutil
import subprocess
import sys
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.tables import EXAMPLES, ROOT, Game
from tests.terminals import spawn


def call(*command, **more):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **more
    ).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_resolves_and_builds(tmp_path, source):
    if not shutil.which("git"):
        pytest.skip("This needs git.")
    clone = tmp_path / "clone"
    shutil.copytree(
        ROOT,
        clone,
        symlinks=True,
        ignore=shutil.ignore_patterns(".*", "tests", "demo", "__pycache__"),
    )
    if source == "wheel":
        call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=clone)
        [what] = (clone / "dist").glob("*.whl")
    else:
        for words in ("init", "add -A", "-c user.name=a -c user.email=a@example.org commit -m a"):
            call("git", *words.split(), cwd=clone)
        what = f"git+{clone.as_uri()}"
    call(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--target",
        tmp_path / "lib",
        what,
    )
    shutil.rmtree(clone)

    game = Game.copy_of(EXAMPLES / "low-water", tmp_path / "game")
    elsewhere = {"cwd": game.root, "env": os.environ | {"PYTHONPATH": str(tmp_path / "lib")}}
    used = call(
        sys.executable,
        "-c",
        "from zidara_journal.theme.templates import TEMPLATES; print(TEMPLATES)",
        **elsewhere,
    )
    assert used.startswith(str(tmp_path / "lib"))
    for command in ("resolve", "build"):
        call(sys.executable, tmp_path / "lib/bin/zidara", command, **elsewhere)
    assert (game.root / "site/handouts/recap-009.pdf").read_bytes().startswith(b"%PDF")

    # Alone, the command opens the desk. Python's “browser” here does nothing.
    (tmp_path / "empty").mkdir()
    env = elsewhere["env"] | {"BROWSER": "true"}
    script = str(tmp_path / "lib/bin/zidara")
    with spawn(
        sys.executable, [script], cwd=tmp_path / "empty", env=env, encoding="utf-8", timeout=60
    ) as desk:
        desk.expect(r"(http://\S+)\s")
        with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(desk.match[1]) as welcome:
            assert "Low Water" in welcome.read().decode()
