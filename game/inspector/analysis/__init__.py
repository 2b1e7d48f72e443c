"""What is worked out from the journal: counts, cause trees, entity histories and exports."""
