"""The one formula behind damage, range, rate and prices."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.content.definitions.combat import Modifier, Stat


class Sum(NamedTuple):
    """A number with the terms that make it up. `more` is the product of every (1 + more).

    >>> round(Sum(24, flat=4, increased=0.3, more=1.5).total, 1)
    54.6
    """

    base: float
    flat: float = 0
    increased: float = 0
    more: float = 1

    @property
    def total(self) -> float:
        amount, increase = self.base + self.flat, 1 + self.increased
        return amount * increase * self.more if amount > 0 and increase > 0 else 0.0


DamageMap = tuple[tuple[str, Sum], ...]
"""Each damage kind with its sum, before resistance."""


def add_up(base: float, modifiers: Iterable[Modifier]) -> Sum:
    flat, increased, more = 0.0, 0.0, 1.0
    for modifier in modifiers:
        flat += modifier.flat
        increased += modifier.increased
        more *= 1 + modifier.more
    return Sum(base, flat, increased, more)


def stat_sum(base: float, stat: Stat, modifiers: Iterable[Modifier]) -> Sum:
    return add_up(base, [modifier for modifier in modifiers if modifier.stat == stat])


def shot_damage(base: Mapping[str, float], modifiers: Sequence[Modifier]) -> DamageMap:
    """The damage of a tower's shot. A flat term may add a kind, but not to a harmless shot."""
    if not base:
        return ()
    terms = [modifier for modifier in modifiers if modifier.stat == "damage"]
    kinds = list(dict.fromkeys([*base, *(m.kind for m in terms if m.kind and m.flat > 0)]))
    damage = []
    for kind in kinds:
        flat = sum(m.flat for m in terms if (m.kind or kinds[0]) == kind)
        scaling = add_up(base.get(kind, 0), (m for m in terms if m.kind in (None, kind)))
        damage.append((kind, scaling._replace(flat=flat)))
    return tuple(damage)


def side_damage(
    base: Mapping[str, float], times: float, modifiers: Sequence[Modifier]
) -> DamageMap:
    """Damage from a pool, status or effect. It scales like a shot, but gains no flat terms."""
    damage = []
    for kind, amount in base.items():
        scaling = add_up(0, [m for m in modifiers if m.stat == "damage" and m.kind in (None, kind)])
        damage.append((kind, Sum(amount * times, 0, scaling.increased, scaling.more)))
    return tuple(damage)


def amplified(damage: DamageMap, times: float) -> DamageMap:
    return tuple((kind, part._replace(more=part.more * times)) for kind, part in damage)
