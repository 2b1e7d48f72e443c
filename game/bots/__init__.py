"""Players that use only a player's commands and knowledge."""
