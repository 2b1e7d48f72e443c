"""Which sound goes with each of a match's events and animations."""

from game.sim import events
from game.sim.commands import SpawnAnimation
from game.sim.queries import kind_of
from game.sim.world import World

PlacedCue = tuple[str, complex | None]
"""A sound's name, and where on the board it comes from."""

_CHANGES = {"built": "build", "upgraded": "upgrade", "sold": "sell"}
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


def cue_of_event(world: World, event: events.Event) -> PlacedCue | None:
    match event:
        case events.EnemiesHit():
            return ("hit", None) if event.delivery == "hit" else None
        case events.TowerFired() if tower := world.towers.get(event.tower):
            return f"shot_{world.content.towers[tower.kind].art or tower.kind}", tower.at
        case events.EnemyKilled(corpse=corpse):
            return "fall" if corpse.damage_kind == "fall" else "pop", corpse.at
        case events.EnemySpawned() if kind := kind_of(world, event.entity):
            return ("boss", None) if world.content.enemies[kind].boss else None
        case events.EnemyLeaked():
            return "leak", event.at
        case events.TowerChanged():
            return _CHANGES[event.change], event.at
        case events.AbilityCast():
            return f"cast_{world.content.abilities[event.ability].art or event.ability}", event.at
        case events.LevelGained():
            return "level_up", None
        case events.WaveStarted():
            return "wave", None
        case events.WaveCleared():
            return "coin", None
    return None
