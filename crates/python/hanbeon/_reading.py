"""Feeds texts and files to the native reader, and raises or warns of what it remarks."""

import contextlib
import errno
import os
import re
import warnings
from collections.abc import Callable, Iterator, Sized
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from . import _native
from ._arguments import whole
from ._errors import InvalidError, ReadError, ReadWarning

BLOCK = 1 << 20


class Readable(Protocol):
    """An open file, in text or binary mode."""

    def read(self, size: int, /) -> str | bytes:
        """Return up to so many characters or bytes."""


File: TypeAlias = str | os.PathLike[str] | Readable
Text: TypeAlias = str | bytes | bytearray | memoryview
Found = TypeVar("Found", bound=Sized)


class Source(NamedTuple):
    """What the native reader takes."""

    blocks: Iterator[bytes]
    rules: _native.Puzzle | None
    column: int | None
    skips_faults: bool


class Stream(NamedTuple):
    """Blocks of bytes, and the name that messages give them."""

    blocks: Iterator[bytes]
    name: str | None = None


def from_text(text: Text) -> Stream:
    """Return the stream of a text in memory."""
    if not isinstance(text, Text):
        advice = "; hanbeon.read takes files" if is_file(text) else ""
        raise TypeError(f"expected str or bytes, not {type(text).__name__}{advice}")
    data = _encoded(text, None, 0) if isinstance(text, str) else bytes(text)
    return Stream(data[start : start + BLOCK] for start in range(0, len(data), BLOCK))


def is_file(value: object) -> bool:
    """Tell whether this is a path object or an open file."""
    return isinstance(value, os.PathLike) or hasattr(value, "read")


@contextlib.contextmanager
def from_file(file: File) -> Iterator[Stream]:
    """Give the stream of a path or an open file. Only a path is closed again."""
    with contextlib.ExitStack() as stack:
        if isinstance(file, str | os.PathLike):
            try:
                file = stack.enter_context(open(file, "rb"))
            except OSError as error:
                is_missing = error.errno in (errno.ENOENT, errno.ENAMETOOLONG, errno.EINVAL)
                if is_missing and isinstance(file, str) and (len(file) > 80 or "://" in file):
                    error.strerror = f"{error.strerror} (hanbeon.parse takes text and links)"
                raise
        elif not hasattr(file, "read"):
            advice = "; hanbeon.parse takes bytes" if isinstance(file, Text) else ""
            raise TypeError(f"expected a path or a file, not {type(file).__name__}{advice}")
        name = getattr(file, "name", None)
        name = name if isinstance(name, str) else None
        yield Stream(_blocks(file, name), name)


def read(
    reader: Callable[[Source], tuple[Found, list[tuple[int | None, str, bool]]]],
    stream: Stream,
    rules: _native.Puzzle | None,
    column: int | None = None,
    errors: Literal["raise", "warn"] = "raise",
    stacklevel: int = 3,
) -> Found:
    """Return what the reader finds. Warnings point at the caller's caller."""
    if errors not in ("raise", "warn"):
        raise InvalidError(f"errors is {errors!r}, expected one of raise, warn")
    column = None if column is None else whole("column", column, 2**31 - 1)
    found, remarks = reader(Source(stream.blocks, rules, column, errors == "warn"))
    for line, reason, is_fault in remarks:
        fault = ReadError(_as_keywords(reason), line, stream.name)
        if is_fault and (errors == "raise" or line is None):
            raise fault
        message = f"{fault}; skipped" if is_fault else str(fault)
        warnings.warn(message, ReadWarning, stacklevel=stacklevel)
    if len(found) == 0 and not remarks:
        raise ReadError(_native.NO_PUZZLE, None, stream.name)
    return found


def _as_keywords(reason: str) -> str:
    """Return the reader's advice with our arguments in place of the command line's flags."""
    reason = re.sub(r"`--variant ([\w-]+)`", r'`rules="\1"`', reason)
    return re.sub(r"`--column (\w+)`", r"`column=\1`", reason)


def _blocks(file: Readable, name: str | None) -> Iterator[bytes]:
    lines = 0
    while block := file.read(BLOCK):
        data = _encoded(block, name, lines) if isinstance(block, str) else bytes(block)
        lines += block.count("\n") if isinstance(block, str) else 0
        yield data


def _encoded(text: str, name: str | None, lines_before: int) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        line = lines_before + text.count("\n", 0, error.start) + 1
        raise ReadError(f"{text[error.start]!r} is half of a character", line, name) from None
