"""Draws a match and plays its sounds. It reads the match and never writes to it."""
