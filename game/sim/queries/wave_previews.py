"""What the coming waves hold, worked out once for each wave that is looked at."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from game.content.catalog import Content
from game.content.definitions.plans import WavePlan
from game.sim.breeds import Breed
from game.sim.forecast import offspring, roll_call
from game.sim.queries.ground import gate_openings
from game.sim.world import World

ENDLESS_HORIZON = 50
"""How many waves ahead are listed when they never end."""


class WavePreview(NamedTuple):
    """One wave's plan, with how many of each breed and kind come through the gates."""

    plan: WavePlan
    breeds: Counter[Breed]
    kinds: Counter[str]
    boss: str | None
    flying: bool

    def leader_at(self, gate: str) -> str | None:
        """The boss if it comes through that gate, or else the first kind that does."""
        streams = (each for each in self.plan.streams if gate in (each.own_gates or (gate,)))
        kinds = [kind for each in streams for kind in each.enemies[:1]]
        return self.boss if self.boss in kinds else next(iter(kinds), None)


class WavePreviews:
    """The previews of one world's waves. Each is worked out when it is first asked for."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._known: dict[int, WavePreview] = {}

    def coming(self) -> range:
        """The numbers of the waves that have yet to start."""
        first, last = self._world.waves.upcoming, self._world.last_wave
        return range(first, first + ENDLESS_HORIZON if last is None else last + 1)

    def of(self, number: int) -> WavePreview:
        """The preview of the wave with that number."""
        if number not in self._known:
            enemies, plan = self._world.content.enemies, self._world.plan(number)
            breeds = roll_call(plan)
            kinds: Counter[str] = Counter()
            for breed, count in breeds.items():
                kinds[breed.enemy] += count
            boss = next((kind for kind in kinds if enemies[kind].boss), None)
            flying = any(enemies[kind].flying for kind in kinds)
            self._known[number] = WavePreview(plan, breeds, kinds, boss, flying)
        return self._known[number]

    def newcomers(self, number: int) -> list[str]:
        """The kinds that a player of the campaign first meets in this wave."""
        return [kind for kind, wave in self._debuts.items() if wave == number]

    @cached_property
    def gate_openings(self) -> dict[str, int]:
        """The first wave of each gate that starts shut."""
        return gate_openings(self._world)

    @cached_property
    def _debuts(self) -> dict[str, int]:
        content, setup = self._world.content, self._world.setup
        met = set(_kinds_before(content, setup.level, setup.difficulty))
        debuts: dict[str, int] = {}
        for number in range(1, len(content.waves_of(setup.level).waves) + 1):
            for kind in _with_children(content, self.of(number).kinds):
                if kind not in met:
                    debuts.setdefault(kind, number)
        return debuts


def _kinds_before(content: Content, level_key: str, difficulty: str) -> Iterable[str]:
    """The kinds of enemy that the earlier levels of the campaign bring."""
    for key, level in content.levels.items():
        if key == level_key or level.order is None:
            return
        file = content.waves_of(key)
        for number in range(1, len(file.waves) + 1):
            streams = file.plan(number, 1, difficulty).streams
            yield from _with_children(content, {kind for each in streams for kind in each.enemies})


def _with_children(content: Content, kinds: Iterable[str]) -> Iterable[str]:
    for kind in kinds:
        yield kind
        yield from (brood.enemy for brood in offspring(content, kind) if brood.enemy)
