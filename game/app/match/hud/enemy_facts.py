"""Describes enemies and waves as tooltips."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from game.app.match.hud.ground_facts import wave_news
from game.app.match.model import MatchInfo
from game.app.throwing_text import FORMATIONS
from game.app.wording import applicable, coins
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.plans import WavePlan
from game.sim.behaviors.enemies.regrow import RegrowSettings
from game.sim.behaviors.hooks import traits_of
from game.sim.breeds import Breed, enemy_stats
from game.sim.forecast import family_totals, offspring, wave_totals
from game.sim.queries import EnemyFacts
from game.sim.units import TICKS_PER_SECOND
from game.widgets import Fact, Tip, compact, first_few, sentence, theme

_MOST_BREEDS = 10
_LIGHT, _HEAVY = 0.8, 2.5
_LASTING = 120
"""A status with more seconds left than this outlasts any walk, so they are not counted down."""


def breed_name(info: MatchInfo, breed: Breed) -> str:
    """The name of an enemy's kind, with its tier if that is above the first."""
    name = info.content.enemies[breed.enemy].name
    return name if breed.tier == 1 else f"{name}, tier {breed.tier}"


def breed_tip(info: MatchInfo, breed: Breed) -> Tip:
    """Describes an enemy that has yet to come."""
    content, difficulty = info.content, info.world.setup.difficulty
    kind, stats = content.enemies[breed.enemy], enemy_stats(content, difficulty, breed)
    facts = [
        Fact("HP", _whole(stats.hp)),
        _speed(stats.speed, kind.flying),
        *_mass(info, kind, stats.mass),
        *_armour(kind),
        *_resistances(info, kind.resist.items()),
        *_immunities(info, breed.enemy),
    ]
    family = family_totals(content, difficulty, breed)
    if family.bodies > 1:
        facts.append(Fact("With children", f"{family.bodies:g} bodies, {_whole(family.hp)} HP"))
    return _tip(info, breed, [*facts, *_rewards_and_lives(stats.tp, stats.xp, kind.lives)])


def enemy_tip(info: MatchInfo, enemy: EnemyFacts) -> Tip:
    """Describes an enemy on the board, as it is now."""
    facts = [Fact("HP", f"{_whole(enemy.hp)} / {_whole(enemy.max_hp)}")]
    if enemy.shield > 0:
        facts.append(Fact("Shield", _whole(enemy.shield), theme.FOCUS))
    facts += [
        _speed(enemy.speed * enemy.pace, enemy.flying),
        *_mass(info, info.content.enemies[enemy.breed.enemy], enemy.mass),
        *_armour(info.content.enemies[enemy.breed.enemy]),
        *_resistances(info, enemy.resistances.items()),
        *_statuses(info, enemy),
        *_immunities(info, enemy.breed.enemy),
    ]
    if enemy.generation:
        facts.append(Fact("Splits behind it", str(enemy.generation)))
    return _tip(info, enemy.breed, [*facts, *_rewards_and_lives(enemy.tp, enemy.xp, enemy.lives)])


def wave_tip(info: MatchInfo, number: int) -> Tip:
    """Describes a wave: who comes, its totals, its gates and what is new in it."""
    content, difficulty = info.content, info.world.setup.difficulty
    wave = info.previews.of(number)
    facts = []
    listed, more = first_few(list(wave.breeds.items()), _MOST_BREEDS)
    for breed, count in listed:
        stats = enemy_stats(content, difficulty, breed)
        name = f"{count:,} × {breed_name(info, breed)}"
        value = f"{_whole(stats.hp)} HP, {stats.speed:.1f} tiles/s"
        facts.append(Fact(name, value, icon=info.enemy_picture(breed.enemy)))
    if more:
        facts.append(Fact(f"+{more:,} more kinds", color=theme.DIM))
    totals = wave_totals(content, difficulty, wave.plan)
    facts += [
        Fact("In all", f"{_whole(totals.bodies)} bodies, {_whole(totals.hp)} HP"),
        Fact("Pays", f"{coins(round(totals.tp))}, {_whole(totals.xp)} XP", theme.TP),
    ]
    if len(info.world.level.gates) > 1:
        named = {gate for each in wave.plan.streams for gate in each.own_gates or ("",)}
        facts.append(Fact("Gates", "all" if "" in named else ", ".join(sorted(named))))
    if wave.plan.when and number >= info.world.waves.upcoming:
        facts.append(Fact("Comes early on", wave.plan.when.replace("_", " "), theme.BAD))
    notes = [f"{content.enemies[kind].name}: {_traits_in_brief(info, kind)}" for kind in wave.kinds]
    notes[:0] = [*_formations(info, wave.plan), *_group_notes(info, wave.plan)]
    if newcomers := [content.enemies[kind].name for kind in info.newcomers(number)]:
        notes.insert(0, f"New: {', '.join(newcomers)}")
    if number >= info.world.waves.upcoming:
        facts += [Fact(news, color=theme.TP) for news in wave_news(info, number)]
    text = "\n".join(note for note in notes if not note.endswith(": "))
    title = f"Wave {number}: {wave.plan.name}" if wave.plan.name else f"Wave {number}"
    return Tip(title, text, facts)


def _formations(info: MatchInfo, plan: WavePlan) -> list[str]:
    """Says once of each formation in a wave what shape it has, and who leads it."""
    notes = []
    for stream in plan.streams:
        if stream.formation:
            leader = info.content.enemies[stream.leader].name if stream.leader else ""
            led = f", led by {leader}" if leader else ""
            notes.append(f"In a {stream.formation}{led}: {FORMATIONS[stream.formation][0]}")
    return list(dict.fromkeys(notes))


def _group_notes(info: MatchInfo, plan: WavePlan) -> list[str]:
    """Says what a wave's groups come with, and which of them come only on a condition."""
    content, notes = info.content, []
    for stream in plan.streams:
        words = [f"a {stream.shield:.0%} shield"] if stream.shield else []
        words += (content.statuses[status].name for status in stream.statuses)
        phrases = {f"with {', '.join(words)}": words, f"only on {stream.when}": stream.condition}
        if said := applicable(phrases):
            names = " and ".join(content.enemies[k].name for k in dict.fromkeys(stream.enemies))
            notes.append(f"{stream.total:,} × {names} {', '.join(said)}")
    return list(dict.fromkeys(notes))[:_MOST_BREEDS]


def _traits_in_brief(info: MatchInfo, enemy: str) -> str:
    """Says in a few words what sets a kind of enemy apart."""
    content, kind = info.content, info.content.enemies[enemy]
    words = ["flies"] if kind.flying else []
    if content.rules.throwing and (kind.wind_only or kind.steadfast >= 1):
        words.append("only wind moves it" if kind.wind_only else "cannot be pushed")
    if kind.armour:
        words.append(f"armour {kind.armour:g}")
    if any(isinstance(trait, RegrowSettings) for trait in kind.behaviors):
        words.append("regrows")
    by_share: defaultdict[float, list[str]] = defaultdict(list)
    for damage, share in kind.resist.items():
        by_share[share].append(content.damage[damage].name.lower())
    for share, names in by_share.items():
        name = "/".join(names)
        words.append(f"resists {share:.0%} {name}" if share > 0 else f"takes {-share:+.0%} {name}")
    children: Counter[str] = Counter()
    for brood in offspring(content, enemy):
        children[brood.enemy or enemy] += round(brood.bodies)
    words += [
        f"leaves {count} × {content.enemies[child].name}" for child, count in children.items()
    ]
    # A trick that no figure shows is told by the first sentence of the blurb.
    return ", ".join(words) or (kind.blurb.partition(". ")[0] if traits_of(kind) else "")


def _tip(info: MatchInfo, breed: Breed, facts: list[Fact]) -> Tip:
    kind = info.content.enemies[breed.enemy]
    habits = (sentence(trait.describe(info.content)) for trait in traits_of(kind))
    text = "\n".join(filter(None, [kind.blurb, *habits]))
    return Tip(breed_name(info, breed), text, facts, icon=info.enemy_picture(breed.enemy))


def _speed(speed: float, flying: bool) -> Fact:
    return Fact("Flies at" if flying else "Speed", f"{speed:.1f} tiles/s")


def _mass(info: MatchInfo, kind: EnemyKind, mass: float) -> Iterator[Fact]:
    if kind.wind_only:
        yield Fact("Moved by", "wind alone", theme.BAD)
    elif info.content.rules.throwing and kind.steadfast < 1:
        weight = "light" if mass < _LIGHT else "heavy" if mass >= _HEAVY else ""
        yield Fact("Mass", ", ".join(filter(None, (compact(round(mass, 1)), weight))))


def _armour(kind: EnemyKind) -> Iterator[Fact]:
    if kind.armour:
        yield Fact("Armour", f"{kind.armour:g} off each hit", theme.BAD)


def _resistances(info: MatchInfo, shares: Iterable[tuple[str, float]]) -> Iterator[Fact]:
    for kind, share in shares:
        name, icon = info.content.damage[kind].name, info.picture(f"damage/{kind}")
        if share > 0.005:
            yield Fact(name, f"resists {share:.0%}", theme.BAD, icon)
        elif share < -0.005:
            yield Fact(name, f"takes {-share:+.0%}", theme.GOOD, icon)


def _statuses(info: MatchInfo, enemy: EnemyFacts) -> Iterator[Fact]:
    for held in enemy.statuses:
        status = info.content.statuses[held.key]
        left = max(0, held.until - info.match.ticks) / TICKS_PER_SECOND
        time = "until ended" if left > _LASTING else f"{left:.1f} s"
        value = f"×{held.stacks}, {time}" if held.stacks > 1 else time
        yield Fact(status.name, value, status.color, info.picture(f"statuses/{held.key}"))


def _immunities(info: MatchInfo, enemy: str) -> Iterator[Fact]:
    kind = info.content.enemies[enemy]
    if kind.steadfast:
        yield Fact("Pushes", f"resists {kind.steadfast:.0%}", theme.BAD)
    for status in kind.immune:
        name = info.content.statuses[status].name
        yield Fact(name, "immune", theme.BAD, info.picture(f"statuses/{status}"))


def _rewards_and_lives(tp: float, xp: float, lives: int) -> list[Fact]:
    return [
        Fact("Pays", f"{coins(round(tp, 1))}, {compact(round(xp, 1))} XP", theme.TP),
        Fact("A leak costs", "1 life" if lives == 1 else f"{lives:,} lives"),
    ]


def _whole(number: float) -> str:
    """Rounds a figure for reading, so that anything above nothing reads as at least 1."""
    return compact(max(round(number), int(number > 0)))
