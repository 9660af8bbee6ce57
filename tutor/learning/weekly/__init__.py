"""The weekly summary: the last seven days compared with earlier ones, from stored evidence."""
