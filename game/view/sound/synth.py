"""Turns a recipe into samples."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.definitions.sounds import Layer, Recipe

RATE = 44_100
FULL_SCALE = 32_767

Signal = NDArray[np.float64]
Samples = NDArray[np.int16]

# Overtones fade out towards this frequency, which keeps every wave soft and free of aliasing.
_BRIGHTEST_HZ = 9_000
_NOISE_WIDTH_OCTAVES = 0.7
_ECHOES = 4
_BYTES_A_FRAME = 4
_pitch_of = itemgetter(1)


class _Partial(NamedTuple):
    ratio: float
    level: float
    damping: float = 0


_TIMBRES = {
    "sine": [_Partial(1, 1)],
    "flute": [_Partial(1, 1), _Partial(2, 0.22), _Partial(3, 0.1)],
    "wood": [_Partial(1, 1), _Partial(2, 0.12, damping=5), _Partial(4, 0.3, damping=14)],
    "bell": [
        _Partial(1, 1),
        _Partial(2, 0.3, damping=2),
        _Partial(3.01, 0.16, damping=5),
        _Partial(4.2, 0.1, damping=10),
    ],
    "pluck": [_Partial(n, n**-1.3, damping=2.5 * (n - 1)) for n in range(1, 8)],
    "horn": [_Partial(n, n**-1.2, damping=0.3 * (n - 1)) for n in range(1, 9)],
}
# How fast a note dies away over its length. Blown notes hold; the rest are struck.
_HELD_DECAY = {"flute": 0.5, "horn": 0.5}
_STRUCK_DECAY = 3.0


def synthesise(recipe: Recipe) -> Samples:
    """Stereo samples whose peak is the recipe's volume. What rings past a loop's end wraps."""
    mix = np.zeros((_frames(recipe), 2))
    for layer in recipe.layers:
        sides = stereo(layer.pan) * layer.level
        # A pitch at a time, so that only one note is ever in memory.
        for pitch, strikes in groupby(sorted(layer.strikes(), key=_pitch_of), _pitch_of):
            note = np.outer(_note(layer, pitch), sides)
            for start, _ in strikes:
                _add_wrapping(mix, note, _count(start))
    if recipe.echo:
        mix = _echoed(mix, recipe)
    return np.rint(_normalised(mix) * recipe.volume * FULL_SCALE).astype(np.int16)


def bytes_of(recipe: Recipe) -> int:
    """The size that a recipe's samples will have."""
    return _frames(recipe) * _BYTES_A_FRAME


def stereo(pan: float) -> Signal:
    """The left and right gains. The nearer side stays at 1, so panning never raises a peak.

    >>> stereo(0.25).tolist()
    [0.75, 1.0]
    """
    return np.array([max(0.0, min(1.0 + side * pan, 1.0)) for side in (-1, 1)])


def _frames(recipe: Recipe) -> int:
    tail = _ECHOES * recipe.echo_delay if recipe.echo else 0
    return _count(recipe.loop or recipe.last_note_ends() + tail) + 1


def _note(layer: Layer, pitch: float) -> Signal:
    progress = np.linspace(0, 1, _count(layer.length))
    seconds = progress * layer.length
    wobble = layer.wobble * np.sin(2 * np.pi * layer.wobble_rate * seconds)
    bend = 2 ** ((layer.slide * progress + wobble) / 12)
    wave = _noise(pitch, bend) if layer.wave == "noise" else _tone(layer, pitch * bend, progress)
    # The envelope starts and ends at exactly 0, so no note clicks.
    rise = np.sin(np.minimum(seconds / layer.attack, 1) * np.pi / 2) ** 2
    fall = np.exp(-_HELD_DECAY.get(layer.wave, _STRUCK_DECAY) * progress) * (1 - progress**3) ** 2
    return _normalised(wave * rise * fall)


def _tone(layer: Layer, frequency: Signal, progress: Signal) -> Signal:
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    tone = np.zeros_like(phase)
    for ratio, level, damping in _TIMBRES[layer.wave]:
        softening = np.maximum(1 - (frequency * ratio / _BRIGHTEST_HZ) ** 2, 0)
        tone += level * softening * np.exp(-damping * progress) * np.sin(ratio * phase)
    return tone


def _noise(pitch: float, bend: Signal) -> Signal:
    """A band of noise round the pitch, played faster or slower to follow the bend."""
    places = np.cumsum(bend)
    size = RATE  # One second, repeated: too long for the ear to notice.
    octaves_off = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1) / pitch)
    band = np.exp(-((octaves_off / _NOISE_WIDTH_OCTAVES) ** 2))
    phases = np.random.default_rng(round(pitch)).uniform(0, 2 * np.pi, len(band))
    noise = np.fft.irfft(band * np.exp(1j * phases), size)
    return np.interp(places % size, np.arange(size), noise)


def _echoed(dry: Signal, recipe: Recipe) -> Signal:
    """Adds repeats that bounce from side to side."""
    wet = dry.copy()
    for repeat in range(1, _ECHOES + 1):
        sides = stereo(0.5 * (-1) ** repeat) * recipe.echo**repeat
        _add_wrapping(wet, dry * sides, _count(repeat * recipe.echo_delay))
    return wet


def _add_wrapping(mix: Signal, part: Signal, start: int) -> None:
    start %= len(mix)
    while len(part):
        fits = min(len(part), len(mix) - start)
        mix[start : start + fits] += part[:fits]
        part, start = part[fits:], 0


def _normalised(signal: Signal) -> Signal:
    peak = float(np.abs(signal).max())
    return signal / peak if peak else signal


def _count(seconds: float) -> int:
    return round(seconds * RATE)
