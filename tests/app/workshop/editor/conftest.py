import shutil

import pytest

from game.content import paths
from tests.app.workshop.editor.using import write_mod


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    """Stands in for the shipped config: its towers and slimes, with one small level."""
    left_out = shutil.ignore_patterns("levels", "waves", "schemas", "upgrades.*", "daily.*")
    folder = shutil.copytree(paths.CONFIG, tmp_path / "shipped", ignore=left_out)
    monkeypatch.setattr(paths, "CONFIG", write_mod(folder, key="meadow"))
    return paths.CONFIG


@pytest.fixture
def mod(tmp_path):
    return write_mod(tmp_path / "mod")
