"""Editing real files while the game runs."""

import pygame
import pytest

from game.app.workshop import reloader
from game.content.paths import ASSETS, CONFIG
from game.content.watching import Watcher
from game.recording.session import Session
from game.sim.commands import Build, CallWave
from game.sim.setup import Setup
from tests.app.launching import launch
from tests.app.workshop.editing import LEVEL, WAVES, match_of, playing, wait_for


def in_place(driver, path, text):
    with path.open("r+") as file:
        file.write(text)
        file.truncate()


def by_rename(driver, path, text):
    path.with_suffix(".tmp").write_text(text)
    path.with_suffix(".tmp").replace(path)


def truncating_first(driver, path, text):
    path.write_text("")
    driver.send(dt=0)
    path.write_text(text)


@pytest.mark.parametrize("save", [in_place, by_rename, truncating_first])
def test_a_saved_wave_changes_at_once_and_a_toast_says_how(mod, save):
    driver = playing(mod)
    save(driver, mod / "waves/lane.yaml", WAVES.replace("count: 2", "count: 9"))
    wait_for(driver, "Wave 2 of lane: blob count 2 to 9")
    assert match_of(driver).world.plan(2).streams[0].total == 9


def test_a_broken_file_shows_its_errors_and_the_last_good_config_stays(mod):
    driver = playing(mod)
    (mod / "waves/lane.yaml").write_text(WAVES.replace("blob", "blbo"))
    wait_for(driver, "waves/lane.yaml:3:22")
    assert driver.sees("did you mean `blob`")
    assert match_of(driver).world.plan(2).streams[0].enemies == ("blob",)
    driver.assert_legible()

    (mod / "waves/lane.yaml").write_text(WAVES)
    wait_for(driver, "sound again")
    assert not driver.has("problems:hide")


def test_errors_keep_off_the_docked_inspector(mod):
    driver = playing(mod)
    driver.press("f3", "f3")
    (mod / "waves/lane.yaml").write_text(WAVES.replace("blob", "blbo"))
    wait_for(driver, "did you mean `blob`")
    field = driver.ui.rect(driver.match_screen.field_box)
    assert field.contains(driver.ui.rect(driver.find("problems:hide").box))


def test_one_key_replays_the_wave_as_edited_against_the_same_towers(mod):
    driver = playing(mod)
    session = driver.match_screen.controller.session
    session.give(CallWave())
    driver.frames(30)
    session.give(Build("dart", (6, 0)))
    (mod / "waves/lane.yaml").write_text(WAVES.replace("drip, count: 3", "helm, count: 5"))
    wait_for(driver, "Press R to replay wave 1")
    driver.press("r")
    driver.click("confirm:yes")
    driver.until(lambda: match_of(driver).world.ledger.spawned == 5)

    world = match_of(driver).world
    assert {world.enemies.breed(row).enemy for row in world.enemies.row_of.values()} == {"helm"}
    assert [(tower.kind, tower.cell) for tower in world.towers.values()] == [("dart", (6, 0))]


def test_a_replay_of_a_reloaded_match_is_exact(mod):
    driver = playing(mod)
    session = driver.match_screen.controller.session
    (mod / "waves/lane.yaml").write_text(WAVES.replace("count: 3", "count: 7"))
    wait_for(driver, "count 3 to 7")
    session.give(CallWave())
    driver.frames(20, dt=0.1)

    replay = Session.watch(session.snapshot())
    while replay.following:
        replay.tick()
    assert replay.match.hash() == session.match.hash()
    assert replay.match.world.ledger.spawned == 7


def test_a_changed_map_offers_a_restart(mod):
    driver = playing(mod)
    (mod / "levels/lane.yaml").write_text(LEVEL + "  tttttttttttttt\n")
    wait_for(driver, "must restart")
    assert match_of(driver).world.board.height == 3
    driver.assert_legible()
    driver.click("reload:restart")
    driver.frames(2)
    assert match_of(driver).world.board.height == 4


def test_a_dropped_wave_file_is_played_once_it_is_sound(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("- [{enemy: zip, count: -4}]")
    driver = launch()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    wait_for(driver, "mine.yaml:1:")
    assert driver.app.navigator.state == "title"

    path.write_text("- [{enemy: zip, count: 4}]")
    wait_for(driver, "Playing mine.yaml")
    driver.frames(2)
    assert match_of(driver).world.last_wave == 1
    assert match_of(driver).world.plan(1).streams[0].enemies == ("zip",)


def test_a_dropped_file_of_another_sort_is_refused(tmp_path):
    driver = launch()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "cat.png")))
    assert driver.sees("cat.png is neither a wave file")


def test_the_graph_counts_children_and_follows_edits(mod):
    driver = playing(mod)
    driver.press("g")
    driver.tab_to("graph:waves")
    driver.press("right")
    assert driver.sees("2 × Blob")
    assert "14" in driver.texts()

    (mod / "waves/lane.yaml").write_text(WAVES.replace("count: 2", "count: 3"))
    wait_for(driver, "3 × Blob")
    assert "21" in driver.texts()
    driver.click("graph:try")
    driver.frames(2)
    assert match_of(driver).setup == Setup("lane", wave=2, sandbox=True)


def test_the_graph_of_every_shipped_level_is_legible():
    driver = launch()
    driver.app.navigator.act("levels")
    for level in driver.app.config.content.levels:
        driver.app.navigator.act("graph", level)
        driver.frames(2)
        driver.click("Endless")
        assert not driver.faults()
        driver.press("escape")
    driver.app.navigator.act("graph", "meadow")
    driver.frames(2)
    driver.assert_legible()


def test_the_sandbox_builds_free_jumps_to_a_wave_and_spawns_any_enemy(mod):
    driver = playing(mod, sandbox=True)
    world, camera = match_of(driver).world, driver.match_screen.view.camera
    driver.assert_legible()
    driver.click("build:prism")
    driver.click(camera.cell_rect((1, 0)).center)
    assert (len(world.towers), world.ledger.tp) == (1, 1000)

    driver.click("spawn:helm")
    driver.click(camera.cell_rect((9, 0)).center)
    assert driver.sees("Slimes need open ground")
    driver.click(camera.cell_rect((9, 1)).center)
    assert [world.enemies.breed(row).enemy for row in world.enemies.row_of.values()] == ["helm"]
    driver.click("sandbox:clear")
    assert (len(world.enemies), world.ledger.removed) == (0, 1)

    driver.click("sandbox:later")
    driver.click("sandbox:send")
    driver.until(lambda: world.waves.current == 2)


def test_a_saved_edit_leaves_the_tower_in_hand(mod):
    driver = playing(mod)
    driver.press("1")
    (mod / "waves/lane.yaml").write_text(WAVES.replace("count: 2", "count: 9"))
    wait_for(driver, "blob count 2 to 9")
    driver.click(driver.match_screen.view.camera.cell_rect((3, 0)).center)
    assert match_of(driver).world.tower_on((3, 0))


@pytest.mark.parametrize("watched", [True, False])
def test_the_shipped_config_is_watched_unless_that_is_turned_off(monkeypatch, watched):
    asked = []
    monkeypatch.setattr(reloader, "Watcher", lambda paths: asked.extend(paths) or Watcher(paths))
    launch(watches_shipped=watched)
    assert asked == [CONFIG, ASSETS] * watched
