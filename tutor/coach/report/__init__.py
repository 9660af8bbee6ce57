"""The end-of-conversation report."""
