"""Where the editors save, how they follow the disk, and the way from a new level to a zip."""

import errno
import os
from pathlib import Path

import click
import pytest

from game.content.paths import mods_folder
from game.control.mod_packing import pack
from game.sim.match import load
from tests.app.launching import launch
from tests.app.workshop.editor.using import (
    WAVES,
    YARD,
    editing,
    first_config,
    look_at_the_disk,
    saved,
    undo,
    write_mod,
)

MINE = WAVES.replace("reward: 10", "reward: 15")


def with_unsaved_reward(mod):
    driver = editing(mod, page="waves")
    driver.click("wave:2")
    driver.click("wave:reward:plus")
    return driver


def test_an_outside_save_appears_beside_the_unsaved_edits_and_can_be_undone(mod):
    driver = with_unsaved_reward(mod)
    write_mod(mod, waves=WAVES.replace("amount: 2", "amount: 9"))
    look_at_the_disk(driver)
    assert driver.sees("9 × Blob")
    both = MINE.replace("amount: 2", "amount: 9")
    assert saved(driver, mod, "waves") == both
    write_mod(mod, waves="waves: [")
    look_at_the_disk(driver)
    assert driver.sees("This file cannot be read")
    undo(driver)
    assert saved(driver, mod, "waves") == both


@pytest.mark.parametrize("answer", ["Keep mine", "Take the file's"])
def test_a_conflict_loses_neither_side_even_if_a_save_finds_it_first(mod, answer):
    driver = with_unsaved_reward(mod)
    write_mod(mod, waves=(theirs := WAVES.replace("reward: 10", "reward: 99")))
    assert saved(driver, mod, "waves") == theirs
    driver.click(answer)
    kept = saved(driver, mod, "waves"), (mod / "waves" / "yard.yaml.conflict").read_text()
    assert kept == ((MINE, theirs) if answer == "Keep mine" else (theirs, MINE))


def test_edits_outlast_a_failed_save_and_the_window_until_they_are_discarded(mod, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    driver = with_unsaved_reward(mod)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert saved(driver, mod, "waves") == WAVES and driver.sees("No space left")
    assert [path.name for path in (mod / "waves").iterdir()] == ["yard.yaml"]
    driver.app.close()
    driver = editing(mod, page="waves")
    assert driver.app.current_screen().workbench.draft.files["waves"].decode() == MINE
    driver.click("Back")
    driver.click("Discard")
    driver.app.navigator.act("editor", "yard")
    driver.frames(1)
    assert saved(driver, mod, "waves") == WAVES


def test_editing_a_shipped_level_makes_a_mod_of_the_one_file_that_changed(shipped):
    write_mod(shipped)
    driver = editing(shipped)
    driver.click("level:tp:plus")
    mod = mods_folder() / "my-yard"
    assert saved(driver, mod, "levels") == YARD.replace("map:", "tp: 210\nmap:")
    assert (shipped / "levels" / "yard.yaml").read_text() == YARD
    assert sorted(path.name for path in mod.rglob("*.*")) == ["mod.yaml", "yard.yaml"]
    assert driver.app.mods.library.turned_on() == (mod,)


def test_editing_a_zipped_level_makes_a_mod_that_needs_the_zip(mod, tmp_path):
    pack(mod, archive := tmp_path / "shed.zip")
    driver = editing(archive)
    driver.click("level:lives:plus")
    driver.click("test")
    assert driver.match_screen.controller.match.world.level.lives == 21
    assert (mods_folder() / "my-yard" / "mod.yaml").read_text() == "name: My Yard\nneeds: [shed]\n"


def test_a_new_level_is_made_tested_and_packed_with_the_mouse(home, monkeypatch):
    driver = launch(first_config(), size=(960, 540))
    driver.app.navigator.act("levels")
    driver.frames(1)
    driver.click("New level")
    driver.click("Make it")
    driver.click("Waves")
    for _ in range(4):
        driver.click("Add wave")
    driver.click("slime:blob")
    driver.click("test")
    session = driver.match_screen.controller.session
    assert session.setup.wave == 5 and session.practice
    driver.press("f2")
    assert driver.sees("Test wave 5")
    undo(driver)
    driver.click("Pack")
    [archive] = Path(home, "packed").iterdir()
    waves = load(archive).waves_of(session.setup.level).waves
    assert [(wave.reward, len(wave.groups)) for wave in waves] == [(n, 1) for n in range(20, 45, 5)]
    monkeypatch.setattr(click, "launch", (opened := []).append)
    driver.click("Open its folder")
    assert opened == [str(archive.parent)]
    driver.click("Back")
    assert driver.app.current_screen().panel.level == session.setup.level
    driver.click("Edit")
    assert driver.sees("Test wave 1") and driver.sees("Saved")


def test_back_leads_from_the_editor_by_the_map_to_the_title(mod):
    driver = editing(mod)
    for state in ("levels", "title"):
        driver.click("Back")
        driver.frames(2)
        assert driver.app.navigator.state == state
