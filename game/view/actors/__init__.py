"""Draws what the match holds: slimes, towers, shots, pools and the crystal."""
