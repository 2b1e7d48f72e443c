"""A synthesised cue, ready to play."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.view.sound.synth import FULL_SCALE, Samples, stereo


@dataclass(frozen=True, eq=False)
class Cue:
    """Samples, and the recipe's rules for playing them."""

    samples: Samples
    gap: float
    vary: float
    pitches: list[float]
    important: bool

    @cached_property
    def peak(self) -> float:
        """The loudest sample, as a share of full scale."""
        return max(int(self.samples.max()), -int(self.samples.min())) / FULL_SCALE

    def performed(self, semitones: float, peak: float, pan: float) -> Samples:
        """The samples shifted in pitch, panned, and scaled to stay within `peak`."""
        samples = self.samples
        gains = stereo(pan) * peak / self.peak
        if not semitones:
            return (samples * gains).astype(np.int16)
        frames = np.arange(len(samples))
        places = np.arange(0, len(samples), 2 ** (semitones / 12))
        sides = [np.interp(places, frames, samples[:, side]) * gains[side] for side in (0, 1)]
        return np.column_stack(sides).astype(np.int16)
