"""Sequence-to-sequence back ends for correction and translation."""
