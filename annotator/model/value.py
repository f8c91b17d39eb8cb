"""What every value has in common."""

from msgspec import Struct


class Value(Struct, frozen=True, omit_defaults=True):
    """Immutable, compared by content, and written out without its defaults.

    Subclasses repeat `frozen=True`, which type checkers do not inherit.
    """
