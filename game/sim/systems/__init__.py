"""Systems and event handlers. They read the world and queue commands."""
