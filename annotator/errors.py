"""Failures that are the user's to mend, and the way to word them."""

from collections.abc import Iterable
from difflib import get_close_matches


class MoraleError(Exception):
    """Its message names the file, the place and the remedy, and is shown with no traceback."""


class NotInputError(MoraleError):
    """The file is ours, but is not an adventure. In a folder it is passed over."""


class ConflictError(MoraleError):
    """Someone else changed a decision since the caller last saw it."""


def did_you_mean(word: str, known: Iterable[str], *, otherwise: str = "") -> str:
    """A sentence that offers the likely word, or else `otherwise`."""
    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], by_folded, n=1, cutoff=0.7)
    return f"Did you mean '{by_folded[close[0]]}'?" if close else otherwise
