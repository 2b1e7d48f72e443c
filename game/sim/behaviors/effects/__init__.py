"""What an impact can do. Towers, pools, abilities, damage kinds and enemies all use these."""
