"""Speech recognition and synthesis pipelines."""
