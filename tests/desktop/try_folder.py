"""A standalone folder does all that a checkout does, with no Python and no source in reach."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.cli import COMMANDS
from tests.desktop.desktop import PATIENCE

ROOT = Path(__file__).parents[2]


@pytest.fixture
def meadow(installed):
    """The folder's own wave file, which a test may spoil."""
    file = installed / "config/waves/meadow.yaml"
    before = file.read_bytes()
    yield file
    file.write_bytes(before)


def test_it_holds_no_source_and_the_licences_of_pygame_and_the_fonts(installed):
    assert not [file for file in installed.rglob("*.py") if "game" in file.parts]
    assert (installed / "libraries/pygame/LGPL.txt").is_file()
    licences = sorted((ROOT / "assets/fonts").glob("*.txt"))
    assert len(licences) == 2
    assert all((installed / file.relative_to(ROOT)).is_file() for file in licences)


def test_every_command_loads(program):
    listed = program.run("--help").partition("Commands:")[2]
    assert [line.split()[0] for line in listed.strip().splitlines()] == list(COMMANDS)


def test_new_writes_a_config_that_passes_check_and_names_this_program(program, installed):
    assert program.command[0].name in program.run("new", "mine")
    schema = "schemas/waves.json"
    assert (program.folder / "mine" / schema).read_bytes() == (
        ROOT / "config" / schema
    ).read_bytes()
    assert program.json("check", "mine")["problems"] == []


def test_the_config_beside_the_program_is_the_one_that_it_plays(program, meadow):
    meadow.write_text("waves:\n  - groups: [{enemy: drip, count: 3}]\n")
    assert program.json("simulate", "--bot", "idle")["spawned"] == 3


def test_a_mod_plays_alike_as_a_folder_and_as_a_zip(program, installed):
    folder = installed / "examples/sweet-shop"
    program.run("pack", folder, "sweet.zip")
    played = [
        program.json("simulate", "sweet_lane", "--config", mod, "--bot", "idle", "--stop-at", 900)
        for mod in (folder, "sweet.zip")
    ]
    assert played[0] == played[1] and played[0]["spawned"] > 0


def test_a_zip_in_the_mods_folder_is_played_and_inspected(player, program, installed):
    shutil.make_archive(program.home / "mods/sweet", "zip", installed / "examples/sweet-shop")
    player.store("mods", 1, turned_on=["sweet.zip"])
    shot = ("--frames", 30, "--size", "960x540", "--screenshot", "shot.png")
    program.run("play", "sweet_lane", "--bot", "expert", "--speed", 16, "--inspect", *shot)
    assert pygame.image.load(program.folder / "shot.png").size == (960, 540)


def test_report_plays_its_seeds_in_worker_processes(program, mod):
    options = ("--config", mod, "--seeds", 2, "--bot", "expert", "--plot", "plot.png")
    assert "expert" in program.run("report", "lane", *options)
    assert pygame.image.load(program.folder / "plot.png").width > 100


def test_the_program_without_a_console_plays_and_makes_its_sounds(player, program):
    program.env["SDL_AUDIODRIVER"] = "dummy"
    player.open(name="Play Slimeline")
    player.wait(lambda: any(program.home.glob("cache/**/*.*")), "a sound in the cache")
    player.click("Play")
    player.click("start")
    player.see("build:dart")
    player.quit()


def test_the_program_without_a_console_shows_a_mistake_in_the_config(player, program, meadow):
    meadow.write_text("waves:\n  - groups: [{enemy: blbo}]\n")
    desktop, player.process = player.desktop, program.start(name="Play Slimeline")
    box = player.wait(lambda: desktop.find_window("Slimeline has stopped"), "the message")
    desktop.xdotool("windowactivate", "--sync", box, "sleep", 1)
    desktop.screenshot().save(program.folder / "message.png")
    desktop.xdotool("key", "Return")
    assert player.process.wait(PATIENCE) == 1
