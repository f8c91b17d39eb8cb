"""Reading and writing the user's files, with failures turned into messages."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from annotator import limits
from annotator.errors import MoraleError

CREATOR = "morale-annotator"
"""Written into what we produce, so that it is never mistaken for input."""

STANDARD_INPUT = Path("-")
OVERRIDES_SUFFIX = ".morale.yaml"

_CODE_FENCE = re.compile(r"(?m)^```\w*$")  # comes along when text is copied from a forum
_CONTROLS = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]"
)


@contextmanager
def explaining(path: Path, action: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MoraleError(f"{path}: cannot {action}: {error.strerror or error}. {remedy}") from None


def require_readable(path: Path, limit: int) -> None:
    remedy = "Check the name, and that you may read it."
    with explaining(path, "read it", remedy), path.open("rb") as stream:
        size = os.fstat(stream.fileno()).st_size
    limits.require_at_most(limit, size, "bytes", place=str(path), remedy="Split the file.")


def read_text(path: Path) -> str:
    require_readable(path, limits.TEXT_BYTES)
    return decode(path.read_bytes(), str(path))


def decode(raw: bytes, name: str) -> str:
    from charset_normalizer import from_bytes  # slow to import, and PDFs have no need of it

    # Left open, detection garbles short cp1252 files; left wary, it refuses symbol-rich UTF-8.
    match = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if match is None:
        raise MoraleError(f"{name}: is not text. Save it as UTF-8.")
    return _CODE_FENCE.sub("", printable("\n".join(str(match).splitlines())))


def short_name(path: Path) -> str:
    """A file's name without its suffix, or a folder's own name even when given as "."."""
    return path.resolve().name if path.is_dir() else path.stem


def printable(text: str) -> str:
    """The text without control characters, which a terminal would obey and a PDF cannot show.

    Non-breaking spaces, which come with text copied from the web, become plain ones.
    """
    return _CONTROLS.sub("", text).replace("\u00a0", " ")


def check_output(path: Path, inputs: Iterable[Path]) -> None:
    """Refuse, before any work is done, an output that could not or must not be written."""
    with explaining(path, "write it", "Name another place with -o."):
        if path.is_dir():
            raise MoraleError(f"{path}: is a folder. Give -o a file name.")
        if path.exists() and any(other.exists() and path.samefile(other) for other in inputs):
            raise MoraleError(f"{path}: is an input, and is never changed. Give -o another name.")
        folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise MoraleError(f"{path}: cannot write in {folder}. Name another place with -o.")


def write_whole(path: Path, content: bytes, remedy: str = "Name another place with -o.") -> None:
    """Replace the file in one step, so that a failure leaves the earlier one as it was."""
    with explaining(path, "write it", remedy):
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a device or a pipe is written to, never replaced
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".morale-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
