"""The board, and the way from every place on it to the crystal."""
