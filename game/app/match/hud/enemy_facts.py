"""All there is to know about an enemy or a wave, as tips."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.app.match.interaction.selection import Selection
from game.sim.behaviors.hooks import traits_of
from game.sim.breeds import Breed, enemy_stats
from game.sim.forecast import family_totals, litters, wave_totals
from game.sim.units import TICKS_PER_SECOND
from game.widgets import Fact, Tip, compact, theme
from game.widgets.text import sentence


def breed_name(hand: Selection, breed: Breed) -> str:
    name = hand.content.enemies[breed.enemy].name
    return name if breed.tier == 1 else f"{name}, tier {breed.tier}"


def breed_tip(hand: Selection, breed: Breed) -> Tip:
    """One that has yet to come."""
    content, difficulty = hand.content, hand.world.setup.difficulty
    kind, stats = content.enemies[breed.enemy], enemy_stats(content, difficulty, breed)
    facts = [
        Fact("HP", _whole(stats.hp)),
        _speed(stats.speed, kind.flying),
        *_resistances(hand, kind.resist.items()),
        *_nature(hand, breed.enemy),
    ]
    family = family_totals(content, difficulty, breed)
    if family.bodies > 1:
        facts.append(Fact("With children", f"{family.bodies:g} bodies, {_whole(family.hp)} HP"))
    return _tip(hand, breed, [*facts, *_stakes(stats.tp, stats.xp, kind.lives)])


def enemy_tip(hand: Selection, row: int) -> Tip:
    """One on the board, as it is now."""
    enemies = hand.world.enemies
    breed = enemies.breed(row)
    facts = [Fact("HP", f"{_whole(enemies.hp[row])} / {_whole(enemies.max_hp[row])}")]
    if enemies.shield[row] > 0:
        facts.append(Fact("Shield", _whole(enemies.shield[row]), theme.FOCUS))
    resistances = zip(enemies.damage_index, (1 - enemies.taken[row]).tolist(), strict=True)
    facts += [
        _speed(enemies.speed[row] * enemies.pace[row], enemies.flying[row]),
        *_resistances(hand, resistances),
        *_statuses(hand, row),
        *_nature(hand, breed.enemy),
    ]
    if splits := enemies.generation[row]:
        facts.append(Fact("Splits behind it", str(splits)))
    return _tip(
        hand, breed, [*facts, *_stakes(enemies.tp[row], enemies.xp[row], enemies.lives[row])]
    )


def wave_tip(hand: Selection, number: int) -> Tip:
    content, difficulty = hand.content, hand.world.setup.difficulty
    lineup = hand.outlook.lineup(number)
    facts = []
    for breed, count in lineup.breeds.items():
        stats = enemy_stats(content, difficulty, breed)
        name = f"{count:,} × {breed_name(hand, breed)}"
        value = f"{_whole(stats.hp)} HP, {stats.speed:.1f} tiles/s"
        facts.append(Fact(name, value, icon=hand.enemy_picture(breed.enemy)))
    totals = wave_totals(content, difficulty, lineup.plan)
    facts += [
        Fact("In all", f"{_whole(totals.bodies)} bodies, {_whole(totals.hp)} HP"),
        Fact("Pays", f"{_whole(totals.tp)} TP, {_whole(totals.xp)} XP", theme.TP),
    ]
    if len(hand.world.level.gates) > 1:
        named = {each.gate for each in lineup.plan.streams}
        facts.append(Fact("Gates", "all" if None in named else ", ".join(sorted(map(str, named)))))
    notes = [f"{content.enemies[kind].name}: {_gist(hand, kind)}" for kind in lineup.kinds]
    if newcomers := [content.enemies[kind].name for kind in hand.outlook.newcomers(number)]:
        notes.insert(0, f"New: {', '.join(newcomers)}")
    text = "\n".join(note for note in notes if not note.endswith(": "))
    return Tip(wave_title(hand, number), text, facts)


def wave_title(hand: Selection, number: int) -> str:
    name = hand.outlook.lineup(number).plan.name
    return f"Wave {number}: {name}" if name else f"Wave {number}"


def _gist(hand: Selection, enemy: str) -> str:
    """What sets a kind apart, in a few words."""
    content, kind = hand.content, hand.content.enemies[enemy]
    words = ["flies"] if kind.flying else []
    for damage, share in kind.resist.items():
        name = content.damage[damage].name.lower()
        words.append(f"resists {share:.0%} {name}" if share > 0 else f"takes {-share:+.0%} {name}")
    children: Counter[str] = Counter()
    for litter in litters(content, enemy):
        children[litter.enemy or enemy] += round(litter.bodies)
    words += [
        f"leaves {count} × {content.enemies[child].name}" for child, count in children.items()
    ]
    return ", ".join(words)


def _tip(hand: Selection, breed: Breed, facts: list[Fact]) -> Tip:
    kind = hand.content.enemies[breed.enemy]
    habits = (sentence(trait.describe(hand.content)) for trait in traits_of(kind))
    text = "\n".join(filter(None, [kind.blurb, *habits]))
    return Tip(breed_name(hand, breed), text, facts, icon=hand.enemy_picture(breed.enemy))


def _speed(speed: float, flying: bool) -> Fact:
    return Fact("Flies at" if flying else "Speed", f"{speed:.1f} tiles/s")


def _resistances(hand: Selection, shares: Iterable[tuple[str, float]]) -> Iterator[Fact]:
    for kind, share in shares:
        name, icon = hand.content.damage[kind].name, hand.picture(f"damage/{kind}")
        if share > 0.005:
            yield Fact(name, f"resists {share:.0%}", theme.BAD, icon)
        elif share < -0.005:
            yield Fact(name, f"takes {-share:+.0%}", theme.GOOD, icon)


def _statuses(hand: Selection, row: int) -> Iterator[Fact]:
    enemies = hand.world.enemies
    for key, index in enemies.status_index.items():
        if stacks := enemies.stacks[row, index]:
            status = hand.content.statuses[key]
            left = max(0, enemies.status_until[row, index] - hand.match.ticks) / TICKS_PER_SECOND
            value = f"×{stacks}, {left:.1f} s" if stacks > 1 else f"{left:.1f} s"
            yield Fact(status.name, value, status.color, hand.picture(f"statuses/{key}"))


def _nature(hand: Selection, enemy: str) -> Iterator[Fact]:
    kind = hand.content.enemies[enemy]
    if kind.steadfast:
        yield Fact("Pushes", f"resists {kind.steadfast:.0%}", theme.BAD)
    for status in kind.immune:
        name = hand.content.statuses[status].name
        yield Fact(name, "immune", theme.BAD, hand.picture(f"statuses/{status}"))


def _stakes(tp: float, xp: float, lives: int) -> list[Fact]:
    return [
        Fact("Pays", f"{compact(round(tp, 1))} TP, {compact(round(xp, 1))} XP", theme.TP),
        Fact("A leak costs", "1 life" if lives == 1 else f"{lives:,} lives"),
    ]


def _whole(number: float) -> str:
    """Something that is left never reads as 0."""
    return compact(max(round(number), int(number > 0)))
