import pytest

from tests.browsers import browser, page  # noqa: F401 (fixtures)
from tests.engines import engine  # noqa: F401 (a fixture)
from tests.pdfs import printed  # noqa: F401 (a fixture)
from tests.tables import EXAMPLES, SAMPLES, Game


@pytest.fixture(autouse=True, scope="session")
def private_cache_and_clock(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ZIDARA_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")
        # Entries record the time, and some tests compare two that were resolved apart.
        patch.setenv("SOURCE_DATE_EPOCH", "1800000000")
        yield


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path / "game")


@pytest.fixture
def sample(tmp_path):
    return Game.copy_of(SAMPLES / "zidara-turn", tmp_path / "sample")


@pytest.fixture
def example(tmp_path):
    return Game.copy_of(EXAMPLES / "low-water", tmp_path / "example")
