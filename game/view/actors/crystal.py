"""Draws the crystal, which floats over its plinth and flinches at a leak."""

import math

from game.content.definitions.levels import Level
from game.view.scene import Scene
from game.view.terrain import crystals
from game.widgets.theme import WHITE

_FLINCH_SECONDS = 0.5
_HURT = "#ffa8b8"


class CrystalRenderer:
    """Draws a level's crystals, and makes them flinch when a slime leaks."""

    def __init__(self, level: Level) -> None:
        self.points = crystals(level)
        self._flinch = 0.0

    def strike(self) -> bool:
        """Starts a flinch unless one is under way, and says whether it did."""
        if self._flinch:
            return False
        self._flinch = _FLINCH_SECONDS
        return True

    def draw(self, scene: Scene, dt: float) -> None:
        self._flinch = max(0, self._flinch - dt)
        sway = 0.07j * math.sin(scene.now * 2) + 0.2 * self._flinch * math.sin(self._flinch * 50)
        color = (
            _HURT if self._flinch > _FLINCH_SECONDS / 2 and not scene.reduced_flashing else WHITE
        )
        sprite = scene.sprites.get("scenery/crystal", scene.camera.length(2), color)
        offset = -0.55j + (0 if scene.reduced_motion else sway)
        scene.put_all([(sprite, point + offset) for point in self.points])
