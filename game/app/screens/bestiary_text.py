"""The bestiary's entries, all worked out from the config."""

from collections.abc import Iterator

from game.app.device_facts import push_figures, strikes
from game.app.screens.bestiary_entry import BestiaryEntry, Note, Portrait, enemy_portrait, icon
from game.app.screens.bestiary_throwing import throwing_pages
from game.app.showcase.subjects import Subject
from game.app.throwing_text import weight_words
from game.app.wording import coins, sentences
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

_AIMING = "It always pushes the way that it faces. Turning it is free between waves."
_SITES = {
    "road": ("Stands on the road", "Slimes run into it. It needs a gap to the next such device."),
    "field": ("Stands on a field", "Slimes walk round it. It may never seal the route."),
}


def chapters(content: Content) -> dict[str, list[BestiaryEntry]]:
    """The bestiary's entries by chapter heading. A chapter with no entries is left out."""
    met = [(level.name, debuts(content.waves_of(key))) for key, level in content.levels.items()]
    families = every_family(content, "normal")
    every = {
        "Slimes": [_enemy(content, key, families[key], met) for key in content.enemies],
        "Towers": [_tower(content, key, tower) for key, tower in content.towers.items()],
        "Throwing": throwing_pages(content),
        "Damage": [_damage(content, key) for key in content.damage],
        "Statuses": [_status(content, key, each) for key, each in content.statuses.items()],
        "Combos": [_combination(content, *pair) for pair in _reactions(content)],
        "Abilities": [_ability(content, key) for key in content.abilities],
    }
    return {heading: entries for heading, entries in every.items() if entries}


def _enemy(
    content: Content, key: str, family: Totals, met: list[tuple[str, dict[str, int]]]
) -> BestiaryEntry:
    enemy = content.enemies[key]
    figures = {
        "HP": compact(enemy.hp),
        "Tiles a second": compact(enemy.speed),
        "Mass": compact(enemy.mass),
        "Coins": compact(enemy.tp),
        "XP": compact(enemy.xp),
        "Lives it takes": compact(enemy.lives),
    }
    notes = list(_enemy_notes(content, key, enemy, family))
    if places := [f"{level} (wave {waves[key]})" for level, waves in met if key in waves]:
        notes.append(Note(icon("flag"), "Comes to", sentences(", ".join(places))))
    portrait, subject = enemy_portrait(key, enemy), Subject("enemies", key)
    return BestiaryEntry(enemy.name, enemy.blurb, portrait, enemy.color, figures, notes, subject)


def _enemy_notes(content: Content, key: str, enemy: EnemyKind, family: Totals) -> Iterator[Note]:
    portrait = enemy_portrait(key, enemy)
    for trait in traits_of(enemy):
        if words := trait.describe(content):
            yield Note(icon("warning"), "Trick", sentences(words))
    for given in _statuses_given(content, enemy):
        left = content.statuses[given]
        yield Note(Portrait(f"statuses/{given}"), left.name, left.blurb)
    if family.bodies > 1:
        words = f"{compact(family.bodies)} bodies and {compact(family.hp)} HP in all."
        yield Note(portrait, "With its children", words)
    if enemy.flying:
        yield Note(icon("wing"), "Flies", "Above walls, pools, pits and ground-only towers.")
    if words := weight_words(content, enemy):
        held = any(content.statuses[given].steadfast for given in _statuses_given(content, enemy))
        free = held and enemy.steadfast < 1
        yield Note(icon("fast"), "Throwing it, while it is free" if free else "Throwing it", words)
    if enemy.steadfast:
        yield Note(icon("shield"), "Steadfast", f"Ignores {enemy.steadfast:.0%} of every push.")
    if enemy.armour:
        words = f"Takes {enemy.armour:g} less from each hit, but always a tenth of it."
        yield Note(icon("shield"), "Armour", f"{words} Statuses and pools get past it.")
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
        yield Note(icon("upgrade"), "HP by tier", tiers)


def _statuses_given(content: Content, enemy: EnemyKind) -> list[str]:
    """The statuses that an enemy's own tricks leave, on itself or on its neighbours."""
    effects = [each for trait in traits_of(enemy) for each in getattr(trait, "effects", ())]
    given = statuses_left(content, (), effects)
    return [key for key in content.statuses if key in given]


def _tower(content: Content, key: str, tower: TowerKind) -> BestiaryEntry:
    first, art = tower.rank(FIRST_RANK), tower.art or key
    figures = {"Coins": compact(first.cost)}
    if first.range and not tower.aimed:
        figures["Range"] = compact(first.range)
    if first.weapon and (first.damage or not tower.aimed):
        figures["Damage"] = compact(sum(first.damage.values()))
    if tower.aimed:
        figures |= {
            name: compact(part.total) + unit for name, part, unit, _ in push_figures(content, first)
        }
    elif first.weapon:
        figures["Shots a second"] = compact(first.rate)
        figures["Hits flyers"] = "Yes" if first.hits_air else "No"
    notes = [Note(icon("turn"), "You aim it", _AIMING)] if tower.aimed else []
    if tower.site in _SITES:
        notes.append(Note(icon("flag"), *_SITES[tower.site]))
    notes += [
        Note(
            Portrait(art, rank),
            tower.title(rank),
            _rank_words(content, tower.rank(rank), tower.aimed),
            coins(tower.rank(rank).cost),
        )
        for rank in tower.ranks()
    ]
    portrait, subject = Portrait(art, FIRST_RANK), Subject("towers", key)
    return BestiaryEntry(tower.name, tower.blurb, portrait, theme.FOCUS, figures, notes, subject)


def _rank_words(content: Content, rank: Rank, device: bool) -> str:
    if not isinstance(rank.weapon, Weapon):
        return sentences(rank.blurb, f"range {rank.range:g}" if rank.range else "it only blocks")
    rate = f"{rank.rate:g} a second" if strikes(rank) or not device else ""
    figures = describe_damage(content, rank.damage), rate
    how = rank.weapon.describe(content), describe_effects(content, rank.effects)
    return sentences(
        rank.blurb,
        ", ".join(filter(None, (*figures, f"range {rank.range:g}"))),
        ", ".join(filter(None, how)),
        "sees hidden slimes" if rank.sees_hidden else "",
    )


def _dealers(content: Content, kind: str) -> Iterator[Note]:
    """A note on each tower that deals a kind of damage, at the first rank that does."""
    for key, tower in content.towers.items():
        if rank := next((r for r in tower.ranks() if kind in tower.rank(r).damage), None):
            words = f"Deals {describe_damage(content, tower.rank(rank).damage)}."
            yield Note(Portrait(tower.art or key, rank), tower.title(rank), words)


def _causes(content: Content, status: str) -> str:
    """Names what leaves a status: towers, each at its first such rank, abilities and enemies."""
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
    enemies = content.enemies.values()
    names += [enemy.name for enemy in enemies if status in _statuses_given(content, enemy)]
    return sentences(", ".join(names))


def _damage(content: Content, key: str) -> BestiaryEntry:
    kind, portrait = content.damage[key], Portrait(f"damage/{key}")
    effects = sentences(describe_effects(content, kind.effects))
    notes = [Note(portrait, "Each hit", effects)] if effects else []
    if (rules := content.rules.throwing) and rules.damage == key:
        words = "Every slam and all pressure, whoever pushed. See Throwing."
        notes.append(Note(icon("fast"), "Comes from", words))
    notes += _dealers(content, key)
    for enemy_key, enemy in content.enemies.items():
        if share := enemy.resist.get(key):
            words = f"Takes {abs(share):.0%} {'less' if share > 0 else 'more'}."
            notes.append(Note(enemy_portrait(enemy_key, enemy), enemy.name, words))
    return BestiaryEntry(kind.name, kind.blurb, portrait, kind.color, {}, notes)


def _status(content: Content, key: str, status: Status) -> BestiaryEntry:
    portrait = Portrait(f"statuses/{key}")
    figures = {"Seconds": compact(status.seconds)}
    if status.slow:
        figures["Speed"] = f"{-status.slow:+.0%}"
    if status.weaken:
        figures["Resistances"] = f"{-status.weaken:+.0%}"
    if status.steadfast:
        figures["Pushes"] = f"{-status.steadfast:+.0%}"
    if status.slide != 1:
        figures["Slides"] = f"{status.slide - 1:+.0%}"
    if status.damage:
        figures["Damage a second"] = compact(sum(status.damage.values()))
    again = {
        "refresh": "Restarts the time.",
        "stack": f"Restarts the time and adds a stack, up to {status.max_stacks}.",
        "extend": f"Adds its time, up to {status.max_stacks * status.seconds:g} seconds.",
        "ignore": "Does nothing.",
    }
    notes = [Note(icon("restart"), "A second dose", again[status.stacking])]
    if causes := _causes(content, key):
        notes.insert(0, Note(icon("target"), "Comes from", causes))
    if status.hidden:
        words = "Only devices, splashes, pools and towers that see hidden slimes reach it."
        notes.append(Note(icon("focus"), "Hidden", words))
    if status.becomes:
        title = f"Becomes {content.statuses[status.becomes].name}"
        words = f"At {status.max_stacks} stacks."
        notes.append(Note(Portrait(f"statuses/{status.becomes}"), title, words))
    for other in status.removes:
        title = f"Ends {content.statuses[other].name}"
        notes.append(Note(Portrait(f"statuses/{other}"), title, "As soon as it takes hold."))
    if status.immunity:
        words = f"It cannot return for {status.immunity:g} seconds."
        notes.append(Note(icon("clock"), "Afterwards", words))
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
    notes = [Note(icon("target"), "Where it lands", words)]
    subject = Subject("abilities", key)
    return BestiaryEntry(ability.name, ability.blurb, portrait, theme.XP, figures, notes, subject)
