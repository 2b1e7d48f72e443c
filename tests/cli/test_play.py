import pygame
import pytest

from game.recording.library import Library
from game.sim.setup import Setup
from tests.cli.running import run


@pytest.fixture(autouse=True)
def silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")


def saved():
    return Library().resume().match


def test_frames_are_sixtieths_of_a_second_and_the_last_is_written(capsys, tmp_path):
    picture = tmp_path / "last.png"
    options = "--frames 30 --speed 4 --size 960x540 --inspect --screenshot"
    assert run(capsys, "play", *options.split(), str(picture))[0] == 0
    assert pygame.image.load(picture).get_size() == (960, 540)
    assert saved().ticks == pytest.approx(60, abs=2)


def test_the_match_options_reach_the_match(capsys):
    options = "Meadow --frames 1 --seed 9 --difficulty hard --wave 3 --lives 5 --sandbox"
    assert run(capsys, "play", *options.split())[0] == 0
    assert saved().setup == Setup("meadow", 9, "hard", 3, 5, False, True)


def test_a_save_goes_on_from_where_it_stopped(capsys, tmp_path):
    file = str(tmp_path / "match.slime")
    run(capsys, "simulate", "--bot", "idle", "--stop-at", "100", "--record", file)
    assert run(capsys, "play", "--load", file, "--frames", "10")[0] == 0
    assert saved().ticks == pytest.approx(105, abs=1)


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--size 1280", 2, "such as 1280x720"),
        ("--size 0x0", 2, "320x180"),
        ("--speed nan", 2, "0.125 to 16"),
        ("--speed 0", 2, "0.125 to 16"),
        ("medow", 2, "meadow"),
        ("--bot clever", 2, "expert"),
        ("--load missing.slime", 1, "missing.slime"),
        ("--screenshot missing/last.png", 1, "folder does not exist"),
    ],
)
def test_a_mistake_is_named_before_any_window_opens(capsys, options, status, words):
    outcome, _, error = run(capsys, "play", "--frames", "1", *options.split())
    assert (outcome, words in error) == (status, True)
