"""The rules of throwing in plain words, with the config's own numbers."""

import math

from game.content.catalog import Content
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.formations import Formation
from game.content.definitions.throwing import Harm, Throwing
from game.sim.units import in_tiles

FORMATIONS: dict[Formation, tuple[str, str]] = {
    "wall": ("ranks that walk side by side", "A push along the road bowls one rank into the next."),
    "wedge": (
        "an arrowhead, point first",
        "Its leader takes the first shots, so push it from the side.",
    ),
    "ring": ("an escort round the middle", "Throw it apart, or focus fire on its leader."),
}
"""The shape of each formation, and what to do about it."""


def harm_words(harm: Harm) -> str:
    """Writes the two parts of a slam's or a pressure's damage."""
    return f"{harm.hp:g} HP" + (f" plus {harm.share:.0%} of its full HP" if harm.share else "")


def pit_words(rules: Throwing) -> str:
    """Says what a pit does."""
    return (
        "A slime that is thrown in is gone, unless it is a boss. "
        f"A full pit is a wall until it has drained, which takes {rules.pit.recovery:g} s."
    )


def spike_words(rules: Throwing) -> str:
    """Says what spikes do."""
    return (
        f"A slam against them hurts {rules.spike_factor:g} times as much. Once gummed up they are "
        f"a plain wall until they are clean, which takes {rules.spikes.recovery:g} s."
    )


def weight_words(content: Content, enemy: EnemyKind) -> str:
    """Says what it takes to throw a kind of enemy, or nothing under rules with no throwing."""
    if not (rules := content.rules.throwing):
        return ""
    if enemy.wind_only:
        return "Only wind moves it."
    if enemy.steadfast >= 1:
        return "No push moves it."
    least = math.ceil(round(10 * rules.from_push * enemy.mass / (1 - enemy.steadfast), 6)) / 10
    words = f"It takes a push of {in_tiles(least)} or more to throw it."
    return f"{words} It sails over walls and pits." if enemy.flying else words
