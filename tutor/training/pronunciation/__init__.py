"""Training of the pronunciation scorer."""
