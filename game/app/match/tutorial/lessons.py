"""What the first level teaches. Each lesson looks at the match, and speaks up or keeps quiet."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.app.match.interaction.selection import Selection
from game.app.match.interaction.tools import ability_refusal, held_ability, held_tower, shortfall
from game.content.definitions.levels import Cell, Tile
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import BuyPerk, CallWave, Upgrade
from game.sim.navigation.board import Board
from game.sim.navigation.flow_field import cells_of
from game.sim.orders import cooldown_timer
from game.sim.state.entities import Tower
from game.sim.state_machine import MatchState, state_of
from game.sim.units import cell_at, centre

_OPENING_TOWERS = 3
_CROWD = 8
_NEARLY_THERE = 6
"""Tiles from the crystal."""
_ARMOURED = 0.3
_HOARD = 3
"""Times the cheapest tower's price."""


class Pointer(NamedTuple):
    words: str
    at: str | Cell
    """A widget's id, or a tile."""


class Lesson(NamedTuple):
    name: str
    advise: Callable[[Selection], Pointer | None]
    learned: Callable[[Selection], bool] = lambda hand: False
    patience: float = 25
    """Seconds for which it is shown before it gives up."""
    recurs: bool = False
    """A reminder is never learned: having given up, it comes back after a rest."""


def _build(hand: Selection) -> Pointer | None:
    kind, built = _cheapest(hand), len(hand.world.towers)
    if held := held_tower(hand):
        words = "Click here to build. Bends are best: the ring covers more of the road."
        return _point_at_site(
            hand, held, words if not built else "This spot sees a lot of road too."
        )
    if shortfall(hand, kind):
        return None
    name = hand.content.towers[kind].name
    words = f"Slimes are coming for the crystal! Pick the {name} tower."
    more = "You have TP left. Build another: pick one here, or just click the grass."
    return Pointer(more if built else words, f"build:{kind}")


def _built(hand: Selection) -> bool:
    built = len(hand.world.towers)
    return built >= _OPENING_TOWERS or bool(built and shortfall(hand, _cheapest(hand)))


def _call(hand: Selection) -> Pointer | None:
    if hand.why_not(CallWave()):
        return None
    return Pointer("Ready? Call the wave. Each second that you skip is paid in TP.", "call_wave")


def _upgrade(hand: Selection) -> Pointer | None:
    tower = _upgradable(hand)
    if not tower or hand.world.waves.current < 2 or hand.tool:
        return None
    if tower is hand.tower:
        return Pointer("Upgrade it. After level III it chooses a specialisation.", "upgrade:0")
    return Pointer(
        "Kills pay TP, and you have enough for an upgrade. Click this tower.", tower.cell
    )


def _perk(hand: Selection) -> Pointer | None:
    if all(hand.why_not(BuyPerk(key)) for key in hand.content.perks):
        return None
    return Pointer("You gained a level! Spend its skill point on a perk.", "perks")


def _cast(hand: Selection) -> Pointer | None:
    enemies, key = hand.world.enemies, next(iter(hand.content.abilities), None)
    if not key or hand.world.waves.current < 3 or not enemies.alive.any():
        return None
    if held_ability(hand):
        places = enemies.position[enemies.alive]
        middle = places[np.abs(places - places.mean()).argmin()]
        return Pointer("Aim at the thick of them.", cell_at(middle))
    words = f"A crowd! {hand.content.abilities[key].name} is free, and only needs to recharge."
    return Pointer(words, f"ability:{key}") if len(enemies) >= _CROWD else None


def _has_cast(hand: Selection) -> bool:
    return any(hand.match.ctx.timers.left(cooldown_timer(key)) for key in hand.content.abilities)


def _armour(hand: Selection) -> Pointer | None:
    """Names a tower that gets through what the next wave resists."""
    content, dealt = hand.content, _damage_kinds(hand)
    for enemy in map(content.enemies.__getitem__, _next_kinds(hand)):
        resisted = {kind for kind, share in enemy.resist.items() if share >= _ARMOURED}
        if not dealt or not dealt <= resisted:
            continue
        if held := held_tower(hand):
            return _point_at_site(hand, held, "This spot sees a lot of road.")
        if answer := _best_tower(hand, set(content.damage) - resisted):
            problem = f"{enemy.name} is next, and resists {content.damage[min(dealt)].name.lower()}"
            return Pointer(
                f"{problem}. {content.towers[answer].name} gets through.", f"build:{answer}"
            )
    return None


def _flyers(hand: Selection) -> Pointer | None:
    line_shown = state_of(hand.match.ctx) == MatchState.COUNTDOWN
    if not (line_shown and any(hand.content.enemies[kind].flying for kind in _next_kinds(hand))):
        return None
    towers = hand.content.towers.values()
    grounded = " and ".join(tower.name for tower in towers if not tower.rank(FIRST_RANK).hits_air)
    words = "Flyers are next. They take the dotted line, not the road."
    words += f" {grounded} cannot hit them." if grounded else ""
    return Pointer(words, f"next:{hand.world.waves.upcoming}")


def _look_ahead(hand: Selection) -> Pointer | None:
    if hand.world.waves.current < 3 or not hand.outlook.coming():
        return None
    words = "Nothing is hidden: point at a coming wave, or at any slime, to see its numbers."
    return Pointer(words, f"next:{hand.world.waves.upcoming}")


def _pace(hand: Selection) -> Pointer | None:
    words = f"Speed up when all is well. {hand.key('pause')} pauses, and you can still build."
    return Pointer(words, "speed:2") if hand.world.waves.current else None


def _inspect(hand: Selection) -> Pointer | None:
    words = f"Curious? {hand.key('inspector')} shows the commands behind every shot and split."
    return (
        Pointer(f"{words} It is in this menu too.", "menu")
        if hand.world.waves.current > 7
        else None
    )


def _danger(hand: Selection) -> Pointer | None:
    enemies, flow = hand.world.enemies, hand.world.board.flow
    ready = [key for key in hand.content.abilities if not ability_refusal(hand, key)]
    close = (enemies.alive & (flow.distance[enemies.spot] < _NEARLY_THERE)).nonzero()[0]
    if not (ready and close.size):
        return None
    if held_ability(hand):
        return Pointer("Here!", cell_at(enemies.position[close[enemies.hp[close].argmax()]]))
    name = hand.content.abilities[ready[0]].name
    return Pointer(f"They are nearly at the crystal! {name} is ready.", f"ability:{ready[0]}")


def _spend(hand: Selection) -> Pointer | None:
    world = hand.world
    if not world.waves.current or world.ledger.tp < _HOARD * hand.prices[_cheapest(hand)]:
        return None
    if held := held_tower(hand):
        return _point_at_site(hand, held, "This spot sees a lot of road.")
    words, tower = "Unspent TP stops no slime.", _upgradable(hand)
    if tower and len(world.towers) > _OPENING_TOWERS + world.waves.current / 3:
        at = "upgrade:0" if tower is hand.tower else tower.cell
        return Pointer(f"{words} Upgrade this tower.", at)
    dealt = _damage_kinds(hand)
    kind = _best_tower(hand, set(hand.content.damage) - dealt) or _best_tower(hand, dealt)
    if kind is None:
        return None
    return Pointer(f"{words} Try a {hand.content.towers[kind].name} tower.", f"build:{kind}")


def _spend_points(hand: Selection) -> Pointer | None:
    return _perk(hand) if hand.world.ledger.sp > 1 else None


LESSONS = (
    Lesson("build", _build, _built, patience=600),
    Lesson("call", _call, lambda hand: hand.world.waves.current > 0),
    Lesson("armour", _armour, patience=14),
    Lesson("flyers", _flyers, patience=10),
    Lesson("upgrade", _upgrade, lambda hand: any(t.rank != FIRST_RANK for t in _towers(hand))),
    Lesson("perk", _perk, lambda hand: bool(hand.world.ledger.perks)),
    Lesson("cast", _cast, _has_cast, patience=15),
    Lesson("pace", _pace, patience=7),
    Lesson("look ahead", _look_ahead, patience=8),
    Lesson("danger", _danger, recurs=True),
    Lesson("spend", _spend, recurs=True),
    Lesson("spend points", _spend_points, recurs=True),
    Lesson("inspect", _inspect, patience=8),
)
"""The first that has something to say is shown."""


def _towers(hand: Selection) -> list[Tower]:
    return list(hand.world.towers.values())


def _cheapest(hand: Selection) -> str:
    towers = hand.content.towers
    armed = [kind for kind, tower in towers.items() if tower.rank(FIRST_RANK).damage]
    return min(armed or towers, key=lambda kind: towers[kind].rank(FIRST_RANK).cost)


def _damage_kinds(hand: Selection) -> set[str]:
    return {kind for stats in hand.world.stats.values() for kind, _ in stats.damage}


def _best_tower(hand: Selection, wanted: set[str]) -> str | None:
    """Of those that the player can afford, the one that deals the most of these damage kinds."""

    def worth(kind: str) -> float:
        rank = hand.content.towers[kind].rank(FIRST_RANK)
        dealt = sum(amount for damage, amount in rank.damage.items() if damage in wanted)
        return 0 if shortfall(hand, kind) else dealt * rank.rate

    best = max(hand.content.towers, key=worth)
    return best if worth(best) else None


def _upgradable(hand: Selection) -> Tower | None:
    """The selected tower if its upgrade can be bought, or else the least upgraded such."""
    for tower in sorted(_towers(hand), key=lambda t: (t is not hand.tower, t.rank, t.id)):
        ranks = hand.content.towers[tower.kind].upgrades(tower.rank)
        if ranks and not hand.why_not(Upgrade(tower.id, ranks[0])):
            return tower
    return None


def _next_kinds(hand: Selection) -> list[str]:
    return [
        kind for number in hand.outlook.coming()[:1] for kind in hand.outlook.lineup(number).kinds
    ]


def _point_at_site(hand: Selection, kind: str, words: str) -> Pointer | None:
    reach = hand.content.towers[kind].rank(FIRST_RANK).range
    free = (cell for cell in _sites(hand.world.board, reach) if not hand.world.tower_on(cell))
    return Pointer(words, site) if (site := next(free, None)) else None


@lru_cache(maxsize=8)
def _sites(board: Board, reach: float) -> list[Cell]:
    """The grass, with the tiles that see the most traffic first."""
    rows, columns = board.flow.traffic.nonzero()
    places, traffic = columns + 0.5 + (rows + 0.5) * 1j, board.flow.traffic[rows, columns]
    grass = cells_of(board.level, {Tile.GRASS})
    return sorted(grass, key=lambda cell: -traffic[np.abs(places - centre(cell)) <= reach].sum())
