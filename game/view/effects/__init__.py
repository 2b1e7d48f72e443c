"""Short-lived visual effects. They are no part of the match, and each kind has a budget."""
