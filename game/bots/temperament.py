"""What a kind of slime's own statuses do to the ways of fighting it, as the bestiary tells."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.catalog import Content
from game.content.definitions.enemies import EnemyKind
from game.sim.behaviors.effects.inflict import InflictEffect
from game.sim.behaviors.enemies.on_hit import OnHitSettings
from game.sim.behaviors.enemies.on_push import OnPushSettings
from game.sim.behaviors.enemies.on_spawn import OnSpawnSettings
from game.sim.behaviors.enemies.regrow import RegrowSettings

_SECONDS_UNDER_FIRE = 8
_SOMETIMES = 0.3
"""The share of the time for which a slime is taken to be loosened, seen or laid open."""


class Temperament(NamedTuple):
    """These are rules of thumb."""

    weaken: float = 0
    """What is taken off its resistances, on average, while it is under fire."""
    loose: float = 1
    """The share of the time for which it can be pushed."""
    seen: float = 1
    """The share of the time for which an ordinary tower can aim at it."""
    held_by: str = ""
    """The status that keeps it from being pushed, if there is one."""
    opened_by: str = ""
    """The kind of push that lays it open or brings it into view, if there is one."""
    regrowth: float = 0
    """The share of its HP that it grows back while it is under fire."""


def temperament_of(content: Content, kind: EnemyKind) -> Temperament:
    rates = (
        each.share / (1 + each.after) for each in kind.behaviors if isinstance(each, RegrowSettings)
    )
    found = Temperament(regrowth=sum(rates) * _SECONDS_UNDER_FIRE)
    for trait, key in _own_statuses(kind):
        status = content.statuses[key]
        if isinstance(trait, OnPushSettings):
            found = found._replace(opened_by=trait.by, weaken=status.weaken * _SOMETIMES)
        elif isinstance(trait, OnHitSettings):
            found = found._replace(weaken=status.weaken * status.max_stacks * (1 - _SOMETIMES / 2))
        elif status.hidden:
            found = found._replace(seen=2 * _SOMETIMES)
        elif status.steadfast:
            found = found._replace(loose=1 - status.steadfast * (1 - _SOMETIMES), held_by=key)
    return found


def _own_statuses(kind: EnemyKind) -> Iterator[tuple[object, str]]:
    for trait in kind.behaviors:
        if isinstance(trait, OnHitSettings | OnSpawnSettings):
            for effect in trait.effects:
                if isinstance(effect, InflictEffect):
                    yield trait, effect.status
