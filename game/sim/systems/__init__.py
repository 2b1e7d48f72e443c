"""Systems. Each runs once a tick, changes only what it owns, and queues the rest."""
