"""The bursts of a map that changes: a tide's spray, a wall's dust, and a gate that opens."""

from collections.abc import Mapping

from game.sim import events
from game.sim.units import centre
from game.sim.world import World
from game.view.effects import sprays
from game.view.effects.player import EffectPlayer
from game.view.terrain.features import is_tidal
from game.view.terrain.palettes import PALETTES
from game.widgets.theme import WHITE

_MOST_BURSTS = 10
"""The most bursts for one character of the legend, and for the slimes that are washed back."""
_DUST, _STONE, _PORTAL = "#e8dcc4", "#b9ab92", "#c9a3ff"


def show_ground_event(
    effects: EffectPlayer,
    world: World,
    openings: Mapping[str, int],
    event: events.Event,
    now: float,
) -> None:
    """Starts the bursts for an event, if it is one of the ground's."""
    add = effects.particles.add
    match event:
        case events.WallCracked(cell):
            add(sprays.CHIPS, _STONE, centre(cell), 0.8, now)
        case events.GroundChanged(marks, washed_from, washed_to):
            foam = PALETTES[world.level.theme].foam
            for mark in marks:
                cells = world.level.marked[mark]
                for cell in cells[:: len(cells) // _MOST_BURSTS + 1]:
                    if is_tidal(world.level.legend[mark]):
                        add(sprays.SPOUT, foam, centre(cell), 0.9, now)
                    else:
                        add(sprays.DUST, _DUST, centre(cell), 1.1, now)
                        add(sprays.SHARDS, _STONE, centre(cell), 0.45, now)
            for place in (*washed_from[:_MOST_BURSTS], *washed_to[:_MOST_BURSTS]):
                add(sprays.RING, foam, place, 0.5, now)
            if washed_to:
                effects.callouts.add("washed", "Washed back!", WHITE, washed_to[0])
        case events.WaveStarted(wave):
            opened = (gate for gate, first in openings.items() if first == wave)
            for cell in (
                cell for gate in opened for cell in world.level.gates[gate][:_MOST_BURSTS]
            ):
                add(sprays.RING, _PORTAL, centre(cell), 1.2, now)
                add(sprays.SHARDS, _PORTAL, centre(cell), 0.45, now)
