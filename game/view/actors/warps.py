"""Bends a slime's picture out of shape. Pictures are premultiplied, and warp about their middle."""

import math

import pygame
from pygame import Surface

_BANDS = 12


def turned(picture: Surface, radians: float) -> Surface:
    """Turns a picture clockwise."""
    return pygame.transform.rotate(picture, -math.degrees(radians)) if radians else picture


def stretched(picture: Surface, wide: float, tall: float, lean: float, spin: float) -> Surface:
    """Spins a picture, and scales it on axes that are turned clockwise by `lean` radians."""
    aligned = turned(picture, spin - lean)
    size = max(round(aligned.width * wide), 1), max(round(aligned.height * tall), 1)
    return turned(pygame.transform.scale(aligned, size), lean)


def slumped(picture: Surface, flare: float) -> Surface:
    """Narrows the top of a picture and spreads its foot, by the share `flare`."""
    width, height = picture.size
    whole = Surface((round(width * (1 + flare)), height), pygame.SRCALPHA)
    for band in range(_BANDS):
        top, bottom = height * band // _BANDS, height * (band + 1) // _BANDS
        spread = 1 + flare * min(2.2 * (band / _BANDS) ** 2 - 0.5, 1)
        strip = picture.subsurface(0, top, width, bottom - top)
        strip = pygame.transform.scale(strip, (round(width * spread), bottom - top))
        whole.blit(strip, ((whole.width - strip.width) // 2, top), None, pygame.BLEND_RGBA_MAX)
    return whole


def rippled(picture: Surface, phase: float) -> Surface:
    """Shifts a picture from side to side in a wave, as hot air does."""
    width, height = picture.size
    whole = Surface(picture.size, pygame.SRCALPHA)
    for y in range(height):
        shift = round(0.04 * width * math.sin(phase + 3 * math.tau * y / height))
        whole.blit(picture, (shift, y), (0, y, width, 1), pygame.BLEND_RGBA_MAX)
    return whole


def dimmed(picture: Surface, opacity: float) -> Surface:
    """Gives a see-through copy of a picture."""
    copy = picture.copy()
    copy.fill((round(255 * opacity),) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def halved(picture: Surface) -> Surface:
    """Scales down a picture that was warped at twice its size, which smooths its edges."""
    return pygame.transform.smoothscale(picture, [(side + 1) // 2 for side in picture.size])
