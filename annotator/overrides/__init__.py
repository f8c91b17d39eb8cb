"""The DM's decisions, kept in a file beside the input."""
