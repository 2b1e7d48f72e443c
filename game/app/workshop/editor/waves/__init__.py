"""The wave editor."""
