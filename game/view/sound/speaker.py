"""Plays cues and music."""

import math
import random
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from game.content.paths import ASSETS
from game.view.sound.bank import CueBank
from game.view.sound.synth import RATE
from game.view.sound.voices import MOST_VOICES, MUSIC_HEADROOM, Voices

MUSIC = "music"

_FORMAT = (RATE, -16, 2)
_BUFFER_FRAMES = 1024
_MUSIC_FADE_MS = 2000
# A cue at the board's edge is still heard in both ears.
_WIDEST_PAN = 0.7
# Shares of a cue's `vary`. There are few, so that each pitch is worked out once and kept.
_DETUNES = (-1, -0.65, -0.3, 0, 0.3, 0.65, 1)


class Speaker:
    """The game's one way to make a sound. With no audio device it is silent."""

    def __init__(
        self, user_folders: Iterable[Path] = (), clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._clock = clock
        self._random = random.Random(0)
        self._last_played: dict[str, float] = {}
        self._effects_volume = self._music_volume = 1.0
        self._music_wanted = False
        self._music: pygame.mixer.Sound | None = None
        self._voices = Voices() if _open_mixer() else None
        self._bank = CueBank([ASSETS / "sounds", *user_folders] if self._voices else [])

    @property
    def problems(self) -> list[str]:
        """What is wrong with the recipe files read so far. Such a file is skipped."""
        return list(self._bank.problems)

    def wait_until_ready(self) -> None:
        """Blocks until every cue is loaded. Until then, the missing ones are silent."""
        self._bank.wait()

    def play(self, cue: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Plays a cue, unless it is unknown, has only just played, or finds no room."""
        sound = self._bank.cues.get(cue)
        if sound is None or self._voices is None or not pygame.mixer.get_init():
            return
        now = self._clock()
        wanted = sound.peak * _share(volume) * self._effects_volume
        if not wanted or now - self._last_played.get(cue, -math.inf) < sound.recipe.gap:
            return
        peak = self._voices.make_room(wanted, sound.recipe.important)
        if peak:
            self._last_played[cue] = now
            semitones = self._random.choice(sound.recipe.pitches)
            semitones += self._random.choice(_DETUNES) * sound.recipe.vary
            samples = sound.performed(semitones, peak, max(-1, min(pan, 1)) * _WIDEST_PAN)
            self._voices.start(samples, peak, sound.recipe.important)

    def set_volumes(self, master: float, effects: float, music: float) -> None:
        """Sets the volumes, each from 0 to 1. Effects that are sounding finish as they began."""
        self._effects_volume = _share(master) * _share(effects)
        self._music_volume = _share(master) * _share(music)
        if self._music is not None and pygame.mixer.get_init():
            self._music.set_volume(self._music_volume)

    def start_music(self) -> None:
        """Fades the loop in as soon as it is ready."""
        self._music_wanted = True
        self.update()

    def update(self) -> None:
        """Starts the music once it is wanted and loaded. Call it once a frame."""
        waiting = self._music_wanted and self._music is None and self._bank.ready
        loop = self._bank.cues.get(MUSIC)
        if waiting and loop and self._voices and pygame.mixer.get_init():
            too_loud = loop.peak > MUSIC_HEADROOM
            samples = loop.performed(0, MUSIC_HEADROOM, 0) if too_loud else loop.samples
            self._music = pygame.mixer.Sound(buffer=samples.data)
            self._music.set_volume(self._music_volume)
            pygame.mixer.Channel(MOST_VOICES).play(self._music, loops=-1, fade_ms=_MUSIC_FADE_MS)

    def close(self) -> None:
        """Stops every sound, for good."""
        self._bank.stop()
        if self._voices is not None and pygame.mixer.get_init():
            pygame.mixer.stop()
        self._voices = None


def _open_mixer() -> bool:
    """Opens the mixer in the samples' format, whatever `pygame.init` chose before."""
    try:
        if pygame.mixer.get_init() != _FORMAT:
            pygame.mixer.quit()
            pygame.mixer.init(*_FORMAT, buffer=_BUFFER_FRAMES, allowedchanges=0)
        pygame.mixer.set_num_channels(MOST_VOICES + 1)
    except (pygame.error, NotImplementedError):  # The latter: a pygame built without its mixer.
        return False
    return True


def _share(volume: float) -> float:
    return max(0.0, min(volume, 1.0))
