"""The bars, panels and notices that are drawn round and over the board."""
