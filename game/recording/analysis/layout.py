"""Plays one wave at a time against a fixed set of towers, with nobody at the controls."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from game.content.catalog import Content
from game.content.definitions.levels import Cell
from game.content.definitions.towers import Targeting
from game.engine.plain import to_plain
from game.sim.commands import CallWave
from game.sim.match import Match
from game.sim.queries import living_enemies
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup
from game.sim.state.entities import Tower
from game.sim.units import centre, ticks
from game.sim.world import World

MOST_TICKS = ticks(600)
MOST_BODY_TICKS = 4_000_000
"""The bodies on the board, added up over the ticks: about a minute of 2,000."""
_LIVES = 10**9
_TELLING_REACH = 0.05
"""A smaller difference in reach may come from nothing but where in its gate a slime appeared."""

Verdict = Literal["harder", "easier", "same"]


class Placement(NamedTuple):
    """One tower, as far as the player has chosen it."""

    kind: str
    cell: Cell
    rank: str
    targeting: Targeting
    locked: bool
    facing: complex


class Layout(NamedTuple):
    """A match's defence: its towers and perks, under its own rules and upgrades."""

    setup: Setup
    towers: tuple[Placement, ...]
    perks: tuple[str, ...] = ()
    broken: tuple[str, ...] = ()
    """The walls that have been slammed down, by their character in the legend."""

    @classmethod
    def of(cls, world: World) -> "Layout":
        """The defence as it stands. It stays equal while the player changes nothing."""
        kinds, legend = world.content.towers, world.level.legend
        towers = tuple(
            Placement(
                t.kind, t.cell, t.rank, t.targeting, t.locked, t.aim if kinds[t.kind].aimed else 1
            )
            for t in world.towers.values()
        )
        broken = sorted(mark for mark in world.board.changed if legend[mark].slams)
        setup = world.setup._replace(wave=1, lives=None, endless=False, sandbox=False)
        return cls(setup, towers, tuple(world.ledger.perks), tuple(broken))


class WaveResult(NamedTuple):
    """What one wave came to."""

    leaks: int
    lives: int
    """The lives that the leaks would cost."""
    reach: float
    """How far the foremost slime got, as a share of the longest way from a gate to the crystal."""
    cut_short: bool = False
    """Whether the wave was too long or too large to finish, so that these are the least."""
    left_out: int = 0
    """The number of towers that this version of the config has no kind, rank or ground for."""


def verdict(before: WaveResult, after: WaveResult) -> Verdict:
    """Says what an edit did to a wave: by the lives lost, then the leaks, and then the reach."""
    further = round(after.reach - before.reach, 2)
    for more in (
        after.lives - before.lives,
        after.leaks - before.leaks,
        further * (abs(further) >= _TELLING_REACH),
    ):
        if more:
            return "harder" if more > 0 else "easier"
    return "same"


class LayoutPlayer:
    """Plays the written waves of one version of the config. Raises `SetupError`.

    Each wave starts on an empty board and is followed by no other, so its result depends on no
    other wave.
    """

    def __init__(self, content: Content, layout: Layout) -> None:
        layout.setup.check(content)
        self.content, self._layout = content.as_written, layout
        self._last_fit = layout.towers

    def play(self, number: int) -> Generator[None, None, WaveResult]:
        """Yields after each tick, and returns the wave's result."""
        match = self._match_at(number)
        match.give(CallWave())
        world, reach, body_ticks = match.world, 0.0, 0
        on_foot, by_air = _longest_way(world, flying=False), _longest_way(world, flying=True)
        while not match.over and match.ticks < MOST_TICKS and body_ticks < MOST_BODY_TICKS:
            match.tick()
            body_ticks += len(world.enemies)
            if not world.ledger.leaked and len(crowd := living_enemies(world)):
                left = crowd.to_go / np.where(crowd.flying, by_air, on_foot)
                reach = max(reach, 1 - float(left.min()))
            yield
        return WaveResult(
            leaks=world.ledger.leaked,
            lives=sum(world.ledger.leaks.values()),
            reach=1.0 if world.ledger.leaked else min(0.99, round(reach, 2)),
            cut_short=not match.over,
            left_out=len(self._layout.towers) - len(world.towers),
        )

    def _match_at(self, number: int) -> Match:
        """A match whose only wave is this one, with as many of the towers as still fit."""
        layout, level = self._layout, self._layout.setup.level
        file = self.content.waves_of(level)
        waves = {
            self.content.waves_key(level): file.model_copy(update={"waves": file.waves[:number]})
        }
        content = replace(self.content, waves=self.content.waves | waves)
        setup = layout.setup._replace(wave=number, lives=_LIVES)
        state = Match(content, setup).state()
        state["ledger"]["perks"] = [perk for perk in layout.perks if perk in content.perks]
        state["changed_ground"] = [*state["changed_ground"], *layout.broken]

        def with_towers(placements: Sequence[Placement]) -> Match:
            towers = [
                Tower(n, p.kind, p.cell, p.targeting, 0, p.rank, aim=p.facing + 0j, locked=p.locked)
                for n, p in enumerate(placements, 1)
            ]
            standing = {"towers": to_plain(towers), "last_entity": len(towers)}
            return Match(content, setup, state | standing)

        for guess in (layout.towers, self._last_fit):
            with suppress(StateError):
                return with_towers(guess)
        self._last_fit = ()
        for tower in layout.towers:
            with suppress(StateError):
                with_towers(more := (*self._last_fit, tower))
                self._last_fit = more
        return with_towers(self._last_fit)


def _longest_way(world: World, flying: bool) -> float:
    flow, gates = world.board.flow, world.level.gates.values()
    spots = [flow.spot(centre(cell), flying) for cells in gates for cell in cells]
    return max(1.0, float(flow.distance[spots].max()))
