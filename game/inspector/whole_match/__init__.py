"""The Search and Diff pages, which replay whole matches in the background."""
