"""The animated cards that introduce a tower, an ability or a slime with a tiny real match."""
