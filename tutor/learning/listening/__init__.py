"""Dictation and shadowing of the lines of a scene."""
