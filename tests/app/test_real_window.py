"""The game in an X server of its own, worked by a real pointer and keyboard."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PATIENCE = 60

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


class Desktop:
    def __init__(self, display, folder):
        self.env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.env["SDL_AUDIODRIVER"] = "none"
        self.report = folder / "sight.json"
        self.game = None

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE)

    def open_game(self):
        self.report.unlink(missing_ok=True)
        command = [sys.executable, "-m", "tests.app.screen_reporter", self.report]
        self.game = subprocess.Popen(command, env=self.env, cwd=ROOT)
        self.window = self.wait(lambda seen: seen["state"] == "title")["window"]
        assert self.xdotool("getwindowname", self.window).strip() == "Slimeline"
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def wait(self, condition):
        seen, deadline = None, time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            assert self.game.poll() is None, "the game has ended"
            seen = json.loads(self.report.read_text()) if self.report.exists() else None
            if seen and condition(seen):
                return seen
            time.sleep(0.05)
        raise AssertionError(f"Still waiting, with this on screen: {seen}")

    def click(self, target):
        if isinstance(name := target, str):
            target = self.wait(lambda seen: name in seen["widgets"])["widgets"][name]
        self.xdotool("mousemove", "--window", self.window, *target, "click", 1)

    def build(self):
        site = self.wait(lambda seen: "site" in seen)["site"]
        self.click("build:dart")
        self.click(site["pixel"])
        return self.wait(lambda seen: site["cell"] in seen["towers"])["towers"]

    def quit(self):
        self.click("menu")
        self.click("Quit")
        assert self.game.wait(PATIENCE) == 0


@pytest.fixture
def desktop(tmp_path):
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1600x900x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}", tmp_path)
        yield desktop
        if desktop.game:
            desktop.game.kill()
            desktop.game.wait()
        server.terminate()


def test_a_player_builds_resizes_inspects_quits_and_continues(desktop):
    desktop.open_game()
    desktop.click("Play")
    desktop.click("start")
    desktop.build()

    desktop.xdotool("windowsize", desktop.window, 1000, 700)
    desktop.wait(lambda seen: seen["size"] == [1000, 700])
    towers = desktop.build()
    assert len(towers) == 2

    for mode in ("OVERLAY", "DOCKED"):
        desktop.xdotool("key", "F3")
        desktop.wait(lambda seen, mode=mode: seen["inspector"] == mode)
    desktop.quit()

    desktop.open_game()
    desktop.click("Continue")
    assert desktop.wait(lambda seen: seen["state"] == "playing")["towers"] == towers
    desktop.quit()
