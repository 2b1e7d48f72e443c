"""What `freeze.py` has kept of each release opens whole. Release 1.0.0 has tests of its own."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from pydantic_core import to_jsonable_python

from game import __version__
from game.app.settings import Preferences
from game.app.workshop.editor.files.edited_file import EditedFile
from game.content import paths
from game.content.loading import content_to_plain, gather_files
from game.control.mod_library import ModLibrary
from game.recording.file import read_recording
from game.recording.progress import Progress
from game.recording.session import Session
from game.recording.shipped.comparison import (
    ContentParts,
    all_digests,
    frozen_config,
    shipped_digests,
)
from game.sim.behaviors import VOCABULARY
from game.sim.match import load
from game.sim.setup import Setup
from tests.content.test_samples import assert_holds
from tests.recording.test_release_1_0_0 import assert_accounted_for, facts
from tests.recording.yard import idle

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/new.zip"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def stored(path):
    return json.loads(path.read_bytes())


def test_a_release_ships_the_numbers_that_were_frozen_for_it():
    advice = "run `python -m tests.samples.freeze --replace`, or if it is out, raise the version"
    digests = shipped_digests()
    assert "dev" in __version__ or digests.get(__version__) == digests["current"], advice


def test_its_config_means_what_it_meant_and_counts_as_shipped(release, monkeypatch, tmp_path):
    shutil.unpack_archive(release / "new.zip", tmp_path / "new")
    (tmp_path / "new" / "mod.yaml").unlink()
    assert ContentParts(load(tmp_path / "new")).change(Setup("quarry", campaign=True)) == ""
    monkeypatch.setattr(paths, "CONFIG", tmp_path / "new")
    meant = json.loads(gzip.decompress(frozen_config(release.name).read_bytes()))
    del meant["version"]
    assert_holds(content_to_plain(content := load()), meant, "content")
    assert all_digests(content) == shipped_digests()[release.name]


def test_its_zips_stack_and_say_what_they_are(release):
    files = gather_files([release / "sweet-shop.zip", release / "new.zip"], VOCABULARY)
    said = {"name": "Copy", "version": "1.2", "author": "Me", "needs": ("Sweet Shop",)}
    assert dict(files.layers[-1].manifest).items() >= said.items()
    assert files.report.problems == () and "sweet_lane" in files.wave_files_by_level()


@pytest.mark.parametrize("name", ["campaign", "challenge", "daily", "mod"])
def test_a_save_opens_as_it_was_saved_and_plays_on(release, name):
    recording = read_recording(release / f"{name}.slime")
    session = Session.resume(recording)
    assert facts(session.match) == stored(release / "saves.json")[name]
    assert bool(session.match.content.pictures) == (name == "mod")
    assert bool(recording.editions[0].origin.change) == (name == "mod")
    assert_accounted_for(idle(session, session.match.ticks + 60).match)


def test_the_players_own_files_are_read_whole(release, home):
    shutil.copytree(release, home)
    progress = Progress()
    for name, store in {
        "settings": Preferences(print).store,
        "mods": ModLibrary().store,
        "progress": progress._campaign,
        "mod-progress": progress._mods,
    }.items():
        assert_holds(to_jsonable_python(store.value), stored(home / f"{name}.json")["data"], name)
        assert not store.take_notices()


def test_an_editors_unsaved_work_is_taken_up(release, home):
    file = EditedFile("yard", None, home / "yard.yaml")
    file.keep_unsaved(b"other work")
    shutil.copy(release / "unsaved", next((home / "unsaved").iterdir()))
    assert (file.take_up_unsaved(), file.saved) == (b"name: Unsaved\n", b"name: Saved\n")
