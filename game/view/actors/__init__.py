"""What the match holds: slimes, towers, shots and pools."""
