"""A small vocabulary for `version1/`, so that these tests do not depend on the game's balance."""

from pathlib import Path

from game.content.fields import (
    BehaviorSettings,
    Effects,
    EffectSettings,
    EnemyName,
    EventName,
    PoolName,
    Speed,
    StatusName,
    Tiles,
    Vocabulary,
    WeaponSettings,
    Whole,
)

SAMPLE = Path(__file__).parent / "version1"


class Knockback(EffectSettings):
    force: Speed = 3


class Afflict(EffectSettings):
    status: StatusName


class Puddle(EffectSettings):
    pool: PoolName


class Summon(EffectSettings):
    enemy: EnemyName = "drip"
    count: Whole = 1


class Signal(EffectSettings):
    name: EventName


class Beam(WeaponSettings):
    width: Tiles = 0.2


class Split(BehaviorSettings):
    times: Whole = 2


class OnDeath(BehaviorSettings):
    effects: Effects


VOCABULARY = Vocabulary(
    effects={
        "knockback": Knockback,
        "status": Afflict,
        "pool": Puddle,
        "summon": Summon,
        "signal": Signal,
    },
    weapons={"beam": Beam},
    behaviors={"split": Split, "on_death": OnDeath},
)
