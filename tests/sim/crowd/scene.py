"""A match under the rules of throwing, with short ways to throw slimes and to follow them."""

from functools import cache, partial
from pathlib import Path

import pytest

from game.sim.commands import Build, Move
from game.sim.setup import Setup
from tests.sim.arena import LANE, SECOND, Arena, content_with, read

# Slimes walk to the right, between y = 1 and y = 8.
PLAZA = " ".join(["." * 24, *["A" + "#" * 22 + "*"] * 7, "." * 24])
UP, DOWN = -1j, 1j

near = partial(pytest.approx, abs=0.1)
"""Equal to a place, within a tenth of a tile."""


@cache
def _tables():
    return read((Path(__file__).parent / "config.yaml").read_text(encoding="utf-8"))


def lane_with(edge):
    """The lane, with these tiles in its upper edge from x = 5 on."""
    top, *rest = LANE.split()
    return " ".join([top[:5] + edge + top[5 + len(edge) :], *rest])


def crowd_content(tiles=LANE, throwing=(), **entries):
    """The test config under the rules of throwing, with some of those rules changed."""
    tables = {table: own | read(entries.pop(table, {})) for table, own in _tables().items()}
    if throwing:
        tables["rules"]["throwing"] = tables["rules"]["throwing"] | throwing
    return content_with(tiles, **tables, **entries)


def scene(tiles=LANE, setup=None, **content):
    return Scene(crowd_content(tiles, **content), setup or Setup())


class Scene(Arena):
    def device(self, kind, cell, facing=0j):
        ticket = self.do(Build(kind, cell, facing))
        assert ticket.result, ticket.reason
        return self.world.towers[ticket.result["entity"]]

    def push(self, push, *targets, **more):
        """Gives each target the same push, and returns the ticket."""
        return self.do(Move(targets, (complex(push),) * len(targets), **more))

    def settle(self):
        """Runs until no slime is thrown, and then until the last has slid to a stop."""
        self.run_until(lambda: not self.enemies.thrown.any(), 10 * SECOND)
        self.run(SECOND - 2)

    def lost(self, entity):
        return self.read(entity, "max_hp") - self.read(entity, "hp")

    def causes(self, ticket):
        """The names of the commands and events that led to a ticket, nearest first."""
        by_id, names = {each.id: each for each in self.ctx.journal}, []
        while ticket := by_id.get(ticket.cause):
            names.append(type(ticket.message).__name__)
        return names
