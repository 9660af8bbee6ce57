"""Prefix tuning of the small chat model."""
