"""The lessons of the first level, and the bubble that shows them."""
