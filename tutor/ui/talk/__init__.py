"""The Scenes tab: the gallery, a conversation and its report."""
