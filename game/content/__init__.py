"""Reads YAML into checked, frozen definitions, and reports each problem at its place."""
