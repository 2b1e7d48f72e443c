"""A level's waves as figures: what the wave graph draws."""

from collections import defaultdict
from functools import cache, partial

from game.content.catalog import Content
from game.content.definitions.plans import WavePlan
from game.sim.forecast import family_totals, roll_call
from game.sim.setup import Setup
from game.widgets import Series, theme

ENDLESS_SHOWN = 15
MEASURES = ("Count", "Total HP", "Reward")


class WaveFigures:
    """The count, HP and reward of each wave of a level, by kind of enemy."""

    def __init__(self, content: Content, setup: Setup) -> None:
        self.content, self.setup = content, setup
        waves = content.waves_of(setup.level)
        last = len(waves.waves) + ENDLESS_SHOWN * setup.endless
        self.plans: list[WavePlan] = [waves.plan(n + 1, setup.seed) for n in range(last)]
        family = cache(partial(family_totals, content, setup.difficulty))
        self._arrivals = [
            [(breed.enemy, count, family(breed)) for breed, count in roll_call(plan).items()]
            for plan in self.plans
        ]
        """For each wave and breed: its kind, how many come, and one's totals with its children."""
        self.series = {measure: self._series(measure) for measure in MEASURES}

    def _series(self, measure: str) -> list[Series]:
        values: defaultdict[str, list[float]] = defaultdict(lambda: [0] * len(self.plans))
        for index, arrivals in enumerate(self._arrivals):
            for kind, count, family in arrivals:
                each = {"Count": 1, "Total HP": family.hp, "Reward": family.tp}[measure]
                values[kind][index] += count * each
        kinds = self.content.enemies.items()
        series = [
            Series(kind.name, kind.color, values[key]) for key, kind in kinds if key in values
        ]
        if measure == "Reward":
            series.insert(0, Series("Clearing it", theme.DIM, [plan.reward for plan in self.plans]))
        return series
