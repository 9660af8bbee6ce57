"""Weak points, review scheduling, recommendations and personalization."""
