"""Reads any command or event: the entities that it names, and its wording on the screen."""
