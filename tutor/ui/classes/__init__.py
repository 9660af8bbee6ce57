"""The classes tab."""
