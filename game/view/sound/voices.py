"""The effects that are sounding now, and whether there is room for another."""

from dataclasses import dataclass

import pygame

from game.view.sound.synth import Samples

MOST_VOICES = 16
# The mixer adds its channels up, so nothing can clip while their peaks sum to 1 or less.
MUSIC_HEADROOM = 0.2
EFFECTS_HEADROOM = 1 - MUSIC_HEADROOM
# Shots and pops leave this much alone, so that a leak or a click seldom has to cut one off.
_KEPT_FOR_IMPORTANT = 0.2
# A cue squeezed below this share of its volume is better left out.
_QUIETEST_SHARE = 0.35


@dataclass(frozen=True)
class _Voice:
    channel: pygame.mixer.Channel
    peak: float
    important: bool


class Voices:
    """Shares out the mixer's first `MOST_VOICES` channels and their headroom."""

    def __init__(self) -> None:
        self._idle = [pygame.mixer.Channel(number) for number in range(MOST_VOICES)]
        self._sounding: list[_Voice] = []

    def make_room(self, peak: float, important: bool) -> float:
        """The peak that a new voice may have: all of it, a part, or 0.

        An important cue cuts off older voices if it must, the unimportant ones first.
        """
        for voice in [voice for voice in self._sounding if not voice.channel.get_busy()]:
            self._release(voice)
        if important:
            peak = min(peak, EFFECTS_HEADROOM)
            while self._sounding and self._room() < peak * _QUIETEST_SHARE:
                self._release(min(self._sounding, key=lambda voice: voice.important))
        room = self._room() - (0 if important else _KEPT_FOR_IMPORTANT)
        return min(peak, room) if room >= peak * _QUIETEST_SHARE else 0

    def start(self, samples: Samples, peak: float, important: bool) -> None:
        """Plays samples that keep within the peak which `make_room` has just granted."""
        channel = self._idle.pop()
        channel.play(pygame.mixer.Sound(buffer=samples.data))
        self._sounding.append(_Voice(channel, peak, important))

    def _room(self) -> float:
        return EFFECTS_HEADROOM - sum(voice.peak for voice in self._sounding) if self._idle else 0

    def _release(self, voice: _Voice) -> None:
        voice.channel.stop()
        self._sounding.remove(voice)
        self._idle.append(voice.channel)
