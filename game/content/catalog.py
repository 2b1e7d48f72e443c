"""Holds everything that the config files define, and names their tables."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from game.content.definitions.combat import DamageKind, PoolKind, Status
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.fields import Definition, Vocabulary
from game.content.definitions.levels import Level
from game.content.definitions.match_rules import DailyRule
from game.content.definitions.player import Ability, Bonus, Perk, StarUpgrade
from game.content.definitions.regions import Region
from game.content.definitions.rules import Rules
from game.content.definitions.towers import TowerKind
from game.content.definitions.waves import WaveFile
from game.content.problems import Problem, UnknownLevelError, quote
from game.content.reading.spelling import as_key, fold, suggestion

FIRST_LEVEL = "meadow"
DEVICES = "devices"
"""The word that stands for all the aimed devices and the walls, in a list of towers."""
CAMPAIGN_TABLES: dict[str, type[Definition]] = {
    "regions": Region,
    "upgrades": StarUpgrade,
    "daily": DailyRule,
}
"""The tables that release 1.0.0 did not have, so that recorded content may lack them."""
TABLES: dict[str, type[Definition]] = {
    "damage": DamageKind,
    "statuses": Status,
    "pools": PoolKind,
    "enemies": EnemyKind,
    "towers": TowerKind,
    "abilities": Ability,
    "perks": Perk,
    **CAMPAIGN_TABLES,
}
"""The files that hold a map of entries, under a top-level key of the file's own name."""
FOLDERS: dict[str, type[Definition]] = {"levels": Level, "waves": WaveFile}
"""The folders that hold one entry a file."""
KINDS: dict[str, type[Definition]] = {"rules": Rules, **TABLES, **FOLDERS}
"""Every kind of config file, and the definition that it holds."""
JOINT_TABLES = {
    "offers": ("towers", "abilities"),
    "tower_choices": ("towers", DEVICES),
    "arsenal": ("towers", "abilities", DEVICES),
}
"""For the fields that may name an entry of several tables: those tables, and any word besides."""
NOUNS = {
    "damage": "damage kind",
    "statuses": "status",
    "pools": "pool",
    "enemies": "enemy",
    "towers": "tower",
    "abilities": "ability",
    "perks": "perk",
    "regions": "region",
    "upgrades": "upgrade",
    "daily": "daily rule",
    "offers": "tower or ability",
    "tower_choices": "tower",
    "arsenal": "tower or ability",
    "levels": "level",
    "waves": "wave file",
}
"""What a message calls one entry of each table and folder."""


@dataclass(frozen=True)
class Content:
    """All the definitions of a config, by table and key.

    Tables keep their files' order, except `levels`, which starts with the campaign.
    """

    rules: Rules
    damage: dict[str, DamageKind]
    statuses: dict[str, Status]
    pools: dict[str, PoolKind]
    enemies: dict[str, EnemyKind]
    towers: dict[str, TowerKind]
    abilities: dict[str, Ability]
    perks: dict[str, Perk]
    levels: dict[str, Level]
    waves: dict[str, WaveFile]
    vocabulary: Vocabulary = field(compare=False, repr=False)
    """The words that its effects, weapons and behaviours were written with."""
    mods: dict[str, str] = field(default_factory=dict, compare=False)
    """By level: the names of the user's mods and wave file that lie over the shipped config."""
    pictures: Mapping[str, bytes] = field(default_factory=dict, compare=False, repr=False)
    """The mods' own pictures by their path under `art/`, for a recording to carry."""
    regions: dict[str, Region] = field(default_factory=dict)
    upgrades: dict[str, StarUpgrade] = field(default_factory=dict)
    daily: dict[str, DailyRule] = field(default_factory=dict)
    to_come: tuple[str, ...] = ()
    """In a recording, which holds one level: the towers and abilities that later levels bring."""
    bonuses: tuple[Bonus, ...] = ()
    """In a match's own content: its upgrades, and the modifiers of its match rules."""
    source: "Content | None" = field(default=None, compare=False, repr=False)
    """In a match's own content: the content to which its match rules were applied."""

    @property
    def as_written(self) -> "Content":
        """The content as its files have it, with no match's rules applied."""
        return self.source or self

    @property
    def carried_pictures(self) -> Mapping[str, bytes]:
        """The pictures that came in a recording. Those of a mod are drawn from its own files."""
        return {} if self.mods else self.pictures

    def campaign(self) -> list[str]:
        """Returns the keys of the levels that have an `order`, in that order."""
        return [key for key, level in self.levels.items() if level.order is not None]

    def waves_of(self, level_key: str) -> WaveFile:
        """Returns the wave file that a level plays."""
        return self.waves[self.waves_key(level_key)]

    def waves_key(self, level_key: str) -> str:
        return waves_key(level_key, self.levels[level_key].waves)

    def level_key(self, typed: str) -> str:
        """Returns the key of the level that a user named. Raises `UnknownLevelError`."""
        return find_level(typed, self.levels)


def waves_key(level_key: str, named: str | None) -> str:
    """Returns the key of a level's wave file. `named` is what its `waves` key says."""
    if not named:
        return level_key
    return as_key(named).removeprefix("waves/").removesuffix(".yaml").removesuffix(".yml")


def find_level(typed: str, keys: Collection[str]) -> str:
    """Returns the key that a typed name stands for. Raises `UnknownLevelError`."""
    for key in keys:
        if fold(key) == fold(typed):
            return key
    message = f"there is no level {quote(typed)}{suggestion(typed, keys)}"
    raise UnknownLevelError([Problem("levels", 1, 1, "error", message)])
