"""Mods as files: a folder or a zip that is laid over the shipped config."""
