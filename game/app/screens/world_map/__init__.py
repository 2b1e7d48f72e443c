"""The campaign's map: where its islands and levels lie, and how they are drawn."""
