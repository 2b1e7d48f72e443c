"""Defines the rules that a level, a challenge or a daily match lays over the usual ones."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.combat import Modifier
from game.content.definitions.fields import (
    Amount,
    ArsenalName,
    Definition,
    Factor,
    Key,
    LongSeconds,
    Seconds,
    Share,
    Text,
    Tiles,
    TowerChoice,
    Unit,
    Whole,
)
from game.content.definitions.throwing import Harm, HazardRules


class ThrowingChanges(Definition):
    """New values for keys of `throwing` in `rules.yaml`. The others stay as they are."""

    from_push: Annotated[Tiles, Field(ge=0.5)] | None = None
    """The shortest push that throws."""
    grip: Annotated[Share, Field(ge=0.01, le=0.15)] | None = None
    """Share of its speed that a thrown slime loses each tick."""
    brace: Seconds | None = None
    """Seconds for which a slime that has landed cannot be thrown again."""
    slam: Harm | None = None
    """What a slam does."""
    pressure: Harm | None = None
    """What pressure does."""
    passed_on: Share | None = None
    """Share of its power that a throw keeps as it passes to another slime."""
    pit: HazardRules | None = None
    """How pits fill."""
    spikes: HazardRules | None = None
    """How spikes gum up."""
    spike_factor: Factor | None = None
    """Multiplies a slam against spikes."""


class RuleChanges(Definition):
    """New values for keys of `rules.yaml`. The others stay as they are."""

    refund: Share | None = None
    """Share of the TP spent on a tower that selling returns."""
    early_call: Amount | None = None
    """TP for each second of countdown that an early call skips."""
    turn_cost: Whole | None = None
    """TP for turning a device during a wave."""
    level_xp: Annotated[Whole, Field(ge=1)] | None = None
    """WP from the player's level 1 to level 2."""
    level_xp_step: Whole | None = None
    """How much more WP each further level needs."""
    patience: Annotated[LongSeconds, Field(gt=0)] | None = None
    """Seconds, on top of twice its walk, after which an enemy ignores pushes and slows."""
    throwing: ThrowingChanges | None = None
    """Changes to how slimes are thrown. They do nothing if the rules have no `throwing`."""


class MatchRules(Definition):
    """What a level, a challenge or a daily rule may change. Where several apply, every limit
    holds, factors multiply, and for the rest a challenge or a daily rule overrides its level."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on the idea behind it."""
    towers: tuple[TowerChoice, ...] | None = None
    """Offers only these towers, even ones that the campaign has not brought yet. The word `devices`
    stands for the aimed devices and the walls that it has brought."""
    without: tuple[ArsenalName, ...] = ()
    """Towers and abilities that are not offered. It takes the word `devices` too."""
    most_towers: Whole | None = None
    """The most towers and devices that may stand at once. Bare walls do not count."""
    lives: Annotated[Whole, Field(ge=1)] | None = None
    """Starting lives. If a challenge or a daily rule sets them, no perk or upgrade adds any."""
    tp: Whole | None = None
    """Starting TP."""
    tp_factor: Factor = 1
    """Multiplies the starting TP."""
    income: Annotated[float, Field(ge=0, le=100), Unit("factor", unusual=20)] = 1
    """Multiplies the TP from kills, cleared waves and early calls. 0 makes a fixed purse."""
    enemy_hp: Factor = 1
    """Multiplies every enemy's hit points."""
    enemy_speed: Annotated[Factor, Field(le=10)] = 1
    """Multiplies every enemy's speed."""
    enemy_mass: Annotated[Factor, Field(le=100)] = 1
    """Multiplies every enemy's mass."""
    modifiers: tuple[Modifier, ...] = ()
    """Terms that it adds to the sums, as a perk does."""
    rules: RuleChanges | None = None
    """Changes to `rules.yaml`, for this match only."""


class Challenge(MatchRules):
    """A harder way to play a level, which earns a star. It takes the keys of the match rules."""


class DailyRule(MatchRules):
    """One of the rules that the daily match draws two of."""

    topic: Key | None = None
    """Two rules on one topic are never drawn together, so they cannot contradict each other."""
