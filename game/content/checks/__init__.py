"""Checks that look further than one value: across keys, files and maps."""
