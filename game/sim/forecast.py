"""What a wave will bring, children included, without playing it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.catalog import Content
from game.content.definitions.plans import WavePlan
from game.sim.behaviors.enemies.on_spawn import OnSpawnSettings
from game.sim.behaviors.hooks import traits_of
from game.sim.behaviors.impact import Offspring
from game.sim.breeds import FULL_SIZE, Breed, enemy_stats

_MOST = 1e100
"""Summons of summons multiply, and must not add up to infinity."""


class Totals(NamedTuple):
    """What some enemies add up to. Their HP includes the shields that they are sure to get."""

    bodies: float = 0
    hp: float = 0
    tp: float = 0
    xp: float = 0

    def plus(self, other: "Totals", times: float = 1) -> "Totals":
        pairs = zip(self, other, strict=True)
        return Totals(*(min(mine + theirs * times, _MOST) for mine, theirs in pairs))


def roll_call(plan: WavePlan) -> Counter[Breed]:
    """How many of each breed come through the gates, in order of first appearance."""
    breeds: Counter[Breed] = Counter()
    for stream in plan.streams:
        rounds, rest = divmod(stream.total, len(stream.enemies))
        for place, enemy in enumerate(stream.enemies):
            if count := rounds + (place < rest):
                breeds[Breed(enemy, stream.tier, stream.hp, stream.speed, stream.reward)] += count
    return breeds


def offspring(content: Content, enemy: str) -> list[Offspring]:
    """The children that one enemy can leave."""
    return [brood for trait in traits_of(content.enemies[enemy]) for brood in trait.offspring()]


def family_totals(content: Content, difficulty: str, breed: Breed) -> Totals:
    """The totals of one enemy with all its descendants."""
    return _families(content, difficulty, breed, [breed.enemy])[breed.enemy]


def every_family(content: Content, difficulty: str) -> dict[str, Totals]:
    """The `family_totals` of each kind at tier 1. Kinds share the work on their descendants."""
    return _families(content, difficulty, Breed(""), content.enemies)


def _families(
    content: Content, difficulty: str, breed: Breed, kinds: Iterable[str]
) -> dict[str, Totals]:
    """The totals of these kinds and of all that they summon, each scaled as `breed` is."""
    known: dict[str, Totals] = {}
    for enemy in _summoners_last(content, kinds):
        broods, kind = offspring(content, enemy), content.enemies[enemy]
        shielded = 1 + sum(trait.own_shield(kind.boss) for trait in traits_of(kind))
        total = Totals()
        for brood in (Offspring(None, 1, FULL_SIZE), *(each for each in broods if not each.enemy)):
            stats = enemy_stats(content, difficulty, breed._replace(enemy=enemy), brood.scale)
            total = total.plus(Totals(1, stats.hp * shielded, stats.tp, stats.xp), brood.bodies)
        # Each copy of a splitter has all its behaviours, so each can summon.
        known[enemy], copies = total, total.bodies
        for brood in broods:
            if brood.enemy and brood.enemy in known:
                total = total.plus(known[brood.enemy], copies * brood.bodies)
        known[enemy] = total
    return known


def _summoners_last(content: Content, kinds: Iterable[str]) -> Iterator[str]:
    """These kinds and all that they lead to, each after those that it summons.

    It keeps a stack of its own, because a chain of summons can be longer than Python's.
    """
    seen: set[str] = set()
    path = [("", iter(kinds))]
    while path:
        if child := next((kind for kind in path[-1][1] if kind not in seen), None):
            seen.add(child)
            path.append((child, (each.enemy for each in offspring(content, child) if each.enemy)))
        elif finished := path.pop()[0]:
            yield finished


def wave_totals(content: Content, difficulty: str, plan: WavePlan) -> Totals:
    """The totals of every family in a wave, with the TP for clearing it."""
    total = Totals(tp=plan.reward)
    for breed, count in roll_call(plan).items():
        total = total.plus(family_totals(content, difficulty, breed), count)
    return total.plus(Totals(hp=sum(group_shields(content, difficulty, plan).values())))


def group_shields(content: Content, difficulty: str, plan: WavePlan) -> dict[Breed, float]:
    """The HP of the shields that a wave's groups give each breed, beyond its own."""
    shields: dict[Breed, float] = {}
    for stream in (each for each in plan.streams if each.shield):
        for breed, count in roll_call(plan._replace(streams=(stream,))).items():
            kind = content.enemies[breed.enemy]
            entrances = (each for each in traits_of(kind) if isinstance(each, OnSpawnSettings))
            own = max((each.own_shield(kind.boss) for each in entrances), default=0)
            each = enemy_stats(content, difficulty, breed).hp * max(0, stream.shield - own)
            shields[breed] = shields.get(breed, 0) + each * count
    return shields
