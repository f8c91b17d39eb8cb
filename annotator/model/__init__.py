"""Typed, immutable values. Imports nothing else of ours."""
