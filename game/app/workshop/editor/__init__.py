"""The map and wave editors, which keep the YAML as its author wrote it."""
