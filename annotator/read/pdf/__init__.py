"""Pages to styled lines in reading order. Knows no D&D."""
