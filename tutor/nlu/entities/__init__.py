"""Exact parsers for numbers, durations, names and orders."""
