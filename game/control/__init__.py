"""Runs a match in real time: pause, speed, stepping, rewind, reload and autosave."""
