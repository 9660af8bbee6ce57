"""Corpus loaders and synthetic data, shared by evaluation and training."""
