"""The Practice tab: pronunciation of one word or sentence."""
