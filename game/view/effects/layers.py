"""Sorts bursts into the layers of the board, so that the large ones lie under the slimes."""

from game.view.effects.particles import Particles, Spray


class ParticleLayers:
    """Holds the bursts of each layer that a `Spray` can name."""

    def __init__(self) -> None:
        self.ground = Particles(room=512)
        self.low = Particles(room=256)
        self.air = Particles(room=1024)

    def add(
        self,
        spray: Spray,
        color: str,
        point: complex,
        radius: float,
        born: float,
        heading: complex = 0,
    ) -> None:
        layer: Particles = getattr(self, spray.layer)
        layer.add(spray, color, point, radius, born, heading)
