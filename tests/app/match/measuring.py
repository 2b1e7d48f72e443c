"""A proving ground: shipped towers, perks and abilities against slimes that stand still."""

from functools import cache

from game.content.loading import content_from_plain, content_to_plain
from game.sim.behaviors import VOCABULARY
from game.sim.commands import ApplyStatus, BuyPerk, Cast, Jam, Shoot, Upgrade
from game.sim.match import load
from game.sim.setup import Setup
from tests.sim.arena import NO_WAVE_YET, SECOND, Arena, read

SHIPPED = load()
CELL, NEXT_CELL = (14, 5), (14, 6)
TOWER = 14.5 + 5.5j
TARGET = TOWER + 2
"""Where the slime that is aimed at stands."""
RADIUS, HP = 0.05, 1e6


@cache
def ground():
    """The shipped content on an open plain, with a dummy that only one kind hurts for each kind."""
    data = content_to_plain(SHIPPED, "meadow")
    rows = [list("A" + "#" * 28 + "*") for _ in range(11)]
    for y in range(5, 11):
        rows[y][14] = "."
    data["levels"]["meadow"] |= {"map": "\n".join(map("".join, rows)), "tp": 10**6}
    data["waves"] = {"meadow": read(NO_WAVE_YET)}
    data["statuses"]["pinned"] = {"name": "Pinned", "seconds": 1000, "slow": 1}
    dummy = {"name": "Dummy", "hp": HP, "speed": 1, "radius": RADIUS, "tp": 1000, "xp": 1000}
    data["enemies"] |= {"dummy": dummy, "flyer": dummy | {"flying": True}}
    for kind in data["damage"]:
        others = {other: 1 for other in data["damage"] if other != kind}
        data["enemies"][f"only_{kind}"] = dummy | {"resist": others}
    for perk in data["perks"].values():
        perk |= {"requires": [], "cost": 0}
    # What a kind of damage does besides, such as igniting, has tooltips of its own.
    for kind in data["damage"].values():
        kind["effects"] = []
    return content_from_plain(data, VOCABULARY)


def raise_to(match, tower, rank):
    while tower.rank != rank:
        choices = match.content.towers[tower.kind].upgrades(tower.rank)
        match.give(Upgrade(tower.id, rank if rank in choices else choices[0]))
    return tower


class Proof(Arena):
    """One tower at a rank, or one ability, with some perks and maybe a beacon beside it."""

    def __init__(self, kind=None, rank="1", ability=None, perks=(), beacon=None):
        super().__init__(ground(), Setup())
        self.ability = ability
        for perk in perks:
            self.give(BuyPerk(perk))
        self.tower = kind and raise_to(self, self.build(kind, CELL), rank)
        if beacon:
            helper = raise_to(self, self.build("beacon", NEXT_CELL), beacon)
            self.give(Jam((helper.id,), 1000))

    def slime(self, at=TARGET, kind="dummy", status=None):
        entity = self.dummy(kind, at)
        if status:
            self.give(ApplyStatus((entity,), status))
        return entity

    def strike(self, target):
        """Fires one shot or casts once at a slime, and runs until that has landed."""
        if self.ability:
            self.give(Cast(self.ability, self.at(target)))
            return
        self.give(Jam((self.tower.id,), 1000))
        self.give(Shoot(self.tower.id, target))
        self.run_until(lambda: not self.world.projectiles, 5 * SECOND)

    def lost(self, entity):
        return HP - self.read(entity, "hp")

    def touched(self, entity):
        """Whether anything has hurt a slime, or put a status on it."""
        doses = self.enemies.stacks[self.enemies.row_of[entity]].sum()
        return self.lost(entity) > 0 or doses > 1
