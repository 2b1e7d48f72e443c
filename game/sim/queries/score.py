"""What a match's score is made of, and what its victory is worth."""

from typing import get_args

from game.content.definitions.rules import Rules
from game.sim.commands import ScorePart
from game.sim.state.ledger import Victory, stars
from game.sim.state_machine import MatchState, state_of
from game.sim.world import Ctx, World

SCORE_TITLES: dict[ScorePart, str] = {
    "kills": "Slimes popped",
    "pushes": "Slams and falls",
    "combos": "Many with one push",
    "waves": "Waves cleared",
    "flawless": "Waves with no leak",
    "early": "Early calls",
    "lives": "Lives kept",
    "other": "Other",
}
"""What to call each part of the score, in the order in which to list them."""


def score_parts(world: World) -> dict[ScorePart, int]:
    """The points of each part. They add up to the score.

    `other` holds what a script gave, and what an earlier release scored before it saved the match.
    """
    ledger = world.ledger
    parts = {part: ledger.score_parts.get(part, 0) for part in get_args(ScorePart)}
    parts["other"] += ledger.score - sum(parts.values())
    return parts


def most_stars(rules: Rules, difficulty: str) -> int:
    """The stars that the best victory earns on a difficulty."""
    return on_difficulty(rules, difficulty, len(rules.stars))


def victory_of(ctx: Ctx) -> Victory | None:
    """The match's victory, even if it has gone on into endless play since, or None."""
    world, rules = ctx.world, ctx.world.content.rules
    if state_of(ctx) != MatchState.WON:
        return world.ledger.victory
    earned = on_difficulty(rules, world.setup.difficulty, stars(rules, world.ledger))
    return Victory(earned, world.ledger.score)


def on_difficulty(rules: Rules, difficulty: str, by_lives: int) -> int:
    """The stars that a victory earns on a difficulty, given those for the lives kept."""
    return by_lives and max(1, by_lives + rules.difficulties[difficulty].stars)
