"""A small vocabulary for `small-config/`, so that no test depends on the game's balance."""

from pathlib import Path

import pytest

from game.content.definitions.fields import (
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
from game.content.loading import load_with_warnings
from game.content.problems import ContentError

SAMPLE = Path(__file__).parent / "small-config"
FILES = sorted(path.relative_to(SAMPLE).as_posix() for path in SAMPLE.rglob("*.yaml"))
WAVES = "waves/meadow.yaml"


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


def sample(name):
    return (SAMPLE / name).read_text(encoding="utf-8")


class Mod:
    """A user's config folder."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return self

    def edit(self, name, old, new):
        """Writes the sample file with one change."""
        assert old in sample(name)
        return self.write(name, sample(name).replace(old, new, 1))

    def load(self):
        content, warnings = load_with_warnings(VOCABULARY, self.folder)
        assert not warnings, [warning.message for warning in warnings]
        return content

    def warning(self):
        [warning] = load_with_warnings(VOCABULARY, self.folder).warnings
        return warning

    def errors(self):
        with pytest.raises(ContentError) as refused:
            self.load()
        return refused.value.errors

    def error(self):
        [error] = self.errors()
        return error
