"""Checks what no single value shows: keys against each other, links between files, and maps."""
