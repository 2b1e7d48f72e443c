"""The Flow page: the engine as a live diagram."""
