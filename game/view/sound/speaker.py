"""Plays cues and music."""

import math
import random
import time
from collections.abc import Callable, Iterable

import pygame

from game.content.definitions.sounds import Recipe
from game.content.mods.packed_path import ModPath
from game.content.paths import ASSETS
from game.view.sound.bank import CueBank
from game.view.sound.synth import RATE
from game.view.sound.voices import MOST_VOICES, MUSIC_HEADROOM, Voices

MUSIC = "music"

_FORMAT = (RATE, -16, 2)
_BUFFER_FRAMES = 1024
_MUSIC_FADE_MS = 2000
# An effect that takes longer than this to make would be heard apart from its cause.
_LATEST_SECONDS = 0.5
# A cue at the board's edge is still heard in both ears.
_WIDEST_PAN = 0.7
# Shares of a cue's `vary`. There are few, so that each pitch is worked out once and kept.
_DETUNES = (-1, -0.65, -0.3, 0, 0.3, 0.65, 1)


class Speaker:
    """The game's one way to make a sound. With no audio device it is silent."""

    def __init__(
        self, user_folders: Iterable[ModPath] = (), clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._clock = clock
        self._random = random.Random(0)
        self._last_played: dict[str, float] = {}
        self._effects_volume = self._music_volume = 1.0
        self._music_wanted = False
        self._music: pygame.mixer.Sound | None = None
        self._music_recipe: Recipe | None = None
        self._waiting: dict[str, tuple[float, float, float, float]] = {}
        """The time, volume, pan and pitch of each effect that was played before it was made."""
        self._voices = Voices() if _open_mixer() else None
        self._bank = CueBank([ASSETS / "sounds", *user_folders] if self._voices else [])

    @property
    def problems(self) -> list[str]:
        """What is wrong with the recipe files read so far. Such a file is skipped."""
        return list(self._bank.problems)

    def wait_until_ready(self) -> None:
        """Blocks until the short effects, the music if it is wanted, and late effects are made."""
        self._bank.wait()
        if self._music_wanted:
            self._bank.cue(MUSIC)
            self._bank.wait()

    def use_folders(self, user_folders: Iterable[ModPath]) -> None:
        """Takes the recipes of other mods from now on."""
        folders = [ASSETS / "sounds", *user_folders] if self._voices else []
        if len(folders) > 1 or folders != self._bank.folders:
            self._bank.folders = folders
            self.reload()

    def reload(self) -> None:
        """Reads the recipe files again. The music starts over only if its recipe has changed."""
        self._bank.reload()

    def play(self, cue: str, volume: float = 1.0, pan: float = 0.0, semitones: float = 0) -> None:
        """Plays a cue, unless it is unknown, has only just played, or finds no room.

        `semitones` raises it above the pitch that its recipe gives.
        A cue that has yet to be made starts when it has been, unless that takes too long.
        """
        recipe, now = self._bank.recipes.get(cue), self._clock()
        if recipe is None or self._voices is None or not pygame.mixer.get_init():
            return
        share = _share(volume) * self._effects_volume
        if not share or now - self._last_played.get(cue, -math.inf) < recipe.gap:
            return
        if (sound := self._bank.cue(cue)) is None:
            self._waiting[cue] = now, volume, pan, semitones
            return
        if not (wanted := sound.peak * share):
            return
        peak = self._voices.make_room(wanted, sound.recipe.important)
        if peak:
            self._last_played[cue] = now
            semitones += self._random.choice(sound.recipe.pitches)
            semitones += self._random.choice(_DETUNES) * sound.recipe.vary
            pitched = self._bank.pitched(sound, semitones)
            samples = pitched.performed(peak, max(-1, min(pan, 1)) * _WIDEST_PAN)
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
        """Starts the music and the effects that have been made by now. Call it once a frame."""
        if self._voices is None or not pygame.mixer.get_init():
            return
        for cue, (asked_at, volume, pan, semitones) in list(self._waiting.items()):
            if self._clock() - asked_at > _LATEST_SECONDS:
                del self._waiting[cue]
            elif self._bank.cue(cue):
                del self._waiting[cue]
                self.play(cue, volume, pan, semitones)
        changed = self._music_wanted and self._bank.recipes.get(MUSIC) != self._music_recipe
        if changed and (loop := self._bank.cue(MUSIC)):
            too_loud = loop.peak > MUSIC_HEADROOM
            samples = loop.performed(MUSIC_HEADROOM, 0) if too_loud else loop.samples
            self._music, self._music_recipe = pygame.mixer.Sound(buffer=samples.data), loop.recipe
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
