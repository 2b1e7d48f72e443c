"""What the game suggests runs as printed, in a real shell."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.app import suggested_commands
from game.app.suggested_commands import game_command, pip_command, shell_command
from tests.cli.running import run
from tests.shells import paste

ROOT = Path(__file__).parents[2]
AWKWARD = ["plain", "two words", "it's", "[1]", "$HOME `x` it’s", "a;b&c,d", "(é) 粘 #1", "@a"]


def test_a_checkout_in_an_awkward_folder_suggests_what_plays_from_any_other(tmp_path):
    checkout = tmp_path / "Zoë's games [1] $x"
    for name in ("game", "assets", "config"):
        shutil.copytree(ROOT / name, checkout / name)
    for name in ("main.py", "check_python.py", "pyproject.toml"):
        shutil.copy(ROOT / name, checkout)
    new = [sys.executable, "main.py", "new", "my mod [2]"]
    said = subprocess.check_output(new, cwd=checkout, encoding="utf-8")
    assert checkout.name[-6:] in said
    paste(f"{said.split('with: ')[1].strip()} --frames 1 --screenshot shot.png", tmp_path)
    assert (tmp_path / "shot.png").is_file()


@pytest.mark.parametrize("platform", dict.fromkeys([sys.platform, "win32"]))
def test_every_word_reaches_the_program_whole(platform, tmp_path, monkeypatch):
    python = sys.executable
    if os.name == "posix":
        (python := tmp_path / "my python [3]").symlink_to(sys.executable)
    (script := tmp_path / "echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        command = shell_command(python, script, *AWKWARD)
    assert json.loads(paste(command, tmp_path, platform)) == AWKWARD


def test_powershell_is_given_its_call_operator_and_its_own_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_command(r"C:\py\python.exe", "a b") == r'C:\py\python.exe "a b"'
    assert shell_command(r"C:\My Games\s.exe", "it's $5") == r"""& "C:\My Games\s.exe" 'it''s $5'"""


def test_a_frozen_build_names_only_itself(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert game_command("play") == shell_command(sys.executable, "play")


def test_an_installed_game_is_called_by_name_only_if_the_path_finds_this_one(tmp_path, monkeypatch):
    script = tmp_path / "bin" / ("slimeline.exe" if os.name == "nt" else "slimeline")
    script.parent.mkdir()
    script.touch(0o755)
    monkeypatch.setattr(suggested_commands, "CHECKOUT", tmp_path)
    monkeypatch.setenv("PATH", str(script.parent))
    monkeypatch.setattr(sys, "argv", [str(script)])
    assert game_command("play") == "slimeline play"
    monkeypatch.setattr(sys, "argv", [str(tmp_path / "other" / script.name)])
    assert game_command("play") == shell_command(sys.executable, "-P", "-m", "game.cli", "play")


def test_bad_usage_suggests_a_command_that_gives_help(tmp_path, capsys):
    said = run(capsys, "check", "--nonsense").err.splitlines()[1]
    assert "slimeline check [OPTIONS]" in paste(said.removeprefix("For help, run: "), tmp_path)


def test_pip_is_that_of_the_python_that_runs_the_game():
    assert pip_command("list") == shell_command(sys.executable, "-m", "pip", "list")


@pytest.mark.parametrize("typed", ["play --frames 1", "report --plot p.png", "capture pictures"])
def test_plain_pygame_is_named_with_its_cure_before_the_app_is_imported(
    typed, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(pygame, "IS_CE")
    monkeypatch.setitem(sys.modules, "game.app.window", None)
    status, _, said = run(capsys, *typed.split())
    assert status == 1
    assert said.endswith(f" pygame pygame-ce; {pip_command('install', 'pygame-ce')}\n")
