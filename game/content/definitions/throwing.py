"""Defines the rules of thrown slimes: slams, pressure, hazards and combos."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.fields import (
    Amount,
    DamageName,
    Definition,
    Factor,
    Seconds,
    Share,
    Tiles,
)


class Harm(Definition):
    """Damage in two parts, so that it kills the weak and still matters to the strong."""

    hp: Annotated[Amount, Field(ge=0.01)]
    """Hit points."""
    share: Share = 0
    """Share of the slime's full HP, on top."""


class HazardRules(Definition):
    """How much one patch of a hazard's tiles can take, and how soon it recovers."""

    takes: Annotated[float, Field(ge=0.01, le=1_000_000)]
    """For each of its tiles, how many slimes the size of a drip. Larger ones count for more."""
    recovery: Annotated[Seconds, Field(ge=0.1)]
    """Seconds to empty from full. It empties all the time, and once full does nothing until it is
    empty."""


class Throwing(Definition):
    """How slimes are thrown, and what that does to them."""

    from_push: Annotated[Tiles, Field(ge=0.5)] = 1.3
    """A push that would slide a slime this many tiles, after its mass, throws it."""
    grip: Annotated[Share, Field(ge=0.01, le=0.15)] = 0.08
    """Share of its speed that a thrown slime loses each tick. The less, the slower and the
    further a throw can be."""
    brace: Seconds = 1.2
    """Seconds for which a slime that has landed cannot be thrown again."""
    braced: Share = 0.75
    """Share of every push that it ignores in that time."""
    damage: DamageName
    """The kind of damage that slams and pressure do."""
    slam: Harm
    """What a slam of power 1 does for every 6 tiles a second that the slime loses."""
    pressure: Harm
    """What one `press` of power 1 does to each of ten slimes or more. Fewer take less."""
    passed_on: Share = 0.8
    """Share of its power that a throw keeps each time that it passes to another slime."""
    pit: HazardRules
    """How pits fill. A boss never fits into one."""
    spikes: HazardRules
    """How spikes gum up."""
    spike_factor: Factor = 3
    """Multiplies a slam against spikes."""
    combo_tp: Share = 0.1
    """Extra share of TP for a kill, for each earlier kill by the same push."""
    push_score: Annotated[float, Field(ge=0, le=100)] = 0
    """Extra share of score for a kill by a slam, pressure or a fall."""
    combo_score: Annotated[float, Field(ge=0, le=100)] = 1
    """Extra share of score for a kill, for each earlier kill by the same push."""
    combo_most: Annotated[int, Field(ge=0, le=1000)] = 10
    """The most earlier kills that count."""
