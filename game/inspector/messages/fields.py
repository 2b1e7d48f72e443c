"""The fields of messages, which a search of a whole match shares with the inspector."""

from game.sim.message_fields import entities_of, fields_of, made_by, places_of, shape_of, touches

__all__ = ["entities_of", "fields_of", "made_by", "places_of", "shape_of", "touches"]
