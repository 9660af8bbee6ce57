"""Presents a scene file as a form, and writes the form's changes back to the file."""
