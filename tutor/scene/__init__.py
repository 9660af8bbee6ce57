"""The scene format, with its loading and validation. This package loads no models."""
