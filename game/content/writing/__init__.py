"""Turns definitions into plain data, schemas and text."""
