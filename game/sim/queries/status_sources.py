"""Which statuses a hit can leave, which tells how to set up a combination."""

from collections.abc import Iterable, Iterator

from game.content.catalog import Content
from game.sim.behaviors.effects.area import AreaEffect
from game.sim.behaviors.effects.inflict import InflictEffect
from game.sim.behaviors.effects.leave_pool import LeavePoolEffect


def statuses_left(content: Content, damage: Iterable[str], effects: Iterable[object]) -> set[str]:
    """The statuses that repeated hits of these damage kinds and effects leave, with no help."""
    found: set[str] = set()
    for status in _inflicted(content, damage, effects):
        following: str | None = status
        while following and following not in found:
            found.add(following)
            following = content.statuses[following].becomes
    return found


def _inflicted(content: Content, damage: Iterable[str], effects: Iterable[object]) -> Iterator[str]:
    def of_damage(kinds: Iterable[str]) -> list[object]:
        return [effect for kind in kinds for effect in content.damage[kind].effects]

    pending, pools_seen = [*of_damage(damage), *effects], set()
    while pending:
        effect = pending.pop()
        if isinstance(effect, InflictEffect):
            yield effect.status
        elif isinstance(effect, AreaEffect):
            pending += effect.effects
        elif isinstance(effect, LeavePoolEffect) and effect.pool not in pools_seen:
            pools_seen.add(effect.pool)
            pool = content.pools[effect.pool]
            pending += [*of_damage(pool.damage), *pool.effects]
