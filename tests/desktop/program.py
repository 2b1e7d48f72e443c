"""Starts the game under trial: under Wine if it is an `.exe`, and with no Python on its path."""

import json
import os
import shutil
import subprocess

from tests.desktop.desktop import PATIENCE

FOR_WINE = ("HOME", "LC_ALL", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")


class Program:
    def __init__(self, command, display, folder):
        self.command, self.folder, self.home = command, folder, folder / "player"
        # With no audio device no sound is synthesised, which would cost seconds in each new home.
        self.env = {"PATH": "", "DISPLAY": display, "SDL_AUDIODRIVER": "none"}
        self.env["SLIMELINE_HOME"] = str(self.home)
        self.wine = [shutil.which("wine64")] if command[0].suffix == ".exe" else []
        if self.wine:
            self.env |= {name: os.environ[name] for name in FOR_WINE}

    def start(self, *arguments, name=None):
        """Starts it, or else the program of that name which lies beside it."""
        command = [self.command[0].with_stem(name)] if name else self.command
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        words = [*self.wine, *command, *map(str, arguments)]
        return subprocess.Popen(words, env=self.env, cwd=self.folder, encoding="utf-8", **pipes)

    def run(self, *arguments, status=0):
        """Returns what a command prints."""
        with self.start(*arguments) as process:
            try:
                out, err = process.communicate(timeout=3 * PATIENCE)
            finally:
                process.kill()
        assert (process.returncode, "Traceback" in err) == (status, False), out + err
        return out

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status))
