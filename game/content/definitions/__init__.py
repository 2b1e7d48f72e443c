"""The frozen models that the config files fill in."""
