"""Turns YAML, as people write it, into definitions."""
