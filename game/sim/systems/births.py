"""Lets out the enemies that were summoned or split where the ground had no room for them."""

from itertools import islice

from game.sim.breeds import enemy_stats
from game.sim.commands import ReleaseBirth
from game.sim.navigation.ground_cover import GroundCover
from game.sim.systems.gates import MOST_PER_TICK
from game.sim.world import Ctx


def release_births(ctx: Ctx) -> None:
    """Queues the oldest waiting births, for as long as each finds room."""
    world = ctx.world
    if not world.births:
        return
    cover = GroundCover(world.board, world.enemies)
    for birth in islice(world.births, MOST_PER_TICK):
        flying = world.content.enemies[birth.breed.enemy].flying
        radius = enemy_stats(world.content, world.setup.difficulty, birth.breed, birth.scale).radius
        at = cover.find_room(world.board.open_ground(birth.at, flying), radius, flying)
        if at is None:
            return
        ctx.cause = birth.cause
        ctx.queue(ReleaseBirth(at))
