"""Phone-level pronunciation scoring."""
