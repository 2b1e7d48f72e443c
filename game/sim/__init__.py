"""The rules. Start with schedule.py (the whole tick) and commands.py (every change)."""
