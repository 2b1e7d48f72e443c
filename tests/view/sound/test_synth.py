from pathlib import Path

import numpy as np
import pytest

from game.content.definitions.sounds import Layer, Recipe
from game.content.paths import ASSETS
from game.content.reading.recipes import read_recipes
from game.view.sound.synth import FULL_SCALE, RATE, synthesise


@pytest.fixture(scope="module")
def effects():
    recipes = read_recipes(ASSETS / "sounds" / "effects.yaml")
    return {name: synthesise(recipe) / FULL_SCALE for name, recipe in recipes.items()}


def power_by_frequency(samples):
    mono = samples.mean(axis=1)
    return np.fft.rfftfreq(len(mono), 1 / RATE), np.abs(np.fft.rfft(mono)) ** 2


def test_a_note_has_its_pitch_length_and_volume():
    samples = synthesise(Recipe(layers=[Layer(notes="A5", length=1)], volume=0.5))
    frequencies, power = power_by_frequency(samples)
    assert frequencies[power.argmax()] == pytest.approx(880, abs=1)
    assert len(samples) == pytest.approx(RATE, abs=1)
    assert np.abs(samples).max() == pytest.approx(FULL_SCALE / 2, abs=1)


def test_a_version_1_file_still_plays():
    chime = read_recipes(Path(__file__).parent / "samples" / "version-1.yaml")["chime"]
    starts, pitches = zip(*chime.layers[0].strikes(), strict=True)
    assert starts == pytest.approx([0.1, 0.3, 0.3])
    assert pitches == pytest.approx([523.25, 659.26, 783.99], abs=0.01)
    assert len(synthesise(chime)) == pytest.approx(RATE * (0.3 + 0.3 + 4 * 0.1), abs=1)


def test_effects_start_and_end_in_silence(effects):
    for name, samples in effects.items():
        assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.001, name
        assert np.abs(samples).max() > 0.02, name


def test_no_effect_is_shrill_or_too_low_for_small_speakers(effects):
    for name, samples in effects.items():
        frequencies, power = power_by_frequency(samples)
        assert power[frequencies > 6000].sum() < 0.01 * power.sum(), name
        assert power[frequencies > 120].sum() > 0.3 * power.sum(), name


def test_what_rings_past_the_end_of_a_loop_is_heard_at_its_start():
    layers = [Layer(notes="A4", delay=0.8, length=0.5)]
    straight = synthesise(Recipe(layers=layers))
    looped = synthesise(Recipe(layers=layers, loop=1))
    overhang = straight[len(looped) :]
    assert np.abs(overhang).max() > 500
    assert np.array_equal(looped[: len(overhang)], overhang)


def test_the_music_has_no_seam_and_no_silence():
    music = synthesise(read_recipes(ASSETS / "sounds" / "music.yaml")["music"])[:, 0].astype(int)
    round_the_seam = np.concatenate([music[-200:], music[:200]])
    assert np.abs(np.diff(round_the_seam, 2)).max() <= np.abs(np.diff(music, 2)).max()
    seconds = music[: len(music) // RATE * RATE].reshape(-1, RATE)
    assert seconds.std(axis=1).min() > 0.15 * music.std()
