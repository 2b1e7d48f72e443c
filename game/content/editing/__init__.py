"""Edits config files as a person would, and leaves every other byte of them as it was."""
