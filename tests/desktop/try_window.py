"""The game in a real window: full screen, saving, continuing, replays and background work."""

import time

from game.recording.file import read_recording
from game.recording.library import Library
from game.recording.session import Session
from tests.desktop.desktop import SCREEN

EASY = "waves:\n  - groups: [{enemy: drip, hp: 0.1, delay: 200}]\n"
HARD = EASY.replace("hp: 0.1", "count: 7, interval: 0, speed: 4, hp: 900x")


def saved_towers(program):
    towers = Library(program.home).resume().match.world.towers
    return [tower.cell for tower in towers.values()]


def wait_for_forecast(player):
    """Waits until the twin has the result that the screen should come to show."""
    played = player.twin.app.reloader.before_and_after

    def is_done():
        player.twin.frames()
        return played.progress is None and [wave.verdict for wave in played.waves] == ["harder"]

    player.wait(is_done, "the twin's forecast")


def enter_full_screen(player, key):
    """Under Wine it may try again: there, one try in ten leaves any pygame window its old size."""
    windowed = player.area
    for _ in range(4 if player.program.wine else 1):
        player.desktop.xdotool("key", key)
        player.wait(lambda: player.area.topleft == SCREEN.topleft, "full screen")
        time.sleep(2)
        if player.area == SCREEN:
            player.follow_size()
            return
        leave_full_screen(player, key, windowed)
    raise AssertionError("The window does not fill the screen.")


def leave_full_screen(player, key, windowed):
    player.desktop.xdotool("key", key)
    player.wait(lambda: player.area == windowed, f"the window to lie at {windowed}")
    player.follow_size()


def test_the_window_comes_back_from_full_screen_and_from_a_restart_as_it_was(player, mod):
    player.open_lane(mod)
    player.desktop.xdotool("windowsize", "--sync", player.window, 1100, 700)
    player.desktop.xdotool("windowmove", "--sync", player.window, 130, 70)
    player.follow_size()
    player.build((1, 0))
    windowed = player.area
    assert windowed.size == (1100, 700)

    for column, key in ((2, "F11"), (4, "alt+Return"), (6, "F11")):
        enter_full_screen(player, key)
        player.build((column, 0))
        leave_full_screen(player, key, windowed)
        player.build((column + 1, 0))
        assert player.area == windowed
    player.quit()
    assert saved_towers(player.program) == [(column, 0) for column in range(1, 8)]

    player.open()
    player.wait(lambda: player.area == windowed, f"the window to open at {windowed}")
    player.quit()


def test_a_saved_match_is_continued_and_replayed(player, program, mod):
    player.open_lane(mod)
    player.build((3, 0))
    player.quit()

    player.open()
    player.click("Continue")
    player.build((5, 2))
    player.quit()
    assert saved_towers(program) == [(3, 0), (5, 2)]

    save = Library(program.home).latest().path
    assert program.json("simulate", "--load", save, "--record", "won.slime")["outcome"] == "won"
    assert program.json("replay", "won.slime", "--verify")["outcome"] == "won"
    player.open("replay", "won.slime")
    player.twin.app.navigator.play(Session.watch(read_recording(program.folder / "won.slime")))
    player.see("Take over")
    player.quit()


def test_the_editor_forecasts_a_save_in_the_background(player, mod):
    (file := mod / "waves/lane.yaml").write_text(EASY)
    player.open("edit", "lane", "--config", mod, mod=mod)
    player.twin.app.navigator.act("editor", "lane")
    player.click("Waves")
    player.press("F2")
    player.build((3, 0))
    player.press("F2")
    player.see("Waves")
    file.write_text(HARD)
    wait_for_forecast(player)
    player.see("result:1")
    player.quit()
