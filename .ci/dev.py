"""Sets up a virtual environment in .venv, and then runs the demo, the tests or the linters."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*words: str | Path) -> None:
    if status := subprocess.run([PYTHON, *words], cwd=ROOT).returncode:
        sys.exit(status)


def set_up(extras: str) -> None:
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    stamp, wanted = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print("Installing into .venv. This takes a minute the first time.", flush=True)
        python("-m", "pip", "install", "--quiet", "--editable", f".{extras}")
        stamp.write_bytes(wanted)


def demo(_: list[str]) -> None:
    set_up("")
    if not (ROOT / "demo").exists():
        shutil.copytree(ROOT / "campaigns/low-water", ROOT / "demo")
    python("-m", "zidara_journal", "resolve", "demo")
    python("-m", "zidara_journal", "build", "demo", "--out", "site")


def test(more: list[str]) -> None:
    set_up("[test]")
    python("-m", "pytest", "-q", "-n", "auto", *more)


def lint(_: list[str]) -> None:
    set_up("[lint]")
    python("-m", "ruff", "check", ".", ".ci")
    python("-m", "ruff", "format", "--check", ".", ".ci")
    python("-m", "mypy", "--strict")
    python("-c", "from importlinter.cli import lint_imports_command as main; main()")


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whichever Python is there)
        sys.exit("This needs Python 3.11 or later.")
    jobs = {job.__name__: job for job in (demo, test, lint)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    options, rest = parser.parse_known_args()
    jobs[options.job](rest)
