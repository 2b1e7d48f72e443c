"""What the player does on the board: selecting, building and aiming."""
