"""A level's waves as figures: what the wave graph draws."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from colorsys import hls_to_rgb
from functools import cache, partial

from game.content.catalog import Content
from game.content.definitions.plans import WavePlan
from game.sim.forecast import family_totals, group_shields, roll_call
from game.sim.setup import Setup
from game.widgets import Series, theme

ENDLESS_SHOWN = 15
MEASURES = ("Count", "Total HP", "Reward")


def graph_colors(content: Content) -> dict[str, theme.Color]:
    """A colour for each kind of enemy: its own, unless an earlier kind has that one too."""
    own = [kind.color.lower() for kind in content.enemies.values()]
    spare = (color for color in _spare_colors() if color not in own)
    firsts = {color: index for index, color in reversed(list(enumerate(own)))}
    return {
        key: color if firsts[color] == index else next(spare)
        for index, (key, color) in enumerate(zip(content.enemies, own, strict=True))
    }


def _spare_colors() -> Iterator[theme.Color]:
    """Yields colours without end. A turn by the golden angle keeps each far from the last few."""
    for step in itertools.count():
        parts = hls_to_rgb((0.08 + step * 0.382) % 1, (0.62, 0.78, 0.48)[step // 3 % 3], 0.75)
        yield "#" + "".join(f"{round(255 * part):02x}" for part in parts)


class WaveFigures:
    """The count, HP and reward of each wave of a level, by kind of enemy."""

    def __init__(self, content: Content, setup: Setup) -> None:
        self.content, self.setup = content, setup
        waves = content.waves_of(setup.level)
        last = len(waves.waves) + ENDLESS_SHOWN * setup.endless
        self.plans: list[WavePlan] = [
            waves.plan(n + 1, setup.seed, setup.difficulty) for n in range(last)
        ]
        family = cache(partial(family_totals, content, setup.difficulty))
        self._arrivals = [
            [(breed.enemy, count, family(breed)) for breed, count in roll_call(plan).items()]
            for plan in self.plans
        ]
        """For each wave and breed: its kind, how many come, and one's totals with its children."""
        self.colors = graph_colors(content)
        self.series = {measure: self._series(measure) for measure in MEASURES}

    def _series(self, measure: str) -> list[Series]:
        values: defaultdict[str, list[float]] = defaultdict(lambda: [0] * len(self.plans))
        for index, arrivals in enumerate(self._arrivals):
            for kind, count, family in arrivals:
                each = {"Count": 1, "Total HP": family.hp, "Reward": family.tp}[measure]
                values[kind][index] += count * each
        for index, plan in enumerate(self.plans if measure == "Total HP" else ()):
            for breed, hp in group_shields(self.content, self.setup.difficulty, plan).items():
                values[breed.enemy][index] += hp
        kinds = self.content.enemies.items()
        series = [
            Series(kind.name, self.colors[key], values[key]) for key, kind in kinds if key in values
        ]
        if measure == "Reward":
            series.insert(0, Series("Clearing it", theme.DIM, [plan.reward for plan in self.plans]))
        return series
