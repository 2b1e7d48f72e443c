"""A sandbox match with a view on it, for tests of the board."""

from dataclasses import replace
from functools import cache

import pygame

from game.sim.breeds import Breed
from game.sim.commands import Build, Damage, SpawnEnemy, Upgrade
from game.sim.match import Match, load
from game.sim.setup import Setup
from game.sim.sums import side_damage
from game.view.art import Art
from game.view.board import BoardView
from tests.view.maps import sampler

ART = Art()
ROAD = 4.5 + 3j
FRAME = 1 / 30


@cache
def content():
    shipped = load()
    level = sampler().model_copy(update={"waves": "meadow"})
    return replace(shipped, levels={"sampler": level})


def content_of(level, waves):
    return replace(content(), levels={"sampler": level}, waves={level.waves: waves})


class Ear:
    def __init__(self):
        self.heard = []
        self.pitches = []

    def play(self, cue, volume=1.0, pan=0.0, semitones=0):
        self.heard.append(cue)
        self.pitches.append(semitones)


class Stage:
    def __init__(self, size=(780, 450), own=None):
        """`own` is a level and its waves, to play in place of the sampler."""
        played = content_of(*own) if own else content()
        self.match = Match(played, Setup(level="sampler", sandbox=True))
        self.world = self.match.world
        self.ear = Ear()
        self.view = BoardView(ART, self.ear)
        self.window = pygame.Surface((size[0] + 20, size[1] + 20), depth=32)
        self.rect = pygame.Rect((10, 10), size)
        self.draw()

    def draw(self, alpha=1.0, dt=FRAME):
        self.view.draw(self.window, self.rect, self.match, alpha, dt)

    def play(self, frames, ticks_a_frame=1):
        for _ in range(frames):
            for _ in range(ticks_a_frame):
                self.match.tick()
                self.view.observe(self.match)
            self.draw()

    def spawn(self, enemy, at=ROAD, **breed):
        self.match.give(SpawnEnemy(Breed(enemy, **breed), at))
        return max(self.world.enemies.row_of)

    def build(self, kind, cell, rank="1"):
        self.match.give(Build(kind, cell))
        tower = self.world.tower_on(cell)
        while tower.rank != rank:
            choices = content().towers[kind].upgrades(tower.rank)
            self.match.give(Upgrade(tower.id, rank if rank in choices else choices[0]))
        return tower

    def kill(self, *targets, kind="physical"):
        self.match.give(Damage(targets, side_damage({kind: 1e9}, 1, ())))

    def look(self, point=ROAD, tiles=3):
        """The pixels round a point."""
        side = self.view.camera.length(tiles)
        area = pygame.Rect(0, 0, side, side).move_to(center=self.view.camera.pixel(point))
        return pygame.image.tobytes(self.window.subsurface(area), "RGB")
