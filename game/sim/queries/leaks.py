"""What a defeat can teach: which slimes leaked, what they shrugged off, and what answers them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.content.campaign import names_in
from game.content.catalog import Content
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.fields import EffectSettings
from game.content.definitions.towers import FIRST_RANK
from game.sim.behaviors.effects.area import AreaEffect
from game.sim.behaviors.effects.blow import BlowEffect
from game.sim.behaviors.effects.hurt import HurtEffect
from game.sim.behaviors.effects.inflict import InflictEffect
from game.sim.behaviors.effects.knockback import KnockbackEffect
from game.sim.behaviors.effects.leave_pool import LeavePoolEffect
from game.sim.behaviors.enemies.on_spawn import OnSpawnSettings
from game.sim.behaviors.hooks import traits_of
from game.sim.behaviors.weapons.chain import ChainWeapon
from game.sim.behaviors.weapons.projectile import ProjectileWeapon
from game.sim.behaviors.weapons.pulse import PulseWeapon
from game.sim.state.tower_stats import cast_effects
from game.sim.world import World

_TOUGH = 0.4
"""The resistance from which a slime is said to resist a kind of damage."""
_TINY = 0.2
"""The radius under which a kind is taken to come in swarms."""
_MOST_ANSWERS = 3


class Answer(NamedTuple):
    """A tower or an ability of this match that does well against a slime."""

    key: str
    is_ability: bool
    why: str
    """A few words for the player, such as `hits flyers`."""


class LeakFacts(NamedTuple):
    """All the slimes of one kind that reached the crystal."""

    enemy: str
    bodies: int
    lives: int
    gates: dict[str, int]
    """The lives lost, by the gate that the slimes or their parents came from, worst first."""
    hp_left: float
    """The mean share of their HP that they still had."""
    resisted: dict[str, float]
    """The kinds of damage that the player's towers deal and it resists, each with that share."""
    evaded: tuple[str, ...]
    """A few words for each other way in which it got past them, such as `no push moves it`."""
    answers: tuple[Answer, ...]
    """At most three, best first."""


class _Means(NamedTuple):
    """What one rank of a tower, or one ability, can do to a slime."""

    damage: frozenset[str]
    statuses: frozenset[str]
    throws: bool
    blows: bool
    hits_air: bool
    sees_hidden: bool
    hits_many: bool


def leak_facts(world: World) -> list[LeakFacts]:
    """The kinds of slime that have leaked, with those that cost the most lives first."""
    content = world.content
    ranks = dict.fromkeys((tower.kind, tower.rank) for tower in world.towers.values())
    built = [_of_tower(world, kind, rank) for kind, rank in ranks]
    dealt = {kind for means in built for kind in means.damage}
    found = []
    for enemy, by_gate in world.ledger.leakers.items():
        if not (kind := content.enemies.get(enemy)):
            continue
        gates = sorted(by_gate.items(), key=lambda each: (-each[1].lives, each[0]))
        bodies = sum(tally.bodies for _, tally in gates)
        facts = LeakFacts(
            enemy=enemy,
            bodies=bodies,
            lives=sum(tally.lives for _, tally in gates),
            gates={gate: tally.lives for gate, tally in gates if gate},
            hp_left=sum(tally.hp_left for _, tally in gates) / max(1, bodies),
            resisted={k: r for k, r in kind.resist.items() if r >= _TOUGH and k in dealt},
            evaded=tuple(_evasions(content, kind, built)),
            answers=answers_to(world, enemy),
        )
        found.append(facts)
    return sorted(found, key=lambda facts: (-facts.lives, -facts.bodies, facts.enemy))


def answers_to(world: World, enemy: str) -> tuple[Answer, ...]:
    """The offered towers, as first built, and abilities that suit a kind of slime best."""
    content, kind = world.content, world.content.enemies[enemy]
    offers = [(key, False, _of_tower(world, key, FIRST_RANK)) for key in world.limits.towers]
    offers += [(key, True, _of_ability(world, key)) for key in world.limits.abilities]
    ranked = []
    for key, is_ability, means in offers:
        if means.hits_air or not kind.flying:
            merit, why = max(_merits(content, kind, means), default=(0, ""))
            # A tower comes before an equal ability, since it is there for every slime.
            ranked += [(-merit, is_ability, Answer(key, is_ability, why))] * bool(why)
    ranked.sort(key=lambda each: each[:2])
    return tuple(answer for *_, answer in ranked[:_MOST_ANSWERS])


def _evasions(content: Content, kind: EnemyKind, built: Sequence[_Means]) -> Iterator[str]:
    born_with = [content.statuses[key] for key in _born_with(kind)]
    if kind.flying and any(means.damage and not means.hits_air for means in built):
        yield "flies over what only hits the ground"
    if any(status.hidden for status in born_with):
        yield "towers cannot see it"
    if _is_immovable(content, kind) and any(means.throws for means in built):
        yield "no push moves it"


def _merits(content: Content, kind: EnemyKind, means: _Means) -> Iterator[tuple[float, str]]:
    """Each reason for which these means suit a slime, with its weight."""
    born_with = {key: content.statuses[key] for key in _born_with(kind)}
    guards = {key: each for key, each in born_with.items() if each.hidden or each.steadfast >= 1}
    can_throw = means.throws and not _is_immovable(content, kind)
    if any(status.hidden for status in guards.values()):
        if not means.sees_hidden:
            return
        yield 5, "finds the unseen"
    for key in means.statuses.difference(kind.immune):
        for guard in guards.keys() & set(content.statuses[key].removes):
            yield 5, f"ends {guards[guard].name}"
    if kind.wind_only and means.blows:
        yield 5, "its wind moves it"
    rules, worst = content.rules.throwing, max(kind.resist.values(), default=0)
    for damage in means.damage:
        resisted = kind.resist.get(damage, 0)
        if rules and damage == rules.damage and not can_throw:
            continue
        name = "slams" if rules and damage == rules.damage else content.damage[damage].name.lower()
        if resisted < 0:
            yield 3 + min(1, -resisted), f"it is weak to {name}"
        elif resisted >= _TOUGH:
            if worst == 1 and resisted == min(kind.resist.get(k, 0) for k in content.damage) < 1:
                yield 1, f"little but {name} can hurt it"
        elif kind.flying:
            yield 2, "hits flyers"
        elif means.hits_many and _comes_in_numbers(kind):
            yield 2, "hits many at once"
        elif worst >= _TOUGH:
            yield 1.5, f"it does not resist {name}"
        elif can_throw:
            yield 1, "throws it off the road"


def _is_immovable(content: Content, kind: EnemyKind) -> bool:
    held = (content.statuses[key].steadfast for key in _born_with(kind))
    return kind.wind_only or max((kind.steadfast, *held)) >= 1


def _comes_in_numbers(kind: EnemyKind) -> bool:
    return kind.radius < _TINY or any(trait.offspring() for trait in traits_of(kind))


def _born_with(kind: EnemyKind) -> list[str]:
    at_birth = tuple(trait for trait in kind.behaviors if isinstance(trait, OnSpawnSettings))
    return list(names_in(at_birth, "statuses"))


def _of_tower(world: World, key: str, rank_key: str) -> _Means:
    kind = world.content.towers[key]
    rank = kind.rank(rank_key)
    effects = world.effects_of(key, rank_key) if rank.weapon else ()
    means = _means(world.content, rank.damage, effects)
    sees = bool(rank.weapon) and (rank.sees_hidden or kind.aimed)
    many = (
        isinstance(rank.weapon, ChainWeapon | PulseWeapon)
        or (isinstance(rank.weapon, ProjectileWeapon) and rank.weapon.splash > 0)
        or any(isinstance(effect, LeavePoolEffect) for effect in effects)
    )
    return means._replace(hits_air=rank.hits_air, sees_hidden=sees, hits_many=many)


def _of_ability(world: World, key: str) -> _Means:
    effects = cast_effects(world.content, world.ledger.perks, key)
    return _means(world.content, world.content.abilities[key].damage, effects)


def _means(content: Content, damage: Iterable[str], effects: Iterable[EffectSettings]) -> _Means:
    """Follows effects through the pools, kinds of damage and statuses that they lead to."""
    kinds: set[str] = set()
    statuses: set[str] = set()
    pools: set[str] = set()
    throws = blows = False
    ahead, rules = list(effects), content.rules.throwing

    def deal(more: Iterable[str]) -> None:
        for key in set(more) - kinds:
            kinds.add(key)
            ahead.extend(content.damage[key].effects)

    deal(damage)
    while ahead:
        match ahead.pop():
            case AreaEffect(effects=inner):
                ahead += inner
            case HurtEffect(damage=more):
                deal(more)
            case InflictEffect(status=status):
                statuses |= {status, content.statuses[status].becomes or status}
            case LeavePoolEffect(pool=pool) if pool not in pools:
                pools.add(pool)
                deal(content.pools[pool].damage)
                ahead += content.pools[pool].effects
            case KnockbackEffect(force=force) if rules and force >= rules.from_push:
                throws = True
                deal([rules.damage])
            case BlowEffect():
                blows = True
    return _Means(frozenset(kinds), frozenset(statuses), throws, blows, True, True, True)
