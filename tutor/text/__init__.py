"""Tokenization, sentence splitting, phrase patterns and input validation."""
