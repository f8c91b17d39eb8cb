"""The slips that people make in YAML's own syntax, and what to tell them."""

import re

from ruamel.yaml.error import MarkedYAMLError, YAMLError

from annotator.errors import MoraleError

# Lines of plain words above the first key or item.
_TITLE = re.compile(r"\A(?:(?:[^\W\d_][^:\n]*+|#.*+|[ \t]*+)\n)++(?=[\w\"'-]|\[|\{)")
_UNQUOTED_COLON = re.compile(r"^[ -]*+(\w+): +([^\s\"'{\[|>#&*][^\n#]*?:(?: .*)?)$")
_BAD_INDENT = re.compile(r"^ *\t")


def without_title(text: str) -> str:
    """The text with any title on top made a comment, so that line numbers still hold."""
    title = _TITLE.match(text)
    return re.sub(r"(?m)^(?=\w)", "# ", title[0]) + text[title.end() :] if title else text


def explain_syntax_error(error: YAMLError, text: str, name: str) -> MoraleError:
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        return MoraleError(f"{name}: is not YAML ({error}). Save it as plain text.")
    lines = text.split("\n")
    first = min(error.problem_mark.line, len(lines) - 1)
    if _hint(lines[first]):
        # The parser stops at the first, but whoever made this slip has usually made it again.
        hints = ((number, _hint(line)) for number, line in enumerate(lines[first:], first + 1))
        return MoraleError("\n".join(f"{name}, line {n}: {hint}" for n, hint in hints if hint))
    opened = error.context_mark.line if error.context_mark else first
    since = f" from line {opened + 1} on" if opened < first else " there"
    return MoraleError(
        f"{name}, line {first + 1}: is not valid YAML ({error.problem}). "
        f"Check the indentation, quotes and brackets{since}."
    )


def _hint(line: str) -> str | None:
    if _BAD_INDENT.match(line):
        return "is indented with a tab, which YAML forbids. Use spaces."
    if match := _UNQUOTED_COLON.match(line[:2000]):
        return f'text with a colon in it needs quotes, as in {match[1]}: "{match[2][:60]}"'
    return None
