"""How a tower's shot reaches its targets."""
