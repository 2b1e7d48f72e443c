"""`slimeline` plays with its art and config when installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from tests.shells import paste

ROOT = Path(__file__).parent.parent
SHIPPED = ("game", "assets", "config", "pyproject.toml", "requirements.txt", "README.md")
PIP = (sys.executable, "-m", "pip")
OFFLINE = ("-q", "--no-deps", "--no-index", "--no-build-isolation")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    folder.mkdir()
    for name in (*SHIPPED, ".gitignore"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, "init", "-q")
    run(*git, "add", ".")
    run(*git, "commit", "-q", "--no-gpg-sign", "-m", "Copy")
    return f"git+{folder.as_uri()}"


@pytest.mark.skipif(sys.platform == "win32", reason="pip lays scripts out differently there")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_game_plays_with_its_art_and_config(source, tmp_path):
    site = tmp_path / "site"
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, source(tmp_path / "source"))
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    slimeline = site / "bin" / "slimeline"

    version = run(slimeline, "--version", **elsewhere).split()[1]
    assert (site / f"slimeline-{version}.dist-info").is_dir()

    result = json.loads(run(slimeline, "simulate", "--bot", "idle", "--json", **elsewhere))
    assert result["outcome"] == "lost"

    for path in (os.environ["PATH"], f"{slimeline.parent}{os.pathsep}{os.environ['PATH']}"):
        env = {**elsewhere["env"], "PATH": path}
        said = subprocess.run([slimeline, "--typo"], env=env, capture_output=True, text=True)
        suggested = said.stderr.splitlines()[1].removeprefix("For help, run: ")
        assert suggested.startswith("slimeline") == (path != os.environ["PATH"])
        assert (
            paste(suggested.replace("--help", "--version"), tmp_path, env=env).split()[1] == version
        )

    shot = tmp_path / "shot.png"
    run(slimeline, "play", "--frames", "3", "--size", "960x540", "--screenshot", shot, **elsewhere)
    assert pygame.image.load(shot).get_size() == (960, 540)
    for folder in ("assets", "config"):
        assert files_in(site / "game" / "shipped" / folder) == files_in(ROOT / folder)


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}
