"""Which sound goes with each of a match's events and animations."""

from game.content.mods.pictures import untinted
from game.sim import events
from game.sim.commands import SpawnAnimation
from game.sim.queries import kind_of, position_of
from game.sim.queries.ground import gate_openings
from game.sim.units import centre
from game.sim.world import World
from game.view.terrain.features import is_tidal

PlacedCue = tuple[str, complex | None]
"""A sound's name, and where on the board it comes from."""

_CHANGES = {"built": "build", "upgraded": "upgrade", "turned": "click", "sold": "sell"}
_DEATHS = {"fall": "fall", "pressure": "squash"}
_SLAMS = {"spikes": "slam_spikes", "wall": "slam", "body": "slam_body"}
"""The sound of a slam against each thing, the one that is most worth hearing first."""
_ANIMATIONS = {
    "blast": "splash",
    "split": "split",
    "shatter": "shatter",
    "explode": "explode",
    "stomp": "explode",
    "jam": "explode",
    "merge": "merge",
    "heal": "heal",
    "shield": "shield",
    "warning": "warn",
    "speech": "boss",
}


def cue_of_animation(shows: SpawnAnimation) -> PlacedCue | None:
    return (_ANIMATIONS[shows.name], shows.at) if shows.name in _ANIMATIONS else None


def _own_cue(verb: str, picture: str) -> str:
    """The cue of a tower or an ability goes by the name of its picture, whatever its tint."""
    return f"{verb}_{untinted(picture)[0]}"


def cue_of_event(world: World, event: events.Event) -> PlacedCue | None:
    match event:
        case events.EnemiesHit():
            return ("hit", None) if event.delivery == "hit" else None
        case events.TowerFired() if tower := world.towers.get(event.tower):
            return _own_cue("shot", world.content.towers[tower.kind].art or tower.kind), tower.at
        case events.EnemyKilled(corpse=corpse):
            return _DEATHS.get(corpse.delivery, "pop"), corpse.at
        case events.EnemiesPushed(how="throw"):
            return "throw", position_of(world, event.targets[0])
        case events.EnemiesSlammed():
            against = next(each for each in _SLAMS if each in event.against)
            return _SLAMS[against], event.points[0]
        case events.HazardSpent():
            return "hazard_full", centre(event.cell)
        case events.EnemySpawned() if kind := kind_of(world, event.entity):
            return ("boss", None) if world.content.enemies[kind].boss else None
        case events.EnemyLeaked():
            return "leak", event.at
        case events.TowerChanged():
            return _CHANGES[event.change], event.at
        case events.AbilityCast():
            art = world.content.abilities[event.ability].art
            return _own_cue("cast", art or event.ability), event.at
        case events.LevelGained():
            return "level_up", None
        case events.WallCracked():
            return "wall_crack", centre(event.cell)
        case events.GroundChanged():
            tidal = all(is_tidal(world.level.legend[mark]) for mark in event.marks)
            return "tide" if tidal else "wall_break", None
        case events.GustComing():
            return "gust", None
        case events.WaveStarted():
            return "gate_open" if event.wave in gate_openings(world).values() else "wave", None
        case events.WaveCleared():
            return "coin", None
    return None
