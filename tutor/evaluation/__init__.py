"""Evaluation of the tutor's quality and latency."""
