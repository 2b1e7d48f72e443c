"""The wave workshop: hot reload and the wave graph."""
