"""The parts of devices that change shape: a piston's stretched ram and a dam's bent gate."""

import pygame
from pygame import Surface

from game.view.cache import ImageCache
from game.view.camera import TILE_BOX
from game.view.sprites import TURNS, Sprite, Sprites

_BUDGET = 3_000_000


class DeviceSprites:
    """Makes each shape of a ram or a gate once."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self.rams = ImageCache(self._ram, _BUDGET)
        """The rams, by picture, colour, side, pixels of added rod, and turn."""
        self.gates = ImageCache(self._gate, _BUDGET)
        """The gates, by picture, colour, pixels a tile, tiles, pixels of bow, height and turn."""

    def _ram(self, name: str, color: str, side: int, added: int, turn: int) -> Sprite:
        """The picture with its middle column, which is rod, drawn out."""
        picture, half = self._square(name, side), side // 2
        ram = Surface((side + added, side), pygame.SRCALPHA)
        rod = pygame.transform.scale(picture.subsurface(half, 0, 1, side), (added, side))
        ram.blit(picture, (0, 0), (0, 0, half, side))
        ram.blit(rod, (half, 0))
        ram.blit(picture, (half + added, 0), (half, 0, side - half, side))
        return _finished(ram, color, turn)

    def _gate(
        self, name: str, color: str, scale: int, tiles: int, bow: int, height: float, turn: int
    ) -> Sprite:
        """The picture laid end to end and bowed downwards. A lower gate is thinner and fainter."""
        side = round(scale * TILE_BOX)
        thickness = max(1, round(side * (0.7 + 0.65 * height)))
        piece = pygame.transform.smoothscale(self._square(name, side), (side, thickness))
        length, margin = scale * tiles, (side - scale) // 2
        gate = Surface((length, thickness + 2 * bow), pygame.SRCALPHA)
        for x in range(length):
            sag = bow * (1 - (2 * x / length - 1) ** 2)
            gate.blit(piece, (x, bow + round(sag)), (margin + x % scale, 0, 1, thickness))
        gate.fill([round(85 + 170 * height)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
        return _finished(gate, color, turn)

    def _square(self, name: str, side: int) -> Surface:
        return pygame.transform.smoothscale(self._sprites.master(name, side), (side, side))


def _finished(picture: Surface, color: str, turn: int) -> Sprite:
    picture.fill(color, special_flags=pygame.BLEND_RGB_MULT)
    degrees = -360 * turn / TURNS
    if degrees % 90:
        return Sprite.cut_from(pygame.transform.rotozoom(picture, degrees, 1))
    return Sprite.cut_from(pygame.transform.rotate(picture, degrees))
