"""Event handlers. Each runs on one kind of event, reads the world and queues commands."""
