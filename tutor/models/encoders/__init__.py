"""Text and speech encoder back ends."""
