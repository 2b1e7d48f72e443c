"""Which towers and abilities a match offers, and the action whose key picks each."""

from collections import Counter

from game.content.catalog import Content
from game.content.definitions.levels import SITES, Level
from game.content.definitions.towers import TowerKind


def is_wall(kind: TowerKind) -> bool:
    """Whether it is a mere block for mazes, and so is laid in rows."""
    first = kind.levels[0]
    return kind.site == "field" and not (kind.aimed or first.weapon or first.aura)


def tower_actions(content: Content, level: Level) -> dict[str, str]:
    """The towers that have a site on this level, each with its action: towers, devices, walls.

    Each sort is numbered apart, so that a mod's ninth tower is `tower_9` whatever devices exist.
    """
    tiles = {tile for row in level.tiles for tile in row}
    counts: Counter[str] = Counter()
    sorts: dict[str, dict[str, str]] = {"tower": {}, "device": {}, "wall": {}}
    for key, kind in content.towers.items():
        sort = "device" if kind.aimed else "wall" if is_wall(kind) else "tower"
        counts[sort] += 1
        if kind.site == "ground" or tiles & SITES[kind.site]:
            sorts[sort][key] = f"{sort}_{counts[sort]}"
    return sorts["tower"] | sorts["device"] | sorts["wall"]


def shove_of(content: Content) -> str | None:
    """The ability that a plain drag on the board casts, which is the first aimed one."""
    return next((key for key, ability in content.abilities.items() if ability.aimed), None)


def ability_actions(content: Content) -> dict[str, str]:
    """The abilities, each with its action. The shove has its own, and the rest are numbered."""
    shove = shove_of(content)
    others = (key for key in content.abilities if key != shove)
    numbered = {key: f"ability_{number}" for number, key in enumerate(others, start=1)}
    return numbered | ({shove: "shove"} if shove else {})
