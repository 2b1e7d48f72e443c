import random

import numpy as np
import pygame
import pytest

from game.content.paths import ASSETS
from game.content.reading.recipes import read_recipes
from game.view.sound import Speaker
from game.view.sound.synth import FULL_SCALE, RATE
from game.view.sound.voices import MOST_VOICES

EFFECTS = read_recipes(ASSETS / "sounds" / "effects.yaml")
FRAME = RATE // 60
TAPE_SECONDS = 8


class Tape:
    """Stands in for the mixer's channels and the clock, and adds up all that is played."""

    def __init__(self):
        self.now = 0
        self.mix = np.zeros((TAPE_SECONDS * RATE, 2), int)
        self.played = []
        self.channels = []

    def channel(self, _number):
        self.channels.append(TapeChannel(self))
        return self.channels[-1]

    def voices(self):
        return sum(channel.get_busy() for channel in self.channels)


class TapeChannel:
    def __init__(self, tape):
        self.tape = tape
        self.samples = np.zeros((0, 2), int)
        self.end = 0

    def play(self, sound, **_options):
        assert not self.get_busy()
        self.samples = pygame.sndarray.array(sound)[: len(self.tape.mix) - self.tape.now]
        self.end = self.tape.now + len(self.samples)
        self.tape.mix[self.tape.now : self.end] += self.samples
        self.tape.played.append(sound)

    def stop(self):
        if self.get_busy():
            self.tape.mix[self.tape.now : self.end] -= self.samples[self.tape.now - self.end :]
        self.end = 0

    def get_busy(self):
        return self.tape.now < self.end


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(autouse=True)
def warm_cache(home, shared_home, monkeypatch):
    monkeypatch.setenv("SLIMELINE_HOME", str(shared_home))


@pytest.fixture
def tape(monkeypatch):
    tape = Tape()
    monkeypatch.setattr(pygame.mixer, "Channel", tape.channel)
    return tape


@pytest.fixture
def speaker(tape):
    speaker = Speaker(clock=lambda: tape.now / RATE)
    speaker.wait_until_ready()
    yield speaker
    speaker.close()


def test_every_shipped_effect_is_heard(speaker, tape):
    for name in EFFECTS:
        speaker.play(name)
        for channel in tape.channels:
            channel.stop()
    assert (len(tape.played), speaker.problems) == (len(EFFECTS), [])


def test_every_cue_at_once_on_every_frame_never_clips(speaker, tape):
    shuffler = random.Random(1)
    speaker.start_music()
    speaker.wait_until_ready()
    speaker.update()
    for tape.now in range(0, 4 * RATE, FRAME):
        for cue in shuffler.sample([*EFFECTS, *["pop"] * 50], k=len(EFFECTS) + 50):
            speaker.play(cue, volume=5, pan=-1)
    assert 0.3 * FULL_SCALE < np.abs(tape.mix).max() <= FULL_SCALE


def test_a_users_loudest_recipes_never_clip(tape, tmp_path):
    loud = "{volume: 1, important: true, layers: [{wave: flute, notes: A4, length: 1}]}"
    (tmp_path / "loud.yaml").write_text(f"sounds: {{music: {loud}, a: {loud}, b: {loud}}}")
    speaker = Speaker([tmp_path])
    speaker.wait_until_ready()
    speaker.start_music()
    speaker.play("a")
    speaker.play("b")
    assert 0.99 * FULL_SCALE < np.abs(tape.mix).max() <= FULL_SCALE


def test_voices_are_limited_however_quiet(speaker, tape):
    for cue in EFFECTS:
        speaker.play(cue, volume=0.01)
    assert tape.voices() == MOST_VOICES


def test_fifty_deaths_at_once_are_one_pop_and_the_next_comes_after_its_gap(speaker, tape):
    for _ in range(50):
        speaker.play("pop")
    assert len(tape.played) == 1
    tape.now += round(EFFECTS["pop"].gap * RATE) + 1
    speaker.play("pop")
    assert len(tape.played) == 2


def test_important_cues_are_heard_over_any_battle(speaker, tape):
    for cue, recipe in EFFECTS.items():
        if not recipe.important:
            speaker.play(cue)
    battle = len(tape.played)
    for cue in ("boss", "leak", "level_up", "lose"):
        speaker.play(cue)
    assert len(tape.played) == battle + 4


def test_repeats_vary_in_pitch(speaker, tape):
    for tape.now in range(0, 6 * RATE, RATE // 2):
        speaker.play("pop")
    assert len({sound.get_length() for sound in tape.played}) > 6


def test_a_cue_raised_by_an_octave_plays_twice_as_fast(speaker, tape):
    for tape.now, semitones in ((0, 0), (RATE, 12)):
        speaker.play("combo", semitones=semitones)
    plain, raised = (sound.get_length() for sound in tape.played)
    assert raised == pytest.approx(plain / 2, rel=0.01)


def test_volumes_multiply_and_pan_favours_a_side(speaker, tape):
    speaker.set_volumes(master=0.5, effects=0.5, music=1)
    speaker.play("warn", volume=0.5, pan=1)
    left, right = np.abs(tape.mix).max(axis=0) / FULL_SCALE
    assert right == pytest.approx(EFFECTS["warn"].volume / 8, rel=0.01)
    assert 0 < left < right / 2


def test_unknown_muted_and_late_cues_are_silent(speaker, tape):
    speaker.play("no such cue")
    speaker.play("pop", volume=0)
    speaker.close()
    speaker.play("pop")
    speaker.start_music()
    assert tape.played == []


def test_music_starts_once_and_follows_its_volume():
    speaker = Speaker()
    speaker.start_music()
    speaker.wait_until_ready()
    speaker.update()
    music = pygame.mixer.Channel(MOST_VOICES).get_sound()
    speaker.start_music()
    speaker.set_volumes(master=0.5, effects=1, music=0.5)
    assert pygame.mixer.Channel(MOST_VOICES).get_sound() is music
    assert music.get_volume() == 0.25
    speaker.close()
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize(("seconds_to_make", "heard"), [(0.1, 1), (1, 0)])
def test_a_cue_that_is_made_on_demand_plays_unless_it_comes_too_late(
    tape, tmp_path, seconds_to_make, heard
):
    (tmp_path / "long.yaml").write_text("sounds: {win: {loop: 2, layers: [{notes: A4}]}}")
    speaker = Speaker([tmp_path], clock=lambda: tape.now / RATE)
    speaker.wait_until_ready()
    speaker.play("win")
    speaker.wait_until_ready()
    for tape.now in (round(seconds_to_make * RATE), 3 * RATE):
        speaker.update()
    assert len(tape.played) == heard


def test_a_reload_plays_the_edited_recipes_and_restarts_only_changed_music(tmp_path):
    def music_after_saving(music, pop):
        (tmp_path / "mine.yaml").write_text(
            f"sounds: {{music: {{loop: {music}, layers: [{{notes: A4}}]}},"
            f" pop: {{layers: [{{notes: A4, length: {pop}}}]}}}}"
        )
        speaker.reload()
        speaker.wait_until_ready()
        speaker.update()
        return pygame.mixer.Channel(MOST_VOICES).get_sound()

    speaker = Speaker([tmp_path])
    speaker.start_music()
    first = music_after_saving(music=1, pop=1)
    assert music_after_saving(music=1, pop=3) is first
    speaker.play("pop")
    assert round(pygame.mixer.Channel(MOST_VOICES - 1).get_sound().get_length()) == 3
    assert round(music_after_saving(music=2, pop=3).get_length()) == 2
    speaker.close()


def test_with_no_audio_device_nothing_raises_and_nothing_is_synthesised(home, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setenv("SLIMELINE_HOME", str(home))
    speaker = Speaker()
    speaker.wait_until_ready()
    speaker.set_volumes(1, 1, 1)
    speaker.start_music()
    speaker.play("pop")
    speaker.update()
    speaker.close()
    assert pygame.mixer.get_init() is None
    assert not home.exists()
