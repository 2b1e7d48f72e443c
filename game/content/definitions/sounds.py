"""Defines the recipes that sounds are synthesised from."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.content.definitions.fields import Definition, Key, Share, Unit

SOUNDS = "sounds"
"""The folder of a config that holds recipes, and their top-level key."""
REST = "-"
LONGEST_EFFECT = 6.0
# Layers ring on top of each other, so this, not the length, bounds the time to synthesise.
MOST_RINGING_SECONDS = 1000.0

_NOTE = re.compile(r"([A-Ga-g])([#b]?)([0-8])")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}

Instrument = Literal["sine", "flute", "wood", "bell", "pluck", "horn", "noise"]
Time = Annotated[float, Unit("seconds")]


def hertz(note: str) -> float:
    """Returns the frequency of a named note.

    >>> hertz("A4"), round(hertz("C#5"))
    (440.0, 554)
    """
    parts = _NOTE.fullmatch(note)
    if not note:
        raise ValueError(
            "`+` joins the notes of a chord, as in C4+E4, so it needs one on each side"
        )
    if parts is None:
        raise ValueError(f"{note!r} is not a note; write one like C4, F#5 or Bb2, or - for a rest")
    letter, accidental, octave = parts.groups()
    semitones = (
        _SEMITONES_FROM_A[letter.upper()] + _ACCIDENTALS[accidental] + 12 * (int(octave) - 4)
    )
    return 440 * 2 ** (semitones / 12)


def _struck(notes: str) -> list[tuple[int, float]]:
    """Returns the step and the frequency of each note in a row of notes."""
    chords = "+".join(part.strip() for part in re.sub("[|,]", " ", notes).split("+")).split()
    return [
        (step, hertz(note))
        for step, chord in enumerate(chords)
        if chord != REST
        for note in chord.split("+")
    ]


def _playable(notes: str) -> str:
    if not _struck(notes):
        raise ValueError("there is no note to play")
    return notes


class Layer(Definition):
    """One instrument playing a row of notes."""

    wave: Instrument = "sine"
    notes: Annotated[str, Field(max_length=4000), AfterValidator(_playable)]
    step: Time = Field(0.1, gt=0, le=10)
    length: Time = Field(0.2, ge=0.01, le=10)
    attack: Time = Field(0.004, ge=0.001, le=10)
    delay: Time = Field(0, ge=0, le=120)
    slide: float = Field(0, ge=-36, le=36)
    wobble: float = Field(0, ge=0, le=12)
    wobble_rate: float = Field(5, gt=0, le=200)
    level: Annotated[Share, Field(ge=0.001)] = 1
    pan: float = Field(0, ge=-1, le=1)

    def strikes(self) -> list[tuple[float, float]]:
        """Returns each note's starting second and frequency, in order."""
        return [(self.delay + step * self.step, pitch) for step, pitch in _struck(self.notes)]


class Recipe(Definition):
    """A cue: what it sounds like, and how it is played."""

    layers: tuple[Layer, ...] = Field(min_length=1, max_length=16)
    volume: Share = 0.15
    gap: Annotated[float, Unit("seconds", unusual=20)] = Field(0.08, ge=0.02, le=60)
    vary: float = Field(0, ge=0, le=12)
    pitches: tuple[Annotated[float, Field(ge=-12, le=12)], ...] = Field(
        (0,), min_length=1, max_length=24
    )
    important: bool = False
    echo: Annotated[Share, Field(le=0.7)] = 0
    echo_delay: Time = Field(0.09, ge=0.01, le=1)
    loop: Time | None = Field(None, ge=1, le=120)

    def last_note_ends(self) -> float:
        return max(layer.strikes()[-1][0] + layer.length for layer in self.layers)

    @model_validator(mode="after")
    def _is_short_enough(self) -> Self:
        if self.loop is None and self.last_note_ends() > LONGEST_EFFECT:
            raise ValueError(f"without `loop`, the notes must end within {LONGEST_EFFECT:g} s")
        if sum(len(layer.strikes()) * layer.length for layer in self.layers) > MOST_RINGING_SECONDS:
            raise ValueError(f"the notes' lengths add up to over {MOST_RINGING_SECONDS:g} s")
        return self


class RecipeFile(Definition):
    """One YAML file of cues."""

    sounds: dict[Key, Recipe] = Field(max_length=100)
