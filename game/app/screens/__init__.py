"""The screens outside the match, one for each state of the game."""
