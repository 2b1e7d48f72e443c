"""What the inspector records while a match runs: the journal, the timings and breakpoint hits."""
