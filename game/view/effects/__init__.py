"""What flares and fades: none of it is part of the match, and all of it has a budget."""
