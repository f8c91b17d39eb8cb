"""The three systems, the fight and its odds. Pure: dice are passed in."""
