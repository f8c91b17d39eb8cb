"""The tables in data/, with a DM's house rules laid over them."""
