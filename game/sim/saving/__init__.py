"""A match's state as plain data, and back."""
