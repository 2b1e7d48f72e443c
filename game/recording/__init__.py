"""Saves, replays and rewinding, and the player's other files. Start with session.py."""
