"""The scenes behind `slimeline capture`."""
