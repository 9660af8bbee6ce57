"""Training of the error tagger."""
