"""The phrase notation of data/tactics.yaml, as regular expressions."""

import re
from collections.abc import Iterable


def compile_phrases(phrases: Iterable[str], then: str = "") -> re.Pattern[str]:
    """Matches any of the phrases as whole words, followed by the pattern `then`."""
    options = "|".join(_phrase(phrase) for phrase in phrases if phrase.strip())
    return re.compile(rf"\b(?:{options or '(?!)'})\b{then}")


def _phrase(text: str) -> str:
    first, *rest = text.lower().split()
    return _term(first) + "".join(
        f"(?: {_term(term)}){'?' * term.startswith('(')}" for term in rest
    )


def _term(term: str) -> str:
    options = (
        r"[\w']+" if word == "_" else re.escape(word.rstrip("*")) + r"\w*" * word.endswith("*")
        for word in term.strip("()").split("|")
    )
    return f"(?:{'|'.join(options)})"
