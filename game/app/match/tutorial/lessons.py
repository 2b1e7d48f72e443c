"""What the first level teaches. Each lesson looks at the match, and speaks up or keeps quiet."""

import math
from functools import lru_cache, partial

import numpy as np

from game.app.match.interaction.tools import ability_refusal
from game.app.match.model import HudContext
from game.app.match.tutorial.advice import Advice, Lesson
from game.app.match.tutorial.push_lessons import AIM, SHOVE, first_device, first_pit_distance
from game.app.showcase.subjects import Subject
from game.content.definitions.levels import Cell, Tile
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Build, BuyPerk, CallWave, Cast, Upgrade
from game.sim.navigation.board import Board
from game.sim.navigation.flow_field import cells_of
from game.sim.orders import price
from game.sim.queries import living_enemies, perk_choices
from game.sim.state.entities import Tower
from game.sim.units import cell_at, centre

_OPENING_TOWERS = 3
_CROWD = 8
_NEARLY_THERE = 6
"""The distance in tiles from the crystal at which a slime is a danger."""
_ARMOURED = 0.3
_HOARD = 3
"""The unspent TP that earns a reminder, as a multiple of the cheapest tower's price."""


def _build(now: HudContext) -> Advice | None:
    kind, built = _cheapest(now), len(now.info.world.towers)
    if held := _held_tower(now):
        words = "Click here to build. Bends are best: the ring covers more of the road."
        return _point_at_site(
            now, held, words if not built else "This spot sees a lot of road too."
        )
    if now.info.shortfall(kind):
        return None
    name = now.info.content.towers[kind].name
    words = f"Slimes are coming for the crystal! Pick the {name} tower."
    more = "You have coins left. Build another: pick one here, or just click the grass."
    return Advice(more if built else words, f"build:{kind}")


def _built(now: HudContext) -> bool:
    built = len(now.info.world.towers)
    return built >= _OPENING_TOWERS or bool(built and now.info.shortfall(_cheapest(now)))


def _call(now: HudContext) -> Advice | None:
    if now.orders.why_not(CallWave()):
        return None
    return Advice("Ready? Call the wave. Each second that you skip is paid in coins.", "call_wave")


def _upgrade(now: HudContext) -> Advice | None:
    tower = _upgradable(now)
    if not tower or now.info.world.waves.current < 2 or now.selection.tool:
        return None
    if tower is now.selection.tower:
        return Advice("Upgrade it. At its top rank it can choose a specialisation.", "upgrade:0")
    return Advice(
        "Kills pay coins, and you have enough to upgrade this tower. Click it.", tower.cell
    )


def _perk(now: HudContext, least: int = 0) -> Advice | None:
    if now.info.world.ledger.sp < least or all(
        now.orders.why_not(BuyPerk(key)) for key in perk_choices(now.info.world)
    ):
        return None
    return Advice("Your XP has earned a perk point! Choose a perk.", "perks")


def _cast(now: HudContext) -> Advice | None:
    enemies, key = living_enemies(now.info.world), next(iter(_spells(now)), None)
    if (
        not (key and enemies)
        or now.info.world.waves.current < 3
        or ability_refusal(now.orders, key)
    ):
        return None
    if now.selection.held_ability:
        places = enemies.position
        middle = places[np.abs(places - places.mean()).argmin()]
        return Advice("Aim at the thick of them.", cell_at(middle))
    words = f"A crowd! {now.info.content.abilities[key].name} is free, and only needs to recharge."
    return Advice(words, f"ability:{key}") if len(enemies) >= _CROWD else None


def _has_cast(now: HudContext) -> bool:
    return any(map(now.orders.has_cast, _spells(now)))


def _armour(now: HudContext) -> Advice | None:
    """Names a tower that gets through what the next wave resists."""
    content, dealt = now.info.content, _damage_kinds(now)
    for enemy in map(content.enemies.__getitem__, _next_kinds(now)):
        resisted = {kind for kind, share in enemy.resist.items() if share >= _ARMOURED}
        if not dealt or not dealt <= resisted:
            continue
        if held := _held_tower(now):
            return _point_at_site(now, held, "This spot sees a lot of road.")
        if answer := _best_tower(now, set(content.damage) - resisted):
            problem = f"{enemy.name} is next, and resists {content.damage[min(dealt)].name.lower()}"
            return Advice(
                f"{problem}. {content.towers[answer].name} gets through.", f"build:{answer}"
            )
    return None


def _flyers(now: HudContext) -> Advice | None:
    if not (
        now.info.counting_down
        and any(now.info.content.enemies[kind].flying for kind in _next_kinds(now))
    ):
        return None
    towers = map(now.info.content.towers.__getitem__, _ordinary(now))
    grounded = " and ".join(tower.name for tower in towers if not tower.rank(FIRST_RANK).hits_air)
    words = "Flyers are next. They take the dotted line, not the road."
    words += f" {grounded} cannot hit them." if grounded else ""
    return Advice(words, f"next:{now.info.world.waves.upcoming}")


def _look_ahead(now: HudContext) -> Advice | None:
    if not 3 <= now.info.world.waves.current <= 6 or not now.info.previews.coming():
        return None
    words = "Nothing is hidden: point at a coming wave, or at any slime, to see its numbers."
    return Advice(words, f"next:{now.info.world.waves.upcoming}")


def _pace(now: HudContext) -> Advice | None:
    words = f"Speed up when all is well. {now.keys.label('pause')} pauses, and you can still build."
    # Speed would rush the first pack past the lesson on the shove.
    first = 1 if now.orders.given[Cast] or not now.info.shove else 2
    return Advice(words, "speed:2") if first <= now.info.world.waves.current <= 4 else None


def _inspect(now: HudContext) -> Advice | None:
    words = f"Curious? {now.keys.label('inspector')} shows why each shot and split happens."
    return (
        Advice(f"{words} It is in this menu too.", "menu")
        if now.info.world.waves.current == 8
        else None
    )


def _danger(now: HudContext) -> Advice | None:
    enemies = living_enemies(now.info.world)
    ready = [key for key in _spells(now) if not ability_refusal(now.orders, key)]
    close = enemies[enemies.to_go < _NEARLY_THERE]
    if not (ready and close):
        return None
    if now.selection.held_ability in ready:
        return Advice("Here!", cell_at(close.position[close.hp.argmax()]))
    name = now.info.content.abilities[ready[0]].name
    return Advice(f"They are nearly at the crystal! {name} is ready.", f"ability:{ready[0]}")


def _spend(now: HudContext) -> Advice | None:
    world = now.info.world
    if not world.waves.current or world.ledger.tp < _HOARD * price(world, _cheapest(now)):
        return None
    if held := _held_tower(now):
        return _point_at_site(now, held, "This spot sees a lot of road.")
    if now.selection.tool:
        return None
    words, tower = "Unspent coins stop no slime.", _upgradable(now)
    if tower and len(world.towers) > _OPENING_TOWERS + world.waves.current / 3:
        at = "upgrade:0" if tower is now.selection.tower else tower.cell
        return Advice(f"{words} Upgrade this tower.", at)
    dealt = _damage_kinds(now)
    kind = _best_tower(now, set(now.info.content.damage) - dealt) or _best_tower(now, dealt)
    if kind is None:
        return None
    return Advice(f"{words} Try the {now.info.content.towers[kind].name} tower.", f"build:{kind}")


LESSONS = (
    SHOVE,
    Lesson("build", _build, _built, patience=600),
    Lesson("call", _call, lambda now: now.info.world.waves.current > 0),
    Lesson("armour", _armour, patience=14),
    Lesson("flyers", _flyers, patience=10),
    AIM,
    Lesson(
        "upgrade",
        _upgrade,
        lambda now: any(t.rank != FIRST_RANK for t in now.info.world.towers.values()),
    ),
    Lesson("perk", _perk, lambda now: bool(now.info.world.ledger.perks)),
    Lesson("cast", _cast, _has_cast, patience=15),
    Lesson("pace", _pace, patience=7),
    Lesson("look ahead", _look_ahead, patience=8),
    Lesson("danger", _danger, patience=6, reminds_of=(Cast,)),
    Lesson("spend", _spend, patience=10, reminds_of=(Build, Upgrade)),
    Lesson("spend points", partial(_perk, least=2), patience=8, reminds_of=(BuyPerk,)),
    Lesson("inspect", _inspect, patience=8),
)
"""The lessons by priority: the first that has something to say is shown."""


def taught(now: HudContext) -> list[Subject]:
    """What the lessons teach, and so needs no card: the first tower, device, shove and spell."""
    towers = [_cheapest(now), first_device(now.info)] if now.info.towers else []
    abilities = [now.info.shove, *_spells(now)[:1]]
    return [
        *(Subject("towers", kind) for kind in towers if kind),
        *(Subject("abilities", key) for key in abilities if key),
        *(Subject("enemies", kind) for kind in now.info.previews.of(1).kinds),
    ]


def _cheapest(now: HudContext) -> str:
    ranks = {kind: now.info.content.towers[kind].rank(FIRST_RANK) for kind in now.info.towers}
    armed = [kind for kind, rank in ranks.items() if rank.damage]
    return min(armed or ranks, key=lambda kind: ranks[kind].cost)


def _spells(now: HudContext) -> list[str]:
    """The abilities that one click casts."""
    return [key for key in now.info.abilities if not now.info.content.abilities[key].aimed]


def _held_tower(now: HudContext) -> str | None:
    """The kind of ordinary tower that the player holds, if it can be paid for."""
    kind = now.selection.held_tower
    return kind if kind and kind in _ordinary(now) and not now.info.shortfall(kind) else None


def _ordinary(now: HudContext) -> list[str]:
    """The kinds of tower that stand on the grass and need no aiming."""
    towers = ((key, now.info.content.towers[key]) for key in now.info.towers)
    return [key for key, kind in towers if kind.site == "ground" and not kind.aimed]


def _damage_kinds(now: HudContext) -> set[str]:
    return {kind for stats in now.info.world.stats.values() for kind, _ in stats.damage}


def _best_tower(now: HudContext, wanted: set[str]) -> str | None:
    """The affordable tower that deals the most of these kinds of damage, if there is one."""

    def worth(kind: str) -> float:
        rank = now.info.content.towers[kind].rank(FIRST_RANK)
        dealt = sum(amount for damage, amount in rank.damage.items() if damage in wanted)
        return 0 if now.info.shortfall(kind) else dealt * rank.rate

    best = max(_ordinary(now), key=worth, default=None)
    return best if best and worth(best) else None


def _upgradable(now: HudContext) -> Tower | None:
    """The least upgraded tower whose upgrade can be bought now.

    While one is selected no other will do, since the player reads the advice beside its price.
    """
    selected = now.selection.tower
    towers = [selected] if selected else now.info.world.towers.values()
    for tower in sorted(towers, key=lambda each: (each.rank, each.id)):
        ranks = now.info.content.towers[tower.kind].upgrades(tower.rank)
        if ranks and not now.orders.why_not(Upgrade(tower.id, ranks[0])):
            return tower
    return None


def _next_kinds(now: HudContext) -> list[str]:
    return [
        kind
        for number in now.info.previews.coming()[:1]
        for kind in now.info.previews.of(number).kinds
    ]


def _point_at_site(now: HudContext, kind: str, words: str) -> Advice | None:
    reach = now.info.content.towers[kind].rank(FIRST_RANK).range
    world = now.info.world
    # The first pack must reach the pit alive, for the lesson on the shove.
    spared = math.inf if world.waves.current or not now.info.shove else first_pit_distance(world)
    free = (cell for cell in _sites(world.board, reach, spared) if not world.tower_on(cell))
    return Advice(words, site) if (site := next(free, None)) else None


@lru_cache(maxsize=8)
def _sites(board: Board, reach: float, spared: float) -> list[Cell]:
    """The grass tiles, with those that see the most traffic first.

    Last come those that reach the road farther than `spared` tiles from the crystal.
    """
    rows, columns = board.flow.traffic.nonzero()
    places, traffic = columns + 0.5 + (rows + 0.5) * 1j, board.flow.traffic[rows, columns]
    early = board.flow.distance[board.flow.spots(places, np.zeros(len(places), bool))] > spared

    def merit(cell: Cell) -> tuple[bool, float]:
        seen = np.abs(places - centre(cell)) <= reach
        return not early[seen].any(), traffic[seen].sum()

    return sorted(cells_of(board.level, {Tile.GRASS}), key=merit, reverse=True)
