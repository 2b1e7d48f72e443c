"""Benchmarks, and the programs that make the pictures in the docs."""
