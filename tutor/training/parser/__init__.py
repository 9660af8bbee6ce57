"""Training of the parser's cross-encoder adapter."""
