"""Commands and events in the game's words. A type with no wording here reads as its fields."""

import cmath
import math
from collections.abc import Sequence
from enum import Enum

from game.engine import (
    ChangeState,
    DelayedState,
    Emit,
    Message,
    Outcome,
    StateChanged,
    Ticket,
    TimerControl,
)
from game.sim import commands as c
from game.sim import events as e
from game.sim.armour import past_armour
from game.sim.entity_names import EntityNames
from game.sim.message_fields import fields_of, made_by, shape_of
from game.sim.sums import DamageMap, Sum
from game.sim.units import TICKS_PER_SECOND

_MOST_ITEMS = 6
_PUSHED = {"push": "pushed", "throw": "thrown", "wind": "blown"}
_STRUCK = {"wall": "a wall", "spikes": "spikes", "body": "a body"}
_BEARINGS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")


def type_name(ticket: Ticket) -> str:
    """The name of a ticket's command or event type."""
    return type(ticket.message).__name__


def summary(ticket: Ticket, name: EntityNames) -> str:
    """Says in a few words what a ticket's command or event is about."""
    made = name(made_by(ticket)) if made_by(ticket) else ""
    return _of_message(ticket.message, name, made)


def _of_message(message: Message, name: EntityNames, made: str = "") -> str:
    match message:
        case c.Build(tower, (x, y), facing):
            return f"{made or tower} on tile {x}, {y}" + f", facing {bearing(facing)}" * bool(
                facing
            )
        case c.Turn(tower, facing):
            return f"{name(tower)} to face {bearing(facing)}"
        case c.SetLock(tower, locked):
            return f"{name(tower)} {'stays on each target' if locked else 'chooses at each shot'}"
        case c.Focus(target):
            return f"all fire at {name(target)}" if target else "each tower chooses again"
        case c.Cast(ability, at, heading):
            return f"{ability} at {_plain(at, name)}" + f", {bearing(heading)}" * bool(heading)
        case e.AbilityCast(ability, at):
            return f"{ability} at {_plain(at, name)}"
        case c.StrainDam(tower, share):
            return f"{name(tower)}, {share:.0%} of its strength"
        case e.TowerFired(tower, 0):
            return f"{name(tower)} opens"
        case c.Upgrade(tower, rank):
            return f"{name(tower)} to {rank}"
        case c.Aim(tower, 0):
            return f"{name(tower)} has no target"
        case c.Aim(tower, target) | c.Shoot(tower, target) | e.TowerFired(tower, target):
            return f"{name(tower)} at {name(target)}"
        case c.Damage(targets, damage, _, delivery, _, lethal):
            return (
                f"{'all HP' if lethal else _amounts(damage)} to {_whom(targets, name)}, {delivery}"
            )
        case c.Heal(targets, share) | c.Shield(targets, share):
            return f"{_whom(targets, name)}, {share:.0%} of full HP"
        case c.Jam(towers, seconds):
            return f"{_whom(towers, name)}, {seconds:g} s"
        case c.Steer(targets, toward, seconds):
            way = "back" if toward is None else f"toward {_plain(toward, name)}"
            return f"{_whom(targets, name)}, {way} for {seconds:g} s"
        case (
            c.ApplyStatus(targets, status)
            | c.ClearStatus(targets, status)
            | c.ExpireStatus(targets, status)
        ):
            return f"{status} on {_whom(targets, name)}"
        case c.Squeeze(targets) | c.MakeRestless(targets) | c.Slam(targets) | c.Land(targets):
            return _whom(targets, name)
        case c.Move(targets, pushes, power=power):
            far = f"up to {max(map(abs, pushes), default=0):.1f} tiles"
            return f"{_whom(targets, name)}, {far}" + f", slams ×{figure(power)}" * (power != 1)
        case c.Blow(targets, wind, seconds):
            gust = f"{bearing(wind)} at {figure(abs(wind))} tiles/s for {seconds:g} s"
            return f"{_whom(targets, name)}, {gust}"
        case c.PassThrow(targets, strikers):
            return f"{_whom(targets, name)}, bowled over by {_whom(sorted(set(strikers)), name)}"
        case c.Topple(targets):
            return f"{_whom(targets, name)}, by a gust"
        case c.CrackWall((x, y), slams):
            return f"tile {x}, {y}, by {slams} {'slam' if slams == 1 else 'slams'}"
        case c.WearHazard((x, y), load):
            return f"tile {x}, {y}, by {figure(load)} {'drip' if load == 1 else 'drips'}"
        case c.UpdateScore(points, lives):
            changes = ((points, "points"), (lives, "lives"))
            return ", ".join(f"{amount:+,} {what}" for amount, what in changes if amount)
        case c.GrantResource(resource, amount):
            return f"{amount:+,} {resource}"
        case c.SpawnEnemy(breed, _, wave):
            return f"{made or breed.enemy}, tier {breed.tier}" + f", wave {wave}" * bool(wave)
        case c.Replicate(source):
            return f"{made or 'a child'} from {name(source)}"
        case c.Merge(survivor, absorbed):
            return f"{name(survivor)} absorbs {name(absorbed)}"
        case c.SpawnProjectile(tower, art):
            return f"{made or art} from {name(tower)}"
        case c.SpawnPool(pool, _, source):
            return f"{made or pool} from {name(source)}"
        case c.SpawnAnimation(animation, _, seconds, entity=entity):
            return animation + f" of {name(entity)}" * bool(entity) + f", {seconds:g} s"
        case c.Despawn(targets, reason):
            return f"{_whom(targets, name)}, {reason}"
        case ChangeState(machine, to):
            return f"{machine} to {to}"
        case DelayedState(machine, to, timer):
            return f"{machine} to {to}, after {timer}"
        case TimerControl(timer, action, ticks):
            return f"{action} {timer}" + f", {seconds_of(ticks)}" * bool(ticks)
        case Emit(event):
            return f"{type(event).__name__}: {_of_message(event, name)}"
        case e.TowerChanged(tower, change):
            return f"{name(tower)} {change}"
        case e.EnemyKilled(entity, corpse):
            how = f", {corpse.delivery}" * (corpse.delivery in ("slam", "pressure", "fall"))
            how += f", kill {corpse.combo} of its push" * (corpse.combo > 1)
            return f"{name(entity)}, by {name(corpse.killer)}{how}"
        case e.EnemiesPushed(targets, push, source):
            return f"{_whom(targets, name)}, {_PUSHED[push]} by {name(source)}"
        case e.EnemiesSlammed(targets, _, blows, against):
            what = " and ".join(_STRUCK[each] for each in dict.fromkeys(against))
            hardest = max(map(abs, blows), default=0)
            return f"{_whom(targets, name)} into {what}, up to {hardest:.1f} tiles/s"
        case e.WallCracked((x, y), share):
            return f"the wall at tile {x}, {y} is {share:.0%} broken"
        case e.GroundChanged(marks, washed):
            return f"the tiles marked {' and '.join(marks)}, washing {len(washed)} back"
        case e.HazardSpent((x, y)):
            return f"the patch at tile {x}, {y} is out of use"
        case e.EnemiesHit(targets, _, source):
            return f"{_whom(targets, name)}, by {name(source)}"
        case e.EnemyLeaked(entity, lives=lives):
            return f"{name(entity)} takes {lives} {'life' if lives == 1 else 'lives'}"
        case StateChanged(machine, old, new):
            return f"{machine} from {old} to {new}"
    return _of_fields(message, name)


def _of_fields(message: Message, name: EntityNames) -> str:
    shape = shape_of(type(message))
    defaults = getattr(message, "_field_defaults", {})
    given = fields_of(message)
    return ", ".join(
        words if field in shape.one + shape.many else f"{field} {words}"
        for field, words in payload_words(message, name).items()
        if field not in defaults or defaults[field] != given[field]
    )


def payload_words(message: Message, name: EntityNames) -> dict[str, str]:
    """Writes every field of a message, with entities by name."""
    shape, words = shape_of(type(message)), {}
    for field, value in fields_of(message).items():
        if field in shape.one:
            words[field] = name(value) if value else "none"
        elif field in shape.many:
            words[field] = _listed([name(each) for each in value[:_MOST_ITEMS]], len(value))
        else:
            words[field] = _plain(value, name)
    if isinstance(message, c.Damage):
        # Under its own name, `lethal` reads as saying whether the blow killed.
        del words["lethal"]
        words["ignores HP"] = "yes" if message.lethal else "no"
    return words


def _plain(value: object, name: EntityNames) -> str:
    match value:
        case Enum():
            return str(value.value)
        case float():
            return figure(value)
        case complex():
            return f"({value.real:.2f}, {value.imag:.2f})"
        case (str(kind), Sum() as amount):
            return f"{figure(amount.total)} {kind}"
        case tuple() if hasattr(value, "_fields"):
            inner = ", ".join(map(" ".join, payload_words(value, name).items()))
            return f"({inner})"
        case tuple() | list():
            return _listed([_plain(each, name) for each in value[:_MOST_ITEMS]], len(value))
    return "none" if value is None or value == "" else str(value)


def _listed(first: Sequence[str], count: int) -> str:
    more = f" and {count - len(first):,} more" if count > len(first) else ""
    return ", ".join(first) + more or "none"


def _whom(targets: Sequence[int], name: EntityNames) -> str:
    return name(targets[0]) if len(targets) == 1 else f"{len(targets):,} targets"


def _amounts(damage: DamageMap) -> str:
    return " + ".join(f"{figure(amount.total)} {kind}" for kind, amount in damage) or "nothing"


def damage_sums(ticket: Ticket) -> dict[str, str]:
    """Writes a `Damage`'s sum for each kind, as it met its first living target.

    Any other type has none.
    """
    if not isinstance(ticket.message, c.Damage):
        return {}
    resistance = (ticket.result or {}).get("resistance", {})
    sums, whole = {}, 0.0
    for kind, part in ticket.message.damage:
        terms = f"({figure(part.base)} + {figure(part.flat)} flat)"
        terms += f" × {figure(1 + part.increased)} increased × {figure(part.more)} more"
        total = part.total
        if kind in resistance:
            share = figure(abs(resistance[kind]))
            terms += (
                f" × (1 + {share} weakness)"
                if resistance[kind] < 0
                else f" × (1 − {share} resisted)"
            )
            total *= 1 - resistance[kind]
        if (weight := (ticket.result or {}).get("weight", 1)) != 1:
            terms += f" × {figure(weight)} for this target"
            total *= weight
        sums[kind] = f"{terms} = {figure(total)}"
        whole += total
    if armour := (ticket.result or {}).get("armour"):
        left = figure(float(past_armour(whole, armour)))
        sums["armour"] = f"{figure(whole)} − {figure(armour)}, but at least a tenth = {left}"
    return sums


def result_words(ticket: Ticket, name: EntityNames) -> str:
    """Says what applying a ticket found or made."""
    result = ticket.result or {}
    if "victim" in result:
        return f"{figure(result['removed'])} HP off {result['hit']} hit, {result['killed']} killed"
    if "unthrown" in result:
        far = f"up to {max(result['slid']):.1f} tiles"
        return f"{result.get('thrown', 0)} thrown, {len(result['unthrown'])} only pushed, {far}"
    return ", ".join(
        f"made {name(value)}" if key == "entity" else _result(key, value, name)
        for key, value in result.items()
    )


def _result(key: str, value: object, name: EntityNames) -> str:
    if key in ("strain", "full") and isinstance(value, int | float):
        return f"{key} {value:.0%}"
    return f"{key.replace('_', ' ')} {_plain(value, name)}"


def fate(ticket: Ticket) -> str:
    """Says what became of a ticket, with the reason if it was dropped."""
    if ticket.outcome is Outcome.DROPPED:
        return f"dropped: {ticket.reason}"
    if isinstance(ticket.message, c.Damage) and ticket.result and ticket.result["killed"]:
        return f"applied, killed {ticket.result['killed']:,}"
    return {Outcome.QUEUED: "waiting", Outcome.SUBMITTED: "in batch"}.get(
        ticket.outcome, ticket.outcome.value
    )


def moment(ticket: Ticket) -> str:
    """Says when a ticket left its queue."""
    if ticket.tick < 0:
        return "still waiting"
    wave = f"event wave {ticket.event_wave}" if ticket.event_wave else "first flush"
    return f"tick {ticket.tick:,}, {ticket.phase.title()} commit, {wave}"


def figure(number: float) -> str:
    """Writes a number with at most two decimals.

    >>> figure(36.4), figure(2.0), figure(1234.567)
    ('36.4', '2', '1,234.57')
    """
    return f"{round(number, 2) + 0:,.2f}".rstrip("0").rstrip(".")


def bearing(way: complex) -> str:
    """Names the nearest of eight directions on the screen.

    >>> bearing(-3j), bearing(-1 + 0.9j), bearing(complex("nan"))
    ('up', 'down-left', 'nowhere')
    """
    if not way or not cmath.isfinite(way):
        return "nowhere"
    return _BEARINGS[round(math.atan2(way.imag, way.real) / math.tau * 8) % 8]


def seconds_of(ticks: float) -> str:
    """Writes a number of ticks as seconds."""
    return f"{ticks / TICKS_PER_SECOND:.1f} s"
