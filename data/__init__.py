"""All that a DM might disagree with."""
