"""What is on disk is what plays, or the screen says that it is not."""

import gc
import sys
import threading

import pytest

from game.app.workshop import edits
from game.recording.session import Session
from game.sim.commands import Build, CallWave
from game.sim.match import load
from game.sim.setup import Setup
from game.view import cached_layers
from tests.app.launching import launch
from tests.app.workshop.editing import LEVEL, WAVES, match_of, playing, wait_for

HELMS = WAVES.replace("drip, count: 3", "helm, count: 5")
RED = '<svg viewBox="0 0 128 128"><rect width="128" height="128" fill="#ff0000"/></svg>'


def save(driver, mod, waves, then_sees):
    (mod / "waves/lane.yaml").write_text(waves)
    wait_for(driver, then_sees)
    driver.send(dt=0)


def open_wave(driver, number):
    session = driver.app.navigator.controller.session
    session.give(CallWave())
    driver.until(lambda: session.match.world.waves.current == number, dt=0.1)


def press_r(driver):
    driver.press("r")
    driver.frames(1)
    if driver.has("Replay"):
        driver.click("Replay")


def enemies_of_wave(driver, number):
    """Plays until that wave is under way, and gives the kinds that it sends."""
    driver.app.navigator.controller.paused = False
    driver.until(lambda: number in match_of(driver).world.waves.active, dt=0.1)
    wave = match_of(driver).world.waves.active[number]
    return {kind for run in wave.runs for kind in run.stream.enemies}


def defeated(mod):
    driver = playing(mod, lives=1)
    open_wave(driver, 1)
    while not match_of(driver).over:
        driver.app.navigator.controller.tick()
    driver.until(lambda: driver.has("Retry"), dt=0.5)
    return driver


@pytest.mark.parametrize("go_on", [lambda driver: driver.click("Retry"), press_r])
def test_an_edit_on_the_defeat_screen_is_played(mod, go_on):
    driver = defeated(mod)
    save(driver, mod, HELMS, "drip to helm")
    go_on(driver)
    driver.frames(2)
    assert enemies_of_wave(driver, 1) == {"helm"}
    assert not driver.sees("before your edit")


def test_a_retry_that_cannot_take_the_edit_says_so(mod):
    driver = defeated(mod)
    (mod / "levels/lane.yaml").write_text(LEVEL.replace("tp: 1000", "tp: 5"))
    wait_for(driver, "tp 1000 to 5")
    driver.click("Retry")
    driver.frames(2)
    assert driver.sees("must restart")


def test_the_key_replays_the_edited_wave_and_after_that_the_latest(mod):
    driver = playing(mod)
    open_wave(driver, 1)
    open_wave(driver, 2)
    save(driver, mod, HELMS, "Press R to replay wave 1")
    driver.assert_legible()
    press_r(driver)
    assert enemies_of_wave(driver, 1) == {"helm"}
    assert match_of(driver).world.waves.current == 1
    open_wave(driver, 2)
    assert not driver.sees("before your edit")
    press_r(driver)
    driver.frames(2)
    assert driver.sees("Wave 2 again")


def test_an_edit_of_a_coming_wave_offers_no_replay(mod):
    driver = playing(mod)
    open_wave(driver, 1)
    save(driver, mod, WAVES.replace("count: 2", "count: 9"), "count 2 to 9")
    assert not driver.sees("to replay")


def test_a_rewound_match_says_that_it_is_old_and_takes_the_edit_as_it_plays_on(mod):
    driver = playing(mod)
    controller = driver.app.navigator.controller
    driver.frames(5, dt=0.1)
    save(driver, mod, HELMS, "drip to helm")
    driver.frames(5, dt=0.1)
    length = controller.session.length
    controller.rewind(2)
    driver.frames(2)
    assert driver.sees("Rewound to before your edit")
    assert controller.session.length == length

    controller.paused = False
    driver.send(dt=0)
    assert match_of(driver).world.plan(1).streams[0].enemies == ("helm",)
    assert not driver.sees("Rewound")
    controller.rewind(1)
    controller.give(Build("dart", (6, 0)))
    controller.give(CallWave())
    assert enemies_of_wave(driver, 1) == {"helm"}

    replay = Session.watch(controller.session.snapshot())
    while replay.following:
        replay.tick()
    assert replay.match.hash() == controller.match.hash()


def test_hidden_errors_leave_a_line_that_brings_them_back(mod):
    driver = playing(mod)
    save(driver, mod, WAVES.replace("blob", "blbo"), "did you mean `blob`")
    driver.click("problems:hide")
    driver.frames(2, dt=30)
    assert driver.sees("Not as on disk: the config has errors")
    driver.assert_legible()
    driver.click("reload:reminder")
    driver.frames(1)
    assert driver.sees("did you mean `blob`")


def test_a_declined_restart_leaves_a_line_until_the_edit_is_undone(mod):
    driver = playing(mod)
    open_wave(driver, 1)
    (mod / "levels/lane.yaml").write_text(LEVEL.replace("tp: 1000", "tp: 5"))
    wait_for(driver, "must restart")
    driver.click("reload:later")
    press_r(driver)
    driver.frames(2)
    assert driver.sees("Not as on disk until a restart")
    assert driver.sees("which takes a restart")
    (mod / "levels/lane.yaml").write_text(LEVEL)
    wait_for(driver, "tp 5 to 1000")
    assert not driver.sees("Not as on disk")


def test_a_replay_and_a_continued_match_say_that_they_keep_their_own_config(mod):
    recording = Session.start(load(mod), Setup("lane")).snapshot()
    (mod / "waves/lane.yaml").write_text(HELMS)
    driver = launch(load(mod), config=mod)
    driver.app.navigator.play(Session.watch(recording))
    driver.frames(3)
    assert driver.sees("a replay keeps the config")
    driver.app.navigator.play(Session.resume(recording), paused=True)
    driver.frames(3)
    assert driver.sees("keeps its saved config")
    assert match_of(driver).world.plan(1).streams[0].enemies == ("drip",)
    driver.assert_legible()
    driver.click("Use the files")
    driver.frames(2)
    assert match_of(driver).world.plan(1).streams[0].enemies == ("helm",)
    assert not driver.sees("Not as on disk")


def test_a_saved_picture_is_drawn_and_only_scenery_bakes_the_terrain_again(mod, monkeypatch):
    driver = playing(mod)
    driver.app.navigator.controller.give(Build("dart", (6, 0)))
    driver.frames(20, dt=0.1)
    baked, bake = [], cached_layers.bake
    monkeypatch.setattr(cached_layers, "bake", lambda *parts: baked.append(1) or bake(*parts))
    for name, bakes in (("towers/dart/1_head.svg", 0), ("scenery/arrow.svg", 1)):
        path = mod / "art" / name
        path.parent.mkdir(parents=True)
        path.write_text(RED)
        wait_for(driver, f"Reloaded {path.name}")
        tower = driver.match_screen.view.camera.cell_rect((6, 0))
        assert driver.ui.surface.get_at(tower.center)[:3] == pytest.approx((255, 0, 0), abs=3)
        assert len(baked) == bakes


def test_a_saved_picture_that_the_loader_misreads_is_shown_with_its_line(mod):
    driver = playing(mod)
    (mod / "art/enemies").mkdir(parents=True)
    (mod / "art/enemies/drip.svg").write_text("\n" + RED.replace("#ff0000", "tomato"))
    wait_for(driver, "is drawn as grey")
    assert driver.sees("drip.svg:2")


def test_a_saved_recipe_reaches_the_speaker(mod, monkeypatch):
    driver, reloads = playing(mod), []
    monkeypatch.setattr(driver.app.speaker, "reload", lambda: reloads.append(1))
    (mod / "sounds").mkdir()
    (mod / "sounds/mine.yaml").write_text("sounds: {pop: {layers: [{notes: A4}]}}")
    wait_for(driver, "Reloaded mine.yaml")
    assert reloads == [1]


def test_frames_go_on_while_a_save_is_read_and_the_last_save_wins(mod, monkeypatch):
    driver, released, read = playing(mod), threading.Event(), edits.load_with_warnings
    interval = sys.getswitchinterval()

    def slowly(*arguments):
        loaded = read(*arguments)
        assert released.wait(30)
        return loaded

    monkeypatch.setattr(edits, "load_with_warnings", slowly)
    save(driver, mod, HELMS, "Reading the saved files")
    before = match_of(driver).ticks
    driver.frames(3, dt=0.1)
    assert match_of(driver).ticks > before

    (mod / "waves/lane.yaml").write_text(WAVES.replace("count: 3", "count: 8"))
    (mod / "art").mkdir()
    (mod / "art/sign.svg").write_text(RED)
    wait_for(driver, "Reloaded sign.svg")
    released.set()
    wait_for(driver, "drip count 3 to 8")
    assert not driver.sees("helm")
    assert (gc.isenabled(), sys.getswitchinterval()) == (True, pytest.approx(interval))
