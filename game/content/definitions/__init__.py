"""Defines the frozen models that the config files fill in."""
