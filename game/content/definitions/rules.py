"""Defines the numbers that hold for every level."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.fields import (
    Amount,
    Definition,
    Factor,
    Key,
    LongSeconds,
    OpenFactor,
    Share,
    Text,
    Whole,
)
from game.content.definitions.throwing import Throwing


class Tier(Definition):
    """How a tier scales an enemy kind."""

    hp: OpenFactor = 1
    """Multiplies its hit points."""
    size: Annotated[Factor, Field(le=4)] = 1
    """Multiplies its radius. Mass grows with the square."""
    speed: Annotated[Factor, Field(le=10)] = 1
    """Multiplies its speed."""
    reward: OpenFactor = 1
    """Multiplies its TP and XP."""


class Difficulty(Definition):
    """How a difficulty scales a match."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on how it plays, for the campaign map."""
    hp: Factor = 1
    """Multiplies every enemy's hit points."""
    speed: Annotated[Factor, Field(le=10)] = 1
    """Multiplies every enemy's speed."""
    tp: Factor = 1
    """Multiplies the starting TP."""
    score: Factor = 1
    """Multiplies every score."""
    stars: Annotated[int, Field(ge=-10, le=10)] = 0
    """Added to the stars of a victory, which still earns at least one."""


class Rules(Definition):
    """Economy, progression and limits."""

    refund: Share = 0.7
    """Share of the TP spent on a tower that selling returns. One that has not yet fired, helped
    another to fire or stood in the way of walkers returns all."""
    early_call: Amount = 1
    """TP for each second of countdown that an early call skips."""
    turn_cost: Whole = 0
    """TP for turning a device during a wave. It is free between waves, and until its first use."""
    spare_shots: bool = False
    """Whether towers skip the slimes that they can do nothing to, and those that shots already in
    flight will kill."""
    throwing: Throwing | None = None
    """How slimes are thrown. Without it a push only slides them, and pits never fill."""
    level_xp: Annotated[Whole, Field(ge=1)] = 60
    """WP from the player's level 1 to level 2. Each level gives 1 SP."""
    level_xp_step: Whole = 40
    """How much more WP each further level needs."""
    kill_score: Amount = 10
    """Score for each WP of a kill."""
    wave_score: Whole = 100
    """Score for clearing a wave, times its number."""
    flawless_score: Whole = 0
    """Further score for a wave of which nothing leaked, times its number."""
    early_score: Amount = 0
    """Score for each second of countdown that an early call skips."""
    life_score: Whole = 250
    """Score for each life left at victory."""
    stars: tuple[Share, ...] = (0, 0.5, 0.9)
    """Share of the starting lives to keep for each star. Lives gained from perks do not count."""
    max_enemies: Annotated[int, Field(ge=1, le=20_000)] = 10_000
    """The cap on live enemies. Further spawns wait their turn."""
    patience: Annotated[LongSeconds, Field(gt=0)] = 150
    """Seconds, on top of twice its walk, after which an enemy ignores pushes and slows, and no
    tower may be built that lengthens its way, so that every wave ends."""
    tiers: Annotated[tuple[Tier, ...], Field(min_length=1, max_length=20)]
    """The tiers, starting with tier 1."""
    difficulties: dict[Key, Difficulty]
    """The difficulties, by the name that `--difficulty` takes. `normal` is the default."""
