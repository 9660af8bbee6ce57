"""Drafts a scene file from a teacher's description."""
