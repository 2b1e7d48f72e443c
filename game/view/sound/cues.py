"""A synthesised cue, ready to play."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from game.content.definitions.sounds import Recipe
from game.view.sound.synth import FULL_SCALE, Samples, stereo


@dataclass(frozen=True, eq=False)
class Cue:
    """Samples, and the recipe, which has the rules for playing them."""

    samples: Samples
    recipe: Recipe

    @cached_property
    def peak(self) -> float:
        """The loudest sample, as a share of full scale."""
        return max(int(self.samples.max()), -int(self.samples.min())) / FULL_SCALE

    def performed(self, semitones: float, peak: float, pan: float) -> Samples:
        """The samples shifted in pitch, panned, and scaled to stay within `peak`."""
        sides = _pitched(self, semitones) if semitones else self.samples.T
        gains = (stereo(pan) * (peak / self.peak)).astype(np.float32)
        samples = np.empty((sides.shape[1], 2), np.int16)
        # A side at a time: numpy is many times slower along an axis of length 2.
        for side in (0, 1):
            samples[:, side] = sides[side] * gains[side]
        return samples


@lru_cache(maxsize=256)
def _pitched(cue: Cue, semitones: float) -> Samples:
    """The left side and the right, resampled."""
    places = np.arange(0, len(cue.samples), 2 ** (semitones / 12))
    before = places.astype(np.intp)
    past = (places - before).astype(np.float32)
    sides = np.ascontiguousarray(cue.samples.T, np.float32)
    earlier, later = (sides.take(frames, axis=1, mode="clip") for frames in (before, before + 1))
    return np.asarray(earlier + (later - earlier) * past, np.int16)
