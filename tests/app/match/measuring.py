"""A proving ground: shipped towers, perks and abilities against slimes that stand still."""

from functools import cache

from game.content.loading import content_from_plain, content_to_plain
from game.sim.behaviors import VOCABULARY
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.commands import ApplyStatus, BuyPerk, Cast, Jam, OpenDam, Shoot, Turn, Upgrade
from game.sim.match import load
from game.sim.setup import Setup
from tests.sim.arena import NO_WAVE_YET, SECOND, Arena, read

SHIPPED = load()
CELL, NEXT_CELL = (14, 5), (14, 6)
TOWER = 14.5 + 5.5j
TARGET = TOWER + 2
"""Where the slime that is aimed at stands."""
ROCK_FACE = 12 + 5.5j
"""A wall within reach of a device that faces left."""
SITES = {"ground": CELL, "road": (14, 4), "field": (25, 0)}
RADIUS, HP = 0.05, 1e6


@cache
def ground():
    """The shipped content on an open plain, with a dummy that only one kind hurts for each kind."""
    data = content_to_plain(SHIPPED, "meadow")
    rows = [list("A" + "#" * 28 + "*") for _ in range(11)]
    for y in range(5, 11):
        rows[y][14] = "."
    rows[0][14] = rows[1][14] = rows[5][11] = "^"
    rows[0][25] = ","
    # A device's rate is measured on a slime that it cannot move, and so would otherwise skip.
    data["rules"]["spare_shots"] = False
    data["levels"]["meadow"] |= {"map": "\n".join(map("".join, rows)), "tp": 10**6}
    data["waves"] = {"meadow": read(NO_WAVE_YET)}
    data["statuses"]["pinned"] = {"name": "Pinned", "seconds": 1000, "slow": 1}
    dummy = {"name": "Dummy", "hp": HP, "speed": 1, "radius": RADIUS, "tp": 1000, "xp": 1000}
    data["enemies"] |= {"dummy": dummy, "flyer": dummy | {"flying": True}}
    data["enemies"]["post"] = dummy | {"steadfast": 1}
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
        cell = kind and SITES[SHIPPED.towers[kind].site]
        self.tower = kind and raise_to(self, self.build(kind, cell), rank)
        if kind and SHIPPED.towers[kind].aimed:
            self.give(Turn(self.tower.id, self.outward))
        if beacon:
            helper = raise_to(self, self.build("beacon", NEXT_CELL), beacon)
            self.give(Jam((helper.id,), 1000))

    @property
    def weapon(self):
        return self.tower and self.world.stats[self.tower.id].rank.weapon

    @property
    def is_dam(self):
        return isinstance(self.weapon, DamWeapon)

    @property
    def outward(self):
        """The side on which the tower acts. A dam acts on those that have yet to pass it."""
        return -1 + 0j if self.is_dam else 1 + 0j

    @property
    def target(self):
        """Where the slime that is aimed at stands: `TARGET`, or close to a device on the road."""
        if not self.tower:
            return TARGET
        on_road = SHIPPED.towers[self.tower.kind].site == "road"
        return self.tower.at + self.outward * (0.4 if on_road else 2)

    def slime(self, at=None, kind="dummy", status=None):
        entity = self.dummy(kind, at or self.target)
        if status:
            self.give(ApplyStatus((entity,), status))
        return entity

    def strike(self, target):
        """Fires one shot or casts once at a slime, and runs until that has landed."""
        if self.ability:
            self.give(Cast(self.ability, self.at(target), 1 + 0j))
            return
        self.give(Jam((self.tower.id,), 1000))
        self.give(OpenDam(self.tower.id) if self.is_dam else Shoot(self.tower.id, target))
        self.run_until(lambda: not self.world.projectiles, 5 * SECOND)

    def lost(self, entity):
        return HP - self.read(entity, "hp")

    def touched(self, entity):
        """Whether anything has hurt a slime, pushed it, or put a status on it."""
        doses = self.enemies.stacks[self.enemies.row_of[entity]].sum()
        return self.lost(entity) > 0 or doses > 1 or self.read(entity, "push") > 0
