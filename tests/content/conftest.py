import pytest

from game.content import paths
from tests.content.small import SAMPLE, Mod


@pytest.fixture
def mod(tmp_path, monkeypatch):
    """An empty user's folder, with `small-config/` standing in for the shipped config."""
    monkeypatch.setattr(paths, "CONFIG", SAMPLE)
    (tmp_path / "mod").mkdir()
    return Mod(tmp_path / "mod")
