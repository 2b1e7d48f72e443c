"""The window, its screens, the HUD, input and settings."""
