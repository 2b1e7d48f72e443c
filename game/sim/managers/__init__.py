"""Managers: the only code that creates, removes, hurts, scores or pays."""
