"""A match on `config.yaml`, with short ways to set a scene and to read it."""

from functools import cache
from pathlib import Path

import numpy as np
import yaml

from game.content.loading import content_from_plain
from game.engine import Journal, Outcome
from game.sim.behaviors import VOCABULARY
from game.sim.breeds import Breed
from game.sim.commands import ApplyStatus, Build, Damage, SpawnEnemy
from game.sim.match import Match
from game.sim.setup import Setup
from game.sim.sums import Sum

SECOND = 30
# Slimes walk to the right, between y = 1 and y = 4. Towers stand in rows 0 and 4.
LANE = """
    ....................
    A##################*
    A##################*
    A##################*
    ....................
"""
NO_WAVE_YET = "{first_countdown: 400s, waves: [[{enemy: drip}]]}"


def read(text):
    return yaml.safe_load(text) if isinstance(text, str) else text


@cache
def _tables():
    return read((Path(__file__).parent / "config.yaml").read_text(encoding="utf-8"))


def content_with(tiles=LANE, waves=NO_WAVE_YET, tp=1000, without=(), level=(), **entries):
    """The test config, with more entries (YAML or plain) laid over its tables."""
    data = {
        table: {key: entry for key, entry in own.items() if key not in without}
        | read(entries.pop(table, {}))
        for table, own in _tables().items()
    }
    assert not entries
    data["levels"] = {"meadow": {"name": "Test", "tp": tp, "map": "\n".join(tiles.split())}}
    data["levels"]["meadow"] |= dict(read(level))
    data["waves"] = {"meadow": read(waves)}
    return content_from_plain(data, VOCABULARY)


def damage(**amounts):
    return tuple((kind, Sum(amount)) for kind, amount in amounts.items())


def arena(tiles=LANE, setup=None, **content):
    return Arena(content_with(tiles, **content), setup or Setup())


class Arena(Match):
    def __init__(self, content, setup=None, state=None):
        super().__init__(content, setup, state, Journal(capacity=10**7))
        self.enemies = self.world.enemies
        self.ledger = self.world.ledger

    def do(self, command):
        """Gives an input, and returns its ticket."""
        self.give(command)
        return next(t for t in reversed(self.ctx.journal.at(self.ticks)) if t.message is command)

    def refuses(self, command):
        """The reason for which an input is dropped."""
        ticket = self.do(command)
        assert ticket.outcome is Outcome.DROPPED
        return ticket.reason

    def together(self, *commands):
        """Applies several commands in one flush."""
        tickets = [self.ctx.queue(command) for command in commands[:-1]]
        return [*tickets, self.do(commands[-1])]

    def run(self, ticks):
        for _ in range(ticks):
            self.tick()

    def run_until(self, done, limit=60 * SECOND):
        for _ in range(limit):
            if done():
                return
            self.tick()
        raise AssertionError(f"still not done at tick {self.ticks}")

    def walker(self, enemy="drip", at=5.5 + 2.5j, **breed):
        return self.do(SpawnEnemy(Breed(enemy, **breed), at)).result["entity"]

    def dummy(self, enemy="drip", at=5.5 + 2.5j, **breed):
        """An enemy that stands still unless it is pushed."""
        entity = self.walker(enemy, at, **breed)
        self.give(ApplyStatus((entity,), "pinned"))
        return entity

    def dummies(self, *xs, enemy="drip", y=2.5):
        return [self.dummy(enemy, complex(x, y)) for x in xs]

    def build(self, kind, cell=(5, 0)):
        ticket = self.do(Build(kind, cell))
        assert ticket.result, ticket.reason
        return self.world.towers[ticket.result["entity"]]

    def hit(self, *targets, source=0, **amounts):
        return self.do(Damage(targets, damage(**amounts), source))

    def kill(self, *targets):
        return self.do(Damage(targets, (), lethal=True))

    def living(self):
        return sorted(self.enemies.id[self.enemies.alive].tolist())

    def read(self, entity, column):
        return self.enemies.column(column)[self.enemies.row_of[entity]].item()

    def hp(self, entity):
        return round(self.read(entity, "hp"), 6)

    def hps(self, entities):
        return [self.hp(entity) for entity in entities]

    def at(self, entity):
        return self.read(entity, "position")

    def stacks(self, entity, status):
        return int(
            self.enemies.stacks[self.enemies.row_of[entity], self.enemies.status_index[status]]
        )

    def tickets(self, kind):
        return [ticket for ticket in self.ctx.journal if type(ticket.message) is kind]

    def messages(self, kind):
        return [ticket.message for ticket in self.tickets(kind)]

    def animations(self, name):
        return [each for each in self.world.animations.values() if each.shows.name == name]


def assert_sound(match):
    """What holds between any two ticks of any match."""
    world, ledger, enemies = match.world, match.world.ledger, match.world.enemies
    alive = enemies.alive
    assert ledger.spawned == ledger.killed + ledger.leaked + ledger.removed + alive.sum()
    assert min(ledger.tp, ledger.sp, ledger.lives) >= 0
    assert np.isfinite(enemies.velocity[alive]).all()
    assert (enemies.hp[alive] <= enemies.max_hp[alive]).all()
    for at, flying in zip(enemies.position[alive], enemies.flying[alive], strict=True):
        assert world.board.is_open(at, flying), f"a body is in a wall at {at}"
