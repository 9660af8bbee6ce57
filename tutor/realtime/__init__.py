"""Hands-free calls: endpointing and barge-in detection."""
