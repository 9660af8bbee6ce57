"""Natural-language understanding: from a line to its parse."""
