"""Searches a whole recorded match, and compares two. Both replay it, in bounded memory."""
