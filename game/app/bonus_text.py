"""Puts the figures of a perk, an upgrade or an aura into words."""

from game.app.wording import applicable
from game.content.catalog import Content
from game.content.definitions.combat import Modifier
from game.content.definitions.player import Bonus
from game.sim.behaviors.impact import describe_effects
from game.sim.state.tower_stats import perk_modifiers
from game.widgets import sentence


def describe_modifier(content: Content, modifier: Modifier) -> str:
    """Says what a perk's or an aura's modifier changes, such as `+10% range`."""
    terms = {
        f"{modifier.flat:+g}": modifier.flat,
        f"{modifier.increased:+.0%}": modifier.increased,
        f"×{1 + modifier.more:g}": modifier.more,
    }
    stat = modifier.stat.replace("_", " ").replace("xp", "XP")
    if modifier.kind:
        stat = f"{content.damage[modifier.kind].name.lower()} {stat}"
    whose = f" for {content.towers[modifier.tower].name}" if modifier.tower else ""
    return f"{' and '.join(applicable(terms))} {stat}{whose}"


def in_figures(content: Content, bonus: Bonus, perks: list[str]) -> str:
    """Says what a perk or an upgrade does for a player who has these perks."""
    parts = [describe_modifier(content, modifier) for modifier in bonus.modifiers]
    modifiers = perk_modifiers(content, perks, bonus.tower)
    parts.append(describe_effects(content, bonus.effects, modifiers))
    parts.append(f"+{bonus.lives} lives" if bonus.lives else "")
    return sentence(", ".join(filter(None, parts)))
