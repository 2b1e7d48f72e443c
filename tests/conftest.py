import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Or else each game that a test starts would compile all of its modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[*HealthCheck],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Collects garbage as seldom as the game does, and never among the thousands of tests."""
    gc.set_threshold(10_000, 5, 5)
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def shared_pictures():
    # Imported late, since pygame and numpy read the variables above as they load.
    from tests.shared_pictures import share_pictures

    with pytest.MonkeyPatch.context() as patch:
        share_pictures(patch)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user folders."""
    folder = tmp_path / "slimeline-home"
    monkeypatch.setenv("SLIMELINE_HOME", str(folder))
    return folder
