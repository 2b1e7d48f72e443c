"""What a wave will bring, children included, without playing it."""

from collections import Counter
from typing import NamedTuple

from game.content.catalog import Content
from game.content.definitions.plans import WavePlan
from game.sim.behaviors.hooks import traits_of
from game.sim.behaviors.impact import Offspring
from game.sim.breeds import FULL_SIZE, Breed, enemy_stats


class Totals(NamedTuple):
    """What some enemies add up to."""

    bodies: float = 0
    hp: float = 0
    tp: float = 0
    xp: float = 0

    def plus(self, other: "Totals", times: float = 1) -> "Totals":
        return Totals(*(mine + theirs * times for mine, theirs in zip(self, other, strict=True)))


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
    known: dict[str, Totals] = {}

    def family(enemy: str) -> Totals:
        if enemy not in known:
            known[enemy] = total = body(enemy, Offspring(None, 1, FULL_SIZE))
            for brood in offspring(content, enemy):
                if not brood.enemy:
                    total = total.plus(body(enemy, brood), brood.bodies)
            # Each copy of a splitter has all its behaviours, so each can summon.
            copies = total.bodies
            for brood in offspring(content, enemy):
                if brood.enemy:
                    total = total.plus(family(brood.enemy), copies * brood.bodies)
            known[enemy] = total
        return known[enemy]

    def body(enemy: str, brood: Offspring) -> Totals:
        stats = enemy_stats(content, difficulty, breed._replace(enemy=enemy), brood.scale)
        return Totals(1, stats.hp, stats.tp, stats.xp)

    return family(breed.enemy)


def wave_totals(content: Content, difficulty: str, plan: WavePlan) -> Totals:
    """The totals of every family in a wave, with the TP for clearing it."""
    total = Totals(tp=plan.reward)
    for breed, count in roll_call(plan).items():
        total = total.plus(family_totals(content, difficulty, breed), count)
    return total
