"""Slimeline: a tower defense on a command engine. docs/compatibility.md says what is public."""

__version__ = "1.1.0"
