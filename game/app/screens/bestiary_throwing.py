"""The bestiary's chapter on throwing, with the numbers of the config's rules."""

from collections.abc import Iterator

from game.app.screens.bestiary_entry import BestiaryEntry, Note, Portrait, enemy_portrait, icon
from game.app.throwing_text import FORMATIONS, harm_words, pit_words, spike_words, weight_words
from game.content.catalog import Content
from game.content.definitions.throwing import Throwing
from game.sim.units import in_tiles
from game.widgets import compact, theme


def throwing_pages(content: Content) -> list[BestiaryEntry]:
    """The pages on throws, mass, slams, hazards and formations. Older rules may have none."""
    if not (rules := content.rules.throwing):
        return []
    impact = Portrait(f"damage/{rules.damage}")
    pages = {
        "Throws": ("A strong push takes a slime off its feet.", icon("fast"), _throws(rules)),
        "Mass": (
            "A slime of twice the mass slides half as far. From the lightest:",
            icon("shield"),
            _masses(content),
        ),
        "Slams": ("A hard stop hurts, and so does a crush.", impact, _slams(rules, impact)),
        "Hazards": (
            "Pits and spikes wear out. Point at one to see how full it is.",
            icon("skull"),
            [
                Note(icon("skull"), "Pits", pit_words(rules)),
                Note(icon("sword"), "Spikes", spike_words(rules)),
            ],
        ),
        "Formations": (
            "Some groups keep a shape, at the pace of their slowest.",
            icon("wave"),
            [
                Note(icon("wave"), name.title(), f"{shape.capitalize()}. {answer}")
                for name, (shape, answer) in FORMATIONS.items()
            ],
        ),
    }
    return [
        BestiaryEntry(name, blurb, portrait, theme.TP, {}, list(notes))
        for name, (blurb, portrait, notes) in pages.items()
    ]


def _throws(rules: Throwing) -> Iterator[Note]:
    yield Note(
        icon("fast"),
        "Thrown",
        f"A push that would slide it {in_tiles(rules.from_push)} or more throws it. "
        "It cannot steer, and bounces off what it meets.",
    )
    yield Note(
        icon("wave"),
        "Bowling",
        f"It throws those that it hits, with {rules.passed_on:.0%} of its power.",
    )
    yield Note(
        icon("shield"),
        "Braced",
        f"For {rules.brace:g} s after it lands it cannot be thrown, "
        f"and ignores {rules.braced:.0%} of every push.",
    )
    yield Note(
        icon("coin"),
        "Several with one push",
        f"Each kill pays {rules.combo_tp:.0%} more coins and {rules.combo_score:.0%} more score "
        f"for each earlier kill by the same push, up to {rules.combo_most}.",
    )


def _masses(content: Content) -> Iterator[Note]:
    for key, enemy in sorted(content.enemies.items(), key=lambda each: each[1].mass):
        words, mass = weight_words(content, enemy), f"Mass {compact(enemy.mass)}"
        yield Note(enemy_portrait(key, enemy), enemy.name, words, mass)


def _slams(rules: Throwing, impact: Portrait) -> Iterator[Note]:
    yield Note(
        impact,
        "Slam",
        f"A thrown slime that is stopped hard takes {harm_words(rules.slam)} for every 6 tiles a "
        "second that it loses, times the push's slam power. Throw it square at a near wall.",
    )
    yield Note(
        icon("shield"),
        "Pressure",
        f"In a crowd that is held by a dam or blown against a wall, each takes up to "
        f"{harm_words(rules.pressure)} again and again, times the device's pressure.",
    )
