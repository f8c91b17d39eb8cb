"""The most that one run accepts. Each is well above real use; docs/formats.md lists them."""

from annotator.errors import MoraleError

MEGABYTE = 1024 * 1024

PDF_BYTES = 1024 * MEGABYTE
TEXT_BYTES = 32 * MEGABYTE
PAGES = 3_000
LINES = 600_000
MONSTERS = 20_000
MEMBERS = 500
TEXT_LENGTH = 50_000
NESTING = 40
NODES = 2_500_000


def require_at_most(limit: int, count: int, what: str, *, place: str, remedy: str) -> None:
    if count > limit:
        raise MoraleError(f"{place}: more than {limit:,} {what}, which is the limit. {remedy}")
