"""Counts the kills of one push, aloud: ×2, ×3 and on, each larger and higher than the last."""

from dataclasses import dataclass

from game.view.lettering import lettering
from game.view.scene import Scene
from game.widgets.theme import TP, WHITE

MOST_COUNTS = 3
_STEP_SECONDS = 0.085
"""Kills that come together are counted one after another, this far apart."""
_LINGER_SECONDS = 1.3
_SHRINK_SECONDS = 0.15
_COLORS = (WHITE, TP, TP, "#ffa23c", "#ffa23c", "#ff6b7a", "#ff6b7a", "#ff7ce0")
"""The colours from ×2 up. The last serves for all the higher counts."""
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)
"""The semitones from ×2 up, in the pentatonic scale of the other sounds."""


@dataclass(slots=True)
class _Count:
    point: complex
    kills: int
    shown: int = 1
    age: float = _STEP_SECONDS
    """The seconds since `shown` last rose."""


class Combos:
    """Shows the latest combos. It runs on real time, to read the same at any game speed."""

    def __init__(self) -> None:
        self._counts: list[_Count] = []

    def add(self, point: complex, nth: int) -> None:
        """Takes in the `nth` kill of some push. The first is no combo yet."""
        if nth < 2:
            return
        if earlier := [each for each in self._counts if each.kills == nth - 1]:
            min(earlier, key=lambda each: abs(each.point - point)).kills = nth
            return
        # A new count takes the place of any that it would print over.
        others = [each for each in self._counts if abs(each.point - point) > 1.5]
        self._counts = [*others[1 - MOST_COUNTS :], _Count(point, nth, nth - 1)]

    def advance(self, dt: float) -> int | None:
        """Moves on by `dt` real seconds. If a count rose, it gives the semitones of its note."""
        highest = 0
        for count in self._counts:
            count.age += dt
            if count.shown < count.kills and count.age >= _STEP_SECONDS:
                count.shown += max(1, (count.kills - count.shown) // 6)
                count.age, highest = 0, max(highest, count.shown)
        self._counts = [each for each in self._counts if each.age < _LINGER_SECONDS]
        return _SCALE[min(highest - 2, len(_SCALE) - 1)] if highest else None

    def draw(self, scene: Scene) -> None:
        for count in self._counts:
            if count.shown < 2:
                continue
            size = 0.5 + 0.06 * min(count.shown, 10)
            if not scene.reduced_motion:
                swell = max(1 - count.age / _SHRINK_SECONDS, 0) * 0.4
                left = min((_LINGER_SECONDS - count.age) / _SHRINK_SECONDS, 1)
                size *= round((1 + swell) * left * 5) / 5
            color = _COLORS[min(count.shown - 2, len(_COLORS) - 1)]
            words = lettering(f"×{count.shown}", scene.camera.length(size), color)
            above = scene.camera.pixel(count.point - 1.3j)
            scene.surface.blit(words, words.get_rect(center=above).clamp(scene.camera.rect))
