"""What a slime would meet if it were thrown from each place, in each of eight directions."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.content.definitions.throwing import Harm, Throwing
from game.sim.navigation.board import Board
from game.sim.navigation.flow_field import CRYSTAL, OPEN, PIT
from game.sim.navigation.hazards import find_hazards
from game.sim.physics.throws import FULL_SLAM, SLAM_SPEED, sliding_grip, throw_velocities
from game.sim.units import TICKS_PER_SECOND, Flags, Floats, Ints, Points, directions, dot

FACINGS: Points = directions(np.array([1, 1 + 1j, 1j, -1 + 1j, -1, -1 - 1j, -1j, 1 - 1j]))
_STEP = 0.2
_STEPS = 40
_RADIUS = 0.25
_USUAL_SPEED = 5
"""The tiles a second of a throw, for reckoning what a slope or a belt adds to it."""


class Rays(NamedTuple):
    """The ends of some throws. Every array has the same shape."""

    drag: Floats
    """The speed that a slime loses on the way there."""
    tiles: Floats
    squareness: Floats
    """The share of its speed that it would lose there: 1 head on, and less at a slant."""
    pit: Flags
    spikes: Flags
    crystal: Flags
    hazard: Ints
    """The place in `AimMap.hazards` of the patch that is there, or -1."""

    def slam(self, rules: Throwing, slides: Floats) -> Floats:
        """How many full slams a push that slides a slime this far comes to."""
        lost = self._speed_left(rules, slides) * self.squareness
        return np.asarray(lost / FULL_SLAM * (lost >= SLAM_SPEED) * (slides >= rules.from_push))

    def falls(self, rules: Throwing, slides: Floats) -> Flags:
        """Whether such a push reaches a pit."""
        flies = (self._speed_left(rules, slides) > 1) & (slides >= rules.from_push)
        return np.asarray(self.pit & (flies | (slides > self.tiles)))

    def _speed_left(self, rules: Throwing, slides: Floats) -> Floats:
        return throw_velocities(rules, slides.astype(np.complex128)).real - self.drag

    def by_facing(self) -> "Rays":
        """These rays by facing and place, with a last axis of one to spread over threats."""
        return Rays._make(each.T[..., None] for each in self)


class AimMap:
    """Casts rays over one board."""

    def __init__(self, board: Board, rules: Throwing) -> None:
        self._flow, self._size = board.flow, complex(board.width, board.height)
        self._drag = sliding_grip(rules, board.flow.grip, 1) * TICKS_PER_SECOND * _STEP
        by_cell = find_hazards(board.level)
        self.hazards = list(dict.fromkeys(by_cell.values()))
        self._patch = np.full((board.height + 2, board.width + 2), -1)
        for (x, y), hazard in by_cell.items():
            self._patch[y + 1, x + 1] = self.hazards.index(hazard)
        self._is_spikes = np.array([each.kind == "spikes" for each in self.hazards] + [False])

    def rays(self, starts: Points) -> Rays:
        """Gives the ends of the throws from these places, by place and facing."""
        line = starts[:, None, None] + FACINGS[:, None] * np.arange(_STEPS + 1) * _STEP
        line = line.real.clip(-0.5, self._size.real + 0.5) + 1j * line.imag.clip(
            -0.5, self._size.imag + 0.5
        )
        spots = self._spots(line)
        stopped = self._flow.underfoot[spots] != OPEN
        stopped[..., 0], stopped[..., -1] = False, True
        steps = stopped.argmax(axis=2)[..., None]
        end, before = (np.take_along_axis(line, at, 2)[..., 0] for at in (steps, steps - 1))
        ground = self._flow.underfoot[self._spots(end)]
        upright = self._flow.underfoot[self._spots(end.real + 1j * before.imag)] != OPEN
        hazard = self._patch[(end.imag + 1).astype(int), (end.real + 1).astype(int)]
        short = np.where(ground == PIT, 0, round(_RADIUS / _STEP))[..., None]
        travelled = np.maximum(steps - 1 - short, 0)
        drag = self._drag[spots]
        if forces := self._flow.forces:
            carried = dot(forces.roll[spots] + forces.belt[spots], FACINGS[:, None])
            drag = drag * (1 - carried / _USUAL_SPEED)
        return Rays(
            drag=np.take_along_axis(drag.cumsum(axis=2), travelled, 2)[..., 0],
            tiles=steps[..., 0] * _STEP,
            squareness=np.where(upright, FACINGS.real, FACINGS.imag) ** 2 * (ground != OPEN),
            pit=ground == PIT,
            spikes=self._is_spikes[hazard],
            crystal=ground == CRYSTAL,
            hazard=hazard,
        )

    def _spots(self, places: Points) -> Ints:
        flat = np.ascontiguousarray(places).ravel()
        return self._flow.spots(flat, np.zeros(len(flat), bool)).reshape(places.shape)


aim_map_of = lru_cache(maxsize=4)(AimMap)


def harm_shares(harm: Harm, max_hp: Floats) -> Floats:
    """The share of its full HP that a whole slam or squeeze takes from each of these slimes."""
    return harm.hp / max_hp + harm.share
