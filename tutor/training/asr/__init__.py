"""Training of the Whisper adapter."""
