"""Layout into boxes, then drawing, then placing on sheets."""
