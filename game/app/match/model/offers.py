"""Which towers and abilities a match offers, and the action whose key picks each."""

from collections import Counter

from game.content.definitions.levels import SITES
from game.content.definitions.towers import TowerKind
from game.sim.queries import offered_abilities, offered_towers
from game.sim.world import World


def is_wall(kind: TowerKind) -> bool:
    """Whether it is a mere block for mazes, and so is laid in rows."""
    first = kind.levels[0]
    return kind.site == "field" and not (kind.aimed or first.weapon or first.aura)


def tower_actions(world: World) -> dict[str, str]:
    """The towers on offer that have a site here, each with its action: towers, devices, walls.

    Each sort is numbered apart, so that a mod's ninth tower is `tower_9` whatever devices exist.
    Those that are not offered are counted too, so that a tower has one key on every level.
    """
    tiles = {tile for row in world.level.tiles for tile in row}
    counts: Counter[str] = Counter()
    sorts: dict[str, dict[str, str]] = {"tower": {}, "device": {}, "wall": {}}
    for key, kind in world.content.towers.items():
        sort = "device" if kind.aimed else "wall" if is_wall(kind) else "tower"
        counts[sort] += 1
        if key in offered_towers(world) and (kind.site == "ground" or tiles & SITES[kind.site]):
            sorts[sort][key] = f"{sort}_{counts[sort]}"
    return sorts["tower"] | sorts["device"] | sorts["wall"]


def shove_of(world: World) -> str | None:
    """The ability that a plain drag on the board casts, which is the first aimed one on offer."""
    return next(
        (key for key in offered_abilities(world) if world.content.abilities[key].aimed), None
    )


def ability_actions(world: World) -> dict[str, str]:
    """The abilities on offer, each with its action. The shove has its own; others a number."""
    abilities = world.content.abilities
    shove = next((key for key, ability in abilities.items() if ability.aimed), None)
    others = (key for key in abilities if key != shove)
    actions = {key: f"ability_{number}" for number, key in enumerate(others, start=1)}
    actions |= {shove: "shove"} if shove else {}
    return {key: action for key, action in actions.items() if key in offered_abilities(world)}
