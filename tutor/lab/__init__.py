"""Evaluation helpers that are public for use in notebooks."""
