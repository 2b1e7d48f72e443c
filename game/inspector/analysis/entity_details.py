"""All that is known of one entity: its state, and every command and event that touched it."""

from dataclasses import fields
from typing import Any

from game.engine import Ticket
from game.inspector.messages.wording import bearing, figure, seconds_of
from game.inspector.tracing.journal_index import JournalIndex
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.commands import Despawn, Merge, Sell
from game.sim.entity_names import EntityNames
from game.sim.events import EnemyKilled
from game.sim.match import Match
from game.sim.message_fields import made_by, touches
from game.sim.queries import BehaviorState, EnemyFacts, enemy_facts
from game.sim.state.entities import Tower
from game.sim.units import NEVER

MOST_TICKETS = 2000
Facts = dict[str, str]


class EntityDetails:
    """The state of one entity, and the commands and events that touched it."""

    def __init__(self, entity: int) -> None:
        self.entity = entity
        self.standing = ""
        """Whether the entity is alive, or else how it ended, in words."""
        self.present = False
        self.facts: Facts = {}
        """The entity's figures by name. Once it is gone, they are the last that were seen."""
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

    def update(self, match: Match, journal: JournalIndex) -> None:
        """Reads the entity's state and the journal again."""
        self._read_journal(match, journal)
        self.present = self._look(match, journal.names)
        if not self.present:
            self.statuses = []
            self._read_ending(journal.names)

    def _read_journal(self, match: Match, journal: JournalIndex) -> None:
        """Reads each finished tick once."""
        if journal.extensions != self._extensions:
            self._extensions = journal.extensions
            self._settled, self._read = [], range(journal.first_tick, journal.first_tick)
        unread = journal.between(range(self._read.stop, match.ticks))
        self._settled += [ticket for ticket in unread if touches(ticket, self.entity)]
        del self._settled[:-MOST_TICKETS]
        self._read = range(self._read.start, match.ticks)
        latest = journal.at(match.ticks) + journal.pending()
        self.history = self._settled + [each for each in latest if touches(each, self.entity)]
        self.whole = bool(self.history) and made_by(self.history[0]) == self.entity

    def _look(self, match: Match, name: EntityNames) -> bool:
        world, entity = match.world, self.entity
        if enemy := enemy_facts(world, entity):
            self.standing = "alive" if enemy.alive else "dead, not yet removed"
            self.facts = _enemy_facts(enemy) | _footing_facts(enemy, match, name)
            self.statuses = [
                f"{each.key} ×{each.stacks} from {name(each.source)},"
                f" {seconds_of(each.until - match.ticks)}"
                for each in enemy.statuses
            ]
            self.behaviors = list(map(_behavior, enemy.behaviors))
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

    def _read_ending(self, name: EntityNames) -> None:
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
                        "Delivery": corpse.delivery
                        + f", combo {corpse.combo}" * (corpse.combo > 1),
                        "Paid": f"{corpse.tp} TP, {corpse.xp} XP",
                    }
                    return
                case Despawn(_, reason) if not ticket.reason:
                    self.standing = f"{reason} {when}"
                case Merge(survivor, self.entity) if not ticket.reason:
                    self.standing = f"absorbed {when} by {name(survivor)}"
                case Sell() if not ticket.reason:
                    self.standing = f"sold {when}"


def _enemy_facts(enemy: EnemyFacts) -> Facts:
    resists = ", ".join(f"{kind} {share:.0%}" for kind, share in enemy.resistances.items() if share)
    return {
        "HP": f"{enemy.hp:,.1f} of {enemy.max_hp:,.1f}",
        "Shield": figure(enemy.shield),
        "Tier, wave": f"{enemy.breed.tier}, {enemy.wave}",
        "Generation": str(enemy.generation),
        "Position": _point(enemy.position),
        "Speed": f"{abs(enemy.velocity):.2f} of {enemy.speed:.2f} tiles/s",
        "Body": f"radius {enemy.radius:.2f}, mass {enemy.mass:.2f}",
        "Worth": f"{figure(enemy.tp)} TP, {figure(enemy.xp)} XP",
        "Born": f"tick {enemy.born:,}",
        "Resists": resists or "nothing",
    }


def _footing_facts(enemy: EnemyFacts, match: Match, name: EntityNames) -> Facts:
    """How pushes and towers can get at an enemy just now."""
    power = f", slams ×{figure(enemy.thrown_power)}" * (enemy.thrown_power != 1)
    footing = {
        f"thrown by {name(enemy.thrown_by)}{power}": enemy.thrown,
        f"braced, {seconds_of(enemy.braced_until - match.ticks)}": enemy.braced_until > match.ticks,
        f"blown {bearing(enemy.wind)}": enemy.wind_until > match.ticks,
        "restless" if enemy.restless else f"{enemy.steadfast:.0%} steadfast": enemy.steadfast,
    }
    seen = "hidden" if enemy.hidden else "in view"
    return {
        "Footing": ", ".join(filter(footing.get, footing)) or "on its own",
        "To towers": seen + ", the focus" * (match.world.focus == enemy.id),
    }


def _behavior(behavior: BehaviorState) -> str:
    state = {each.name: getattr(behavior, each.name) for each in fields(behavior)}
    counters = (
        f"{key.replace('_', ' ')} {value}"
        for key, value in state.items()
        if isinstance(value, int) and value != NEVER
    )
    return ", ".join((type(behavior).__name__, *counters))


def _tower_facts(match: Match, tower: Tower, name: EntityNames) -> Facts:
    stats = match.world.stats[tower.id]
    damage = " + ".join(f"{figure(part.total)} {kind}" for kind, part in stats.damage)
    aiming = {"Targeting": tower.targeting + ", locked" * tower.locked}
    if match.content.towers[tower.kind].aimed:
        aiming = {"Facing": f"{bearing(tower.aim)} ({_point(tower.aim)})"}
    firing = {
        "Target": name(tower.target) if tower.target else "nobody",
        "Next shot in": seconds_of(max(0, tower.ready_at - match.ticks)),
    }
    if isinstance(stats.rank.weapon, DamWeapon):
        closes_in = max(tower.open_until, tower.jammed_until) - match.ticks
        gate = f"open for {seconds_of(closes_in)}" if tower.open_until else "closed"
        firing = {"Gate": gate, "Strain": f"{tower.strain:.0%}"}
    return {
        "Rank": tower.rank,
        **aiming,
        **firing,
        "Damage": damage or "none",
        "Range, rate": f"{figure(stats.range.total)} tiles, {figure(stats.rate.total)}/s",
        "Kills": f"{tower.kills:,}",
        "HP removed": f"{sum(tower.meters.values()):,.0f}",
    }


def _point(point: complex) -> str:
    return f"{point.real:.2f}, {point.imag:.2f}"
