"""What differs on Windows and macOS, acted out on any system."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tables import EXAMPLES, snapshot
from zidara_journal.handouts.pdf import layout


def hold_open(patch, name):
    """As on Windows, the file can be neither replaced nor renamed."""
    real = os.replace

    def replace(source, target):
        if name in (Path(source).name, Path(target).name):
            raise PermissionError(13, "Access is denied", str(source))
        real(source, target)

    patch.setattr(os, "replace", replace)


@pytest.mark.parametrize("name", ["cards.pdf", "index.html", "recap-001.pdf"])
def test_a_file_that_is_open_leaves_the_site_as_it_was(sample, monkeypatch, name):
    sample.run("resolve")
    sample.run("build")
    sample.run("undo")
    sample.write("New/Note.md", "Hello.")
    before = snapshot(sample.root)
    with monkeypatch.context() as patch:
        hold_open(patch, name)
        said = sample.run("build", code=1)
        assert f"{name}: This file is open" in said and "is as it was" in said
        assert snapshot(sample.root) == before
        assert not (sample.root / "site/notes/new").exists()
        sample.run("resolve")
    sample.run("build")


def test_a_pdf_that_is_open_blocks_nothing_else(sample, monkeypatch):
    before = snapshot(sample.write("cards.pdf", "Old").root)
    hold_open(monkeypatch, "cards.pdf")
    said = sample.run("print", "--what", "cards", "--out", sample.root / "cards.pdf", code=1)
    assert "cards.pdf: This file is open" in said
    assert snapshot(sample.root) == before
    sample.run("resolve")


@pytest.mark.parametrize("name", ["next.yaml", "001.md"])
def test_a_campaign_file_that_is_open_leaves_the_campaign_as_it_was(sample, monkeypatch, name):
    before = snapshot(sample.root)
    hold_open(monkeypatch, name)
    assert f"{name}: This file is open" in sample.run("resolve", code=1)
    assert snapshot(sample.root) == before
    sample.run("status")


@pytest.fixture
def mac(monkeypatch, tmp_path):
    """Its WeasyPrint is whatever the test writes to this file."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    monkeypatch.delitem(sys.modules, "weasyprint")
    monkeypatch.setattr(sys, "platform", "darwin")
    return tmp_path / "weasyprint.py"


def test_a_macs_library_path_names_homebrew_only_while_weasyprint_loads(monkeypatch, mac):
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    mac.write_text(f"import os\npath = os.environ[{name!r}]")
    monkeypatch.setenv(name, "/mine")
    assert layout.load_weasyprint.__wrapped__().path.startswith("/mine:/opt/homebrew/lib:")
    assert os.environ[name] == "/mine"


def test_homebrews_libraries_are_looked_for_on_a_mac(mac):
    # Debian's own Python leaves this module out.
    dyld_default_search = pytest.importorskip("ctypes.macholib.dyld").dyld_default_search
    mac.write_text(
        "from ctypes.macholib.dyld import dyld_default_search\n"
        "searched = list(dyld_default_search('libpango-1.0.dylib'))"
    )
    ours = os.path.join("/opt/homebrew/lib", "libpango-1.0.dylib")  # noqa: PTH118 (as Python joins them)
    assert ours in layout.load_weasyprint.__wrapped__().searched
    assert ours not in dyld_default_search("libpango-1.0.dylib")


@pytest.mark.parametrize("encoding", ["cp1252", "cp437"])
def test_output_that_is_not_in_utf_8(example, encoding):
    def said(*words):
        return subprocess.run(
            [sys.executable, "-m", "zidara_journal", *words],
            env=os.environ | {"PYTHONIOENCODING": encoding},
            capture_output=True,
            check=True,
        ).stdout.decode(encoding)

    example.plan(scenes=[{"why": "Wary → Enemy, at −1, “as” 海 said"}])
    quoted = "“as”" if encoding == "cp1252" else '"as"'
    assert f"Wary -> Enemy, at -1, {quoted} ? said" in " ".join(
        said("resolve", example.root).split()
    )
    assert "?" not in said("status", EXAMPLES / "the-hollin-march")
