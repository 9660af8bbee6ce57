"""Audio decoding, voice activity detection, pitch processing and device I/O."""
