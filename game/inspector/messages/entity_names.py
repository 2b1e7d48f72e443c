"""The names of entities, which a search of a whole match shares with the inspector."""

from game.sim.entity_names import EntityNames

__all__ = ["EntityNames"]
