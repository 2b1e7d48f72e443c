"""The inspector's drawing: one file for each part of the dock, and the overlay."""
