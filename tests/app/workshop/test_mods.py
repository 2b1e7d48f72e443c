"""The player's mods: installing them, the Mods screen, and the art that a recording carries."""

import json
import shutil
import time
from pathlib import Path

import pygame
import pytest

from game.cli.launching import load_with_mods
from game.cli.match_options import MatchOptions
from game.content import paths
from game.content.mods import pictures
from game.control.mod_library import REPLACED, ModLibrary
from game.control.mod_packing import pack
from game.recording.errors import RecordingError
from game.recording.file import read_recording, write_recording
from game.recording.session import Session
from game.sim.match import load
from game.sim.setup import Setup
from game.view.art import Art
from tests.app.launching import launch
from tests.cli.running import run
from tests.cli.test_pack import written
from tests.recording.yard import CONFIG

RED = pygame.Color("red")
SQUARE = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#ff0000"/></svg>'
OWN = {
    "mod.yaml": "name: Own Slime\nauthor: Ada",
    "enemies.yaml": "enemies: {own: {extends: drip, hp: 5}}",
    "art/enemies/own.svg": SQUARE,
}


def drips_of(hp):
    return {"enemies.yaml": f"enemies: {{drip: {{extends: drip, hp: {hp}}}}}"}


@pytest.fixture(autouse=True)
def small_config(monkeypatch):
    monkeypatch.setattr(paths, "CONFIG", CONFIG)


def wait_until(user, condition):
    """Reviews and reloads run on a thread, and the watcher goes by the wall clock."""
    deadline = time.monotonic() + 30
    while user.app.mods.is_busy or not condition():
        assert time.monotonic() < deadline, user.texts()
        time.sleep(0.05)
        user.send(dt=0)


def drop(user, path):
    user.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_a_dropped_zip_is_installed_turned_on_and_drawn(tmp_path, home):
    pack(written(tmp_path / "own", OWN), tmp_path / "own.zip")
    user = launch(load())
    drop(user, tmp_path / "own.zip")
    wait_until(user, lambda: "own" in user.app.config.content.enemies)
    assert ModLibrary().turned_on() == (home / "mods" / "own.zip",)
    assert user.sees("Own Slime") and user.sees("by Ada") and user.sees("Adds Enemies own")
    assert user.app.art.enemy("own", 16).get_at((8, 8)) == RED
    user.click("on:own.zip")
    wait_until(user, lambda: "own" not in user.app.config.content.enemies)
    assert not user.app.art.has("enemies/own")
    (tmp_path / "cat.zip").write_text("meow")
    drop(user, tmp_path / "cat.zip")
    assert user.sees("cat.zip is not installed") and len(ModLibrary().installed()) == 1


def test_the_screen_orders_mods_and_leaves_a_broken_one_out_until_it_is_mended(home):
    written(home / "mods" / "easy", drips_of(1))
    written(home / "mods" / "hard", drips_of(900) | {"mod.yaml": "needs: easy"})
    written(home / "mods" / "typo", drips_of("lots"))
    user = launch(load())

    def has_drips_of(hp):
        return lambda: user.app.config.content.enemies["drip"].hp == hp

    user.click("Mods")
    user.click("on:hard")
    wait_until(user, has_drips_of(900))
    assert user.sees("Changes Enemies drip (of easy)")
    user.click("on:typo")
    wait_until(user, lambda: user.sees("1 error, so it is left out"))
    assert user.sees("typo/enemies.yaml:1:37") and has_drips_of(900)()
    user.assert_legible([(960, 540)], long_names=True)
    written(home / "mods" / "typo", drips_of(7))
    wait_until(user, has_drips_of(7))
    user.click("up:typo")
    wait_until(user, has_drips_of(900))
    assert [mod.name for mod in ModLibrary().turned_on()] == ["easy", "typo", "hard"]


def test_mods_that_are_on_reach_a_window_and_no_script(capsys, home, tmp_path):
    simulate = "simulate", "--stop-at", 200, "--bot", "idle", "--json"
    before = json.loads(run(capsys, *simulate).out), load()
    written(home / "mods" / "hard", drips_of(900))
    written(home / "mods" / "broken", {"rules.yaml": "["})
    shutil.copy(Path(__file__).parents[1] / "samples" / "mods-v1.json", home / "mods.json")
    assert (json.loads(run(capsys, *simulate).out), load()) == before
    assert run(capsys, "check").status == 0
    config = load_with_mods(MatchOptions(config=written(tmp_path / "own", OWN)))
    assert config.stack == (home / "mods" / "hard", tmp_path / "own")
    assert config.content.enemies["drip"].hp == 900 and "own" in config.content.enemies
    assert config.warnings[0].file == str(home / "mods" / "broken")


def test_installing_loses_nothing_that_was_there(tmp_path):
    library, folder = ModLibrary(), written(tmp_path / "own", OWN)
    assert [library.install(folder).path.name for _ in range(2)] == ["own", "own-2"]
    assert load(library.folder / "own-2") == load(folder)
    pack(folder, tmp_path / "own.zip")
    first = library.install(tmp_path / "own.zip").path.read_bytes()
    pack(written(folder, drips_of(2)), tmp_path / "own.zip")
    path, replaced = library.install(tmp_path / "own.zip")
    assert (replaced.parent.name, replaced.read_bytes()) == (REPLACED, first)
    assert load(path).enemies["drip"].hp == 2


def test_a_friends_replay_shows_the_mods_art_and_keeps_it_when_saved_again(tmp_path, monkeypatch):
    mod = written(tmp_path / "red", {"art/enemies/drip.svg": SQUARE})
    write_recording(file := tmp_path / "a.slime", Session.start(load(mod), Setup()).snapshot())
    shutil.rmtree(mod)
    write_recording(file, Session.resume(read_recording(file)).snapshot())
    user = launch(load())
    drop(user, file)
    assert user.app.art.enemy("drip", 16).get_at((0, 0)) == RED
    user.app.navigator.act("leave", "title")
    user.frames(2)
    assert user.app.art.enemy("drip", 16).get_at((0, 0)) != RED
    monkeypatch.setattr(pictures, "MOST_CARRIED", 0)
    with pytest.raises(RecordingError, match="its art is past the limit"):
        read_recording(file)


def test_art_past_the_limit_is_left_out_of_recordings_with_a_warning(capsys, tmp_path):
    large = SQUARE + " " * 900_000
    names = "icons/star.svg", "enemies/drip.svg", "towers/dart/1.svg"
    mod = written(tmp_path / "large", {f"art/{name}": large for name in names})
    assert tuple(load(mod).pictures) == names[1:]
    assert "star.svg:1:1: warning: recordings do not carry" in run(capsys, "check", mod).out


def test_a_tint_becomes_the_main_colour_and_keeps_the_shape(tmp_path):
    art = Art([written(tmp_path, {"enemies/own.svg": SQUARE})])
    assert art.enemy("own#2040c0", 16).get_at((8, 8)) == pygame.Color("#2040c0")
    plain, tinted = (art.tower(name, "2", 32) for name in ("dart", "dart#2040c0"))
    assert (pygame.surfarray.array_alpha(plain) == pygame.surfarray.array_alpha(tinted)).all()
    assert pygame.image.tobytes(plain, "RGB") != pygame.image.tobytes(tinted, "RGB")


def test_a_zip_named_in_other_capitals_is_the_same_mod(tmp_path):
    library = ModLibrary()
    for hp, name in ((5, "toffee.zip"), (6, "Toffee.zip")):
        pack(written(tmp_path / str(hp), drips_of(hp)), source := tmp_path / str(hp) / name)
        library.turn_on(library.install(source).path)
    assert [mod.name for mod in library.installed()] == ["toffee.zip"]
    assert load(library.turned_on()).enemies["drip"].hp == 6
