"""The bestiary's entries, all worked out from the config."""

from collections.abc import Iterator
from typing import NamedTuple

from game.app.wording import sentences
from game.content.catalog import Content
from game.content.definitions.combat import Status
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.towers import FIRST_RANK, Rank, TowerKind
from game.sim.behaviors.effects.react import ReactEffect
from game.sim.behaviors.hooks import traits_of
from game.sim.behaviors.impact import Weapon, describe_damage, describe_effects
from game.sim.forecast import Totals, every_family
from game.sim.queries.status_sources import statuses_left
from game.sim.queries.waves import debuts
from game.widgets import compact, theme


class Portrait(NamedTuple):
    """The name of a picture in the art, or of a tower together with its rank."""

    name: str
    rank: str = ""


class Note(NamedTuple):
    """One row of a bestiary page."""

    portrait: Portrait
    title: str
    text: str
    aside: str = ""


class BestiaryEntry(NamedTuple):
    """One page of the bestiary."""

    name: str
    blurb: str
    portrait: Portrait
    color: str
    figures: dict[str, str]
    notes: list[Note]


def chapters(content: Content) -> dict[str, list[BestiaryEntry]]:
    """The bestiary's entries by chapter heading. A chapter with no entries is left out."""
    met = [(level.name, debuts(content.waves_of(key))) for key, level in content.levels.items()]
    families = every_family(content, "normal")
    every = {
        "Slimes": [_enemy(content, key, families[key], met) for key in content.enemies],
        "Towers": [_tower(content, key, tower) for key, tower in content.towers.items()],
        "Damage": [_damage(content, key) for key in content.damage],
        "Statuses": [_status(content, key, each) for key, each in content.statuses.items()],
        "Combos": [_combination(content, *pair) for pair in _reactions(content)],
        "Abilities": [_ability(content, key) for key in content.abilities],
    }
    return {heading: entries for heading, entries in every.items() if entries}


def _icon(name: str) -> Portrait:
    return Portrait(f"icons/{name}")


def _enemy_portrait(key: str, enemy: EnemyKind) -> Portrait:
    return Portrait(f"enemies/{enemy.art or key}")


def _enemy(
    content: Content, key: str, family: Totals, met: list[tuple[str, dict[str, int]]]
) -> BestiaryEntry:
    enemy = content.enemies[key]
    figures = {
        "HP": compact(enemy.hp),
        "Tiles a second": compact(enemy.speed),
        "Mass": compact(enemy.mass),
        "TP": compact(enemy.tp),
        "XP": compact(enemy.xp),
        "Lives it takes": compact(enemy.lives),
    }
    notes = list(_enemy_notes(content, key, enemy, family))
    if places := [f"{level} (wave {waves[key]})" for level, waves in met if key in waves]:
        notes.append(Note(_icon("flag"), "Comes to", sentences(", ".join(places))))
    return BestiaryEntry(
        enemy.name, enemy.blurb, _enemy_portrait(key, enemy), enemy.color, figures, notes
    )


def _enemy_notes(content: Content, key: str, enemy: EnemyKind, family: Totals) -> Iterator[Note]:
    portrait = _enemy_portrait(key, enemy)
    for trait in traits_of(enemy):
        if words := trait.describe(content):
            yield Note(_icon("warning"), "Trick", sentences(words))
    if family.bodies > 1:
        words = f"{compact(family.bodies)} bodies and {compact(family.hp)} HP in all."
        yield Note(portrait, "With its children", words)
    if enemy.flying:
        yield Note(_icon("wing"), "Flies", "Above walls, pools, pits and ground-only towers.")
    if enemy.steadfast:
        yield Note(_icon("shield"), "Steadfast", f"Ignores {enemy.steadfast:.0%} of every push.")
    for kind, share in enemy.resist.items():
        name = content.damage[kind].name
        title = f"Resists {name}" if share > 0 else f"Weak to {name}"
        words = f"Takes {abs(share):.0%} {'less' if share > 0 else 'more'} of this damage."
        yield Note(Portrait(f"damage/{kind}"), title, words)
    for status in enemy.immune:
        name = content.statuses[status].name
        yield Note(Portrait(f"statuses/{status}"), f"Never {name}", "It does not take hold.")
    if not enemy.boss:
        tiers = ", ".join(compact(enemy.hp * tier.hp) for tier in content.rules.tiers)
        yield Note(_icon("upgrade"), "HP by tier", tiers)


def _tower(content: Content, key: str, tower: TowerKind) -> BestiaryEntry:
    first, art = tower.rank(FIRST_RANK), tower.art or key
    figures = {"TP": compact(first.cost), "Range": compact(first.range)}
    if first.weapon:
        figures["Damage"] = compact(sum(first.damage.values()))
        figures["Shots a second"] = compact(first.rate)
        figures["Hits flyers"] = "Yes" if first.hits_air else "No"
    notes = [
        Note(
            Portrait(art, rank),
            tower.title(rank),
            _rank_words(content, tower.rank(rank)),
            f"{compact(tower.rank(rank).cost)} TP",
        )
        for rank in tower.ranks()
    ]
    return BestiaryEntry(
        tower.name, tower.blurb, Portrait(art, FIRST_RANK), theme.FOCUS, figures, notes
    )


def _rank_words(content: Content, rank: Rank) -> str:
    if not isinstance(rank.weapon, Weapon):
        return sentences(rank.blurb, f"range {rank.range:g}")
    figures = describe_damage(content, rank.damage), f"{rank.rate:g} a second"
    how = rank.weapon.describe(content), describe_effects(content, rank.effects)
    return sentences(
        rank.blurb,
        ", ".join(filter(None, (*figures, f"range {rank.range:g}"))),
        ", ".join(filter(None, how)),
    )


def _dealers(content: Content, kind: str) -> Iterator[Note]:
    """A note on each tower that deals a kind of damage, at the first rank that does."""
    for key, tower in content.towers.items():
        if rank := next((r for r in tower.ranks() if kind in tower.rank(r).damage), None):
            words = f"Deals {describe_damage(content, tower.rank(rank).damage)}."
            yield Note(Portrait(tower.art or key, rank), tower.title(rank), words)


def _causes(content: Content, status: str) -> str:
    """Names the towers, each at its first such rank, and the abilities that leave a status."""
    names = []
    for tower in content.towers.values():
        for key in tower.ranks():
            if status in statuses_left(content, tower.rank(key).damage, tower.rank(key).effects):
                names.append(tower.title(key))
                if key not in tower.specialisations:
                    break
    for ability in content.abilities.values():
        if status in statuses_left(content, ability.damage, ability.effects):
            names.append(ability.name)
    return sentences(", ".join(names))


def _damage(content: Content, key: str) -> BestiaryEntry:
    kind, portrait = content.damage[key], Portrait(f"damage/{key}")
    effects = sentences(describe_effects(content, kind.effects))
    notes = [Note(portrait, "Each hit", effects)] if effects else []
    notes += _dealers(content, key)
    for enemy_key, enemy in content.enemies.items():
        if share := enemy.resist.get(key):
            words = f"Takes {abs(share):.0%} {'less' if share > 0 else 'more'}."
            notes.append(Note(_enemy_portrait(enemy_key, enemy), enemy.name, words))
    return BestiaryEntry(kind.name, kind.blurb, portrait, kind.color, {}, notes)


def _status(content: Content, key: str, status: Status) -> BestiaryEntry:
    portrait = Portrait(f"statuses/{key}")
    figures = {"Seconds": compact(status.seconds)}
    if status.slow:
        figures["Speed"] = f"{-status.slow:+.0%}"
    if status.weaken:
        figures["Resistances"] = f"{-status.weaken:+.0%}"
    if status.damage:
        figures["Damage a second"] = compact(sum(status.damage.values()))
    again = {
        "refresh": "Restarts the time.",
        "stack": f"Restarts the time and adds a stack, up to {status.max_stacks}.",
        "extend": f"Adds its time, up to {status.max_stacks * status.seconds:g} seconds.",
        "ignore": "Does nothing.",
    }
    notes = [Note(_icon("restart"), "A second dose", again[status.stacking])]
    if causes := _causes(content, key):
        notes.insert(0, Note(_icon("target"), "Comes from", causes))
    if status.becomes:
        title = f"Becomes {content.statuses[status.becomes].name}"
        words = f"At {status.max_stacks} stacks."
        notes.append(Note(Portrait(f"statuses/{status.becomes}"), title, words))
    for other in status.removes:
        title = f"Ends {content.statuses[other].name}"
        notes.append(Note(Portrait(f"statuses/{other}"), title, "As soon as it takes hold."))
    if status.immunity:
        words = f"It cannot return for {status.immunity:g} seconds."
        notes.append(Note(_icon("clock"), "Afterwards", words))
    for kind, react in _reactions(content):
        if react.status == key:
            words = sentences(describe_effects(content, react.effects))
            notes.append(
                Note(Portrait(f"damage/{kind}"), f"Hit by {content.damage[kind].name}", words)
            )
    return BestiaryEntry(status.name, status.blurb, portrait, status.color, figures, notes)


def _reactions(content: Content) -> list[tuple[str, ReactEffect]]:
    kinds = content.damage.items()
    return [
        (key, each) for key, kind in kinds for each in kind.effects if isinstance(each, ReactEffect)
    ]


def _combination(content: Content, key: str, react: ReactEffect) -> BestiaryEntry:
    kind, status = content.damage[key], content.statuses[react.status]
    portrait = Portrait(f"statuses/{react.status}")
    fate = "This uses the status up." if react.consume else "The status stays."
    causes = _causes(content, react.status)
    notes = [
        Note(portrait, f"First: {status.name}", f"From {causes}" if causes else status.blurb),
        Note(Portrait(f"damage/{key}"), f"Then a hit: {kind.name}", fate),
        *_dealers(content, key),
    ]
    blurb = sentences(react.describe(content))
    return BestiaryEntry(f"{status.name} + {kind.name}", blurb, portrait, kind.color, {}, notes)


def _ability(content: Content, key: str) -> BestiaryEntry:
    ability = content.abilities[key]
    portrait = Portrait(f"abilities/{ability.art or key}")
    figures = {"Seconds to recharge": compact(ability.cooldown), "Radius": compact(ability.radius)}
    words = sentences(
        describe_damage(content, ability.damage), describe_effects(content, ability.effects)
    )
    notes = [Note(_icon("target"), "Where it lands", words)]
    return BestiaryEntry(ability.name, ability.blurb, portrait, theme.XP, figures, notes)
