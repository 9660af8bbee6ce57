"""The share of a reply that a large chat model writes, with one writer for each kind of turn."""
