"""Morale for D&D 4th edition. Scripts use `annotator.api`."""
