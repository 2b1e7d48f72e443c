"""All that is known of one entity: its state, and every command and event that touched it."""

from dataclasses import fields
from typing import Any

from game.engine import Ticket
from game.inspector.journal_index import JournalIndex
from game.inspector.names import Names
from game.inspector.subjects import made_by, touches
from game.inspector.wording import figure, seconds_of
from game.sim.behaviors.hooks import Behavior
from game.sim.commands import Despawn, Merge, Sell
from game.sim.events import EnemyKilled
from game.sim.match import Match
from game.sim.state.entities import Tower
from game.sim.units import NEVER

MOST_TICKETS = 2000
Facts = dict[str, str]


class EntityDetails:
    def __init__(self, entity: int) -> None:
        self.entity = entity
        self.standing = ""
        """Alive, or how it ended."""
        self.present = False
        self.facts: Facts = {}
        """Those last seen, once it is gone."""
        self.statuses: list[str] = []
        self.behaviors: list[str] = []
        self.history: list[Ticket] = []
        self.whole = False
        """Whether the history goes back to its birth."""
        self._settled: list[Ticket] = []
        self._read = range(0)
        self._extensions = -1

    @property
    def since(self) -> int:
        """The tick from which the history is complete."""
        return self._settled[0].tick if len(self._settled) == MOST_TICKETS else self._read.start

    def update(self, match: Match, casebook: JournalIndex) -> None:
        self._read_journal(match, casebook)
        self.present = self._look(match, casebook.names)
        if not self.present:
            self.statuses = []
            self._read_ending(casebook.names)

    def _read_journal(self, match: Match, casebook: JournalIndex) -> None:
        """Reads each finished tick once."""
        if casebook.extensions != self._extensions:
            self._extensions = casebook.extensions
            self._settled, self._read = [], range(casebook.first_tick, casebook.first_tick)
        unread = casebook.between(range(self._read.stop, match.ticks))
        self._settled += [ticket for ticket in unread if touches(ticket, self.entity)]
        del self._settled[:-MOST_TICKETS]
        self._read = range(self._read.start, match.ticks)
        latest = casebook.at(match.ticks) + casebook.pending()
        self.history = self._settled + [each for each in latest if touches(each, self.entity)]
        self.whole = bool(self.history) and made_by(self.history[0]) == self.entity

    def _look(self, match: Match, name: Names) -> bool:
        world, entity = match.world, self.entity
        if (row := world.enemies.row_of.get(entity)) is not None:
            self.standing = "alive" if world.enemies.alive[row] else "dead, not yet removed"
            self.facts = _enemy_facts(match, row)
            self.statuses = _statuses(match, row, name)
            self.behaviors = list(map(_behavior, world.enemies.behaviors.get(entity, ())))
        elif tower := world.towers.get(entity):
            self.standing, self.facts = "standing", _tower_facts(match, tower, name)
            rank = world.stats[entity].rank
            parts: list[Any] = [rank.weapon, *rank.effects]
            self.behaviors = [part.describe(match.content) for part in parts if part]
            jam = tower.jammed_until - match.ticks
            self.statuses = [f"jammed, {seconds_of(jam)}"] if jam > 0 else []
        elif shot := world.projectiles.get(entity):
            self.standing = "in flight"
            self.facts = {
                "From": name(shot.launch.tower),
                "Homes on": name(shot.launch.target) if shot.launch.target else "nobody",
                "Position": _point(shot.position),
                "Speed": f"{figure(shot.launch.speed)} tiles/s",
                "Reach left": f"{shot.reach:.1f} tiles",
            }
        elif pool := world.pools.get(entity):
            self.standing = "on the ground"
            self.facts = {
                "From": name(pool.source),
                "Position": _point(pool.at),
                "Radius": figure(pool.radius),
                "Ends in": seconds_of(pool.ends - match.ticks),
            }
        elif animation := world.animations.get(entity):
            self.standing = "playing"
            self.facts = {"Ends in": seconds_of(max(0, animation.ends - match.ticks))}
        else:
            return False
        return True

    def _read_ending(self, name: Names) -> None:
        self.standing = "gone"
        for ticket in self.history:
            when = f"at tick {ticket.tick:,}"
            match ticket.message:
                case EnemyKilled(self.entity, corpse):
                    self.standing = f"killed {when} by {name(corpse.killer)}"
                    self.facts = {
                        "Tier": str(corpse.breed.tier),
                        "Wave": str(corpse.wave),
                        "Fell at": _point(corpse.at),
                        "Lethal kind": corpse.damage_kind,
                        "Paid": f"{corpse.tp} TP, {corpse.xp} XP",
                    }
                    return
                case Despawn(_, reason) if not ticket.reason:
                    self.standing = f"{reason} {when}"
                case Merge(keeper, self.entity) if not ticket.reason:
                    self.standing = f"absorbed {when} by {name(keeper)}"
                case Sell() if not ticket.reason:
                    self.standing = f"sold {when}"


def _enemy_facts(match: Match, row: int) -> Facts:
    enemies = match.world.enemies
    taken = zip(enemies.damage_index, enemies.taken[row].tolist(), strict=True)
    resists = ", ".join(f"{kind} {1 - share:.0%}" for kind, share in taken if share != 1)
    return {
        "HP": f"{enemies.hp[row]:,.1f} of {enemies.max_hp[row]:,.1f}",
        "Shield": figure(enemies.shield.item(row)),
        "Tier, wave": f"{enemies.tier[row]}, {enemies.wave[row]}",
        "Generation": str(enemies.generation[row]),
        "Position": _point(enemies.position.item(row)),
        "Speed": f"{abs(enemies.velocity[row]):.2f} of {enemies.speed[row]:.2f} tiles/s",
        "Body": f"radius {enemies.radius[row]:.2f}, mass {enemies.mass[row]:.2f}",
        "Worth": f"{figure(enemies.tp.item(row))} TP, {figure(enemies.xp.item(row))} XP",
        "Born": f"tick {enemies.born[row]:,}",
        "Resists": resists or "nothing",
    }


def _statuses(match: Match, row: int, name: Names) -> list[str]:
    enemies = match.world.enemies
    return [
        f"{status} ×{enemies.stacks[row, index]}"
        f" from {name(enemies.status_source.item(row, index))},"
        f" {seconds_of(enemies.status_until.item(row, index) - match.ticks)}"
        for status, index in enemies.status_index.items()
        if enemies.stacks[row, index]
    ]


def _behavior(behavior: Behavior) -> str:
    state = {each.name: getattr(behavior, each.name) for each in fields(behavior)}
    counters = (
        f"{key.replace('_', ' ')} {value}"
        for key, value in state.items()
        if isinstance(value, int) and value != NEVER
    )
    return ", ".join((type(behavior).__name__, *counters))


def _tower_facts(match: Match, tower: Tower, name: Names) -> Facts:
    stats = match.world.stats[tower.id]
    damage = " + ".join(f"{figure(part.total)} {kind}" for kind, part in stats.damage)
    return {
        "Rank": tower.rank,
        "Targeting": tower.targeting,
        "Target": name(tower.target) if tower.target else "nobody",
        "Next shot in": seconds_of(max(0, tower.ready_at - match.ticks)),
        "Damage": damage or "none",
        "Range, rate": f"{figure(stats.range.total)} tiles, {figure(stats.rate.total)}/s",
        "Kills": f"{tower.kills:,}",
        "HP removed": f"{sum(tower.meters.values()):,.0f}",
    }


def _point(point: complex) -> str:
    return f"{point.real:.2f}, {point.imag:.2f}"
