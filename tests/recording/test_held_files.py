"""Windows refuses to replace or delete a file that another program holds open for a moment."""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.control.mod_library import ModLibrary
from game.recording import disk
from game.recording.save_folder import SaveFolder
from game.recording.session import Session
from game.sim.match import load
from game.sim.setup import Setup
from tests.recording.yard import CONFIG


@pytest.fixture
def hold(monkeypatch):
    """Has some of `Path`'s methods refused so many times for each file, and lists the waits."""

    def refusing(method, times):
        real, tries = getattr(Path, method), []

        def refuse(path, *arguments):
            tries.append(path)
            if tries.count(path) <= times:
                raise PermissionError(13, "Access is denied")
            return real(path, *arguments)

        monkeypatch.setattr(Path, method, refuse)

    def start(times, *methods, platform="win32"):
        waits = []
        monkeypatch.setattr(disk, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(disk, "time", SimpleNamespace(sleep=waits.append, time=time.time))
        for method in methods:
            refusing(method, times)
        return waits

    return start


def test_a_file_that_is_held_for_a_moment_is_replaced_and_read(tmp_path, hold):
    (file := tmp_path / "kept").write_bytes(b"old")
    hold(3, "replace")
    disk.write_atomically(file, b"new")
    hold(3, "open")
    assert disk.read_start(file, 9) == (b"new", 3)


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_one_that_stays_held_is_left_whole_within_a_second(tmp_path, hold, platform):
    (file := tmp_path / "kept").write_bytes(b"old")
    waits = hold(sys.maxsize, "replace", platform=platform)
    with pytest.raises(PermissionError, match="kept"):
        disk.write_atomically(file, b"new")
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (b"old", [file])
    assert sum(waits) < 1 and bool(waits) == (platform == "win32")


def test_a_finished_match_loses_its_saves_though_they_are_held(home, hold):
    folder, recording = SaveFolder(home), Session.start(load(), Setup("meadow")).snapshot()
    hold(2, "replace", "unlink")
    for _ in range(3):
        folder.save(recording, "ab")
    assert len(folder.matches()["ab"]) == 2
    folder.retire(recording, "ab")
    assert folder.matches() == {}


def test_a_mod_is_installed_though_its_copy_is_held(hold):
    hold(2, "rename")
    assert (ModLibrary().install(CONFIG).path / "enemies.yaml").is_file()
