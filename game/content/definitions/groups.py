"""Defines a group, which is one line of a wave, and turns groups into streams of spawns."""

import math
import random
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Annotated, Self

from pydantic import Field, PrivateAttr, model_validator

from game.content.definitions.conditions import Condition, trigger
from game.content.definitions.fields import (
    AwaitedEvent,
    Definition,
    DifficultyName,
    EnemyName,
    EventName,
    Factor,
    GateName,
    OpenFactor,
    Seconds,
    StatusName,
    TierNumber,
    Unit,
)
from game.content.definitions.formations import MOST_MEMBERS, Formation, seconds_to_pass, slots_of
from game.content.definitions.plans import Stream
from game.content.definitions.sources import NOWHERE, GroupSource

MAX_COUNT = 1_000_000
MAX_FACTOR = 1_000_000.0
MAX_SPEED = 10.0
MAX_GROUPS = 200
UNUSUAL_INTERVAL = 100
DECK = 500
"""A mix is dealt from a shuffled deck of at most this many, again and again."""


class Group(Definition):
    """A run of enemies. It needs `enemy` or `mix`."""

    enemy: EnemyName | None = None
    """The kind to spawn."""
    mix: dict[EnemyName, Annotated[float, Field(gt=0, le=1_000_000)]] = Field(default_factory=dict)
    """Kinds with their weights, as in `{drip: 3, zip: 1}`. The seed decides their order."""
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    """How many, in each repeat. A range, as in `8-12`, sets `max_count` too."""
    max_count: Annotated[int, Field(ge=1, le=MAX_COUNT)] | None = None
    """Has the seed pick how many, from `count` up to this."""
    interval: Annotated[Seconds, Unit("seconds", unusual=UNUSUAL_INTERVAL)] = 1
    """Seconds between spawns, or between bursts."""
    delay: Seconds = 0
    """Seconds before its first spawn: from the wave's start, the group it follows, or `when`."""
    burst: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    """How many spawn at once."""
    formation: Formation | None = None
    """The shape in which each burst walks, at the pace of its slowest kind. With no `burst`, the
    whole count is one formation, or one for every hundred. Those left over make a smaller one,
    and each waits until the one before is out, however short `interval` is."""
    leader: EnemyName | None = None
    """The kind that takes one place of each formation: a ring's middle, a wedge's point or the
    last of a wall."""
    abreast: Annotated[int, Field(ge=1, le=20)] = 4
    """How many walk side by side in a wall, and in the widest rank of a wedge."""
    repeat: Annotated[int, Field(ge=1, le=100)] = 1
    """How many times the whole group runs."""
    pause: Seconds = 0
    """Extra seconds between repeats."""
    follows: bool = False
    """Start one interval after the last spawn of the group above, instead of beside it."""
    tier: TierNumber = 1
    """Which of the rules' tiers scales its enemies."""
    gate: GateName | None = None
    """The letter of the gate to come from. A list sets `gates`. Default: the level's gates in
    turn."""
    gates: Annotated[tuple[GateName, ...], Field(max_length=100)] = ()
    """Several gates, which it takes in turn."""
    hp: OpenFactor = 1
    """Multiplies the hit points."""
    speed: Annotated[Factor, Field(le=10), Unit("factor", unusual=5)] = 1
    """Multiplies the speed."""
    reward: Annotated[float, Field(ge=0, le=1_000_000), Unit("factor")] = 1
    """Multiplies the TP and XP of each kill."""
    shield: Annotated[float, Field(ge=0, le=10), Unit("share", unusual=2)] = 0
    """The shield that each comes with, as a share of its HP. Its children get none."""
    status: Annotated[tuple[StatusName, ...], Field(max_length=20)] = ()
    """The statuses that each comes with, for their usual time. Its children get none."""
    difficulty: tuple[DifficultyName, ...] = ()
    """Leave it out on all but these difficulties."""
    when: AwaitedEvent | None = None
    """Wait for this `Custom` event. The group lapses if its wave is cleared first. A map, as in
    `{lives_lost: 3}`, sets `condition`."""
    condition: Condition | None = None
    """Wait for this instead of an event."""
    signal: EventName | None = None
    """Raise this `Custom` event with the last spawn."""

    _source: GroupSource = PrivateAttr(NOWHERE)

    @property
    def source(self) -> GroupSource:
        """Where it is written. That is no part of its value, and its copies keep it."""
        return self._source

    def place_at(self, source: GroupSource) -> None:
        """Notes where it is written."""
        self._source = source

    def plays_on(self, difficulty: str) -> bool:
        return not self.difficulty or difficulty in self.difficulty

    def rolled(self, rng: random.Random) -> Self:
        """Returns it with one count from its range. With no range it draws nothing."""
        if not self.max_count:
            return self
        count = self.count + int(rng.random() * (self.max_count - self.count + 1))
        return self.model_copy(update={"count": count, "max_count": None})

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        if self.max_count and self.max_count < self.count:
            ends = f"{self.max_count}-{self.count}"
            raise ValueError(f"a range goes from its lower end up; write `count: {ends}`")
        if self.gate and self.gates:
            raise ValueError("a group takes `gate` or `gates`, not both; write `gate: [A, B]`")
        if self.when and self.condition:
            raise ValueError("a group waits for `when` or `condition`, not both; delete one")
        if self.leader and not self.formation:
            raise ValueError("a `leader` needs a `formation`; write `formation: ring`")
        if self.formation and self.burst > MOST_MEMBERS:
            raise ValueError(f"a formation has at most {MOST_MEMBERS} members; lower `burst`")
        return self


def streams_of(
    groups: Iterable[Group], sequence: bool, rng: random.Random
) -> Iterator[tuple[Stream, GroupSource]]:
    """Yields the streams of each repeat of each group, with the place where that is written.

    In a `sequence` every group follows.
    """
    free_at, awaited, threshold = 0.0, None, None
    for group in groups:
        if group.when or group.condition or not (sequence or group.follows):
            free_at, (awaited, threshold) = 0.0, trigger(group.when, group.condition)
        whole = Stream(
            enemies=(group.enemy,) if group.enemy else _deck(group, rng),
            total=group.count,
            start=0,
            interval=group.interval,
            burst=group.burst,
            tier=group.tier,
            gate=group.gate,
            hp=group.hp,
            speed=group.speed,
            reward=group.reward,
            when=awaited,
            condition=threshold,
            gates=group.gates,
            shield=group.shield,
            statuses=group.status,
        )
        parts = list(_in_formation(whole, group, group.formation)) if group.formation else [whole]
        for run in range(1, group.repeat + 1):
            free_at += group.delay if run == 1 else group.pause
            for part in parts:
                is_last = run == group.repeat and part is parts[-1]
                signal = group.signal if is_last else None
                yield part._replace(start=free_at, signal=signal), group.source
                free_at += math.ceil(part.total / part.burst) * part.interval


def _in_formation(stream: Stream, group: Group, formation: Formation) -> Iterator[Stream]:
    """Yields a stream of full formations, and then one of a smaller formation for the rest."""
    size = group.burst if group.burst > 1 else MOST_MEMBERS
    full, rest = divmod(group.count, size)
    deck = stream.enemies
    for members, total in ((size, full * size), (rest, rest)):
        if total:
            slots, lead = slots_of(formation, members, group.abreast)
            yield stream._replace(
                enemies=_with_leaders(deck, group.leader, members, lead),
                total=total,
                interval=max(group.interval, seconds_to_pass(slots)),
                burst=members,
                slots=slots,
                formation=group.formation,
                leader=group.leader,
            )
            deck = deck[total % len(deck) :] + deck[: total % len(deck)]


def _with_leaders(
    enemies: tuple[str, ...], leader: str | None, members: int, lead: int
) -> tuple[str, ...]:
    """Returns a deck of whole formations, with the leader in place `lead` of each."""
    if not leader:
        return enemies
    size = math.ceil(len(enemies) / members) * members
    return tuple(leader if n % members == lead else enemies[n % len(enemies)] for n in range(size))


def _deck(group: Group, rng: random.Random) -> tuple[str, ...]:
    """Returns the enemies of a mix in a shuffled order.

    The draws are evenly spaced, so each kind gets its share to within one and no seed is unfair.
    """
    kinds = sorted(group.mix)
    edges = list(accumulate(group.mix[kind] for kind in kinds))
    size, offset = min(group.count, DECK), rng.random()
    draws = ((card + offset) / size * edges[-1] for card in range(size))
    deck = [kinds[bisect(edges, draw, hi=len(kinds) - 1)] for draw in draws]
    # Only `random()` is promised to give the same numbers in every Python; `shuffle` is not.
    return tuple(sorted(deck, key=lambda _: rng.random()))
