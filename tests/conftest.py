import os
import sys

import pytest

from tests.browsers import browser, page  # noqa: F401 (fixtures)
from tests.engines import engine  # noqa: F401 (a fixture)
from tests.pdfs import printed  # noqa: F401 (a fixture)
from tests.tables import EXAMPLES, SAMPLES, Game
from zidara_journal.handouts.pdf.loading import load_weasyprint


@pytest.fixture(autouse=True, scope="session")
def private_cache_and_clock(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ZIDARA_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")
        # Entries record the time, and some tests compare two that were resolved apart.
        patch.setenv("SOURCE_DATE_EPOCH", "1800000000")
        yield


def pytest_addoption(parser):
    parser.addoption("--without-pango", action="store_true", help="A browser lays out every PDF.")


@pytest.fixture
def without_pango(tmp_path_factory, monkeypatch):
    """In this process, and in its workers."""
    folder = tmp_path_factory.mktemp("no-pango")
    (folder / "weasyprint.py").write_text("raise OSError('no Pango')")
    monkeypatch.setenv(
        "PYTHONPATH", os.pathsep.join(filter(None, (str(folder), os.getenv("PYTHONPATH"))))
    )
    monkeypatch.setenv("ZIDARA_CACHE", str(folder / "cache"))
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    monkeypatch.syspath_prepend(folder)
    load_weasyprint.cache_clear()


@pytest.fixture(autouse=True)
def with_the_chosen_typesetter(request):
    if request.config.getoption("--without-pango"):
        request.getfixturevalue("without_pango")


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path / "game")


@pytest.fixture
def sample(tmp_path):
    return Game.copy_of(SAMPLES / "zidara-turn", tmp_path / "sample")


@pytest.fixture
def example(tmp_path):
    return Game.copy_of(EXAMPLES / "low-water", tmp_path / "example")
