"""Lines to monsters. Knows no PDF."""
