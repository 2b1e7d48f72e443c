"""Questions about the waves that are on the field."""

from game.sim.world import World


def enemies_to_beat(world: World) -> int:
    """The enemies on the board, and those that the running waves have yet to send."""
    runs = (run for wave in world.waves.active.values() for run in wave.runs if run.spawning)
    return len(world.enemies) + sum(run.stream.total - run.sent for run in runs)
