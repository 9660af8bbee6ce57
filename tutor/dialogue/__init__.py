"""Dialogue state, the turn policy of each mode, and reply construction from authored wording."""
