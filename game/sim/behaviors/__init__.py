"""Small behaviours, from which YAML builds every tower and enemy. vocabulary.py lists them."""

from game.sim.behaviors.vocabulary import VOCABULARY

__all__ = ["VOCABULARY"]
