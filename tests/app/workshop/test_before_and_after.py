"""Each save's waves are played in the background, and the graphs show what changed."""

import multiprocessing
import time

from game.sim.commands import Build
from tests.app.workshop.editing import match_of, playing, wait_for

EASY = "waves:\n  - groups: [{enemy: drip, hp: 0.1}]\n  - groups: [{enemy: drip, hp: 0.1}]\n"
HARD = EASY.replace("hp: 0.1", "count: 7, interval: 0, speed: 4, hp: 900", 1)
ENDLESS = EASY.replace("hp: 0.1", "count: 90000, interval: 0.01, hp: 900")


def until(driver, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, driver.texts()
        time.sleep(0.1)
        driver.send(dt=0)


def test_a_save_shows_which_wave_got_harder_and_leaves_no_process(mod):
    (file := mod / "waves/lane.yaml").write_text(EASY)
    driver, others = playing(mod), set(multiprocessing.active_children())
    played = driver.app.reloader.before_and_after
    driver.press("g")
    driver.frames(1)
    assert driver.sees("Build some towers") and played.progress is None
    driver.press("escape")
    driver.match_screen.controller.session.give(Build("dart", (3, 0)))
    assert match_of(driver).world.towers

    file.write_text(HARD)
    until(driver, lambda: played.waves and played.progress is None)
    wait_for(driver, "Wave 1 is harder: lives lost 0 to 7. Press G")
    driver.press("g")
    driver.frames(1)
    assert driver.sees("0 › 7") and driver.sees("Against your 1 tower. Nobody shoves")
    assert [wave.verdict for wave in played.waves] == ["harder", "same"]
    assert played.progress is None

    driver.press("escape")
    driver.app.navigator.act("leave", "editor")
    driver.app.current_screen().take_argument("lane")
    driver.frames(1, dt=20)
    driver.press("2")
    driver.frames(1, dt=20)
    assert driver.sees("0 › 7") and played.progress is None
    assert driver.faults() == []

    # The results that still hold are there at once, and the next save ends a job that is stale.
    file.write_text(ENDLESS)
    until(driver, lambda: set(multiprocessing.active_children()) - others)
    [stale] = set(multiprocessing.active_children()) - others
    assert [(wave.before.leaks, wave.after) for wave in played.waves] == [(7, None), (0, None)]
    file.write_text(HARD)
    until(driver, lambda: stale not in multiprocessing.active_children())
    driver.app.close()
    assert set(multiprocessing.active_children()) <= others
