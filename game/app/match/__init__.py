"""The screen on which a match is played or watched. `screen.py` puts the parts together."""
