"""A level under edit: its files, its unsaved changes and their history."""
