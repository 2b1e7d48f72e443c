"""What a wave will bring, children included, without playing it."""

from collections import Counter
from typing import NamedTuple

from game.content.catalog import Content
from game.content.definitions.plans import WavePlan
from game.sim.behaviors.hooks import traits_of
from game.sim.behaviors.impact import Offspring
from game.sim.breeds import FULL_SIZE, Breed, enemy_stats


class Totals(NamedTuple):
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


def litters(content: Content, enemy: str) -> list[Offspring]:
    """The children that one enemy can leave."""
    return [litter for trait in traits_of(content.enemies[enemy]) for litter in trait.litters()]


def family_totals(content: Content, difficulty: str, breed: Breed) -> Totals:
    """One enemy with all its descendants."""
    known: dict[str, Totals] = {}

    def family(enemy: str) -> Totals:
        if enemy not in known:
            known[enemy] = total = body(enemy, Offspring(None, 1, FULL_SIZE))
            for litter in litters(content, enemy):
                if not litter.enemy:
                    total = total.plus(body(enemy, litter), litter.bodies)
            # Each copy of a splitter has all its behaviours, so each can summon.
            copies = total.bodies
            for litter in litters(content, enemy):
                if litter.enemy:
                    total = total.plus(family(litter.enemy), copies * litter.bodies)
            known[enemy] = total
        return known[enemy]

    def body(enemy: str, litter: Offspring) -> Totals:
        stats = enemy_stats(content, difficulty, breed._replace(enemy=enemy), litter.scale)
        return Totals(1, stats.hp, stats.tp, stats.xp)

    return family(breed.enemy)


def wave_totals(content: Content, difficulty: str, plan: WavePlan) -> Totals:
    """Every family of a wave, and the TP for clearing it."""
    total = Totals(tp=plan.reward)
    for breed, count in roll_call(plan).items():
        total = total.plus(family_totals(content, difficulty, breed), count)
    return total
