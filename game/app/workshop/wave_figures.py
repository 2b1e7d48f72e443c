"""A level's waves as figures: what the wave graph draws."""

from game.content.catalog import Content
from game.content.definitions.plans import WavePlan
from game.sim.breeds import Breed
from game.sim.forecast import Totals, family_totals, roll_call
from game.sim.setup import Setup
from game.widgets import Series, theme

ENDLESS_SHOWN = 15
MEASURES = ("Count", "Total HP", "Reward")


class WaveFigures:
    def __init__(self, content: Content, setup: Setup) -> None:
        self.content, self.setup = content, setup
        waves = content.waves_of(setup.level)
        last = len(waves.waves) + ENDLESS_SHOWN * setup.endless
        self.plans: list[WavePlan] = [waves.plan(n + 1, setup.seed) for n in range(last)]
        self._families: dict[Breed, Totals] = {}
        self.counts: list[dict[str, int]] = []
        """For each wave, how many of each kind come through the gates."""
        self.totals: list[dict[str, Totals]] = []
        """For each wave, each of those kinds with its children."""
        for plan in self.plans:
            self._add(plan)
        self.series = {measure: self._series(measure) for measure in MEASURES}

    def whole(self, index: int) -> Totals:
        total = Totals(tp=self.plans[index].reward)
        for part in self.totals[index].values():
            total = total.plus(part)
        return total

    def _add(self, plan: WavePlan) -> None:
        counts: dict[str, int] = {}
        totals: dict[str, Totals] = {}
        for breed, count in roll_call(plan).items():
            if breed not in self._families:
                self._families[breed] = family_totals(self.content, self.setup.difficulty, breed)
            counts[breed.enemy] = counts.get(breed.enemy, 0) + count
            totals[breed.enemy] = totals.get(breed.enemy, Totals()).plus(
                self._families[breed], count
            )
        self.counts.append(counts)
        self.totals.append(totals)

    def _series(self, measure: str) -> list[Series]:
        series = []
        if measure == "Reward":
            series.append(Series("Clearing it", theme.DIM, [plan.reward for plan in self.plans]))
        for key, kind in self.content.enemies.items():
            parts = [totals.get(key, Totals()) for totals in self.totals]
            values: dict[str, list[float]] = {
                "Count": [counts.get(key, 0) for counts in self.counts],
                "Total HP": [part.hp for part in parts],
                "Reward": [part.tp for part in parts],
            }
            if any(values["Count"]):
                series.append(Series(kind.name, kind.color, values[measure]))
        return series
