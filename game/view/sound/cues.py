"""A synthesised cue, ready to play."""

from dataclasses import dataclass
from functools import cached_property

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

    def performed(self, peak: float, pan: float) -> Samples:
        """The samples panned, and scaled to stay within `peak`."""
        gains = (stereo(pan) * (peak / (self.peak or 1))).astype(np.float32)
        samples = np.empty_like(self.samples)
        # A side at a time: numpy is many times slower along an axis of length 2.
        for side in (0, 1):
            samples[:, side] = self.samples[:, side] * gains[side]
        return samples

    def pitched(self, semitones: float) -> "Cue":
        """The cue shifted in pitch, by resampling."""
        places = np.arange(0, len(self.samples), 2 ** (semitones / 12))
        before = places.astype(np.intp)
        past = (places - before).astype(np.float32)
        samples = np.empty((len(places), 2), np.int16)
        for side in (0, 1):
            wave = self.samples[:, side].astype(np.float32)
            earlier, later = wave.take(before, mode="clip"), wave.take(before + 1, mode="clip")
            samples[:, side] = earlier + (later - earlier) * past
        return Cue(samples, self.recipe)
